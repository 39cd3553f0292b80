// The action that plays an animation's keyframes on the children of the node that runs it.
var epicycle = epicycle || {};

/**
 * @typedef {Object} Part One node. Its position is (x, y) plus an arm of `radius` at `angle`, from its parent's
 *     anchor point. Any other property that has no track is left as the game set it.
 * @property {string} name
 * @property {number} [parent] The index of an earlier part.
 * @property {number} [copyOf] The index of the part to copy, if the game has no node of this name.
 * @property {boolean} [optional] A bare pivot, which the game need not have.
 * @property {Track} [x]
 * @property {Track} [y]
 * @property {Track} [radius]
 * @property {Track} [angle]
 * @property {Track} [rotation]
 * @property {Track} [scaleX]
 * @property {Track} [scaleY]
 * @property {Track} [opacity] From 0 to 1.
 * @property {Track} [zOrder]
 * @property {Track} [red] The tint, from 0 to 1. It has all three or none.
 * @property {Track} [green]
 * @property {Track} [blue]
 *
 * @typedef {Object} Data One animation.
 * @property {string} name The export's.
 * @property {string} animation Its own name.
 * @property {number} duration
 * @property {number} [loopFrom] Where it goes back to when it repeats.
 * @property {Array<Array<number|string>>} [events] Each is [seconds, name], in order of time.
 * @property {Array<Part>} parts
 */

