/**
 * @typedef {{parent: number, path?: string, picture?: number}} TreeNode A body has a path, and its pictures follow it.
 *
 * @typedef {Object} Picture
 * @property {number[]} size In the texture's pixels.
 * @property {number[]} box The left, top, width and height that it covers in its node's space.
 * @property {Record<number, number[]>} cells Where each flipbook frame is in the texture.
 * @property {"add"|"screen"} [blend]
 * @property {boolean} [pixelArt]
 * @property {boolean} [sheared]
 *
 * @typedef {Object} Timeline
 * @property {string} name
 * @property {number} duration
 * @property {?number} loopFrom Null if it plays once.
 * @property {Array<[number, string]>} events In order of time.
 * @property {Array<Record<string, Track|undefined>>} tracks For each node, with y up and in degrees. Its position
 *     is (x, y) plus an arm of `radius` at `angle`.
 *
 * @typedef {Object} Sprite What an engine draws.
 * @property {object} object
 * @property {(place: Place, depth: number, tint?: number, frame?: number) => void} show
 * @property {() => void} remove
 *
 * @typedef {Object} Engine
 * @property {object} root
 * @property {(picture: number) => Sprite} make
 * @property {(object: object) => Sprite} adopt
 * @property {() => void} finishFrame
 * @property {() => void} destroy
 */

/** Where a node is in the root's space. Its axes are (a, b) and (c, d). */
class Place {
    a = 1;
    b = 0;
    c = 0;
    d = 1;
    x = 0;
    y = 0;
    alpha = 1;
    path = "";
    /** @type {?object} */
    object = null;

    get rotation() { return Math.atan2(this.b, this.a); }
    get scaleX() { return Math.hypot(this.a, this.b); }
    get scaleY() { return Math.hypot(this.c, this.d) * (this.a * this.d < this.b * this.c ? -1 : 1); }

    /**
     * @param {Place} parent
     * @param {Record<string, Track|undefined>} tracks
     * @param {number} time
     */
    follow({ a, b, c, d, x, y, alpha }, tracks, time) {
        const radius = epicycleValueAt(tracks.radius, time);
        const angle = epicycleValueAt(tracks.angle, time) * Math.PI / 180;
        const across = epicycleValueAt(tracks.x, time) + radius * Math.cos(angle);
        const down = radius * Math.sin(angle) - epicycleValueAt(tracks.y, time);
        const rotation = epicycleValueAt(tracks.rotation, time) * Math.PI / 180;
        const cos = Math.cos(rotation), sin = Math.sin(rotation);
        const scaleX = epicycleValueAt(tracks.scaleX ?? 1, time), scaleY = epicycleValueAt(tracks.scaleY ?? 1, time);
        this.a = (a * cos + c * sin) * scaleX;
        this.b = (b * cos + d * sin) * scaleX;
        this.c = (c * cos - a * sin) * scaleY;
        this.d = (d * cos - b * sin) * scaleY;
        this.x = x + a * across + c * down;
        this.y = y + b * across + d * down;
        this.alpha = alpha * shareAt(tracks.opacity, time);
    }
}

/**
 * @param {Track|undefined} track
 * @param {number} time
 * @returns {number} From 0 to 1, and 1 if there is no track.
 */
function shareAt(track, time) {
    return Math.min(Math.max(epicycleValueAt(track ?? 1, time), 0), 1);
}

/**
 * @param {string} name
 * @returns {Timeline}
 */
function timelineNamed(name) {
    const found = ANIMATIONS.find((any) => any.name === name);
    if (!found)
        throw new RangeError(`There is no animation ${JSON.stringify(name)}`);
    return found;
}

/**
 * @template Listener
 * @param {Set<Listener>} listeners
 * @param {Listener} listener
 * @returns {() => void}
 */
function listen(listeners, listener) {
    listeners.add(listener);
    return () => void listeners.delete(listener);
}

const ORIGIN = new Place();

// The types beside this file say what each public member does.
class Player {
    speed = 1;
    #engine;
    #places = NODES.map(({ path = "" }) => Object.assign(new Place(), { path }));
    #bodies = new Map(this.#places.filter((_, i) => "path" in NODES[i]).map((place) => [place.path, place]));
    #sprites;
    #timeline = ANIMATIONS[0];
    /** @type {?Timeline} */
    #next = null;
    #time = 0;
    #hasEnded = false;
    #jumps = 0;
    /** @type {Set<(name: string) => void>} */
    #onEvent = new Set();
    /** @type {Set<(name: string) => void>} */
    #onComplete = new Set();

