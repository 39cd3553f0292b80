// Actions that cocos2d lacks. Angles are degrees, clockwise.
var epicycle = epicycle || {};

(function () {
    "use strict";
    if (epicycle.RotateAroundBy)
        return;

    var interval = cc.ActionInterval.prototype;

    /**
     * @param {cc.Point|cc.Node} pivot
     * @param {cc.Node} node
     * @returns {cc.Point} Where the pivot is now, in the space of the node's parent.
     */
    function locate(pivot, node) {
        if (!(pivot instanceof cc.Node))
            return pivot;
        var inWorld = pivot.convertToWorldSpaceAR(cc.p(0, 0));
        return node.getParent() ? node.getParent().convertToNodeSpace(inWorld) : inWorld;
    }

    /** Gives a new action the speed, repeats and easing of the one that it is made from. */
    function decorated(action, original, isReversed) {
        original._cloneDecoration(action);
        if (isReversed)
            original._reverseEaseList(action);
        else if (original._easeList)
            action._easeList = original._easeList.slice();
        return action;
    }

    /** Swings a node round a pivot. A move that runs beside it is added to the swing. */
    epicycle.RotateAroundBy = cc.ActionInterval.extend({
        /**
         * @param {number} duration
         * @param {number} angle
         * @param {cc.Point|cc.Node} pivot A point in the parent's space, or a node to follow.
         * @param {boolean} [upright] Whether the node keeps its own rotation.
         */
        ctor: function (duration, angle, pivot, upright) {
            interval.ctor.call(this, duration);
            this._angle = angle;
            this._pivot = pivot instanceof cc.Node ? pivot : cc.p(pivot.x, pivot.y);
            this._upright = Boolean(upright);
        },

        startWithTarget: function (target) {
            interval.startWithTarget.call(this, target);
            this._previous = target.getPosition();
            this._arm = cc.pSub(this._previous, locate(this._pivot, target));
            this._shift = cc.p(0, 0);
            this._startRotation = target.getRotationX();
            this._sweep = this._angle;
        },

        update: function (fraction) {
            var target = this.target;
            if (!target)
                return;
            var swept = this._sweep * this._computeEaseTime(fraction);
            var arm = cc.pRotate(this._arm, cc.pForAngle(-cc.degreesToRadians(swept)));
            cc.pAddIn(this._shift, cc.pSub(target.getPosition(), this._previous));
            this._previous = cc.pAdd(cc.pAdd(locate(this._pivot, target), arm), this._shift);
            target.setPosition(this._previous);
            if (!this._upright)
                target.setRotation(this._startRotation + swept);
        },

        clone: function () {
            return decorated(new epicycle.RotateAroundBy(this._duration, this._angle, this._pivot, this._upright), this);
        },

        reverse: function () {
            var back = new epicycle.RotateAroundBy(this._duration, -this._angle, this._pivot, this._upright);
            return decorated(back, this, true);
        }
    });

    /** Swings the shorter way until the node's own rotation is the angle. Its reverse swings back again. */
    epicycle.RotateAroundTo = epicycle.RotateAroundBy.extend({
        ctor: function (duration, angle, pivot, upright) {
            epicycle.RotateAroundBy.prototype.ctor.call(this, duration, angle, pivot, upright);
            this._sweeps = {}; // The latest on each node, shared with clones and reverses.
            this._goesBack = false;
        },

        startWithTarget: function (target) {
            epicycle.RotateAroundBy.prototype.startWithTarget.call(this, target);
            if (this._goesBack) {
                this._sweep = -(this._sweeps[target.__instanceId] || 0);
                return;
            }
            var slack = 1e-6; // So that rounding cannot flip a half turn.
            var start = this._startRotation % 360;
            this._startRotation = 360 - Math.abs(start) <= slack ? 0 : start;
            this._sweep = this._angle - this._startRotation;
            if (Math.abs(this._sweep) > 180 + slack)
                this._sweep += this._sweep > 0 ? -360 : 360;
            this._sweeps[target.__instanceId] = this._sweep;
        },

        clone: function () {
            return this._relative(false);
        },

        reverse: function () {
            return this._relative(true);
        },

        _relative: function (isReversed) {
            var action = new epicycle.RotateAroundTo(this._duration, this._angle, this._pivot, this._upright);
            action._sweeps = this._sweeps;
            action._goesBack = this._goesBack !== isReversed;
            return decorated(action, this, isReversed);
        }
    });

    /** Repeats an action by the clock. cc.Repeat can make a pass too many, and cc.RepeatForever falls behind. */
    var Passes = cc.ActionInterval.extend({
        /**
         * @param {cc.ActionInterval} action
         * @param {number} times May be Infinity.
         * @param {"repeat"|"replay"|"yoyo"} manner
         */
        ctor: function (action, times, manner) {
            interval.ctor.call(this, action._duration * times);
            this._inner = action;
            this._times = times;
            this._manner = manner;
        },

        startWithTarget: function (target) {
            interval.startWithTarget.call(this, target);
            this._pass = 0;
            this._inner.startWithTarget(target);
        },

        stop: function () {
            this._inner.stop();
            interval.stop.call(this);
        },

        update: function (fraction) {
            var passes = this._times === Infinity ? this._elapsed / this._inner._duration
                                                  : this._times * this._computeEaseTime(fraction);
            var pass = cc.clampf(Math.floor(passes), 0, this._times - 1);
            for (; this._manner === "repeat" && this._pass < pass; ++this._pass) {
                this._inner.update(1);
                this._inner.startWithTarget(this.target);
            }
            this._inner.update(this._manner === "yoyo" && pass % 2 === 1 ? pass + 1 - passes : passes - pass);
        },

        clone: function () {
            return decorated(new Passes(this._inner.clone(), this._times, this._manner), this);
        },

        reverse: function () {
            var endsAtStart = this._manner === "yoyo" && this._times % 2 === 0;
            var inner = endsAtStart ? this._inner.clone() : this._inner.reverse();
            return decorated(new Passes(inner, this._times, this._manner), this, true);
        }
    });

    epicycle.rotateAroundBy = function (duration, angle, pivot, upright) {
        return new epicycle.RotateAroundBy(duration, angle, pivot, upright);
    };

    epicycle.rotateAroundTo = function (duration, angle, pivot, upright) {
        return new epicycle.RotateAroundTo(duration, angle, pivot, upright);
    };

    /** Each pass goes on from where the last one ended. */
    epicycle.repeat = function (action, times) {
        return new Passes(action, times, "repeat");
    };

    /** Each pass starts from where the first one did. */
    epicycle.replay = function (action, times) {
        return new Passes(action, times, "replay");
    };

    /** Every second pass runs backwards. */
    epicycle.yoyo = function (action, times) {
        return new Passes(action, times, "yoyo");
    };

    /** CSS's cubic-bezier(), for an action's easing(). */
    epicycle.easeBezier = function (x1, y1, x2, y2) {
        function along(first, second, s) {
            return 3 * (1 - s) * s * ((1 - s) * first + s * second) + s * s * s;
        }
        return {
            easing: function (fraction) {
                if (fraction <= 0 || fraction >= 1)
                    return fraction;
                var s = 0.5;
                for (var step = 0.25; step > 1e-9; step /= 2)
                    s += along(x1, x2, s) < fraction ? step : -step;
                return along(y1, y2, s);
            },
            reverse: function () {
                return epicycle.easeBezier(1 - x2, 1 - y2, 1 - x1, 1 - y1);
            }
        };
    };
})();
