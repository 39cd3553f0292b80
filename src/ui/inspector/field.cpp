#include "ui/inspector/field.h"

#include "editing/arithmetic.h"
#include "editing/ease_text.h"
#include "editing/edits/reparenting.h"
#include "editing/properties/key_properties.h"
#include "editing/properties/number_edits.h"
#include "editing/wording.h"
#include "render/qt_conversions.h"
#include "ui/files/file_dialogs.h"
#include "ui/inspector/color_palette.h"
#include "ui/inspector/field_choices.h"

namespace epicycle {
namespace {

QString onOneLine(QString text)
{
    return text.replace('\\', "\\\\").replace('\n', "\\n");
}

QString withLineBreaks(const QString& typed)
{
    return typed.split("\\\\").replaceInStrings("\\n", "\n").join('\\');
}

} // namespace

Field::Field(Workspace& workspace, const SharedProperty& property, QObject* parent)
    : QObject(parent)
    , m_workspace(workspace)
    , m_property(property)
{
    show(property);
}

SharedValue Field::read() const
{
    SharedValue value = readShared(m_workspace.document, m_property, m_workspace.playback.time());
    if (m_property.part == Part::Node && key() == "name" && m_workspace.loneNode())
        value.first = m_workspace.loneNode()->displayName();
    return value;
}

void Field::show(const SharedProperty& property)
{
    m_property = property;
    m_value = read();
    if (m_property.kind == Kind::Ease)
        m_handles =
            m_property.part == Part::Key ? bezierOfSelectedKey(m_workspace.document) : ease().nearestBezier();
    emit changed();
}

void Field::followTime()
{
    if (std::exchange(m_value, read()) != m_value)
        emit changed();
}

QString Field::summary() const
{
    if (!isShown() || (m_value.isInitial && !isKeyed()))
        return {};
    if (isKeyed() || isMixed())
        return (isKeyed() ? tr("%1 keyed") : tr("%1 mixed")).arg(label().toLower());
    if (m_property.kind == Kind::Flag)
        return label().toLower();
    if (m_property.kind == Kind::Repeat && flag())
        return tr("forever");
    const auto value = toKeyValue(m_value.first);
    return value ? label().toLower() + ' ' + Wording::keyValue(*value, m_property.info.unit) : text();
}

QString Field::key() const
{
    return toQt(m_property.info.key);
}
QString Field::label() const
{
    return Wording::ofModel(m_property.info.label);
}
QString Field::help() const
{
    return Wording::ofModel(m_property.info.help);
}
QString Field::unit() const
{
    return Wording::unit(m_property.info.unit);
}
QString Field::undoName() const
{
    return tr("Change %1").arg(label().toLower());
}

Field::Control Field::control() const
{
    if (m_property.isSpeed())
        return Rate;
    switch (m_property.kind) {
    case Kind::Flag:
        return Switch;
    case Kind::Number:
    case Kind::Integer:
        return Number;
    case Kind::Repeat:
        return Repeat;
    case Kind::Vector:
        return Pair;
    case Kind::Color:
        return Swatch;
    case Kind::File:
        return File;
    case Kind::Choice:
    case Kind::Node:
        return List;
    case Kind::Pivot:
        return PivotList;
    case Kind::Ease:
        return EasePicker;
    case Kind::Text:
    case Kind::Speed:
    case Kind::Keys:
    case Kind::Points:
        break;
    }
    return key() == "font" ? FontList : Line;
}

QString Field::text() const
{
    if (isMixed())
        return {};
    if (const auto* color = valueAs<Color>())
        return toQt(color->text());
    if (const auto* speed = valueAs<Speed>())
        return toQt(speed->text());
    if (const auto* ease = valueAs<Ease>())
        return Wording::ease(*ease);
    const auto* text = valueAs<std::string>();
    if (!text)
        return m_property.kind == Kind::Pivot ? tr("A point") : QString();
    if (m_property.kind == Kind::Choice)
        return Wording::ofModel(std::ranges::find(m_property.info.choices, *text, &Choice::key)->label);
    if (m_property.kind == Kind::Node || m_property.kind == Kind::Pivot)
        return text->empty() ? tr("None") : Wording::nodeName(m_workspace.scene(), *text);
    if (m_property.kind == Kind::File)
        return QFileInfo(toQt(*text)).fileName();
    return key() == "text" ? onOneLine(toQt(*text)) : toQt(*text);
}

QStringList Field::numbers() const
{
    const auto shown = [this](int component, double number) {
        if (m_value.isMixed.at(component) || number == endless)
            return QString();
        const int decimals = m_property.info.unit == Unit::Pixels ? 2 : 3;
        return Wording::number(number * Wording::displayFactor(m_property.info.unit),
                               isKeyed() && !isOnKey() && std::abs(number) >= 0.1
                                       && m_property.info.unit != Unit::None
                                   ? 1
                                   : decimals);
    };
    if (const auto* vector = valueAs<Vec2>())
        return {shown(0, vector->x), shown(1, vector->y)};
    if (Ease copy = ease(); parameterOf(copy))
        return {shown(0, *parameterOf(copy))};
    return {valueAs<double>() ? shown(0, *valueAs<double>()) : QString()};
}

bool Field::flag() const
{
    return !isMixed()
           && (m_value.first == Value(true) || m_value.first == Value(endless)
               || ease().family == Ease::Family::Bezier);
}

QColor Field::color() const
{
    return toQt(valueAs<Color>() ? *valueAs<Color>() : Color{});
}
Ease Field::ease() const
{
    return valueAs<Ease>() ? *valueAs<Ease>() : Ease{};
}

QVector4D Field::bezier() const
{
    const auto [x1, y1, x2, y2] = m_handles;
    return {static_cast<float>(x1), static_cast<float>(y1), static_cast<float>(x2), static_cast<float>(y2)};
}

QString Field::bezierNumbers() const
{
    return isMixed() || !hasHandles() ? QString() : bezierText(m_handles);
}

QString Field::easeParameter() const
{
    if (ease().family == Ease::Family::Rate)
        return tr("rate");
    return ease().family == Ease::Family::Elastic ? tr("period") : QString();
}

QVariantList Field::choices() const
{
    return FieldChoices::of(m_property, m_workspace.document);
}

void Field::choose(const QString& key)
{
    if (key == FieldChoices::pickOnCanvas) {
        m_workspace.setTool({Workspace::Tool::ChangePivot});
    } else if (m_property.isSpeed()) {
        m_workspace.preferences.setProperty("speedUnit", key.toInt());
    } else if (m_property.kind == Kind::Ease) {
        const Ease curve{.family = Ease::Family::Bezier, .bezier = m_handles};
        if (key != FieldChoices::bezierKey || !flag())
            set(Ease::named(key.toStdString()).value_or(curve));
    } else if (this->key() == "parent") {
        m_workspace.document.apply(undoName(), [&](Draft& draft) {
            reparent(draft, key.toStdString(), m_workspace.playback.time());
        });
    } else if (m_property.address() == PropertyAddress{Part::Look, "type"} && key == "image") {
        browse();
    } else {
        set(key.toStdString());
    }
}

void Field::setFlag(bool flag)
{
    set(m_property.kind == Kind::Repeat ? Value(flag ? endless : 1.0) : Value(flag));
}

void Field::enterText(const QString& text)
{
    if (m_property.kind == Kind::Color) {
        if (const auto color = ColorPalette::typed(m_workspace, text))
            set(*color);
    } else if (m_property.kind == Kind::Ease) {
        if (const auto ease = parseEase(text))
            set(*ease);
        else
            emit m_workspace.noticed(
                tr("“%1” is not an ease. Type four numbers, or cubic-bezier(0.4, 0, 0.2, 1).").arg(text));
    } else if (m_property.kind == Kind::Speed) {
        const auto parsed = Speed::parse(text.trimmed().toStdString());
        if (const auto* speed = std::get_if<Speed>(&parsed))
            set(*speed);
        else
            emit m_workspace.noticed(toQt(std::get<std::string>(parsed)) + '.');
    } else {
        set((key() == "text" ? withLineBreaks(text) : text).toStdString());
    }
}

void Field::enterNumber(int component, const QString& typed)
{
    if (const auto number = evaluateArithmetic(typed)) {
        const double stored = *number / Wording::displayFactor(m_property.info.unit);
        apply([&](const Value& value) {
            return withNumber(value, component, isLinked(), [stored](double) { return stored; });
        });
    } else if (typed.trimmed().isEmpty() && m_property.isOptional) {
        set({});
    } else {
        emit m_workspace.noticed(tr("“%1” is not a number. Type one, or a sum such as 360/7.").arg(typed));
    }
}

Field::Change Field::steppedBy(int component, double steps) const
{
    return [property = m_property, keepsRatio = isLinked(), component, steps](const Value& value) {
        return withNumber(value, component, keepsRatio,
                          [&](double number) { return stepped(property, number, steps); });
    };
}

void Field::stepNumber(int component, double steps)
{
    apply(steppedBy(component, steps));
}

void Field::dragNumber(int component, double steps)
{
    drag(steppedBy(component,
                   stepsInWholes(m_property) && m_property.info.unit != Unit::Pixels ? steps / 8 : steps));
}

void Field::browse()
{
    FileDialogs::chooseToOpen(
        this, tr("Choose the image"), FileDialogs::imageFilter(), m_workspace.document.folder().path(),
        [this](const QString& file) {
            const Value path = m_workspace.document.imageFolder().relativeFilePath(file).toStdString();
            if (m_property.kind == Kind::File)
                return set(path);
            // This field is the shape, which becomes an image only now that it has a file.
            m_workspace.document.apply(undoName(), [&](Draft& draft) {
                changeShared(draft, m_property, [](const Value&) { return Value(std::string("image")); });
                changeShared(draft, {Part::Look, {.key = "source"}, Kind::File},
                             [&path](const Value&) { return path; });
            });
        });
}

void Field::dragColor(const QColor& color)
{
    drag([&color](const Value&) { return Value(fromQt(color)); });
}

void Field::dragBezier(QVector4D handles)
{
    const auto rounded = [](double number) { return std::round(number * 100) / 100; };
    const Ease curve{.family = Ease::Family::Bezier,
                     .bezier = {std::clamp(rounded(handles.x()), 0.0, 1.0), rounded(handles.y()),
                                std::clamp(rounded(handles.z()), 0.0, 1.0), rounded(handles.w())}};
    drag([&curve](const Value&) { return Value(curve); });
}

void Field::toggleKey()
{
    m_workspace.playback.pause();
    const bool isWanted = !isOnKey();
    m_workspace.document.apply(isWanted ? tr("Add key") : tr("Remove key"), [&](Draft& draft) {
        setSharedKey(draft, m_property, m_workspace.playback.time(), isWanted);
    });
}

void Field::prepareEdit()
{
    if (isKeyed() || (isKeyable() && m_workspace.moment().keying == Keying::Auto))
        m_workspace.playback.pause();
}

void Field::drag(const Change& change)
{
    prepareEdit();
    if (!m_workspace.document.isPreviewing())
        m_durationBeforeDrag = m_workspace.playback.duration();
    m_workspace.document.preview(
        [&](Draft& draft) { changeShared(draft, m_property, change, m_workspace.moment()); });
}

void Field::finishDrag()
{
    if (!m_workspace.document.isPreviewing())
        return;
    m_workspace.document.commitPreview(undoName());
    tellOfDuration(m_durationBeforeDrag);
}

void Field::apply(const Change& change)
{
    prepareEdit();
    const double duration = m_workspace.playback.duration();
    const bool isMade = m_workspace.document.apply(
        undoName(), [&](Draft& draft) { changeShared(draft, m_property, change, m_workspace.moment()); });
    if (isMade && isKeyed() && !isOnKey() && m_workspace.loneNode())
        emit m_workspace.noticed(tr("That made no key here: its keys only add to the value or multiply it. "
                                    "Click the diamond first to make one."));
    tellOfDuration(duration);
}

void Field::tellOfDuration(double before)
{
    if (before != m_workspace.playback.duration())
        emit m_workspace.durationEdited(before);
}

void Field::set(const Value& value)
{
    apply([&value](const Value&) { return value; });
}

} // namespace epicycle
