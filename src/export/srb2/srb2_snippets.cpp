#include "export/baking/source_text.h"
#include "export/export_job.h"
#include "export/snippets/snippets.h"
#include "export/srb2/srb2_balls.h"
#include "render/qt_conversions.h"

namespace epicycle {
namespace {

QString filledInFor(const SnippetSource& source, const QString& path)
{
    const SpikeBall& ball = *source.action().as<SpikeBall>();
    const Node& node = source.scene->node(source.node);
    const QString name = toQt(node.displayName());
    const Pose start = source.startPose();
    const std::size_t step = source.scene->stepOfAction(source.instance(), source.index);
    QStringList angles;
    for (int copy = 0; copy < node.copies; ++copy) {
        const double lead = source.scene->steps(source.instance() + copy)[step].lead;
        angles << angleText(srb2::angleOfRotation(start.rotation + lead));
    }
    const srb2::Fixed scale = srb2::toFixed(start.scale.x);
    return filledIn(
        path, {{"NAME", "ORBITING_" + upperSnakeCase(name, "BALL")},
               {"FUNCTION", "spawn" + pascalCase(name, "Ball")},
               {"SPEED", fixedText(ball.speed.fixed)},
               {"VAR1", QString::number(ball.var1)},
               {"POINTER", ball.var1 == 0 ? "target" : "tracer"},
               {"FINDER", ball.var1 == 0 ? "A_FindTarget" : "A_FindTracer"},
               {"ANGLES", wrappedList(angles, 28, "\t\t\t")},
               {"DEGREES", numberText(-srb2::rotationOfAngle(srb2::angleOfRotation(start.rotation)), 2)},
               {"SCALE", scale == srb2::fracUnit ? "centre.scale"
                                                 : "FixedMul(centre.scale, " + fixedText(scale) + ')'}});
}

QString withRemarkOnKeys(const SnippetSource& source, const QString& remark)
{
    return source.scene->keysOf(source.node)
               ? (remark + ' ' + ExportJob::tr("The node's keys are left out. File > Export… has them."))
                     .trimmed()
               : remark;
}

} // namespace

Snippet luaSnippet(const SnippetSource& source)
{
    return {filledInFor(source, "srb2/spike_ball.lua.in"),
            withRemarkOnKeys(source,
                             ExportJob::tr("It has the sprite and the size of the game's own spike ball."))};
}

Snippet socSnippet(const SnippetSource& source)
{
    const bool isPlain = source.scene->node(source.node).copies == 1 && source.startPose().scale.x == 1;
    return {filledInFor(source, "srb2/spike_ball.soc.in"),
            withRemarkOnKeys(
                source, isPlain ? QString()
                                : ExportJob::tr(
                                      "SOC gives one ball at full size; Lua keeps the ring and the scale."))};
}

} // namespace epicycle
