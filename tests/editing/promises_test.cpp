#include "editing/actions/start_turn.h"
#include "editing/document/clipboard.h"
#include "editing/edits/action_edits.h"
#include "editing/edits/new_actions.h"
#include "editing/edits/new_nodes.h"
#include "editing/edits/orbit_conversion.h"
#include "editing/edits/reparenting.h"
#include "editing/edits/ring_expansion.h"
#include "editing/keys/key_clips.h"
#include "format/project_writer.h"
#include "motion/analysis/warnings.h"
#include "support/documents.h"
#include "support/projects.h"
#include "support/random_project.h"
#include "support/suite.h"

#include <QRandomGenerator>

// Each edit that promises not to move things keeps that promise on random projects, or refuses with a reason.
namespace epicycle::testing {
namespace {

struct Tolerance {
    double pixels = 0.6;
    double degrees = 0.3;
};

/// One edit on one random project. Its checks note the first difference that they find.
struct Trial : Editing {
    Trial(unsigned seed, bool hasKeys)
        : Editing(sceneOf(randomAnimation(seed, hasKeys)))
        , random(seed)
    {
    }

    const Node& anyNode()
    {
        return before->node(random.bounded(static_cast<int>(before->project().nodes.size())));
    }
    double anyTime() { return random.bounded(2) == 0 ? 0 : random.bounded(4.0); }

    /// None if the project has no action for which the condition holds.
    std::optional<ActionRef> anyAction(const std::function<bool(const Action&)>& condition)
    {
        std::vector<ActionRef> found;
        for (const SharedNode& node : before->project().nodes) {
            for (const Action& action : node->actions) {
                if (!action.type().isKeys() && condition(action))
                    found.push_back({node->id, action.serial});
            }
        }
        return found.empty() ? std::nullopt
                             : std::optional(found[random.bounded(static_cast<int>(found.size()))]);
    }

    void compareAt(double time, const std::string& oldId, const std::string& newId, Tolerance tolerance = {})
    {
        const Affine old = Evaluator(before).placement(instanceOf(*before, oldId), time).transform;
        const Affine now = Evaluator(scene()).placement(instanceOf(*scene(), newId), time).transform;
        constexpr double leastScale = 0.05; // Below it, the rounding of a saved number is all that shows.
        const double twist =
            std::max(length(now.xAxis - old.xAxis) / std::max(length(old.xAxis), leastScale),
                     length(now.yAxis - old.yAxis) / std::max(length(old.yAxis), leastScale));
        if (fault.isEmpty()
            && (length(now.origin - old.origin) > tolerance.pixels || toDegrees(twist) > tolerance.degrees))
            fault = QString::asprintf("%s is %g px and %g degrees out at %g s", newId.c_str(),
                                      length(now.origin - old.origin), toDegrees(twist), time);
    }

    void compare(const std::string& oldId, const std::string& newId, double until = 4,
                 Tolerance tolerance = {})
    {
        for (int i = 0; i < 40 && until > 0; ++i)
            compareAt(random.bounded(until), oldId, newId, tolerance);
    }

    /// Every instance that both scenes have, but those of the nodes that are marked.
    void compareAll(const std::vector<bool>& skipped = {})
    {
        for (InstanceIndex instance = 0; instance < std::ssize(before->instances()); ++instance) {
            const std::string id = before->idOf(instance);
            if ((skipped.empty() || !skipped[before->instances()[instance].node])
                && scene()->findInstance(id) != noIndex)
                compare(id, id);
        }
    }

    std::string firstCopy(const NodeId& id) const
    {
        return before->idOf(before->firstInstance(before->graph().find(id)));
    }

    std::vector<bool> dependantsOf(const NodeId& id) const
    {
        const NodeIndex node = before->graph().find(id);
        return before->graph().dependantsOf({&node, 1});
    }

    bool isStill(NodeId id) const
    {
        for (; !id.empty(); id = nodeOf(*before, id).parent) {
            if (!nodeOf(*before, id).actions.empty()
                || before->graph().ring(before->graph().find(id)) != noIndex)
                return false;
        }
        return true;
    }