(function () {
    "use strict";
    // A game may load exports from several versions, and the latest player serves them all.
    if (epicycle.playerVersion >= 2)
        return;
    epicycle.playerVersion = 2;

    var interval = cc.ActionInterval.prototype;
    var valueAt = epicycleValueAt;

    /**
     * @param {Track|undefined} track
     * @param {number} time
     * @returns {number}
     */
    function byteAt(track, time) {
        return Math.round(255 * cc.clampf(valueAt(track, time), 0, 1));
    }

    /**
     * @param {cc.Node} node
     * @param {Part} part
     * @param {number} time
     */
    function pose(node, part, time) {
        var radius = valueAt(part.radius, time);
        var angle = cc.degreesToRadians(valueAt(part.angle, time));
        var origin = node.getParent().getAnchorPointInPoints();
        if (node.isIgnoreAnchorPointForPosition())
            origin = cc.pSub(origin, node.getAnchorPointInPoints());
        node.setPosition(origin.x + valueAt(part.x, time) + radius * Math.cos(angle),
                         origin.y + valueAt(part.y, time) - radius * Math.sin(angle));
        if ("rotation" in part)
            node.setRotation(valueAt(part.rotation, time));
        if ("scaleX" in part)
            node.setScaleX(valueAt(part.scaleX, time));
        if ("scaleY" in part)
            node.setScaleY(valueAt(part.scaleY, time));
        if ("opacity" in part)
            node.setOpacity(byteAt(part.opacity, time));
        if ("red" in part)
            node.setColor(cc.color(byteAt(part.red, time), byteAt(part.green, time), byteAt(part.blue, time)));
        if ("zOrder" in part && node.getLocalZOrder() !== valueAt(part.zOrder, time))
            node.setLocalZOrder(valueAt(part.zOrder, time));
    }

    /**
     * @param {cc.Node} parent
     * @returns {Object<string, Array<cc.Node>>} By "/" and the name, with namesakes in the order of their making.
     */
    function childrenByName(parent) {
        var lists = {};
        parent.getChildren().slice().sort(function (a, b) {
            return a.__instanceId - b.__instanceId;
        }).forEach(function (child) {
            var key = "/" + child.getName();
            (lists[key] = lists[key] || []).push(child);
        });
        return lists;
    }

    /**
     * Copies a sprite or a plain node, with its children.
     * @param {cc.Node} original
     * @returns {?cc.Node} Null if it is, or holds, any other kind of node.
     */
    epicycle.copyNode = function (original) {
        var copy;
        if (original._className === "Sprite") {
            copy = original.getTexture() ? new cc.Sprite(original.getSpriteFrame()) : new cc.Sprite();
            copy.setFlippedX(original.isFlippedX());
            copy.setFlippedY(original.isFlippedY());
            copy.setBlendFunc(original.getBlendFunc().src, original.getBlendFunc().dst);
        } else if (original._className === "Node") {
            copy = new cc.Node();
        } else {
            return null;
        }
        copy.setName(original.getName());
        copy.setContentSize(original.getContentSize());
        copy.setAnchorPoint(original.getAnchorPoint());
        copy.setPosition(original.getPosition());
        copy.setRotation(original.getRotationX());
        copy.setScale(original.getScaleX(), original.getScaleY());
        copy.setColor(original.getColor());
        copy.setOpacity(original.getOpacity());
        copy.setCascadeOpacityEnabled(original.isCascadeOpacityEnabled());
        copy.setVisible(original.isVisible());
        var isWhole = original.getChildren().every(function (child) {
            var childCopy = epicycle.copyNode(child);
            if (childCopy)
                copy.addChild(childCopy, child.getLocalZOrder());
            return childCopy;
        });
        return isWhole ? copy : null;
    };

    epicycle.Animation = cc.ActionInterval.extend({
        /**
         * @param {Data} data
         * @param {function(cc.Node): ?cc.Node} [copyNode] Makes a ring's copies. By default, epicycle.copyNode.
         */
        ctor: function (data, copyNode) {
            interval.ctor.call(this, data.duration);
            this._data = data;
            this._copyNode = copyNode || epicycle.copyNode;
            this._isReversed = false;
            this._nodes = [];
            this._missing = [];
            this._overshoot = null;
            this._onEvent = null;
            this._eventsPassed = 0;
            this._due = [];
        },

        /**
         * @param {?function(string): void} callback Gets the name of each event, once a pass, after the nodes have
         *     moved. Null ends the calls at once, even from within one.
         * @returns {epicycle.Animation} This action.
         */
        onEvent: function (callback) {
            this._onEvent = callback;
            return this;
        },

        /** @returns {Array<string>} The paths of the nodes that it did not find when it started, such as "Boss/Eye". */
        getMissingNames: function () {
            return this._missing.slice();
        },

        startWithTarget: function (target) {
            // A container that restarts it without a stop is going round again: the time past the end is owed.
            this._overshoot = this.target === target && this._elapsed >= this._duration ? this._elapsed - this._duration : null;
            this._eventsPassed = 0;
            interval.startWithTarget.call(this, target);
            var reported = this._missing.join(", ");
            this._findNodes(target);
            if (this._missing.length > 0 && this._missing.join(", ") !== reported)
                cc.log("%s", this._data.name + " cannot find: " + this._missing.join(", "));
        },

        // The engine's own step drops the time past the end of each pass, and so falls ever further behind.
        step: function (dt) {
            var isRepeat = this._firstTick && this._overshoot !== null;
            if (isRepeat)
                this._goRound(this._overshoot);
            else
                this._elapsed = this._firstTick ? 0 : this._elapsed + dt;
            this._firstTick = false;
            while (this._elapsed >= this._duration && (isRepeat || (this._repeatMethod && this._timesForRepeat > 1))) {
                this._passEventsUpTo(Infinity);
                this._goRound(this._elapsed - this._duration);
                if (!isRepeat && !this._repeatForever)
                    --this._timesForRepeat;
            }
            this.update(cc.clampf(this._elapsed / this._duration, 0, 1));
        },

        update: function (fraction) {
            var played = this._data.duration * this._computeEaseTime(fraction);
            var time = this._isReversed ? this._data.duration - played : played;
            for (var i = 0; i < this._nodes.length; ++i) {
                if (this._nodes[i] && this._nodes[i].getParent())
                    pose(this._nodes[i], this._data.parts[i], time);
            }
            this._passEventsUpTo(fraction >= 1 ? Infinity : played);
            while (this._due.length > 0) {
                var name = this._due.shift();
                if (this._onEvent)
                    this._onEvent(name);
            }
        },

        /** @param {number} seconds How far it is into its next pass, which leaves out the intro. */
        _goRound: function (seconds) {
            var from = this._isReversed ? 0 : this._data.loopFrom || 0;
            this._elapsed = this._duration * from / this._data.duration + seconds;
            this._eventsPassed = (this._data.events || []).filter(function (event) { return event[0] < from; }).length;
        },

        /** @param {number} played Seconds of the animation, from whichever end it began at. */
        _passEventsUpTo: function (played) {
            for (var events = this._data.events || []; this._eventsPassed < events.length;) {
                var event = events[this._isReversed ? events.length - 1 - this._eventsPassed : this._eventsPassed];
                if ((this._isReversed ? this._data.duration - event[0] : event[0]) > played)
                    return;
                ++this._eventsPassed;
                this._due.push(event[1]);
            }
        },

        clone: function () {
            var action = new epicycle.Animation(this._data, this._copyNode);
            this._cloneDecoration(action);
            action._easeList = this._easeList && this._easeList.slice();
            action._isReversed = this._isReversed;
            action._onEvent = this._onEvent;
            action.setDuration(this._duration);
            return action;
        },

        reverse: function () {
            var action = this.clone();
            this._reverseEaseList(action);
            action._isReversed = !this._isReversed;
            return action;
        },

        _findNodes: function (stage) {
            var nodes = [], paths = [], fades = [], missing = [], untaken = {};
            this._data.parts.forEach(function (part, i) {
                var parent = "parent" in part ? nodes[part.parent] : stage;
                paths[i] = "parent" in part ? paths[part.parent] + "/" + part.name : part.name;
                fades[i] = "opacity" in part || fades[part.parent];
                if (!parent)
                    return;
                var id = parent.__instanceId;
                untaken[id] = untaken[id] || childrenByName(parent);
                var node = (untaken[id]["/" + part.name] || []).shift();
                var original = nodes[part.copyOf];
                if (!node && original) {
                    node = this._copyNode(original);
                    if (node)
                        parent.addChild(node, original.getLocalZOrder(), part.name);
                }
                if (node) {
                    nodes[i] = node;
                    if (fades[i])
                        node.setCascadeOpacityEnabled(true);
                } else if (!part.optional && (original || !("copyOf" in part))) {
                    missing.push(paths[i]);
                }
            }, this);
            this._nodes = nodes;
            this._missing = missing;
        }
    });
})();
