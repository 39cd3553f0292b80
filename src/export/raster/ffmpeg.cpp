#include "export/raster/ffmpeg.h"

#include "export/export_job.h"

#include <QProcess>
#include <QScopeGuard>
#include <QStandardPaths>

#ifdef Q_OS_LINUX
#include <fcntl.h>
#endif

namespace epicycle {
namespace {

constexpr int cancelCheckMilliseconds = 50;

bool lacksEncoder(const QString& name)
{
    QProcess listing;
    listing.start(Ffmpeg::program(), {"-hide_banner", "-encoders"});
    return listing.waitForFinished() && listing.exitStatus() == QProcess::NormalExit
           && listing.exitCode() == 0
           && !listing.readAllStandardOutput().contains(' ' + name.toLatin1() + ' ');
}

[[noreturn]] void throwFailureOf(QProcess& process)
{
    // Without the encoder, ffmpeg mostly complains of that encoder's options instead.
    const QStringList arguments = process.arguments();
    if (const qsizetype option = arguments.indexOf("-c:v");
        option >= 0 && lacksEncoder(arguments[option + 1]))
        throw ExportError(
            Ffmpeg::tr(
                "%1 was built without the encoder %2, which this format needs. Install a full build with "
                "\"sudo apt install ffmpeg\" or from ffmpeg.org, and put it first on the PATH")
                .arg(process.program(), arguments[option + 1]));
    QString cause = QString::fromLocal8Bit(process.readAllStandardError()).simplified().left(600);
    if (cause.isEmpty())
        cause = process.exitStatus() == QProcess::NormalExit && process.error() != QProcess::FailedToStart
                    ? Ffmpeg::tr("it ended with status %1").arg(process.exitCode())
                    : process.errorString();
    throw ExportError(Ffmpeg::tr("ffmpeg failed: %1").arg(cause));
}

QStringList inputArguments(const Framing& framing)
{
    const QString pixels = QSysInfo::ByteOrder == QSysInfo::LittleEndian ? "bgra" : "argb";
    const QString size = QStringLiteral("%1x%2").arg(framing.size.width()).arg(framing.size.height());
    return QStringList{"-f", "rawvideo", "-pixel_format", pixels, "-video_size", size}
           + QStringList{"-framerate", QString::number(framing.fps, 'g', 12), "-i", "pipe:0"};
}

} // namespace

QString Ffmpeg::program()
{
    return QStandardPaths::findExecutable("ffmpeg");
}

void Ffmpeg::run(ExportJob& job) const
{
    QProcess process;
    const auto stop = qScopeGuard([&process] {
        process.kill();
        process.waitForFinished();
    });
#ifdef Q_OS_LINUX
    // Through the usual 64 KB pipe, the two would take dozens of turns over each frame.
    process.setChildProcessModifier([] { fcntl(0, F_SETPIPE_SZ, 1 << 20); });
#endif
    // Without -xerror, ffmpeg reports success even when the disk filled up.
    process.start(program(), QStringList{"-loglevel", "error", "-nostdin", "-xerror", "-y"}
                                 + inputArguments(job.framing()) + arguments
                                 + QStringList{fileArgument(output)});
    if (!process.waitForStarted())
        throwFailureOf(process);

    const auto isRunning = [&] {
        job.stopIfCancelled();
        return process.state() == QProcess::Running;
    };
    const auto prepare = [&](std::int64_t, QImage& image) {
        if (bleedsColors)
            bleedColors(image, job.cancelCheck());
    };
    const auto send = [&](std::int64_t, QImage& image) {
        process.write(reinterpret_cast<const char*>(image.constBits()), image.sizeInBytes());
        // Waiting keeps frames from piling up when the encoder is the slower one.
        while (isRunning() && process.bytesToWrite() > 0)
            process.waitForBytesWritten(cancelCheckMilliseconds);
        if (!isRunning())
            throwFailureOf(process);
    };
    FramePass{stride, prepare, send}.run(job);

    process.closeWriteChannel();
    while (isRunning())
        process.waitForFinished(cancelCheckMilliseconds);
    if (process.exitStatus() != QProcess::NormalExit || process.exitCode() != 0
        || QFileInfo(output).size() == 0)
        throwFailureOf(process);
}

} // namespace epicycle
