import QtQuick
import QtQuick.Timeline

// A pivot that turns, with the body at its arm's end. The values are set from C++, which spares it bindings.
Item {
    id: pivot

    readonly property KeyframeGroup keyframes: KeyframeGroup {
        property: "rotation"
        target: pivot

        Keyframe {
            frame: 0
            value: 0
        }
        Keyframe {}
    }

    Image {}
}