    /** @param {Engine} [engine] */
    constructor(engine) {
        this.#engine = engine;
        this.bodies = [...this.#bodies.values()];
        this.#sprites = NODES.map(({ picture, parent }) => {
            const sprite = picture === undefined ? undefined : engine?.make(picture);
            if (sprite)
                this.#places[parent].object = sprite.object;
            return sprite;
        });
        this.seek(0);
    }

    get root() { return this.#engine?.root; }
    get animation() { return this.#timeline.name; }
    get duration() { return this.#timeline.duration; }
    get time() { return this.#time; }

    /**
     * @param {string} name
     * @param {string} [next]
     */
    play(name, next) {
        [this.#timeline, this.#next] = [timelineNamed(name), next === undefined ? null : timelineNamed(next)];
        this.seek(this.speed < 0 ? this.duration : 0);
    }

    /** @param {number} seconds */
    seek(seconds) {
        const { duration, loopFrom } = this.#timeline;
        if (loopFrom !== null && seconds > duration)
            seconds = loopFrom + (seconds - loopFrom) % (duration - loopFrom);
        this.#time = Math.min(Math.max(seconds || 0, 0), duration);
        this.#hasEnded = false;
        ++this.#jumps;
        this.#pose();
    }

    /** @param {number} seconds */
    update(seconds) {
        const step = seconds * this.speed;
        if (!step || !Number.isFinite(step))
            return;
        /** @type {string[]} */
        const passed = [];
        const { name } = this.#timeline;
        const hadEnded = this.#hasEnded;
        const spare = this.#advance(step, passed);
        this.#pose();
        // A listener that plays, seeks or destroys ends what was left of this step.
        const jumps = this.#jumps;
        for (const event of passed)
            this.#tell(this.#onEvent, event, jumps);
        if (hadEnded || !this.#hasEnded)
            return;
        this.#tell(this.#onComplete, name, jumps);
        if (this.#next && jumps === this.#jumps) {
            this.play(this.#next.name);
            this.update(spare / this.speed);
        }
    }

    /** @param {(name: string) => void} listener */
    onEvent(listener) { return listen(this.#onEvent, listener); }

    /** @param {(name: string) => void} listener */
    onComplete(listener) { return listen(this.#onComplete, listener); }

    /** @param {string} path */
    body(path) {
        const place = this.#bodies.get(path);
        if (!place)
            throw new RangeError(`There is no body ${JSON.stringify(path)}`);
        return place;
    }

    /**
     * @param {string} path
     * @param {object} object
     */
    attach(path, object) {
        const body = this.#places.indexOf(this.body(path));
        this.#sprites.forEach((sprite, i) => {
            if (i !== body && sprite?.object !== object && !(NODES[i].parent === body && "picture" in NODES[i]))
                return;
            sprite?.remove();
            this.#sprites[i] = undefined;
            this.#places[i].object = null;
        });
        this.#sprites[body] = this.#engine?.adopt(object);
        this.#places[body].object = object;
        this.#pose();
    }

    destroy() {
        const engine = this.#engine;
        this.#engine = undefined;
        this.#sprites = [];
        ++this.#jumps;
        engine?.destroy();
    }

    /**
     * @param {number} step Seconds of the animation, which may be negative.
     * @param {string[]} passed Gets the events on the way.
     * @returns {number} What is left of the step when the animation ends.
     */
    #advance(step, passed) {
        const { duration, loopFrom, events } = this.#timeline;
        const isForwards = step > 0;
        for (;;) {
            const from = this.#time;
            const wraps = loopFrom !== null && !this.#next && from >= (isForwards ? 0 : loopFrom);
            const end = isForwards ? duration : wraps ? loopFrom : 0;
            if (this.#hasEnded && from === end)
                return 0;
            const reachesEnd = isForwards ? from + step >= end : from + step <= end;
            const to = reachesEnd ? end : from + step;
            const names = events
                .filter(([time]) => time === to ? reachesEnd : Math.min(from, to) <= time && time <= Math.max(from, to))
                .map(([, name]) => name);
            passed.push(...(isForwards ? names : names.reverse()));
            step -= to - from;
            this.#time = reachesEnd && wraps ? (isForwards ? loopFrom : duration) : to;
            this.#hasEnded = reachesEnd && !wraps;
            if (!reachesEnd || !wraps || (isForwards ? step <= 0 : step >= 0))
                return step;
        }
    }

    /**
     * @param {Set<(name: string) => void>} listeners
     * @param {string} name
     * @param {number} jumps
     */
    #tell(listeners, name, jumps) {
        if (jumps === this.#jumps)
            [...listeners].forEach((listener) => listener(name));
    }

    #pose() {
        const time = this.#time;
        const all = this.#timeline.tracks;
        for (let i = 0; i < NODES.length; ++i) {
            const { parent, picture } = NODES[i], tracks = all[i], place = this.#places[i];
            place.follow(this.#places[parent] ?? ORIGIN, tracks, time);
            const sprite = this.#sprites[i];
            if (!sprite)
                continue;
            // The game's own object takes the place of its body's first picture.
            const level = epicycleValueAt(all[picture === undefined ? i + 1 : i]?.zOrder, time);
            const tint = Math.round(255 * shareAt(tracks.red, time)) << 16
                | Math.round(255 * shareAt(tracks.green, time)) << 8 | Math.round(255 * shareAt(tracks.blue, time));
            sprite.show(place, level * NODES.length + i, tint, epicycleValueAt(tracks.frame, time));
        }
        this.#engine?.finishFrame();
    }
}
