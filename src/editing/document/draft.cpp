#include "editing/document/draft.h"

#include "editing/keys/carried_keys.h"
#include "editing/wording.h"
#include "model/validation.h"
#include "render/qt_conversions.h"

#include <QCoreApplication>
#include <QRegularExpression>

namespace epicycle {
namespace {

/// The name if it is free, or else the name with the next free number in place of any that it ends in.
std::string numbered(const std::string& name, char separator,
                     std::unordered_map<std::string, int>& lastNumbers, const auto& claim)
{
    if (claim(name))
        return name;
    const std::size_t end = name.find_last_not_of("0123456789");
    const std::string stem =
        end != std::string::npos && name[end] == separator ? name.substr(0, end + 1) : name + separator;
    for (int& number = lastNumbers.try_emplace(stem, 1).first->second;;) {
        if (std::string candidate = stem + std::to_string(++number); claim(candidate))
            return candidate;
    }
}

QString refusalText(const Problem& problem, const Node* node)
{
    QString subject = node ? toQt(node->displayName()) : QString();
    if (!problem.location.key.empty())
        subject += (subject.isEmpty() ? "" : ", ") + toQt(problem.location.key);
    if (!node && (subject == "name" || subject == "loopFrom"))
        subject = Wording::ofModel(findProperty(Animation::properties(), problem.location.key)->info.label);
    return QCoreApplication::translate("Draft", "That cannot be done. %1: %2.")
        .arg(subject, toQt(problem.message));
}

} // namespace

Draft::Draft(SharedScene base, Selection selection)
    : m_base(std::move(base))
    , m_evaluator(std::make_shared<Evaluator>(m_base))
    , m_settings(m_base->settings())
    , m_selection(std::move(selection))
{
}

NodeIndex Draft::find(const NodeId& id) const
{
    const auto added = m_added.find(id);
    return added != m_added.end() ? added->second : m_base->graph().find(id);
}

NodeIndex Draft::indexOf(const NodeId& id) const
{
    const NodeIndex index = find(id);
    if (index == noIndex || !nodes()[index])
        throw Refusal(QCoreApplication::translate("Draft", "The node %1 is no longer there.").arg(toQt(id)));
    return index;
}

Node& Draft::edit(const NodeId& id)
{
    const NodeIndex index = indexOf(id);
    std::shared_ptr<Node>& copy = m_touched[index];
    if (!copy) {
        copy = std::make_shared<Node>(*nodes()[index]);
        ownNodes()[index] = copy;
    }
    if (m_moment && index < std::ssize(m_base->project().nodes) && !m_shown.contains(index)
        && (m_moment->keying == Keying::Auto || keyCount(*copy) > 0))
        m_shown.try_emplace(index, *copy, KeyTime::of(*m_base, index, m_moment->time, m_moment->copy),
                            m_moment->keying);
    return *copy;
}

void Draft::at(Moment moment, const std::function<void()>& function)
{
    recordKeys();
    const std::optional<Moment> outer = std::exchange(m_moment, moment);
    function();
    recordKeys();
    m_moment = outer;
}

void Draft::recordKeys()
{
    for (const auto& [index, shown] : std::exchange(m_shown, {})) {
        const auto node = m_touched.find(index);
        if (node == m_touched.end())
            continue;
        const std::size_t count = keyCount(*node->second);
        const std::string_view label = shown.record(*node->second);
        if (keyCount(*node->second) != count) // The places of the selected keys have changed.
            m_selection.keys.clear();
        if (!label.empty())
            m_notice = QCoreApplication::translate(
                           "Draft", "%1 cannot have keys, so it has changed for the whole animation.")
                           .arg(Wording::ofModel(label));
    }
}

NodeId Draft::claimId(std::string_view name)
{
    static const QRegularExpression notWord("[^\\p{L}\\p{N}]+");
    const QString slug = toQt(name).toLower().split(notWord, Qt::SkipEmptyParts).join('-');
    return numbered(
        slug.isEmpty() ? "node" : slug.toStdString(), '-', m_lastNumbers,
        [this](const NodeId& id) { return find(id) == noIndex && m_claimedIds.insert(id).second; });
}

std::string Draft::claimName(const std::string& name)
{
    if (m_names.empty()) {
        for (const SharedNode& node : nodes()) {
            if (node)
                m_names.insert(node->displayName());
        }
    }
    return numbered(name, ' ', m_lastNumbers,
                    [this](const std::string& candidate) { return m_names.insert(candidate).second; });
}

NodeId Draft::add(Node node)
{
    if (node.id.empty())
        node.id = claimId(node.name);
    const auto index = static_cast<NodeIndex>(nodes().size());
    const auto& added = m_touched[index] = std::make_shared<Node>(std::move(node));
    ownNodes().push_back(added);
    m_added[added->id] = index;
    return added->id;
}

ActionRef Draft::add(const NodeId& node, Action action)
{
    return {node, edit(node).add(std::move(action))};
}

void Draft::remove(const ActionRef& action)
{
    std::erase_if(edit(action.node).actions,
                  [&action](const Action& own) { return own.serial == action.serial; });
}

void Draft::remove(const NodeId& id)
{
    const NodeIndex index = indexOf(id);
    ownNodes()[index] = nullptr;
    m_touched.erase(index);
    m_hasRemoved = true;
}

void Draft::place(const NodeId& id, Side side, const NodeId& neighbour)
{
    m_ranks[indexOf(id)] = indexOf(neighbour) + (side == Side::Before ? -0.25 : 0.25);
}

void Draft::placeLast(const NodeId& id)
{
    m_ranks[indexOf(id)] = endless;
}

void Draft::arrangeNodes()
{
    std::vector<std::pair<double, NodeIndex>> order;
    for (NodeIndex index = 0; index < std::ssize(nodes()); ++index) {
        const auto rank = m_ranks.find(index);
        if (nodes()[index])
            order.emplace_back(rank == m_ranks.end() ? index : rank->second, index);
    }
    std::ranges::sort(order);
    std::vector<SharedNode> arranged;
    arranged.reserve(order.size());
    for (const auto& [rank, index] : order)
        arranged.push_back(std::move(ownNodes()[index]));
    m_nodes = std::move(arranged);
}

void Draft::replace(Project project)
{
    const std::vector<SharedNode>& known = m_base->project().nodes;
    Problems problems;
    checkValues(project.settings, problems);
    for (std::size_t i = 0; i < project.nodes.size(); ++i) {
        if (i >= known.size() || project.nodes[i] != known[i])
            checkValues(*project.nodes[i], i, problems);
    }
    adopt(std::move(project), std::move(problems));
    m_wasReplaced = true;
}

const SharedScene& Draft::settle()
{
    recordKeys();
    if (m_touched.empty() && m_ranks.empty() && !m_hasRemoved && m_settings == m_base->settings())
        return m_base;
    Problems problems;
    checkValues(m_settings, problems);
    for (const auto& [index, node] : m_touched) {
        if (index < std::ssize(m_base->project().nodes) && carryKeys(m_base->node(index), *node))
            m_notice = QCoreApplication::translate(
                "Draft", "Whatever was keyed or varied that this shape lacks has gone. Undo brings it back.");
        checkValues(*node, index, problems);
    }
    if (problems.empty() && (m_hasRemoved || !m_ranks.empty()))
        arrangeNodes();
    adopt({m_settings, std::move(ownNodes())}, std::move(problems));
    return m_base;
}

void Draft::adopt(Project project, Problems problems)
{
    // A refusal names a node, which is one of these or else as it was. Keeping them all would be slow.
    const std::vector<SharedNode>& known = m_base->project().nodes;
    std::unordered_map<std::size_t, SharedNode> changed;
    for (std::size_t i = 0; i < project.nodes.size(); ++i) {
        if (i >= known.size() || project.nodes[i] != known[i])
            changed.emplace(i, project.nodes[i]);
    }
    m_nodes.reset();
    SharedScene scene = problems.empty() ? m_base->recompile(std::move(project), problems) : nullptr;
    // The file must open again, and a change of rings or pivots is work for every animation.
    if (scene && !scene->sharesStructureWith(*m_base))
        scene->compileOtherAnimations(problems, [](const SharedScene& /*other*/) {});
    if (!problems.empty()) {
        const auto index = problems.front().location.nodeIndex;
        const SharedNode node = !index                     ? nullptr
                                : changed.contains(*index) ? changed.at(*index)
                                                           : known[*index];
        throw Refusal(refusalText(problems.front(), node.get()));
    }
    m_base = std::move(scene);
    m_evaluator = std::make_shared<Evaluator>(m_base);
    m_settings = m_base->settings();
    m_touched.clear();
    m_added.clear();
    m_ranks.clear();
    m_hasRemoved = false;
}

} // namespace epicycle
