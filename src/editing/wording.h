#pragma once

#include "editing/document/selection.h"

#include <QCoreApplication>

namespace epicycle {

/// The model in a designer's words.
class Wording {
    Q_DECLARE_TR_FUNCTIONS(Wording)

public:
    /// A label or help text from the model, translated.
    static QString ofModel(std::string_view text);

    /// A message in the style of the command line, with a capital and a full stop.
    static QString sentence(const QString& message)
    {
        return message.left(1).toUpper() + message.mid(1) + '.';
    }

    static QString unit(Unit unit);
    /// What an optional number is while it is unset.
    static QString unset(const PropertyInfo& info);

    /// What a stored number is multiplied by for showing: ratios are percentages.
    static double displayFactor(Unit unit) { return unit == Unit::Ratio ? 100 : 1; }

    static QString number(double value, int decimals = 2);
    static QString quantity(double value, Unit unit);
    static QString nodeName(const Scene& scene, const NodeId& id);
    static QString pivot(const Scene& scene, const Pivot& pivot);
    static QString ease(const Ease& ease);

    /// Such as "0 to 3 s · linear".
    static QString timing(const Timing& timing);
    /// Such as "Rotate around Sun by 270°". A key that the action lacks stays in its braces.
    static QString caption(const Scene& scene, const Action& action);

    /// Such as "Orbit radius".
    static QString property(const Node& node, const Keyable& target);
    /// What a clip's keys are on; the same with the clip's name; and their unit.
    static QString keyedProperty(const Node& node, const Action& clip);
    static QString keysCaption(const Node& node, const Action& clip);
    static Unit unitOfKeys(const Node& node, const Action& clip);
    static QString keyValue(const KeyValue& value, Unit unit);

private:
    static QString value(const Scene& scene, const Property<Action>& property, const Action& action);
};

} // namespace epicycle
