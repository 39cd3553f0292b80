#include "export/baking/source_text.h"
#include "export/export_job.h"
#include "export/snippets/snippets.h"
#include "render/qt_conversions.h"

namespace epicycle {
namespace {

/// Any circling action as a steady orbit.
struct Ring {
    Orbit orbit; ///< Its phase is where it starts.
    double speed = 0; ///< Degrees a second, clockwise.
    double rotation = 0; ///< What the body's own adds to its facing.

    static Ring of(const SnippetSource& source)
    {
        const Action& action = source.action();
        const Step& step = source.scene->steps(
            source.instance())[source.scene->stepOfAction(source.instance(), source.index)];
        const Pose start = source.startPose();
        const double perSecond = action.timing.duration > 0 ? 1 / action.timing.duration : 0;
        if (const auto* orbit = action.as<Orbit>())
            return {*orbit, orbit->angle * perSecond, start.rotation};
        if (const auto* ball = action.as<SpikeBall>()) {
            const double perTic = 1.0 * ball->speed.fixed / srb2::fracUnit;
            const double radius = srb2::radiusPerSpeed * perTic * start.scale.x;
            const double behind = radius < 0 ? 180 : 0;
            return {{.radius = std::abs(radius),
                     .phase = start.rotation - perTic + behind,
                     .facing = Orbit::Facing::Outward},
                    -perTic * srb2::ticsPerSecond,
                    -behind};
        }
        const auto* by = action.as<RotateAroundBy>();
        const RotateAround& swing = by ? static_cast<const RotateAround&>(*by) : *action.as<RotateAroundTo>();
        const Vec2 arm = start.position - step.pivotAtStart;
        const double sweep =
            by ? swing.angle : ShortestTurn::between(step.rotationAtStart, swing.angle).sweep;
        return {{.radius = length(arm),
                 .phase = bearing(arm),
                 .facing = swing.upright ? Orbit::Facing::Unchanged : Orbit::Facing::Outward},
                sweep * perSecond,
                start.rotation - bearing(arm)};
    }
};

/// How a language writes a few statements. Both have y down, and the same names for the functions of maths.
struct Language {
    const char* file;
    const char* indent;
    const char* variable; ///< These three have %1 for a name and %2 for a value, or %1 for a statement.
    const char* assignment;
    const char* eightTimes;
    const char* speed;
    const char* place; ///< Sets the position from x and y.
    const char* depth; ///< Each of these takes a value.
    const char* scale;
    const char* alpha;
};

constexpr Language gdScript{"godot/ring.gd.in",
                            "\t\t",
                            "var %1: float = %2",
                            "%1 = %2",
                            "for _step in 8: %1",
                            "speed",
                            "body.position = centre + Vector2(%1, %2) * radius",
                            "body.z_index = int(sign(%1))",
                            "body.scale = body_scale * (%1)",
                            "body.modulate.a = %1"};
constexpr Language javaScript{
    "web/ring.js.in",
    "            ",
    "let %1 = %2;",
    "%1 = %2;",
    "for (let step = 0; step < 8; ++step) %1",
    "this.speed",
    "body.x = this.pivot.x + %1 * this.radius;\n            body.y = this.pivot.y + %2 * this.radius;",
    "body.depth = sign(%1);",
    "body.scale = %1;",
    "body.alpha = %1;"};

QString number(double value)
{
    const QString text = numberText(value);
    return text.contains('.') || text.contains('e') ? text : text + ".0";
}

QString plus(double value)
{
    return numberText(value) == "0" ? QString() : (value < 0 ? " - " : " + ") + number(std::abs(value));
}

/// What places `body`, given `turn` in radians. A plain circle needs only a line or two.
QStringList statementsOf(const Ring& ring, const Language& language)
{
    const Orbit& orbit = ring.orbit;
    QStringList lines;
    const auto declare = [&](const char* name, const QString& value) {
        lines << QString(language.variable).arg(name, value);
    };
    const auto assigned = [&](const char* name, const QString& value) {
        return QString(language.assignment).arg(name, value);
    };
    if (const QString e = number(orbit.eccentricity);
        orbit.eccentricity > 0 && orbit.pace == Orbit::Pace::Kepler) {
        declare("mean", "turn");
        lines << assigned("turn", QStringLiteral("mean + 0.85 * %1 * sign(sin(mean))").arg(e));
        lines << QString(language.eightTimes)
                     .arg(assigned(
                         "turn",
                         QStringLiteral("turn - (turn - %1 * sin(turn) - mean) / (1.0 - %1 * cos(turn))")
                             .arg(e)));
    } else if (orbit.eccentricity > 0 && orbit.pace == Orbit::Pace::EvenAngle) {
        lines << assigned("turn",
                          QStringLiteral("atan2(sin(turn), %1 * cos(turn))").arg(number(orbit.minorAxis())));
    }
    const QString squash =
        orbit.minorAxisOnStage() == 1 ? QString() : number(orbit.minorAxisOnStage()) + " * ";
    declare("x", "cos(turn)" + plus(-orbit.pivotFromCentre()));
    declare("y", squash + "sin(turn)");
    const Vec2 axis = direction(orbit.axis);
    lines << (orbit.axis == 0 ? QString(language.place).arg("x", "y")
                              : QString(language.place)
                                    .arg("(x * " + number(axis.x) + " + y * " + number(axis.y) + ')',
                                         "(y * " + number(axis.x) + " - x * " + number(axis.y) + ')'));
    const double offset = ring.rotation + orbit.axis
                          + ((orbit.facing == Orbit::Facing::Inward) != (orbit.radius < 0) ? 180 : 0);
    const QString heading =
        orbit.facing == Orbit::Facing::Path
            ? QStringLiteral("atan2(%1cos(turn) * %2, -sin(turn) * %2)").arg(squash, language.speed)
            : "atan2(y, x)";
    if (orbit.facing != Orbit::Facing::Unchanged)
        lines << assigned("body.rotation", heading + plus(toRadians(offset)));
    if (!orbit.isTilted())
        return lines;
    declare("near", direction(orbit.tilt).y * orbit.radius < 0 ? "sin(turn)" : "-sin(turn)");
    lines << QString(language.depth).arg("near");
    for (const auto& [statement, farthest] :
         {std::pair(language.scale, orbit.farScale), std::pair(language.alpha, orbit.farOpacity)}) {
        if (farthest != 1)
            lines << QString(statement).arg(number((1 + farthest) / 2) + plus((1 - farthest) / 2)
                                            + " * near");
    }
    return lines;
}

QString remarksOn(const SnippetSource& source, const Orbit& orbit)
{
    const Timing& timing = source.action().timing;
    const Node& node = source.scene->node(source.node);
    QStringList left;
    const auto add = [&left](bool applies, const QString& what) {
        if (applies)
            left << what;
    };
    add(timing.ease.family != Ease::Family::Linear || timing.yoyo, ExportJob::tr("its ease and yoyo"));
    add(timing.waitOf(1) > 0 || node.delay > 0, ExportJob::tr("its waits"));
    add(orbit.radiusAt(1) != orbit.radius, ExportJob::tr("its spiral"));
    add(orbit.pace == Orbit::Pace::EvenSpeed && std::abs(orbit.minorAxisOnStage()) != 1,
        ExportJob::tr("its even speed"));
    add(source.action().as<SpikeBall>() != nullptr,
        ExportJob::tr("the steps and the lag of the game's tics"));
    add(source.scene->keysOf(source.node) != nullptr, ExportJob::tr("the node's keys"));
    add(!node.vary.empty(), ExportJob::tr("what differs between its copies"));
    return left.isEmpty() ? QString()
                          : ExportJob::tr("It circles steadily, without %1.").arg(left.join(", "));
}

Snippet ringSnippet(const SnippetSource& source, const Language& language)
{
    const Ring ring = Ring::of(source);
    const Node& node = source.scene->node(source.node);
    const QString name = toQt(node.displayName());
    const QString statements = statementsOf(ring, language).join('\n' + QString(language.indent));
    QStringList functions{"sin", "cos", "atan2", "sign"};
    functions.removeIf([&statements](const QString& function) { return !statements.contains(function); });
    const QString scale =
        statements.contains("body_scale") ? "@onready var body_scale := bodies[0].scale\n" : "";
    return {filledIn(language.file, {{"NAME", javaScriptString(name)},
                                     {"VARIABLE", variableName(name, "Ring")},
                                     {"COUNT", QString::number(node.copies)},
                                     {"ARC", number(node.arc)},
                                     {"RADIUS", number(ring.orbit.radius)},
                                     {"SPEED", number(ring.speed)},
                                     {"ANGLE", number(ring.orbit.phase)},
                                     {"STATEMENTS", statements},
                                     {"FUNCTIONS", functions.join(", ")},
                                     {"SCALE", scale}}),
            remarksOn(source, ring.orbit)};
}

} // namespace

Snippet gdScriptSnippet(const SnippetSource& source)
{
    return ringSnippet(source, gdScript);
}

Snippet plainJavaScriptSnippet(const SnippetSource& source)
{
    return ringSnippet(source, javaScript);
}

} // namespace epicycle
