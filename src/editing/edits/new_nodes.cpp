#include "editing/edits/new_nodes.h"

#include "editing/edits/posing.h"
#include "model/math/rounding.h"

#include <QCoreApplication>

namespace epicycle {
namespace {

void shrinkToFit(Look& look, const Stage& stage)
{
    constexpr double roomyStage = 480;
    const double factor = std::min(1.0, std::min(stage.width, stage.height) / roomyStage);
    for (const Property<Look>& property : look.properties()) {
        if (property.info.unit == Unit::Pixels && std::holds_alternative<double>(property.get(look)))
            property.set(look, std::ceil(factor * std::get<double>(property.get(look))));
    }
}

} // namespace

void addNode(Draft& draft, const std::string& name, Look look, Vec2 position)
{
    draft.selection() = {{draft.add({.name = draft.claimName(name),
                                     .rest = {.position = roundForFile(position)},
                                     .look = std::move(look)})}};
}

NodeId addBarePivot(Draft& draft, Vec2 position)
{
    return draft.add({.name = draft.claimName(QCoreApplication::translate("NewNodes", "Pivot").toStdString()),
                      .rest = {.position = roundForFile(position)}});
}

Look newLook(const Scene& scene, Look prototype)
{
    constexpr auto palette = std::to_array<Color>({{0xff, 0xc8, 0x45},
                                                   {0x4b, 0x8d, 0xff},
                                                   {0xe6, 0xe8, 0xee},
                                                   {0xff, 0x6b, 0x81},
                                                   {0x4f, 0xd1, 0xb0},
                                                   {0xb4, 0x97, 0xff}});
    if (prototype.as<shape::SpikedBall>())
        prototype.fill = {0xb8, 0xc0, 0xd4};
    else if (prototype.type().painted && !prototype.as<shape::Text>())
        prototype.fill = palette.at(scene.project().nodes.size() % palette.size());
    if (prototype.as<shape::Path>()) {
        prototype.stroke = prototype.fill;
        prototype.fill.alpha = 0;
        prototype.strokeWidth = 4;
    }
    shrinkToFit(prototype, scene.settings().stage);
    return prototype;
}

void forEachReference(Node& node, const std::function<void(NodeId&)>& visit)
{
    const auto visitActions = [&visit](Node& own, std::size_t /*animation*/) {
        for (Action& action : own.actions) {
            action.forEachReference([&visit](std::string_view /*key*/, NodeId& id) {
                if (!id.empty())
                    visit(id);
            });
        }
    };
    if (!node.parent.empty())
        visit(node.parent);
    visitActions(node, 0);
    node.editStored(visitActions);
}

std::vector<NodeId> addCopies(Draft& draft, std::span<const SharedNode> nodes)
{
    std::vector<NodeId> added;
    std::unordered_map<NodeId, NodeId> newIds;
    for (const SharedNode& node : nodes)
        newIds[node->id] = draft.claimId(node->id);
    draft.selection() = {};
    for (const SharedNode& original : nodes) {
        Node node = *original;
        node.id = newIds[original->id];
        node.name = draft.claimName(original->displayName());
        if (!newIds.contains(node.parent))
            draft.selection().nodes.push_back(node.id);
        forEachReference(node, [&newIds](NodeId& id) {
            if (const auto copy = newIds.find(id); copy != newIds.end())
                id = copy->second;
        });
        added.push_back(draft.add(std::move(node)));
    }
    return added;
}

void duplicateNodes(Draft& draft, double time)
{
    addCopies(draft, selectedBranches(draft));
    draft.settle();
    std::vector<PoseTarget> targets = targetsOfSelection(draft, time);
    // A spike ball's speed is its radius, so moving one would change its pace.
    std::erase_if(targets, [&draft](const PoseTarget& target) {
        return std::ranges::any_of(draft.scene().nodeOf(target.instance).actions,
                                   [](const Action& action) { return action.type().runsOnTics; });
    });
    for (PoseTarget& target : targets)
        target.position += {20, -20};
    poseInstances(draft, std::move(targets), {time});
}

std::vector<SharedNode> selectedBranches(Draft& draft)
{
    const std::vector<bool> wanted = draft.selection().withDescendants(draft.scene());
    std::vector<SharedNode> nodes;
    for (std::size_t i = 0; i < wanted.size(); ++i) {
        if (wanted[i])
            nodes.push_back(draft.scene().project().nodes[i]);
    }
    return nodes;
}

} // namespace epicycle
