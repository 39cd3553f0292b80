#include "export/export_error.h"
#include "export/formats.h"
#include "export/raster/ffmpeg.h"

#include <QFile>
#include <QtEndian>

namespace epicycle {
namespace {

// libwebp's animation encoder makes far smaller files, but holds them in memory until the last frame.
constexpr std::int64_t mostFramesHeld = 1000;

/// ffmpeg marks whole frames as drawn over the last, which would leave ghosts wherever they are transparent.
void stopFramesBlending(const QString& path)
{
    constexpr qint64 fileHeaderSize = 12;
    constexpr qint64 chunkHeaderSize = 8;
    constexpr qint64 flagsInFrame = 15;
    constexpr char doNotBlend = 0x02;

    QFile file(path);
    bool isSound = file.open(QIODevice::ReadWrite);
    for (qint64 chunk = fileHeaderSize; isSound && chunk < file.size();) {
        const QByteArray header = file.seek(chunk) ? file.read(chunkHeaderSize) : QByteArray();
        if (header.size() != chunkHeaderSize)
            throw ExportError(ExportJob::tr("ffmpeg's WebP file is cut short"));
        if (header.startsWith("ANMF"))
            isSound = file.seek(chunk + chunkHeaderSize + flagsInFrame) && file.putChar(doNotBlend);
        const qint64 size = qFromLittleEndian<quint32>(header.constData() + 4);
        chunk += chunkHeaderSize + size + size % 2;
    }
    if (!isSound || !file.flush())
        throw ExportError(file.errorString());
}

void write(ExportJob& job)
{
    const bool streams = job.framing().frameCount > mostFramesHeld;
    const QString path = job.staging().pathOf(job.fileName());
    const QString arguments =
        QStringLiteral("-f webp -c:v %1 -pix_fmt bgra -lossless 1 -compression_level 1 -quality 25 -loop %2")
            .arg(streams ? "libwebp" : "libwebp_anim", job.framing().loops ? "0" : "1");
    job.beginPhase(1);
    Ffmpeg{arguments.split(' '), path}.run(job);
    if (streams)
        stopFramesBlending(path);
    job.commitFile();
}

} // namespace

const ExportFormat webpFormat{.name = "webp",
                              .label = QT_TRANSLATE_NOOP("Model", "Animated WebP"),
                              .ending = "webp",
                              .write = write,
                              .needsFfmpeg = true,
                              .restsOnLastFrame = true,
                              .highestFps = highestFpsOfAnimatedImage};

} // namespace epicycle
