#include "export/baking/source_text.h"
#include "export/files/xml_text.h"
#include "export/formats.h"
#include "export/svg/svg.h"
#include "export/svg/svg_looks.h"
#include "render/qt_conversions.h"

#include <QUrl>

namespace epicycle {
namespace {

QString embedCode(const ExportRequest& request)
{
    const QFileInfo file(request.output);
    const QSize size = request.framing().size;
    // As a character reference, a hyphen cannot end the comment that this also stands in.
    return QStringLiteral(
               R"html(<iframe src="%1" title="%2" loading="lazy" style="width: 100%; max-width: %3px; aspect-ratio: %3 / %4; border: 0"></iframe>)html")
        .arg(QString(QUrl::toPercentEncoding(file.fileName())),
             xmlText(file.completeBaseName()).toHtmlEscaped(), QString::number(size.width()),
             QString::number(size.height()))
        .replace("--", "-&#45;");
}

void write(ExportJob& job)
{
    const Framing framing = job.framing();
    const QHash<QString, QString> values{
        {"EMBED", embedCode(job.request())},
        {"TITLE", xmlText(job.title()).toHtmlEscaped()},
        {"RATIO", numberText(1.0 * framing.size.width() / framing.size.height())},
        {"BACKGROUND", framing.isOpaque() ? toQt(framing.background.text()) : "none"},
        {"STILL", numberText(framing.loops ? static_cast<double>(framing.introFrames) / framing.fps
                                           : framing.duration())}};
    job.staging().write(job.fileName(), [&](QIODevice& file) {
        file.write(filledIn("web/page_start.html.in", values).toUtf8());
        writeSvg(job, file);
        file.write(filledIn("web/page_end.html.in", values).toUtf8());
    });
    job.commitFile();
}

QStringList describe(const ExportRequest& /*request*/)
{
    return {ExportJob::tr("One page that needs no network. It fits its frame, pauses off screen, and holds "
                          "still for those who ask for less motion.")};
}

} // namespace

const ExportFormat htmlFormat{.name = "html",
                              .label = QT_TRANSLATE_NOOP("Model", "HTML page"),
                              .ending = "html",
                              .write = write,
                              .describe = describe,
                              .warningsOfLook = svgWarningsOf,
                              .embedCode = embedCode,
                              .hasKeyframes = true,
                              .hasIntro = true,
                              .mostFrames = mostFramesWithKeyframes};

} // namespace epicycle
