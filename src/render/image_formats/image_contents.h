#pragma once

#include <QCoreApplication>
#include <QImage>
#include <stdexcept>
#include <vector>

namespace epicycle {

/// Thrown by the readers of image files. The text follows "it cannot be shown: ".
struct ImageFault : std::runtime_error {
    explicit ImageFault(const QString& why, bool passesLimit = false)
        : std::runtime_error(why.toStdString())
        , isPastLimit(passesLimit)
    {
    }

    bool isPastLimit;
};

/// What an image file holds, in sRGB. It keeps count of its pixels, since a file of a few kilobytes can
/// unpack to gigabytes.
struct ImageContents {
    Q_DECLARE_TR_FUNCTIONS(ImageContents)

public:
    static constexpr int largestSquare = 8192;
    static constexpr qint64 mostPixels = qint64{largestSquare} * largestSquare;

    struct Frame {
        QImage pixels; ///< Premultiplied.
        QPoint corner; ///< Not 0 if the frame was trimmed.
        double seconds = 0; ///< 0 if the file does not say.
    };

    /// A named run of frames, in the order of playing.
    struct Tag {
        QString name;
        std::vector<int> frames;
    };

    qint64 pixelsInOthers =
        0; ///< What the project's other images hold, since there is a limit on them all together.
    qint64 pixelCount = 0;
    QSizeF size;
    std::vector<Frame> frames;
    std::vector<Tag> tags;
    bool isPixelArt = false;
    QStringList notes; ///< How it differs from what a browser shows.
    QStringList otherFiles; ///< That it refers to, found or not.

    /// Call it before decoding. Throws if pixels of this size would pass a limit.
    void makeRoomFor(QSizeF added);
    /// False, with a note, if so many frames would pass the limit. The first is then to be shown alone.
    bool canAnimate(QSize frame, qint64 count);
    /// Throws if there are too many.
    void add(Frame frame);
    static void checkSides(QSizeF sides);
    /// Browsers show a frame of 10 ms or less for 100.
    static double asBrowsersPlay(double seconds) { return seconds <= 0.01 ? 0.1 : seconds; }
};

} // namespace epicycle
