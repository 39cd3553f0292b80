/**
 * @typedef {number|Array<Array<number|string>>} Track A constant, or keyframes in order of time:
 *     [seconds, value] goes straight on to the next, [seconds, value, "hold"] stays until it, and
 *     [seconds, value, y1, y2] eases by cubic-bezier(1/3, y1, 2/3, y2).
 */

/**
 * @param {Track|undefined} track With none, the value is 0.
 * @param {number} time
 * @returns {number}
 */
function epicycleValueAt(track, time) {
    "use strict";
    if (typeof track !== "object")
        return track || 0;
    var keys = /** @type {Array<Array<number>>} */ (track);
    var low = 0;
    for (var high = keys.length; high - low > 1;) {
        var middle = (low + high) >> 1;
        if (keys[middle][0] <= time)
            low = middle;
        else
            high = middle;
    }
    var key = keys[low], next = keys[low + 1];
    if (!next || key.length === 3 || time <= key[0])
        return key[1];
    var u = (time - key[0]) / (next[0] - key[0]);
    if (key.length === 4)
        u = 3 * u * (1 - u) * ((1 - u) * key[2] + u * key[3]) + u * u * u;
    return key[1] + (next[1] - key[1]) * u;
}
