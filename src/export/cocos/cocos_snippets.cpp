#include "export/baking/source_text.h"
#include "export/export_job.h"
#include "export/snippets/snippets.h"
#include "motion/evaluator.h"
#include "render/qt_conversions.h"

namespace epicycle {
namespace {

/// How one of the two languages spells a call of an engine action, or of one that the exports define.
class Dialect {
public:
    enum Language : std::uint8_t { JavaScript, Cpp };

    explicit Dialect(Language language)
        : m_isCpp(language == Cpp)
    {
    }

    QString number(double value) const
    {
        const QString text = numberText(value);
        return m_isCpp && (text.contains('.') || text.contains('e')) ? text + 'f' : text;
    }

    QString point(Vec2 value) const
    {
        return call(m_isCpp ? "Vec2" : "cc.p", {number(value.x), number(value.y)});
    }

    QString method(const QString& object, const QString& name, const QStringList& arguments = {}) const
    {
        return call(object + (m_isCpp ? "->" : ".") + name, arguments);
    }

    /// These two take an action's name as JavaScript has it, such as "moveBy".
    QString engineAction(const QString& name, const QStringList& arguments) const
    {
        return call(m_isCpp ? pascalCase(name, {}) + "::create" : "cc." + name, arguments);
    }
    QString ownAction(const QString& name, const QStringList& arguments) const
    {
        return m_isCpp ? "epicycle::cocos::" + engineAction(name, arguments)
                       : call("epicycle." + name, arguments);
    }

    QString eased(const QString& action, const Ease& ease) const
    {
        using Family = Ease::Family;
        if (ease.family == Family::Linear)
            return action;
        QStringList arguments = m_isCpp ? QStringList{action} : QStringList{};
        QString curve;
        if (ease.family == Family::Bezier) {
            for (const double handle : ease.bezier)
                arguments << numberText(handle);
            curve = ownAction("easeBezier", arguments);
        } else {
            if (ease.family == Family::Rate || ease.family == Family::Elastic)
                arguments << number(ease.family == Family::Rate ? ease.rate : ease.period);
            curve = engineAction(engineNameOf(ease), arguments);
        }
        return m_isCpp ? curve : method(action, "easing", {curve});
    }

    QString repeated(const QString& action, const Timing& timing, bool replays) const
    {
        if (timing.repeat == 1 || timing.duration == 0)
            return action;
        const QString manner = timing.yoyo ? "yoyo" : replays ? "replay" : "repeat";
        const QString scope = m_isCpp ? "epicycle::cocos::Passes::" : "epicycle.";
        const QString endlessly = m_isCpp ? scope + "Forever" : "Infinity";
        return call(scope + manner,
                    {action, timing.repeat == endless ? endlessly : QString::number(timing.repeat, 'f', 0)});
    }

private:
    static QString call(const QString& function, const QStringList& arguments)
    {
        return function + '(' + arguments.join(", ") + ')';
    }

    static QString engineNameOf(const Ease& ease)
    {
        using enum Ease::Family;
        static const std::map<Ease::Family, QString> families{
            {Sine, "Sine"},           {Quad, "QuadraticAction"}, {Cubic, "CubicAction"},
            {Quart, "QuarticAction"}, {Quint, "QuinticAction"},  {Rate, ""},
            {Expo, "Exponential"},    {Circle, "CircleAction"},  {Back, "Back"},
            {Elastic, "Elastic"},     {Bounce, "Bounce"}};
        constexpr std::array modes{"In", "Out", "InOut"};
        return "ease" + families.at(ease.family) + modes.at(static_cast<std::size_t>(ease.mode));
    }

    bool m_isCpp;
};

class SnippetWriter {
public:
    SnippetWriter(const SnippetSource& source, Dialect dialect)
        : m_source(source)
        , m_dialect(dialect)
        , m_action(source.action())
        , m_duration(dialect.number(m_action.timing.duration))
        , m_node(variableFor(source.node))
    {
    }

