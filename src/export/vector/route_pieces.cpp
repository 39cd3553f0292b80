#include "export/vector/route_pieces.h"

#include "model/looks/shape_contours.h"

namespace epicycle {

std::size_t routePieceCount(ExportJob& job, InstanceIndex instance)
{
    std::size_t most = 0;
    for (std::int64_t frame = 0; frame < job.framing().frameCount; ++frame) {
        job.stopIfCancelled();
        most = std::max(most,
                        routeLineOf(job.drawListBuilder().evaluator(), instance, job.framing().timeOf(frame))
                            .pieces.size());
    }
    return most;
}

RoutePiece RoutePiece::of(ExportJob& job, InstanceIndex instance, std::size_t index,
                          std::span<const double> times)
{
    const double start = job.framing().timeOf(0);
    const auto hasPiece = [&job, instance, index, start](double time) {
        return index < routeLineOf(job.drawListBuilder().evaluator(), instance, start + time).pieces.size();
    };
    const double firstSeen = *std::ranges::find_if(times, hasPiece);
    // While it is not there, it stays as it first was.
    const auto lineAt = [&job, instance, index, start, firstSeen](double time) {
        job.stopIfCancelled();
        Evaluator& evaluator = job.drawListBuilder().evaluator();
        const RouteLine line = routeLineOf(evaluator, instance, start + time);
        return index < line.pieces.size() ? line : routeLineOf(evaluator, instance, start + firstSeen);
    };
    const auto lookAt = [&job, instance, index, start, lineAt](double time) {
        const RouteLine line = lineAt(time);
        const Route route = job.scene().routeAt(instance, start + time);
        return Look{.shape = pathAlong(line.pieces[index].line),
                    .stroke = route.color,
                    .strokeWidth = route.width,
                    .pattern = {.dash = dashOf(route)}};
    };

    const double tolerance = job.request().options.tolerance / 2 / job.framing().zoom();
    const std::array<Precision, 2> channels{{{tolerance}, {tolerance}}};
    const auto origin = reduceToKeyframes(times, channels, [&](double time, std::span<double> values) {
        const Vec2 point = lineAt(time).origin;
        std::ranges::copy(std::array{point.x, -point.y}, values.begin());
    });
    RoutePiece piece{origin[0], origin[1], job.library().figure(lookAt(firstSeen))};
    piece.look = KeyedLook::of(*piece.figure, lookAt, times, tolerance);
    for (KeyedLook::Form& form : piece.look.forms) {
        Drawing drawing = *form.drawing;
        drawing.fill.reset();
        drawing.hasRoundCaps = false;
        form.drawing = std::make_shared<const Drawing>(std::move(drawing));
    }
    return piece;
}

} // namespace epicycle
