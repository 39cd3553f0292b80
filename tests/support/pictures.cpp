#include "support/pictures.h"

#include "export/raster/frame_renderer.h"
#include "support/program.h"
#include "support/projects.h"

#include <QJsonDocument>
#include <QRegularExpression>
#include <QStandardPaths>

namespace epicycle::testing {
namespace {

constexpr int noise = 10; // Of 255.
constexpr double shareOfContrast = 0.3;
constexpr double shareForCoarseColor = 0.6;

enum Measure : std::uint8_t { Brightness, Alpha, Red, Green, Blue, MeasureCount };
using Measures = std::array<int, MeasureCount>;

Measures measuresAt(const QImage& image, int x, int y)
{
    const QRgb pixel = reinterpret_cast<const QRgb*>(
        image.constScanLine(std::clamp(y, 0, image.height() - 1)))[std::clamp(x, 0, image.width() - 1)];
    return {(54 * qRed(pixel) + 183 * qGreen(pixel) + 19 * qBlue(pixel)) / 256, qAlpha(pixel), qRed(pixel),
            qGreen(pixel), qBlue(pixel)};
}

QString differenceAt(const QImage& expected, const QImage& actual, int x, int y, bool hasCoarseColor)
{
    Measures sums{};
    for (int i = 0; i < 9; ++i) {
        const Measures wanted = measuresAt(expected, x + i % 3 - 1, y + i / 3 - 1);
        const Measures found = measuresAt(actual, x + i % 3 - 1, y + i / 3 - 1);
        for (int measure = 0; measure < MeasureCount; ++measure)
            sums[measure] += found[measure] - wanted[measure];
    }
    for (int measure = 0; measure < MeasureCount; ++measure) {
        const double difference = std::abs(sums[measure]) / 9.0;
        if (difference <= noise)
            continue;
        const auto contrastOf = [&](int which) {
            int least = 255;
            int most = 0;
            for (int i = 0; i < 49; ++i) {
                const int value = measuresAt(expected, x + i % 7 - 3, y + i / 7 - 3)[which];
                least = std::min(least, value);
                most = std::max(most, value);
            }
            return most - least;
        };
        // A video's colour is shared by four pixels, so at a bright edge even a channel that is level moves.
        const double allowed =
            hasCoarseColor && measure >= Red
                ? 3 * noise + shareForCoarseColor * std::max(contrastOf(measure), contrastOf(Brightness) / 4)
                : noise + shareOfContrast * contrastOf(measure);
        if (difference > allowed)
            return QString::asprintf("around (%d, %d), %s differs by %.0f where %.0f is allowed", x, y,
                                     std::array{"brightness", "alpha", "red", "green", "blue"}[measure],
                                     difference, allowed);
    }
    return {};
}

} // namespace

QString differenceBetween(const QImage& expected, const QImage& actual, bool hasCoarseColor)
{
    if (expected.isNull() || expected.size() != actual.size())
        return QString::asprintf("the picture is %d x %d, not %d x %d", actual.width(), actual.height(),
                                 expected.width(), expected.height());
    const QImage wanted = expected.convertToFormat(QImage::Format_ARGB32_Premultiplied);
    const QImage found = actual.convertToFormat(QImage::Format_ARGB32_Premultiplied);
    const int bytesInRow = 4 * wanted.width();
    for (int y = 0; y < wanted.height(); ++y) {
        const uchar* wantedRow = wanted.constScanLine(y);
        const uchar* foundRow = found.constScanLine(y);
        if (std::memcmp(wantedRow, foundRow, bytesInRow) == 0)
            continue;
        for (int byte = 0; byte < bytesInRow; ++byte) {
            if (std::abs(wantedRow[byte] - foundRow[byte]) <= noise)
                continue;
            if (QString text = differenceAt(wanted, found, byte / 4, y, hasCoarseColor); !text.isEmpty())
                return text;
            byte |= 3; // On to the next pixel.
        }
    }
    return {};
}

QString mismatchOf(const QString& name, const QImage& expected, const QImage& actual, bool hasCoarseColor)
{
    const QString difference = differenceBetween(expected, actual, hasCoarseColor);
    if (difference.isEmpty())
        return {};
    const QString stem = QDir::current().filePath(QString(name).replace(QRegularExpression("\\W+"), "-"));
    expected.save(stem + "-expected.png");
    actual.save(stem + "-actual.png");
    return name + ": " + difference + "; see " + stem + "-*.png";
}

QImage renderedFrame(const ExportRequest& request, std::int64_t frame)
{
    const Framing framing = request.framing();
    return FrameRenderer(request.scene, request.imageFolder).render(framing, framing.timeOf(frame));
}

Problems exportOrThrow(const ExportRequest& request)
{
    const ExportResult result = runExport(request, {}, false);
    if (result.outcome != ExportResult::Outcome::Written)
        giveUp(QString::fromStdString(result.problems.back().summary()));
    return result.problems;
}

QJsonDocument runInChromium(const QString& script, const QStringList& arguments)
{
    const QStringList start{QFileInfo(EPICYCLE_PROGRAM).dir().filePath("browser/" + script + ".mjs"),
                            QStandardPaths::findExecutable("chromium")};
    return QJsonDocument::fromJson(outputOf("node", start + arguments));
}

QList<QImage> shownByChromium(const ExportRequest& request, const QList<double>& moments)
{
    const QSize size = request.framing().size;
    QStringList arguments{request.output, QString::number(size.width()), QString::number(size.height()),
                          QString::fromStdString(request.scene->animation().name)};
    for (const double moment : moments)
        arguments << textOf(moment);
    runInChromium("play", arguments);
    QList<QImage> pictures;
    for (int i = 0; i < moments.size(); ++i)
        pictures << QImage(request.output + '.' + QString::number(i) + ".png");
    return pictures;
}

QJsonArray playedInPhaser(const QString& sheet, QSize size, int steps, const QStringList& names)
{
    return runInChromium("phaser", QStringList{sheet, QString::number(size.width()),
                                               QString::number(size.height()), QString::number(steps)}
                                       + names)
        .array();
}

QList<QImage> decodedByFfmpeg(const QString& file, QSize size)
{
    QStringList arguments{"-loglevel", "error"};
    if (file.endsWith(".webm"))
        arguments << "-c:v" << "libvpx-vp9"; // ffmpeg's own decoder drops the alpha.
    arguments << "-i" << file << "-fps_mode" << "passthrough" << "-sws_flags"
              << "accurate_rnd+full_chroma_int"
              << "-f" << "rawvideo" << "-pix_fmt" << "rgba" << "-";
    const QByteArray pixels = outputOf("ffmpeg", arguments);
    const qsizetype frameBytes = qsizetype{4} * size.width() * size.height();
    if (pixels.size() % frameBytes != 0)
        giveUp(file + " has frames of another size");
    QList<QImage> frames;
    for (qsizetype offset = 0; offset < pixels.size(); offset += frameBytes)
        frames << QImage(reinterpret_cast<const uchar*>(pixels.data() + offset), size.width(), size.height(),
                         QImage::Format_RGBA8888)
                      .copy();
    return frames;
}

} // namespace epicycle::testing