    Snippet write()
    {
        const QString action =
            std::visit([this](const auto& effect) { return codeIfAny(effect); }, m_action.effect);
        if (action.isEmpty())
            return {{},
                    m_action.as<Orbit>()
                        ? ExportJob::tr("cocos2d has an action only for a flat, circular orbit. File > "
                                        "Export… can play any.")
                        : ExportJob::tr("cocos2d has no such action. File > Export… can play any.")};
        const QString timed = m_dialect.repeated(m_dialect.eased(action, m_action.timing.ease),
                                                 m_action.timing, m_action.type().replays);
        QStringList remarks;
        if (timed.contains("epicycle.") || timed.contains("epicycle::"))
            remarks << ExportJob::tr("Any cocos2d export defines the epicycle actions that it uses.");
        if (m_source.scene->keysOf(m_source.node))
            remarks << ExportJob::tr("The node's keys are left out. File > Export… has them.");
        if (const int copies = m_source.scene->graph().instanceCount(m_source.node); copies > 1)
            remarks << ExportJob::tr(
                           "This is the first of the ring's %1 copies. File > Export… has them all.")
                           .arg(copies);
        if (m_action.timing.waitOf(1) > 0)
            remarks << ExportJob::tr("Its wait and stagger are left out.");
        if (overshootsOpacity())
            remarks << ExportJob::tr(
                "The ease takes the opacity out of range, which cocos2d does not clamp.");
        return {m_preparation + m_dialect.method(m_node, "runAction", {timed}) + ";\n", remarks.join(' ')};
    }

private:
    bool overshootsOpacity() const
    {
        const auto* fade = m_action.as<FadeTo>();
        const double start = m_source.startPose().opacity;
        for (int percent = 1; fade && percent < 100; ++percent) {
            const double opacity = std::lerp(start, fade->opacity, m_action.timing.ease(percent / 100.0));
            if (opacity < 0 || opacity > 1)
                return true;
        }
        return false;
    }

    QString variableFor(NodeIndex node)
    {
        return m_identifiers.claim(variableName(toQt(m_source.scene->node(node).displayName()), "Node"));
    }

    QString engineAction(QStringList arguments) const
    {
        arguments.prepend(m_duration);
        return m_dialect.engineAction(toQt(m_action.type().key), arguments);
    }

    QString pivotCode(const Pivot& pivot)
    {
        const auto* id = std::get_if<NodeId>(&pivot);
        return id ? variableFor(m_source.scene->graph().find(*id)) : m_dialect.point(std::get<Vec2>(pivot));
    }

    QString rotateAround(const QString& name, double angle, const Pivot& pivot, bool upright)
    {
        QStringList arguments{m_duration, m_dialect.number(angle), pivotCode(pivot)};
        if (upright)
            arguments << "true";
        return m_dialect.ownAction(name, arguments);
    }

    QString codeIfAny(const auto& effect)
    {
        if constexpr (requires { this->codeOf(effect); })
            return codeOf(effect);
        else
            return {};
    }

    QString codeOf(const RotateAround& swing)
    {
        return rotateAround(toQt(m_action.type().key), swing.angle, swing.pivot, swing.upright);
    }
    QString codeOf(const MoveBy& move) { return engineAction({m_dialect.point(move.offset)}); }
    QString codeOf(const MoveTo& move) { return engineAction({m_dialect.point(move.position)}); }
    QString codeOf(const RotateBy& turn) { return engineAction({m_dialect.number(turn.angle)}); }
    QString codeOf(const RotateTo& turn) { return engineAction({m_dialect.number(turn.angle)}); }
    QString codeOf(const FadeTo& fade) { return engineAction({numberText(255 * fade.opacity, 0)}); }
    QString codeOf(const ScaleTo& resize)
    {
        return engineAction({m_dialect.number(resize.scale.x), m_dialect.number(resize.scale.y)});
    }

    /// A plain circle is a rotate-around, once the node has been put on it.
    QString codeOf(const Orbit& orbit)
    {
        if (orbit.eccentricity != 0 || orbit.minorAxisOnStage() != 1 || orbit.radiusAt(1) != orbit.radius)
            return {};
        const std::size_t step = m_source.scene->stepOfAction(m_source.instance(), m_source.index);
        const Pose placed =
            Evaluator(m_source.scene).poseBeforeStep(m_source.instance(), step + 1, m_action.timing.start);
        const bool upright = orbit.facing == Orbit::Facing::Unchanged;
        m_preparation = m_dialect.method(m_node, "setPosition", {m_dialect.point(placed.position)}) + ";\n";
        if (!upright)
            m_preparation +=
                m_dialect.method(m_node, "setRotation", {m_dialect.number(placed.rotation)}) + ";\n";
        // With no duration, it is at its end from the start.
        return rotateAround("rotateAroundBy", m_action.timing.duration == 0 ? 0 : orbit.angle, orbit.pivot,
                            upright);
    }

    const SnippetSource& m_source;
    Dialect m_dialect;
    const Action& m_action;
    Identifiers m_identifiers;
    QString m_duration;
    QString m_node;
    QString m_preparation;
};

} // namespace

Snippet javaScriptSnippet(const SnippetSource& source)
{
    return SnippetWriter(source, Dialect(Dialect::JavaScript)).write();
}

Snippet cppSnippet(const SnippetSource& source)
{
    return SnippetWriter(source, Dialect(Dialect::Cpp)).write();
}

} // namespace epicycle