    SharedScene before = scene();
    QRandomGenerator random;
    QString fault;
};

/// False if the project has nothing to try the edit on.
using Attempt = bool (*)(Trial&);

bool convert(Trial& trial)
{
    const auto action = trial.anyAction([](const Action& any) { return any.as<RotateAround>(); });
    if (action && trial.applyTo(*action, convertToOrbits))
        trial.compareAll();
    return action.has_value();
}

// The orbit is smooth, and does not lag, so it may be up to two tics ahead.
bool convertSpikeBall(Trial& trial)
{
    const auto action = trial.anyAction([&trial](const Action& any) {
        return any.as<SpikeBall>() && any.pivotNode()
               && nodeOf(*trial.before, *any.pivotNode()).actions.empty() && trial.isStill(*any.pivotNode());
    });
    if (!action || !trial.isStill(nodeOf(*trial.before, action->node).parent))
        return false;
    const double perTic =
        std::abs(findAction(*trial.before, *action)->as<SpikeBall>()->speed.degreesPerTic());
    const std::string id = trial.firstCopy(action->node);
    double scale = 0;
    for (int tenths = 0; tenths <= 40; ++tenths) {
        const Vec2 now = poseOf(trial.before, id, tenths / 10.0).scale;
        scale = std::max({scale, std::abs(now.x), std::abs(now.y)});
    }
    if (trial.applyTo(*action, convertToOrbits))
        trial.compare(id, id, 4, {1 + 2 * toRadians(perTic) * 12 * perTic * scale, 1 + 2 * perTic});
    return true;
}

bool switchForm(Trial& trial)
{
    const auto action = trial.anyAction([](const Action& any) { return any.type().hasTwoForms; });
    if (action && trial.applyTo(*action, switchForms)) {
        trial.compareAll();
        if (findAction(*trial.scene(), *action)->type().replays
            == findAction(*trial.before, *action)->type().replays)
            trial.fault = "the form is as it was";
    }
    return action.has_value();
}

bool reverseTwice(Trial& trial)
{
    const auto action = trial.anyAction(
        [](const Action& any) { return any.type().moves() || any.type().changes == PosePart::Rotation; });
    if (!action || !trial.applyTo(*action, reverseActions))
        return action.has_value();
    trial.compare(trial.firstCopy(action->node), trial.firstCopy(action->node),
                  findAction(*trial.before, *action)->timing.start - 0.03);
    if (trial.applyTo(*action, reverseActions))
        trial.compareAll();
    return true;
}

bool expand(Trial& trial)
{
    const auto ring = std::ranges::max(trial.before->project().nodes, {}, &Node::copies);
    if (ring->copies == 1 || !trial.apply({{ring->id}}, expandRings))
        return ring->copies > 1;
    const std::vector<bool> isMember = trial.dependantsOf(ring->id);
    trial.compareAll(isMember);
    for (const SharedNode& node : trial.before->project().nodes) {
        for (int copy = 0; copy < ring->copies && isMember[trial.before->graph().find(node->id)]; ++copy)
            trial.compare(node->id + '#' + std::to_string(copy),
                          copy == 0 ? node->id : node->id + '-' + std::to_string(copy + 1));
    }
    return true;
}

// Under a parent that moves, a node keeps its place only at the playhead, and then goes along.
bool changeParent(Trial& trial)
{
    const Node& node = trial.anyNode();
    const NodeId parent = trial.random.bounded(4) == 0 ? NodeId() : trial.anyNode().id;
    const double time = trial.anyTime();
    if (parent == node.parent
        || (!parent.empty() && trial.dependantsOf(node.id)[trial.before->graph().find(parent)]))
        return false;
    if (!trial.apply({{node.id}}, [&](Draft& draft) { reparent(draft, parent, time); }))
        return true;
    if (trial.isStill(parent) && trial.isStill(node.parent))
        trial.compareAll();
    const auto firstCopy = [&node](const Scene& scene) {
        return scene.idOf(scene.firstInstance(scene.graph().find(node.id)));
    };
    trial.compareAt(time, firstCopy(*trial.before), firstCopy(*trial.scene()), {.degrees = endless});
    return true;
}

bool groupAndUngroup(Trial& trial)
{
    Selection siblings;
    const NodeId parent = trial.anyNode().parent;
    for (const SharedNode& node : trial.before->project().nodes) {
        if (node->parent == parent && (siblings.nodes.empty() || trial.random.bounded(2) == 0))
            siblings.nodes.push_back(node->id);
    }
    if (!trial.apply(siblings, [&trial](Draft& draft) { groupNodes(draft, trial.anyTime()); }))
        return true;
    trial.compareAll();
    if (trial.apply({{"group"}}, [&trial](Draft& draft) { ungroupNodes(draft, trial.anyTime()); }))
        trial.compareAll();
    return true;
}

bool ungroup(Trial& trial)
{
    const Node& group = trial.anyNode();
    if (!group.actions.empty()
        || std::ranges::count(trial.before->project().nodes, group.id, &Node::parent) == 0)
        return false;
    if (trial.apply({{group.id}}, [&trial](Draft& draft) { ungroupNodes(draft, trial.anyTime()); }))
        trial.compareAll();
    return true;
}

bool duplicate(Trial& trial)
{
    if (trial.apply({{trial.anyNode().id}},
                    [&trial](Draft& draft) { duplicateNodes(draft, trial.anyTime()); }))
        trial.compareAll();
    return true;
}

bool paste(Trial& trial)
{
    const Node& node = trial.anyNode();
    Clipboard clipboard(trial.document);
    trial.document.select({{node.id}});
    if (!clipboard.copy(trial.anyTime()))
        return true;
    clipboard.paste(0);
    trial.compareAll();
    const std::string old = trial.firstCopy(node.id);
    if (trial.refusal.isEmpty())
        trial.compare(old, node.id + "-2" + old.substr(node.id.size()));
    return true;
}

/// Nothing changes before the selected action starts, and the node does not jump there.
void checkAdded(Trial& trial, const NodeId& node)
{
    const Action& added = *findAction(*trial.scene(), trial.document.selection().actions.at(0));
    if (trial.scene()->findInstance(trial.firstCopy(node)) == noIndex)
        return; // It circles a ring now, and so has copies.
    // A spike ball faces away from its centre, as in the game, and has a whole radius.
    Tolerance atStart = takesStartTurn(added) || added.isTilted() ? Tolerance{4, endless} : Tolerance{};
    if (followsSpikeBall(nodeOf(*trial.scene(), node), added))
        atStart.pixels = endless; // It is a tic further on, which SequencesTest measures.
    const InstanceIndex first = instanceOf(*trial.before, trial.firstCopy(node));
    // A delayed copy looks back round the loop, and so sees the new action early.
    const Node& ring = nodeOf(*trial.before, node);
    const bool isOverriddenByBall = std::ranges::any_of(ring.actions, [&added](const Action& ball) {
        return ball.type().runsOnTics && hasReached(added.timing.start, ball.timing.start)
               && !hasReached(added.timing.start, ball.timing.end());
    });
    const int copies = ring.delay > 0 || trial.notice.contains("lay on one another") ? 1 : ring.copies;
    for (int copy = 0; copy < copies; ++copy) {
        const std::string id = trial.before->idOf(first + copy);
        trial.compare(id, id, added.timing.start - 0.03); // A smooth ball looks a tic ahead.
        const bool mayJump = (copy > 0 || !added.id.empty() || isOverriddenByBall)
                             && (!findWarnings(trial.scene()).empty()
                                 || poseOf(trial.scene(), id, added.timing.start).opacity == 0);
        // Keys on its progress may themselves begin with a jump, and copies that differ cannot all join.
        if (added.timing.start > 0 && !mayJump && ring.vary.empty()
            && clipsOn(nodeOf(*trial.scene(), node), {Part::Action, "progress", added.serial}).empty())
            trial.compareAt(added.timing.start, id, id, atStart);
    }
}

bool add(Trial& trial)
{
    const Node& node = trial.anyNode();
    const Action& prototype = Action::prototypes()[trial.random.bounded(
        static_cast<int>(Action::prototypes().size()) - 1)]; // Not keys.
    if (prototype.type().emits || prototype.as<FollowPath>())
        return false; // They take the node elsewhere.
    const NodeId centre = trial.anyNode().id;
    const Pivot pivot =
        trial.dependantsOf(node.id)[trial.before->graph().find(centre)] ? Pivot(Vec2{30, -70}) : centre;
    if (trial.apply({{node.id}}, [&](Draft& draft) {
            prototype.type().circles() ? addCirclingAction(draft, prototype, pivot, trial.anyTime())
                                       : addPlainAction(draft, prototype, trial.anyTime());
        }))
        checkAdded(trial, node.id);
    return true;
}

bool duplicateClip(Trial& trial)
{
    const auto action = trial.anyAction([](const Action& any) {
        return any.timing.end() < 3.9 && any.timing.duration > 0 && !any.type().emits
               && !any.as<FollowPath>();
    });
    if (action && trial.applyTo(*action, duplicateActions))
        checkAdded(trial, action->node);
    return action.has_value();
}

/// With the least share of attempts that must not be refused, since refusing always would keep every promise.
const std::map<QString, std::pair<Attempt, double>> attempts{
    {"convert to orbit", {convert, 0.65}},   {"convert a spike ball", {convertSpikeBall, 0.5}},
    {"switch By and To", {switchForm, 0.6}}, {"reverse twice", {reverseTwice, 1}},
    {"expand a ring", {expand, 0.8}},        {"reparent", {changeParent, 0.9}},
    {"group", {groupAndUngroup, 0.95}},      {"ungroup", {ungroup, 0.3}},
    {"duplicate", {duplicate, 1}},           {"paste", {paste, 1}},
    {"add an action", {add, 0.9}},           {"duplicate a clip", {duplicateClip, 0.9}}};

class PromisesTest : public QObject {
    Q_OBJECT

private slots:
    void anEditKeepsTheMotionOrRefuses_data()
    {
        QTest::addColumn<QString>("edit");
        QTest::addColumn<bool>("hasKeys");
        for (const auto& [name, attempt] : attempts) {
            QTest::newRow(qPrintable(name)) << name << false;
            QTest::newRow(qPrintable(name + " with keys")) << name << true;
        }
    }

