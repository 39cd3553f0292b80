#include "editing/wording.h"

#include "editing/keys/speed_keys.h"
#include "model/text.h"
#include "render/qt_conversions.h"

#include <QRegularExpression>

namespace epicycle {

QString Wording::ofModel(std::string_view text)
{
    return text.empty() ? QString() : QCoreApplication::translate("Model", std::string(text).c_str());
}

QString Wording::unit(Unit unit)
{
    switch (unit) {
    case Unit::Pixels:
        return tr("px");
    case Unit::Degrees:
        return QStringLiteral("°");
    case Unit::Seconds:
        return tr("s");
    case Unit::Ratio:
        return QStringLiteral("%");
    case Unit::Times:
        return QStringLiteral("×");
    case Unit::PerSecond:
        return tr("fps");
    case Unit::DegreesPerSecond:
        return tr("°/s");
    case Unit::SecondsPerTurn:
        return tr("s/turn");
    case Unit::PixelsPerSecond:
        return tr("px/s");
    case Unit::PixelsPerSecondSquared:
        return tr("px/s²");
    case Unit::ShotsPerSecond:
        return tr("a second");
    case Unit::None:
        break;
    }
    return {};
}

QString Wording::unset(const PropertyInfo& info)
{
    if (info.key == "frame")
        return tr("each in turn");
    return info.follows.empty() ? tr("as it was") : tr("as the %1").arg(toQt(info.follows));
}

QString Wording::number(double value, int decimals)
{
    return toQt(roundedText(value, decimals));
}

QString Wording::quantity(double value, Unit unit)
{
    const QString symbol = Wording::unit(unit);
    return number(value * displayFactor(unit), unit == Unit::Seconds ? 2 : 1)
           + (!symbol.isEmpty() && symbol.front().isLetter() ? " " : "") + symbol;
}

QString Wording::nodeName(const Scene& scene, const NodeId& id)
{
    return id.empty() ? QString() : toQt(scene.node(id).displayName()).simplified();
}

QString Wording::pivot(const Scene& scene, const Pivot& pivot)
{
    if (const auto* point = std::get_if<Vec2>(&pivot))
        return QStringLiteral("(%1, %2)").arg(number(point->x, 1), number(point->y, 1));
    return nodeName(scene, std::get<NodeId>(pivot));
}

QString Wording::ease(const Ease& ease)
{
    if (ease.family == Ease::Family::Bezier)
        return tr("Bézier");
    QString name =
        toQt(ease.name()).replace("InOut", tr(" in-out")).replace("In", tr(" in")).replace("Out", tr(" out"));
    name[0] = name[0].toUpper();
    return name;
}

QString Wording::value(const Scene& scene, const Property<Action>& property, const Action& action)
{
    const Value value = property.get(action);
    const Unit unit = property.info.unit;
    if (property.kind == Kind::Pivot)
        return pivot(scene, *action.pivot());
    if (const auto* speed = std::get_if<Speed>(&value))
        return tr("%1 · %2 · radius %3")
            .arg(action.pivot() ? pivot(scene, *action.pivot()) : tr("no centre"), toQt(speed->text()),
                 number(speed->radius(), 1));
    if (const auto* vector = std::get_if<Vec2>(&value)) {
        if (unit == Unit::Pixels)
            return pivot(scene, *vector);
        return vector->x == vector->y ? quantity(vector->x, unit)
                                      : quantity(vector->x, unit) + ", " + quantity(vector->y, unit);
    }
    if (const auto* text = std::get_if<std::string>(&value))
        return property.kind == Kind::Node ? nodeName(scene, *text) : toQt(*text);
    return std::holds_alternative<double>(value) ? quantity(std::get<double>(value), unit) : QString();
}

QString Wording::timing(const Timing& timing)
{
    const QString from = number(timing.playsFrom());
    QStringList parts{timing.repeat == endless ? tr("from %1 s on").arg(from)
                                               : tr("%1 to %2 s").arg(from, number(timing.playsUntil())),
                      ease(timing.ease).toLower()};
    if (timing.yoyo)
        parts << tr("yoyo");
    if (timing.stagger > 0)
        parts << tr("staggered");
    return parts.join(" · ");
}

QString Wording::keyedProperty(const Node& node, const Action& clip)
{
    const auto target = targetOf(node, clip);
    if (!target)
        return {};
    if (holdsSpeeds(node, clip))
        return tr("Speed");
    return property(node, *target);
}

QString Wording::property(const Node& node, const Keyable& target)
{
    const Action* action = node.find(target.address.action);
    const QString label = ofModel(target.info->label);
    return action ? tr("%1 %2").arg(ofModel(action->type().label), label.toLower()) : label;
}

QString Wording::keysCaption(const Node& node, const Action& clip)
{
    return clip.name.empty()
               ? keyedProperty(node, clip)
               : tr("%1 · %2").arg(toQt(clip.name).simplified(), keyedProperty(node, clip).toLower());
}

Unit Wording::unitOfKeys(const Node& node, const Action& clip)
{
    if (holdsSpeeds(node, clip))
        return Unit::DegreesPerSecond;
    const auto target = targetOf(node, clip);
    return !target || clip.as<Animate>()->mode == Animate::Mode::Multiply ? Unit::Ratio : target->info->unit;
}

QString Wording::keyValue(const KeyValue& value, Unit unit)
{
    if (const auto* color = std::get_if<Color>(&value))
        return toQt(color->text());
    const auto* vector = std::get_if<Vec2>(&value);
    if (!vector)
        return quantity(std::get<double>(value), unit);
    return vector->x == vector->y && unit == Unit::Ratio
               ? quantity(vector->x, unit)
               : number(vector->x * displayFactor(unit), 1) + ", " + quantity(vector->y, unit);
}

QString Wording::caption(const Scene& scene, const Action& action)
{
    if (!action.name.empty())
        return toQt(action.name).simplified();

    // Split first, so that braces in a node's name stay text.
    static const QRegularExpression braces("[{}]");
    QStringList parts = ofModel(action.type().summary).split(braces);
    for (qsizetype i = 1; i < parts.size(); i += 2) {
        const auto* property = findProperty(action.properties(), parts[i].toStdString());
        parts[i] = property ? value(scene, *property, action) : '{' + parts[i] + '}';
    }
    for (const Property<Action>& property : action.properties()) {
        if (property.initial == Value() && property.get(action) != Value())
            parts << " · " + ofModel(property.info.label).toLower() + ' ' + value(scene, property, action);
    }
    if (action.type().emits && action.timing.stagger > 0)
        parts << tr(" · %1 a second").arg(number(1 / action.timing.stagger, 1));
    if (action.timing.yoyo)
        parts << tr(" · yoyo");
    if (action.timing.repeat != 1)
        parts << (action.timing.repeat == endless ? tr(" · forever")
                                                  : tr(" · × %1").arg(number(action.timing.repeat)));
    return parts.join(QString());
}

} // namespace epicycle
