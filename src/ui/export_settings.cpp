#include "ui/export_settings.h"

#include "editing/arithmetic.h"
#include "render/qt_conversions.h"
#include "ui/entry.h"
#include "ui/wording.h"

#include <QCryptographicHash>
#include <QSettings>

namespace epicycle {
namespace {

std::optional<std::string> objectionTo(double number, const Range& range)
{
    return objection({.range = range}, Kind::Number, number);
}

std::optional<double> savedNumber(const QString& key, const Range& range)
{
    bool isNumber = false;
    const double number = QSettings().value(key).toDouble(&isNumber);
    return isNumber && !objectionTo(number, range) ? std::optional(number) : std::nullopt;
}

// Maps and scripts depend on an add-on's names and number, so each project file has its own.
QString srb2KeyOf(const QString& file)
{
    return "srb2/" + QCryptographicHash::hash(file.toUtf8(), QCryptographicHash::Sha1).toHex();
}

QStringList textsOf(const Srb2Options& options)
{
    return {options.prefix, QString::number(options.thingNumber), options.ballsHurt ? "hurt" : "harmless"};
}

Srb2Options savedSrb2Options(const QString& file)
{
    const QStringList saved = QSettings().value(srb2KeyOf(file)).toStringList();
    Srb2Options options{.ballsHurt = saved.value(2) != "harmless"};
    if (!Srb2Options::objectionToPrefix(saved.value(0)))
        options.prefix = saved[0];
    if (!Srb2Options::objectionToThingNumber(saved.value(1).toInt()))
        options.thingNumber = saved[1].toInt();
    return options;
}

void saveSrb2Options(const QString& file, const Srb2Options& options)
{
    if (!file.isEmpty() && textsOf(savedSrb2Options(file)) != textsOf(options))
        QSettings().setValue(srb2KeyOf(file), textsOf(options));
}

} // namespace

ExportSettings::ExportSettings(Workspace& workspace)
    : m_workspace(workspace)
{
    if (const ExportFormat* format = exportFormatNamed(QSettings().value("export/format").toString()))
        m_format = format;
    m_options.fps = savedNumber("export/fps", range::positive);
    m_options.scale = savedNumber("export/scale", range::positive).value_or(m_options.scale);
    m_options.tolerance = savedNumber("export/tolerance", toleranceRange).value_or(m_options.tolerance);
    m_options.transparent = QSettings().value("export/transparent").toBool();

    const Document& document = workspace.document;
    connect(&document, &Document::wasReset, this,
            [this, &document] { m_options.srb2 = savedSrb2Options(document.file()); });
    // They follow the project to the file that it is saved as.
    connect(&document, &Document::statusChanged, this, [this, &document] {
        if (!document.isModified())
            saveSrb2Options(document.file(), m_options.srb2);
    });
}

void ExportSettings::remember()
{
    QSettings settings;
    settings.setValue("export/format", QString(m_format->name));
    settings.setValue("export/fps", m_options.fps.value_or(0));
    settings.setValue("export/scale", m_options.scale);
    settings.setValue("export/tolerance", m_options.tolerance);
    settings.setValue("export/transparent", m_options.transparent);
    saveSrb2Options(m_workspace.document.file(), m_options.srb2);
    emit changed();
}

void ExportSettings::refresh()
{
    m_options.from = m_workspace.playback.rangeStart();
    m_options.to = m_workspace.playback.rangeEnd();
    emit changed();
}

ExportRequest ExportSettings::request(const QString& output) const
{
    const Document& document = m_workspace.document;
    ExportRequest result{document.scene(), document.imageFolder().absolutePath(), m_format, output,
                         m_options};
    result.options.transparent = isTransparent();
    if (!hasPictures()) {
        result.options.fps.reset();
        result.options.scale = 1;
    }
    return result;
}

QVariantList ExportSettings::formats()
{
    QVariantList entries;
    for (const ExportFormat* format : exportFormats())
        entries.append(Entry{format->name, Wording::ofModel(format->label),
                             format->writesFolder() ? tr("a folder") : QStringLiteral(".") + format->ending});
    return entries;
}

void ExportSettings::chooseFormat(const QString& name)
{
    if (const ExportFormat* format = exportFormatNamed(name))
        m_format = format;
    if (name == "sheet") // With a background there is nothing to trim, and the sheet is huge.
        m_options.transparent = true;
    remember();
}

QString ExportSettings::formatLabel() const
{
    return Wording::ofModel(m_format->label);
}

void ExportSettings::setTransparent(bool transparent)
{
    m_options.transparent = transparent;
    remember();
}

void ExportSettings::setBallsHurt(bool hurt)
{
    m_options.srb2.ballsHurt = hurt;
    remember();
}

QVariantMap ExportSettings::texts() const
{
    const Settings& project = m_workspace.document.settings();
    return {{"width", Wording::number(project.stage.width * m_options.scale, 0)},
            {"height", Wording::number(project.stage.height * m_options.scale, 0)},
            {"scale", Wording::number(100 * m_options.scale, 1)},
            {"from", Wording::number(m_options.from, 3)},
            {"to", Wording::number(m_options.to.value_or(project.duration), 3)},
            {"fps", Wording::number(m_options.fps.value_or(project.fps), 3)},
            {"tolerance", Wording::number(m_options.tolerance)},
            {"prefix", m_options.srb2.prefix},
            {"thing", QString::number(m_options.srb2.thingNumber)}};
}

void ExportSettings::enterPrefix(const QString& prefix)
{
    if (const auto why = Srb2Options::objectionToPrefix(prefix); why && !prefix.isEmpty()) {
        emit refused(tr("The prefix %1.").arg(*why));
        return;
    }
    m_options.srb2.prefix = prefix.toUpper();
    remember();
}

void ExportSettings::enterThingNumber(double number)
{
    if (const auto why = Srb2Options::objectionToThingNumber(number)) {
        emit refused(tr("The thing number %1.").arg(*why));
        return;
    }
    m_options.srb2.thingNumber = static_cast<int>(number);
    remember();
}

void ExportSettings::enter(const QString& field, const QString& typed)
{
    if (field == "prefix")
        return enterPrefix(typed.trimmed());
    const QHash<QString, QString> labels{{"width", tr("Width")},
                                         {"height", tr("Height")},
                                         {"scale", tr("Scale")},
                                         {"from", tr("From")},
                                         {"to", tr("To")},
                                         {"fps", tr("Frame rate")},
                                         {"tolerance", tr("Tolerance")},
                                         {"thing", tr("Thing number")}};
    const auto number = evaluateArithmetic(typed);
    if (!number) {
        emit refused(tr("%1: “%2” is not a number.").arg(labels[field], typed));
        return;
    }
    if (field == "thing")
        return enterThingNumber(*number);
    const bool isTime = field == "from" || field == "to";
    const Range range = isTime ? range::time : field == "tolerance" ? toleranceRange : range::positive;
    if (const auto why = objectionTo(*number, range)) {
        emit refused(tr("%1 %2.").arg(labels[field], toQt(*why)));
        return;
    }

    const Settings& project = m_workspace.document.settings();
    if (field == "from")
        m_options.from = *number;
    else if (field == "to")
        m_options.to = number;
    else if (field == "tolerance")
        m_options.tolerance = *number;
    else if (field == "fps") // The project's own rate is no choice to carry over to the next project.
        m_options.fps = *number == project.fps ? std::nullopt : number;
    else if (field == "scale")
        m_options.scale = *number / 100;
    else
        m_options.scale = *number / (field == "width" ? project.stage.width : project.stage.height);
    remember();
}

QStringList ExportSettings::picturesSummary() const
{
    const Framing framing = request({}).framing();
    QStringList lines{(framing.frameCount == 1 ? tr("%1 frame at %2 fps · %3 s · %4 × %5 px")
                                               : tr("%1 frames at %2 fps · %3 s · %4 × %5 px"))
                          .arg(framing.frameCount)
                          .arg(Wording::number(framing.fps, 3), Wording::number(framing.duration()))
                          .arg(framing.size.width())
                          .arg(framing.size.height())};

    const Settings& project = m_workspace.document.settings();
    if (m_options.fps.value_or(project.fps) > m_format->highestFps)
        lines << tr("%1 plays at most %2 frames a second.").arg(formatLabel()).arg(m_format->highestFps);
    if (m_format == exportFormatNamed("gif") && isTransparent())
        lines << tr("A GIF's pixel is clear or solid, so whatever is less than half opaque will vanish. "
                    "Animated WebP and PNG keep it.");
    if (!m_format->otherEndings.empty())
        lines << (framing.isOpaque()
                      ? tr("With a background, frames cannot be trimmed, so the sheet will be about %1 px "
                           "square.")
                            .arg(std::llround(std::sqrt(static_cast<double>(framing.frameCount)
                                                        * framing.size.width() * framing.size.height())))
                      : tr("Frames are trimmed and packed, with a JSON and a plist atlas that say where each "
                           "is."));
    return lines;
}

QStringList ExportSettings::codeSummary() const
{
    const ExportRequest trial = request({});
    const QString seconds = Wording::number(trial.exactDuration());
    if (isSrb2())
        return {tr("%1 tics · %2 s").arg(trial.framing().frameCount).arg(seconds),
                tr("An add-on with sprites and Lua. Place thing %1 in a map, where the stage's centre should "
                   "be. Numbers from 3052 are free in the game.")
                    .arg(m_options.srb2.thingNumber)};
    return {tr("One action · %1 s").arg(seconds),
            tr("It moves your game's own nodes, matched by name. The top of the file says how to run it.")};
}

QString ExportSettings::summary() const
{
    if (request({}).framing().frameCount <= 0)
        return {};
    QStringList lines = hasPictures() ? picturesSummary() : codeSummary();
    const Settings& project = m_workspace.document.settings();
    if (m_format->hasKeyframes)
        lines << tr("Tolerance is how far the keyframes may stray. More gives a smaller file.");
    if (project.loop
        && (m_options.from > 0 || !isSameTime(m_options.to.value_or(project.duration), project.duration)))
        lines << tr("This is not the whole loop, so it may jump as it repeats.");
    return lines.join('\n');
}

QString ExportSettings::obstacle() const
{
    const ExportRequest trial = request({});
    const auto why = trial.objection() ? trial.objection() : trial.missingTool();
    return why ? tr("Cannot export: %1.").arg(*why) : QString();
}

} // namespace epicycle
