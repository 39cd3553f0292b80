#include "ui/export/export_settings.h"

#include "editing/arithmetic.h"
#include "editing/wording.h"
#include "export/export_error.h"
#include "export/trimming.h"
#include "render/qt_conversions.h"
#include "ui/entry.h"
#include "ui/export/file_sizes.h"

#include <QCryptographicHash>
#include <QSettings>

namespace epicycle {
namespace {

std::optional<std::string> rangeError(double number, const Range& range)
{
    return validationError({.range = range}, Kind::Number, number);
}

std::optional<double> savedNumber(const QString& key, const Range& range)
{
    bool isNumber = false;
    const double number = QSettings().value(key).toDouble(&isNumber);
    return isNumber && !rangeError(number, range) ? std::optional(number) : std::nullopt;
}

QString keyFor(const QString& file, const char* name)
{
    return "export/" + QCryptographicHash::hash(file.toUtf8(), QCryptographicHash::Sha1).toHex() + '/' + name;
}

} // namespace

ExportSettings::ExportSettings(Workspace& workspace)
    : m_workspace(workspace)
{
    if (const ExportFormat* format = exportFormatNamed(QSettings().value("export/format").toString()))
        m_format = format;
    m_options.tolerance = savedNumber("export/tolerance", toleranceRange).value_or(m_options.tolerance);
    m_options.transparent = QSettings().value("export/transparent").toBool();
    m_isTransparencySuggested = QSettings().value("export/isTransparencySuggested").toBool();

    const Document& document = workspace.document;
    connect(&document, &Document::wasReset, this, [this, &document] {
        m_options.fps = savedNumber(keyFor(document.file(), "fps"), range::positive);
        m_options.scale = savedNumber(keyFor(document.file(), "scale"), range::positive).value_or(1);
    });
    // After Save As, the settings are remembered under the new file.
    connect(&document, &Document::statusChanged, this, [this, &document] {
        if (!document.isModified())
            rememberForFile();
    });
}

// A scale and a frame rate suit one project, and would spoil the next one's export unnoticed.
void ExportSettings::rememberForFile() const
{
    const QString& file = m_workspace.document.file();
    const auto keep = [&file](const char* name, std::optional<double> value) {
        if (const QString key = keyFor(file, name);
            !file.isEmpty() && savedNumber(key, range::positive) != value)
            QSettings().setValue(key, value.value_or(0));
    };
    keep("fps", m_options.fps);
    keep("scale", m_options.scale == 1 ? std::nullopt : std::optional(m_options.scale));
}

void ExportSettings::remember()
{
    QSettings settings;
    settings.setValue("export/format", QString(m_format->name));
    settings.setValue("export/tolerance", m_options.tolerance);
    settings.setValue("export/transparent", m_options.transparent);
    settings.setValue("export/isTransparencySuggested", m_isTransparencySuggested);
    rememberForFile();
    announce();
}

void ExportSettings::announce()
{
    const Document& document = m_workspace.document;
    m_source = document.scene();
    m_scene = m_source->inAnimation(std::min(m_animation, document.settings().animations.size() - 1));
    if (m_onlySelected)
        m_scene = m_scene->showingOnly(document.selectedNodes());

    m_options.crop.reset();
    m_trimming.cancel();
    if (const ExportRequest trial = request({}); trial.options.trims && !trial.validationError()) {
        const auto measure = [trial](const CancelCheck& check) -> std::optional<QRect> {
            try {
                return drawnPart(trial, check);
            } catch (const ExportError&) { // The export will say why.
                return std::nullopt;
            }
        };
        m_trimming.start(measure, [this](std::optional<QRect> part) {
            m_options.crop = part;
            emit changed();
        });
    }
    measureSizes();
    emit changed();
}

// Only where an export takes a moment: frames of pixels and crowds take too long to make twice.
void ExportSettings::measureSizes()
{
    constexpr std::int64_t mostPoses = 500'000;
    m_stopsMeasuring = true;
    m_measuring.cancel();
    m_stopsMeasuring = false;
    const auto show = [this](const FileSizes::Forecast& forecast) {
        m_sizes = forecast.sizes;
        m_trialWarnings = forecast.warnings;
        emit sizesChanged();
    };
    show({});
    if (const ExportRequest trial = request({});
        hasKeyframes() && obstacle().isEmpty()
        && trial.frameCount() * std::ssize(trial.scene->instances()) <= mostPoses)
        m_measuring.start(
            [this, trial](const CancelCheck& /*check*/) {
                return FileSizes::foreseen(trial, m_stopsMeasuring);
            },
            show);
}

const Animation& ExportSettings::animation() const
{
    return request({}).scene->animation();
}

void ExportSettings::refresh()
{
    m_options.from = m_workspace.playback.rangeStart();
    m_options.to = m_workspace.playback.rangeEnd();
    m_animation = m_workspace.document.settings().openAnimation;
    m_options.onlyOpenAnimation = false;
    m_onlySelected = false;
    announce();
}

ExportRequest ExportSettings::request(const QString& output) const
{
    const Document& document = m_workspace.document;
    ExportRequest result{m_source == document.scene() ? m_scene : document.scene(),
                         document.imageFolder().absolutePath(),
                         m_format,
                         output,
                         m_options,
                         document.file()};
    result.options.transparent = isTransparent();
    if (!hasPictures()) {
        result.options.fps.reset();
        result.options.trims = false;
    }
    if (!hasScale())
        result.options.scale = 1;
    if (hasPictures() && m_format->fixedFps)
        result.options.fps = m_format->fixedFps;
    if (!isSheet())
        result.options.sheet = {};
    if (takesAllAnimations()) {
        result.options.from = 0;
        result.options.to.reset();
    }
    return result;
}

QVariantList ExportSettings::formats()
{
    QVariantList entries;
    for (const FormatGroup& group : formatGroups()) {
        entries << Entry{.label = Wording::ofModel(group.title), .enabled = false, .isTitle = true};
        for (const ExportFormat* format : group.formats)
            entries << Entry{format->name, Wording::ofModel(format->label),
                             format->writesFolder() ? tr("a folder") : QStringLiteral(".") + format->ending};
    }
    return entries;
}

void ExportSettings::chooseFormat(const QString& name)
{
    if (const ExportFormat* format = exportFormatNamed(name))
        m_format = format;
    // What one format suggested does not carry over to the next.
    if (std::exchange(m_isTransparencySuggested, false))
        m_options.transparent = false;
    if (m_format->suggestsTransparency && !m_options.transparent)
        m_options.transparent = m_isTransparencySuggested = true;
    remember();
}

QString ExportSettings::formatLabel() const
{
    return Wording::ofModel(m_format->label);
}

void ExportSettings::setTransparent(bool transparent)
{
    m_options.transparent = transparent;
    m_isTransparencySuggested = false;
    remember();
}

bool ExportSettings::takesAllAnimations() const
{
    return m_format->holdsAllAnimations && !m_options.onlyOpenAnimation
           && m_workspace.document.settings().hasSeveralAnimations();
}

QVariantList ExportSettings::animations() const
{
    QVariantList entries;
    if (m_format->holdsAllAnimations)
        entries << Entry{"all", tr("All animations")};
    for (int index = 0; const Animation& any : m_workspace.document.settings().animations)
        entries << Entry{QString::number(index++), toQt(any.name).simplified(),
                         Wording::quantity(any.duration, Unit::Seconds)};
    return entries;
}

void ExportSettings::chooseAnimation(const QString& key)
{
    m_options.onlyOpenAnimation = key != "all";
    m_animation = m_options.onlyOpenAnimation ? key.toUInt() : m_animation;
    m_options.from = 0;
    m_options.to.reset();
    announce();
}

QString ExportSettings::animationLabel() const
{
    if (!m_workspace.document.settings().hasSeveralAnimations())
        return {};
    return takesAllAnimations() ? tr("All animations") : toQt(animation().name).simplified();
}

QVariantList ExportSettings::parts()
{
    return {Entry{"whole", tr("Intro and loop")}, Entry{"intro", tr("Just the intro")},
            Entry{"loop", tr("Just the loop")}};
}

void ExportSettings::choosePart(const QString& key)
{
    m_options.from = key == "loop" ? animation().loopFrom : 0;
    m_options.to = key == "intro" ? std::optional(animation().loopFrom) : std::nullopt;
    announce();
}

QString ExportSettings::partLabel() const
{
    if (takesAllAnimations() || !animation().hasIntro())
        return {};
    const Framing framing = request({}).framing();
    const int loopingPart = framing.introFrames > 0 ? 0 : 2;
    return parts().at(framing.loops ? loopingPart : 1).value<Entry>().label;
}

QString ExportSettings::selectionLabel() const
{
    const std::vector<NodeId>& nodes = m_workspace.document.selection().nodes;
    if (nodes.empty())
        return {};
    return nodes.size() == 1 ? Wording::nodeName(m_workspace.scene(), nodes.front())
                             : tr("%1 nodes").arg(nodes.size());
}

void ExportSettings::setOnlySelected(bool only)
{
    m_onlySelected = only;
    announce();
}

void ExportSettings::setTrims(bool trims)
{
    m_options.trims = trims;
    announce();
}

QSizeF ExportSettings::unscaledSize() const
{
    const Stage& stage = m_workspace.document.settings().stage;
    return m_options.crop ? QSizeF(m_options.crop->size()) / m_options.scale
                          : QSizeF(stage.width, stage.height);
}

QVariantMap ExportSettings::texts() const
{
    const Settings& project = m_workspace.document.settings();
    const auto orEmpty = [](std::optional<int> number) {
        return number ? QString::number(*number) : QString();
    };
    return {{"width", Wording::number(unscaledSize().width() * m_options.scale, 0)},
            {"height", Wording::number(unscaledSize().height() * m_options.scale, 0)},
            {"scale", Wording::number(hasScale() ? 100 * m_options.scale : 100, 1)},
            {"from", Wording::number(m_options.from, 3)},
            {"to", Wording::number(m_options.to.value_or(animation().duration), 3)},
            {"fps", Wording::number(m_format->fixedFps.value_or(m_options.fps.value_or(project.fps)), 3)},
            {"tolerance", Wording::number(m_options.tolerance)},
            {"padding", orEmpty(m_options.sheet.padding)},
            {"extrude", QString::number(m_options.sheet.extrusion)},
            {"columns", orEmpty(m_options.sheet.columns)},
            {"prefix", toQt(project.srb2.prefix)},
            {"rider", toQt(project.srb2.rider)},
            {"thing", QString::number(project.srb2.thing)}};
}

void ExportSettings::changeAddOn(std::string_view key, const Value& value)
{
    const Property<Srb2AddOn>& property = *findProperty(Srb2AddOn::properties(), key);
    if (const auto why = validationError(property.info, property.kind, value)) {
        emit refused(tr("%1 %2.").arg(Wording::ofModel(property.info.label), toQt(*why)));
        return;
    }
    m_workspace.document.apply(tr("Change the SRB2 add-on"),
                               [&](Draft& draft) { property.set(draft.settings().srb2, value); });
    announce();
}

void ExportSettings::enterForSheet(const QString& field, const QString& typed)
{
    const QHash<QString, QString> labels{
        {"padding", tr("Padding")}, {"extrude", tr("Extrude")}, {"columns", tr("Columns")}};
    const auto number = evaluateArithmetic(typed);
    const Range range = field == "columns" ? sheetColumnsRange : sheetSpacingRange;
    if (const auto why = typed.trimmed().isEmpty()
                             ? std::nullopt
                             : validationError({.range = range}, Kind::Integer, number.value_or(NAN))) {
        emit refused(tr("%1 %2.").arg(labels[field], toQt(*why)));
        return;
    }
    const auto whole = number ? std::optional(static_cast<int>(*number)) : std::nullopt;
    if (field == "extrude")
        m_options.sheet.extrusion = whole.value_or(0);
    else
        (field == "padding" ? m_options.sheet.padding : m_options.sheet.columns) = whole;
    announce();
}

void ExportSettings::enter(const QString& field, const QString& typed)
{
    if (field == "padding" || field == "extrude" || field == "columns")
        return enterForSheet(field, typed);
    if (field == "prefix" || field == "rider")
        return changeAddOn(field.toStdString(), typed.trimmed().toUpper().toStdString());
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
        return changeAddOn("thing", *number);
    const bool isTime = field == "from" || field == "to";
    const Range range = isTime ? range::time : field == "tolerance" ? toleranceRange : range::positive;
    if (const auto why = rangeError(*number, range)) {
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
    else if (field == "fps") // A rate equal to the project's is not stored, so that it follows the project.
        m_options.fps = *number == project.fps ? std::nullopt : number;
    else if (field == "scale")
        m_options.scale = *number / 100;
    else
        m_options.scale = *number / (field == "width" ? unscaledSize().width() : unscaledSize().height());
    remember();
}

QString ExportSettings::obstacle() const
{
    const ExportRequest trial = request({});
    const std::vector<bool> hidden = m_onlySelected ? trial.scene->hiddenNodes() : std::vector{false};
    if (std::ranges::count(hidden, false) == 0)
        return tr("Cannot export: all that is selected is hidden.");
    const auto why = trial.validationError() ? trial.validationError() : trial.missingTool();
    return why ? tr("Cannot export: %1.").arg(*why) : QString();
}

} // namespace epicycle
