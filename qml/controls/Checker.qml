import QtQuick

// Shows through whatever is transparent.
Image {
    fillMode: Image.Tile
    horizontalAlignment: Image.AlignLeft
    source: "image://icon/checker/000000"
    verticalAlignment: Image.AlignTop
}
