#include "support/projects.h"
#include "support/suite.h"

#include <QDirIterator>
#include <QRegularExpression>

namespace epicycle::testing {
namespace {

// The linker keeps the layers apart too, but not for what a header alone defines.
class LayersTest : public QObject {
    Q_OBJECT

private slots:
    void eachLayerIncludesOnlyThoseBeforeIt()
    {
        const QStringList layers{"model",  "motion",  "format",  "runtime", "render",
                                 "export", "storage", "editing", "ui",      "app"};
        const QDir sources(SOURCE_FOLDER "/src");
        QCOMPARE(sources.entryList(QDir::Dirs | QDir::NoDotAndDotDot).size(), layers.size());

        const QRegularExpression include("include .(\\w+)/");
        for (QDirIterator files(sources.path(), {"*.h", "*.cpp"}, QDir::Files, QDirIterator::Subdirectories);
             files.hasNext();) {
            const QString file = sources.relativeFilePath(files.next());
            const qsizetype layer = layers.indexOf(file.section('/', 0, 0));
            const QString text = readFile(files.filePath());
            for (const QRegularExpressionMatch& match : include.globalMatch(text))
                QVERIFY2(layers.indexOf(match.captured(1)) <= layer,
                         qPrintable(file + " uses " + match.captured(1)));
            QVERIFY2(layer >= layers.indexOf("render") || !text.contains("include <Q"),
                     qPrintable(file + " uses Qt"));
        }
    }
};

EPICYCLE_SUITE(LayersTest)

} // namespace
} // namespace epicycle::testing

#include "layers_test.moc"
