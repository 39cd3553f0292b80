#include "export/export_format.h"
#include "model/project.h"
#include "render/qt_conversions.h"
#include "support/projects.h"
#include "support/suite.h"

#include <QLibraryInfo>
#include <QProcess>
#include <QTemporaryDir>
#include <QXmlStreamReader>

namespace epicycle::testing {
namespace {

QSet<QString> modelTextsIn(const QString& file)
{
    QSet<QString> texts{""};
    QString context;
    for (QXmlStreamReader xml(readFile(file)); !xml.atEnd(); xml.readNext()) {
        if (xml.isStartElement() && xml.name() == u"name")
            context = xml.readElementText();
        else if (xml.isStartElement() && xml.name() == u"source" && context == "Model")
            texts << xml.readElementText();
    }
    return texts;
}

class TranslationsTest : public QObject {
    Q_OBJECT

private slots:
    void lupdateFindsTheModelsWords()
    {
        const QTemporaryDir folder;
        QCOMPARE(QProcess::execute(QLibraryInfo::path(QLibraryInfo::BinariesPath) + "/lupdate",
                                   {"-silent", "-I", SOURCE_FOLDER "/src", SOURCE_FOLDER "/src", "-ts",
                                    folder.filePath("all.ts")}),
                 0);
        const QSet<QString> found = modelTextsIn(folder.filePath("all.ts"));

        QStringList wanted;
        const auto addAll = [&wanted](const auto& properties) {
            for (const auto& property : properties) {
                wanted << toQt(property.info.label) << toQt(property.info.help) << toQt(property.info.group);
                for (const Choice& choice : property.info.choices)
                    wanted << toQt(choice.label);
            }
        };
        for (const Action& action : Action::prototypes()) {
            wanted << toQt(action.type().label) << toQt(action.type().summary) << toQt(action.type().help);
            addAll(action.properties());
        }
        for (const Look& look : Look::prototypes()) {
            wanted << toQt(look.type().label);
            addAll(look.properties());
        }
        addAll(Node::properties());
        addAll(Trail::properties());
        addAll(Link::properties());
        addAll(Route::properties());
        addAll(Stage::properties());
        addAll(Settings::properties());
        addAll(Animation::properties());
        addAll(Srb2AddOn::properties());
        for (const FormatGroup& group : formatGroups()) {
            wanted << group.title;
            for (const ExportFormat* format : group.formats)
                wanted << format->label;
        }
        QVERIFY(wanted.contains("Eccentricity"));
        wanted.removeIf([&found](const QString& text) { return found.contains(text) || text == "var1"; });
        QCOMPARE(wanted.join(" | "), "");
    }
};

EPICYCLE_SUITE(TranslationsTest)

} // namespace
} // namespace epicycle::testing

#include "translations_test.moc"
