#include "render/image_formats/rsvg.h"

#include "render/image_formats/image_contents.h"

#include <QFileInfo>
#include <QProcess>
#include <sys/resource.h>

namespace epicycle {

QByteArray runRsvg(const QString& file, const QString& format, QSize size)
{
    constexpr int mostSeconds = 5;
    constexpr rlim_t mostBytes = rlim_t{2} << 30;
    QStringList arguments{"--format", format, "--dpi-x", "96", "--dpi-y", "96"};
    if (size.isValid())
        arguments << "--width" << QString::number(size.width()) << "--height"
                  << QString::number(size.height());
    QProcess process;
    process.setChildProcessModifier([] {
        const rlimit limit{mostBytes, mostBytes};
        setrlimit(RLIMIT_DATA, &limit);
    });
    process.start("rsvg-convert", arguments << QFileInfo(file).absoluteFilePath());
    if (!process.waitForStarted())
        throw ImageFault(ImageContents::tr("SVG needs rsvg-convert, which is not on the PATH; install it "
                                           "with \"sudo apt install librsvg2-bin\""));
    if (!process.waitForFinished(1000 * mostSeconds)) {
        process.kill();
        process.waitForFinished();
        throw ImageFault(ImageContents::tr("it takes longer to draw than the limit of %1 s").arg(mostSeconds),
                         true);
    }
    if (process.exitStatus() != QProcess::NormalExit || process.exitCode() != 0) {
        const QString said = QString::fromUtf8(process.readAllStandardError()).trimmed().section('\n', 0, 0);
        throw ImageFault(ImageContents::tr("it is not a valid SVG file (%1)")
                             .arg(said.section(QFileInfo(file).fileName() + ": ", -1).left(200)));
    }
    return process.readAllStandardOutput();
}

} // namespace epicycle
