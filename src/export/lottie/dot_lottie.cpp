#include "export/baking/source_text.h"
#include "export/files/zip_archive.h"
#include "export/formats.h"
#include "export/lottie/lottie.h"
#include "export/lottie/lottie_looks.h"
#include "render/qt_conversions.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

namespace epicycle {
namespace {

void write(ExportJob& job)
{
    std::vector<ZipEntry> entries{{"manifest.json", {}}};
    QJsonArray animations;
    Identifiers ids;
    job.beginPhase(0.95);
    job.forEachAnimation([&](std::size_t /*part*/) {
        const QString name = toQt(job.scene().animation().name);
        const QString id = ids.claim(QString(name).replace(QRegularExpression("[^A-Za-z0-9 _-]"), "_"));
        animations << QJsonObject{{"id", id}, {"name", name}};
        entries.push_back({"a/" + id + ".json", lottieOf(job)});
    });
    const QJsonObject initial{{"animation", animations.first().toObject().value("id")}};
    entries.front().contents =
        QJsonDocument(
            {{"version", "2"}, {"generator", "Epicycle"}, {"initial", initial}, {"animations", animations}})
            .toJson(QJsonDocument::Compact);
    job.commitFiles({{job.fileName(), zipArchive(entries)}});
}

QStringList describe(const ExportRequest& /*request*/)
{
    return {ExportJob::tr("Lottie, zipped. A dotLottie player loads each animation by its name, with _ for "
                          "any letter outside A to Z.")};
}

} // namespace

const ExportFormat dotLottieFormat{.name = "dotlottie",
                                   .label = QT_TRANSLATE_NOOP("Model", "dotLottie"),
                                   .ending = "lottie",
                                   .write = write,
                                   .describe = describe,
                                   .warningsOfLook = lottieWarningsOf,
                                   .hasKeyframes = true,
                                   .holdsAllAnimations = true,
                                   .hasEvents = true,
                                   .hasIntro = true,
                                   .mostFrames = mostFramesWithKeyframes};

} // namespace epicycle