    void anEditKeepsTheMotionOrRefuses()
    {
        QFETCH(const QString, edit);
        QFETCH(const bool, hasKeys);
        const auto [attempt, plainShare] = attempts.at(edit);
        const double leastShareMade = plainShare * (hasKeys ? 0.7 : 1);
        const unsigned seeds =
            std::max(hasKeys ? 1500 : 300, qEnvironmentVariableIntValue("EPICYCLE_PROMISE_SEEDS"));
        int tried = 0;
        int made = 0;
        for (unsigned seed = 0; seed < seeds; ++seed) {
            Trial trial(seed, hasKeys);
            if (!attempt(trial))
                continue;
            ++tried;
            made += trial.refusal.isEmpty() ? 1 : 0;
            if (!trial.fault.isEmpty()) {
                qInfo("%s", writeProject(trial.before->project()).c_str());
                qInfo("%s", writeProject(trial.scene()->project()).c_str());
            }
            QVERIFY2(trial.fault.isEmpty(), qPrintable(QString("seed %1: %2").arg(seed).arg(trial.fault)));
        }
        QVERIFY2(tried >= 10 && made >= leastShareMade * tried,
                 qPrintable(QString("%1 of %2 were made").arg(made).arg(tried)));
        qInfo("%d of %d were made", made, tried);
    }
};

EPICYCLE_SUITE(PromisesTest)

} // namespace
} // namespace epicycle::testing

#include "promises_test.moc"
