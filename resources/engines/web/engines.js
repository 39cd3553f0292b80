/** @type {Promise<HTMLImageElement>|undefined} */
let decodedTexture;

/** @returns {Promise<HTMLImageElement>} */
function textureImage() {
    return decodedTexture ??= new Promise((resolve, reject) => {
        const image = Object.assign(new Image(), { onload: () => resolve(image), onerror: reject, src: TEXTURE });
    });
}

/**
 * Gives a Phaser object a place, with a shear if it has an inner object to take one of the two turns.
 * @param {Phaser.GameObjects.Components.Transform} outer
 * @param {?Phaser.GameObjects.Components.Transform} inner
 * @param {Place} place
 * @param {number} scaleX
 * @param {number} scaleY
 */
function placeInPhaser(outer, inner, place, scaleX, scaleY) {
    outer.setPosition(place.x, place.y);
    if (!inner) {
        outer.setRotation(place.rotation).setScale(place.scaleX * scaleX, place.scaleY * scaleY);
        return;
    }
    // Any transform is a turn, a scale and another turn.
    const a = place.a * scaleX, b = place.b * scaleX, c = place.c * scaleY, d = place.d * scaleY;
    const even = Math.hypot(a + d, b - c) / 2, odd = Math.hypot(a - d, b + c) / 2;
    const sum = Math.atan2(b - c, a + d), difference = Math.atan2(b + c, a - d);
    outer.setRotation((sum + difference) / 2).setScale(even + odd, even - odd);
    inner.setRotation((sum - difference) / 2);
}

/**
 * @param {Phaser.Scene} scene
 * @returns {Promise<Player>}
 */
async function addToPhaser(scene) {
    const image = await textureImage();
    const root = scene.add.container();
    let isOutOfOrder = false, isRootGoing = false;
    /** @type {(object: Phaser.GameObjects.Image|Phaser.GameObjects.Container, alpha: number, depth: number) => void} */
    const arrange = (object, alpha, depth) => {
        isOutOfOrder ||= object.depth !== depth;
        object.setAlpha(alpha);
        if (object.depth !== depth)
            object.setDepth(depth);
    };
    /** @type {(time: number, milliseconds: number) => void} */
    const tick = (_, milliseconds) => player.update(milliseconds / 1000);
    const player = new Player({
        root,
        make(index) {
            const { size, box, cells, blend, pixelArt, sheared } = PICTURES[index];
            const key = TEXTURE_KEY + (pixelArt ? "-sharp" : "");
            if (!scene.textures.exists(key))
                scene.textures.addImage(key, image)?.setFilter(pixelArt ? 1 : 0);
            for (const [frame, [x, y]] of Object.entries(cells))
                scene.textures.get(key).add(`${index}/${frame}`, 0, x, y, size[0], size[1]);
            const object = scene.add.image(0, 0, key, `${index}/${Object.keys(cells)[0]}`)
                .setOrigin(-box[0] / box[2], -box[1] / box[3]).setBlendMode(blend?.toUpperCase() ?? "NORMAL");
            const outer = sheared ? scene.add.container(0, 0, object) : object;
            root.add(outer);
            let shown = -1;
            return {
                object: outer,
                show(place, depth, tint, frame = 0) {
                    placeInPhaser(outer, sheared ? object : null, place, box[2] / size[0], box[3] / size[1]);
                    arrange(outer, place.alpha, depth);
                    object.setTint(tint);
                    if (frame !== shown)
                        object.setFrame(`${index}/${shown = frame}`, false, false);
                },
                remove: () => outer.destroy(),
            };
        },
        adopt(given) {
            const object = /** @type {Phaser.GameObjects.Image} */ (given);
            const { scaleX, scaleY } = object;
            root.add(object);
            return {
                object,
                show(place, depth) {
                    if (!object.scene)
                        return;
                    placeInPhaser(object, null, place, scaleX, scaleY);
                    arrange(object, place.alpha, depth);
                },
                remove() {
                    root.remove(object);
                    object.setScale(scaleX, scaleY);
                },
            };
        },
        finishFrame() {
            if (isOutOfOrder)
                root.sort("depth");
            isOutOfOrder = false;
        },
        destroy() {
            scene.events.off("update", tick);
            if (!isRootGoing)
                root.destroy();
        },
    });
    scene.events.on("update", tick);
    root.once("destroy", () => {
        isRootGoing = true;
        player.destroy();
    });
    return player;
}

/**
 * @param {import("pixi.js").Container} object
 * @param {Place} place
 * @param {number} depth
 * @param {number} scaleX
 * @param {number} scaleY
 */
function placeInPixi(object, place, depth, scaleX, scaleY) {
    const sign = Math.sign(place.scaleY);
    object.position.set(place.x, place.y);
    object.rotation = place.rotation;
    object.skew.x = place.rotation - Math.atan2(-place.c * sign, place.d * sign);
    object.scale.set(place.scaleX * scaleX, place.scaleY * scaleY);
    object.alpha = place.alpha;
    object.zIndex = depth;
}

/** @type {Map<string, import("pixi.js").ImageSource>} By how it is filtered. */
const pixiSources = new Map();

/**
 * @param {typeof import("pixi.js")} pixi
 * @param {import("pixi.js").Container} parent
 * @param {import("pixi.js").Ticker} ticker
 * @returns {Promise<Player>}
 */
async function addToPixi(pixi, parent, ticker) {
    const resource = await textureImage();
    const root = parent.addChild(new pixi.Container({ sortableChildren: true }));
    const textures = PICTURES.map(({ size, cells, pixelArt }) => {
        const scaleMode = pixelArt ? "nearest" : "linear";
        const source = pixiSources.get(scaleMode) ?? new pixi.ImageSource({ resource, scaleMode });
        pixiSources.set(scaleMode, source);
        return new Map(Object.entries(cells).map(([frame, [x, y]]) =>
            [Number(frame), new pixi.Texture({ source, frame: new pixi.Rectangle(x, y, size[0], size[1]) })]));
    });
    const tick = () => player.update(ticker.deltaMS / 1000);
    const player = new Player({
        root,
        make(index) {
            const { size, box, blend } = PICTURES[index];
            const anchor = { x: -box[0] / box[2], y: -box[1] / box[3] };
            const object = root.addChild(new pixi.Sprite({ anchor, blendMode: blend ?? "inherit" }));
            return {
                object,
                show(place, depth, tint = 0xffffff, frame = 0) {
                    placeInPixi(object, place, depth, box[2] / size[0], box[3] / size[1]);
                    object.texture = textures[index].get(frame) ?? object.texture;
                    object.tint = tint;
                },
                remove: () => object.destroy(),
            };
        },
        adopt(given) {
            const object = root.addChild(/** @type {import("pixi.js").Container} */ (given));
            const { x, y } = object.scale;
            return {
                object,
                show: (place, depth) => object.destroyed || placeInPixi(object, place, depth, x, y),
                remove() {
                    object.removeFromParent();
                    object.scale?.set(x, y);
                },
            };
        },
        finishFrame() {},
        destroy() {
            ticker.remove(tick);
            root.destroy({ children: true });
            textures.forEach((frames) => frames.forEach((texture) => texture.destroy()));
        },
    });
    ticker.add(tick);
    root.once("destroyed", () => player.destroy());
    return player;
}
