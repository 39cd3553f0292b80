#include "fuzz/fuzzing.h"
#include "render/image_formats/atlas_reader.h"
#include "render/image_formats/png_reader.h"

#include <QFile>
#include <QTemporaryDir>

using namespace epicycle;
using namespace epicycle::testing;

// An atlas, beside a sheet of its own name, or else an animated PNG.
int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size)
{
    constexpr QSize sheetSize(32, 32);
    static const QTemporaryDir folder;
    static const bool hasSheet = [&] {
        QImage sheet(sheetSize, QImage::Format_ARGB32);
        sheet.fill(Qt::red);
        return sheet.save(folder.filePath("sheet.png"));
    }();
    const std::string_view text = asText(data, size);
    const bool isPng = text.starts_with("\x89PNG");
    QFile file(folder.filePath(isPng ? "animated.png" : "sheet.json"));
    require(hasSheet && file.open(QIODevice::WriteOnly), "the files can be written");
    file.write(text.data(), static_cast<qint64>(size));
    file.close();

    ImageContents contents;
    try {
        if (!isPng)
            readAtlas(file.fileName(), contents);
        else if (!readUnusualPng(file.fileName(), sheetSize, contents))
            return 0;
    } catch (const ImageFault& fault) {
        require(*fault.what() != 0, "a fault has a cause");
        return 0;
    }
    require(!contents.frames.empty(), "what is read has a frame");
    for (const ImageContents::Frame& frame : contents.frames)
        require(std::isfinite(frame.seconds) && frame.seconds >= 0, "a frame has a time");
    for (const ImageContents::Tag& tag : contents.tags) {
        for (const int frame : tag.frames)
            require(frame >= 0 && frame < std::ssize(contents.frames), "a tag names frames that are there");
    }
    return 0;
}
