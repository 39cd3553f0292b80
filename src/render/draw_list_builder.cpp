#include "render/draw_list_builder.h"

#include "render/decorations.h"

#include <bit>

namespace epicycle {
namespace {

std::int64_t glowPixelsOf(const Figure& figure)
{
    const QSizeF size =
        figure.glow() ? figure.glow()->bounds().size() * figure.glow()->resolution() : QSizeF(0, 0);
    return std::llround(size.width() * size.height());
}

/// The keys on a plain fill, if nothing else about the look changes. Those need no Look in each frame.
const KeyChannel* loneFillKeysOf(const Scene& scene, NodeIndex node)
{
    const auto channels = scene.keysOf(node)->channels(Part::Look);
    const Look& look = scene.node(node).look;
    const bool isPlain = look.fillStyle == Look::FillStyle::Solid && !look.glow.isDrawn()
                         && !look.as<shape::Image>() && !scene.varies(node, Part::Look);
    return isPlain && channels.size() == 1 && channels.front().target.address.key == "fill" ? channels.data()
                                                                                            : nullptr;
}

void addWithEffects(DrawList& list, const Sprite& body, const Look& look, const Affine& nodeToPicture)
{
    const auto add = [&](const SharedFigure& figure, Vec2 offset) {
        if (!figure)
            return;
        Sprite effect = body;
        effect.figure = figure.get();
        effect.paint = figure->paintOf(look);
        effect.role = Sprite::Role::Effect;
        effect.transform.origin = effect.transform.origin + nodeToPicture.mapVector(offset);
        list.emplace_back(std::move(effect));
    };
    add(body.figure->glow(), look.glow.offset);
    list.emplace_back(body);
    add(body.figure->colorGlyphs(), {});
}

} // namespace

DrawListBuilder::DrawListBuilder(const SharedScene& scene, FigureLibrary& library,
                                 const DrawListBuilder* earlier)
    : m_evaluator(scene)
    , m_order(scene, earlier ? &earlier->m_order : nullptr)
    , m_tracer(scene)
{
    const auto count = static_cast<NodeIndex>(scene->project().nodes.size());
    const auto known = earlier ? std::span(earlier->scene().project().nodes) : std::span<const SharedNode>();
    const auto isKnown = [&](NodeIndex index) {
        return index < std::ssize(known) && known[index] == scene->project().nodes[index];
    };
    // In a large scene, even a glance at every node is slow.
    const bool showsSame =
        earlier && scene->sharesStructureWith(earlier->scene())
        && std::ranges::all_of(scene->nodesChangedFrom(earlier->scene()), [&](NodeIndex index) {
               return scene->node(index).hidden == known[index]->hidden;
           });
    m_hidden = showsSame ? earlier->m_hidden : scene->hiddenNodes();
    if (earlier)
        m_evaluator.resume(earlier->m_evaluator);
    m_figures.reserve(scene->project().nodes.size());
    m_hasLines.reserve(scene->project().nodes.size());
    for (NodeIndex index = 0; index < count; ++index) {
        const Node& node = scene->node(index);
        m_figures.push_back(isKnown(index) ? earlier->m_figures[index] : library.painted(node.look));
        m_hasLines.push_back(isKnown(index) ? earlier->m_hasLines[index] : node.hasLines());
        if (m_hasLines.back() && isShown(index))
            m_decorated.push_back(Decorator::Subject::of(*scene, index, library));
        if (m_figures.back().figure && scene->varies(index, Part::Look))
            styleCopies(index, library);
        if (scene->hasKeys(index, Part::Look)) {
            m_loneFillKeys.resize(scene->project().nodes.size());
            m_loneFillKeys[index] = loneFillKeysOf(*scene, index);
        }
    }
}

void DrawListBuilder::styleCopies(NodeIndex node, FigureLibrary& library)
{
    constexpr std::int64_t mostKeptPoints = 1'000'000; // Past that, outlines are made as they are drawn.
    m_styles.resize(scene().instances().size());
    const SharedFigure& shared = m_figures[node].figure;
    for (int copy = 0; copy < scene().graph().instanceCount(node); ++copy) {
        const InstanceIndex instance = scene().firstInstance(node) + copy;
        const Look look = scene().lookOf(instance);
        if (const auto map = shared->mapTo(look)) {
            m_styles[instance] = {shared.get(), shared->paintOf(look), *map};
        } else if (m_keptPoints < mostKeptPoints || look.as<shape::Image>()) {
            const auto [figure, paint] = library.painted(look);
            m_styles[instance] = {figure.get(), paint};
            m_keptPoints += m_keptFigures.insert(figure).second
                                ? figure->outline().elementCount() + glowPixelsOf(*figure) / 40
                                : 0;
        }
    }
}

void DrawListBuilder::restyle(Sprite& sprite, const Look& look, NodeIndex node, PointBudget& budget) const
{
    if (const auto map = sprite.figure->mapTo(look)) {
        sprite.paint = sprite.figure->paintOf(look);
        sprite.transform = sprite.transform * *map;
        return;
    }
    // A ring's copies mostly have the same values, and between keys so do frames.
    SharedFigure& latest = m_latestKeyedFigures[node];
    if (const Look bare = withoutColors(look); !latest || latest->source() != sprite.figure->source()
                                               || (latest->look() != bare && !budget.isExceeded())) {
        latest = std::make_shared<const Figure>(bare, sprite.figure->source());
        budget.lastNode = node;
        // A point takes about as long as 40 actions, and a glow's pixel as one.
        budget.spend(0, std::int64_t{40} * latest->outline().elementCount() + glowPixelsOf(*latest));
    }
    sprite.keptFigure = latest;
    sprite.figure = latest.get();
    sprite.paint = latest->paintOf(look);
}

std::optional<Sprite> DrawListBuilder::body(InstanceIndex instance, const Placement& placement, double time,
                                            const Affine& view) const
{
    PointBudget unlimited;
    return body(instance, placement, time, view, unlimited);
}

std::optional<Sprite> DrawListBuilder::body(InstanceIndex instance, const Placement& placement, double time,
                                            const Affine& view, PointBudget& budget) const
{
    const NodeIndex node = scene().instances()[instance].node;
    const Figure* shown = isShown(node) ? figure(node) : nullptr;
    if (!shown || !placement.isVisible())
        return std::nullopt;
    Sprite sprite{
        shown,   view * placement.transform * figureToNode, placement.opacity, m_figures[node].paint, 0,
        instance};
    const Style* style = scene().varies(node, Part::Look) ? &m_styles[instance] : nullptr;
    if (style && style->figure) {
        sprite.figure = style->figure;
        sprite.paint = style->paint;
    }
    if (const KeyChannel* fill = m_loneFillKeys.empty() ? nullptr : m_loneFillKeys[node])
        sprite.paint.fill = sprite.paint.edge =
            colorOf(fill->at(scene().copyTime(instance, time), fill->base).value_or(fill->base));
    else if (scene().hasKeys(node, Part::Look) || (style && !style->figure))
        restyle(sprite, scene().lookAt(instance, time), node, budget);
    else if (style)
        sprite.transform = sprite.transform * style->map;
    if (sprite.figure->picture())
        sprite.frame = sprite.figure->frameAt(scene().lookAt(instance, time), scene().clock(instance, time));
    return sprite.transform.determinant() == 0 ? std::nullopt : std::optional(std::move(sprite));
}

DrawList DrawListBuilder::draw(double time, const Affine& view, PointBudget& budget)
{
    const auto placements = m_evaluator.seek(time);
    const auto order = m_order.at(time, placements);
    auto decorations =
        Decorator(m_evaluator, m_tracer, time, view, m_decorated.empty() ? order.first(0) : order, budget)
            .decorate(m_decorated);

    DrawList list;
    list.reserve(order.size() + decorations.size());
    auto decoration = decorations.begin();
    for (std::size_t place = 0;; ++place) {
        for (; decoration != decorations.end() && decoration->place == place; ++decoration)
            list.push_back(std::move(decoration->item));
        if (place == order.size())
            return list;
        auto sprite = body(order[place], placements[order[place]], time, view, budget);
        if (sprite && (sprite->figure->glow() || sprite->figure->colorGlyphs()))
            addWithEffects(list, *sprite, scene().lookAt(order[place], time),
                           view * placements[order[place]].transform);
        else if (sprite)
            list.emplace_back(std::move(*sprite));
    }
}

} // namespace epicycle
