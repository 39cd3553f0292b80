#include "editing/animations/animation_edits.h"
#include "editing/document/clipboard.h"
#include "editing/edits/action_edits.h"
#include "editing/edits/arranging.h"
#include "editing/edits/deleting.h"
#include "editing/edits/new_actions.h"
#include "editing/edits/new_nodes.h"
#include "editing/edits/orbit_conversion.h"
#include "editing/edits/posing.h"
#include "editing/edits/reparenting.h"
#include "editing/edits/ring_expansion.h"
#include "editing/keys/key_edits.h"
#include "editing/keys/presets.h"
#include "editing/loops/loop_fixes.h"
#include "editing/patterns/emitters.h"
#include "editing/patterns/ring_presets.h"
#include "editing/patterns/vary_edits.h"
#include "editing/properties/key_properties.h"
#include "editing/properties/pattern_properties.h"
#include "editing/properties/shared_properties.h"
#include "editing/time/staggering.h"
#include "editing/time/stretching.h"
#include "format/project_writer.h"
#include "storage/project_file.h"
#include "support/documents.h"
#include "support/projects.h"
#include "support/random_project.h"
#include "support/suite.h"

#include <QRandomGenerator>
#include <QTemporaryDir>

#include <map>
#include <ranges>

namespace epicycle::testing {
namespace {

/// Makes random edits of every kind on random selections.
class Monkey {
public:
    using Move = std::function<void()>;

    Monkey(Document& document, unsigned seed)
        : m_document(document)
        , m_clipboard(document)
        , m_random(seed)
    {
        addNodeMoves();
        addActionMoves();
        addKeyMoves();
        addPatternMoves();
        addAnimationMoves();
        addProjectMoves();
    }

    const std::vector<std::pair<QString, Move>>& moves() const { return m_moves; }

    /// Returns the name of the move, which may have been refused.
    QString act()
    {
        m_time = chance() ? 0 : m_random.bounded(4.0);
        if (below(4) == 0)
            openAnyAnimation();
        m_document.select(anySelection());
        const bool isCrowded = m_document.scene()->instances().size() > 30;
        const auto& [name, move] = nodes().empty() ? m_moves[0] : isCrowded ? m_moves[1] : anyOf(m_moves);
        move();
        return name;
    }

private:
    const std::vector<SharedNode>& nodes() const { return m_document.scene()->project().nodes; }
    bool chance() { return m_random.bounded(2) == 0; }
    std::size_t below(std::size_t count) { return m_random.bounded(static_cast<quint32>(count)); }
    template <class List>
    const List::value_type& anyOf(const List& list)
    {
        return list[below(list.size())];
    }
    NodeId anyNode() { return anyOf(nodes())->id; }
    double number(double reach) { return below(8) == 0 ? 0 : m_random.bounded(2 * reach) - reach; }
    Vec2 point() { return {number(300), number(300)}; }
    Pivot anyPivot() { return chance() ? Pivot(anyNode()) : point(); }
    Moment moment() { return {m_time, chance() ? Keying::Auto : Keying::Keyed}; }

    Selection anySelection()
    {
        std::vector<SharedNode> chosen;
        std::ranges::sample(nodes(), std::back_inserter(chosen), chance() ? 1 : 3, m_random);
        Selection selection;
        const bool withActions = chance();
        for (const SharedNode& node : chosen) {
            selection.nodes.push_back(node->id);
            if (!withActions || node->actions.empty())
                continue;
            const Selection clip =
                Selection::ofClip(*m_document.scene(), {node->id, anyOf(node->actions).serial});
            std::ranges::copy(clip.actions, std::back_inserter(selection.actions));
            std::ranges::sample(clip.keys, std::back_inserter(selection.keys), 2, m_random);
        }
        return selection;
    }

    void add(const QString& name, const Edit& edit)
    {
        m_moves.emplace_back(name, [this, name, edit] { m_document.apply(name, edit); });
    }

    /// For an edit that the editor offers only on selected actions.
    void addOnActions(const QString& name, const Edit& edit)
    {
        add(name, [edit](Draft& draft) {
            draft.selection().actions = draft.selection().actionsInFocus(draft.scene());
            if (!draft.selection().actions.empty())
                edit(draft);
        });
    }

    void addOnEachAction(const QString& name, const std::function<void(Draft&, const ActionRef&)>& edit)
    {
        addOnActions(name, [edit](Draft& draft) {
            for (const ActionRef& action : std::vector(draft.selection().actions))
                edit(draft, action);
        });
    }

    void addNodeMoves()
    {
        add("Add", [this](Draft& draft) {
            const Look look = newLook(draft.scene(), anyOf(Look::prototypes()));
            addNode(draft, chance() ? "Moon #1" : "<月>", look, point());
        });
        add("Delete", deleteNodes);
        add("Ungroup", [this](Draft& draft) {
            if (chance())
                groupNodes(draft, m_time);
            draft.settle();
            ungroupNodes(draft, m_time);
        });
        add("Group", [this](Draft& draft) { groupNodes(draft, m_time); });
        add("Reparent", [this](Draft& draft) { reparent(draft, chance() ? anyNode() : NodeId(), m_time); });
        add("Reorder", [this](Draft& draft) {
            const auto side = chance() ? Draft::Side::Before : Draft::Side::After;
            moveBeside(draft, side, anyNode(), m_time);
        });
        add("Duplicate", [this](Draft& draft) { duplicateNodes(draft, m_time); });
        add("Make ring", [this](Draft& draft) { draft.edit(anyNode()).copies = 2; });
        add("Expand ring", [this](Draft& draft) {
            draft.selection() = {{std::ranges::max(nodes(), {}, &Node::copies)->id}};
            expandRings(draft);
        });
        add("Rotate around point", [this](Draft& draft) {
            const auto [pivot, angle, mode] =
                std::tuple{point(), number(400), static_cast<RotationMode>(below(3))};
            rotateSelectionAround(draft, pivot, angle, mode, moment());
        });
        add("Turn and scale", [this](Draft& draft) {
            std::vector<PoseTarget> targets = targetsOfSelection(draft, m_time);
            for (PoseTarget& target : targets) {
                target.turn = number(400);
                target.stretch = {number(2), number(2)};
            }
            poseInstances(draft, std::move(targets), moment());
        });
        m_moves.emplace_back("Drag", [this] {
            const Moment when = moment();
            for (int step = 0; step < 2; ++step)
                m_document.preview([&](Draft& draft) { moveSelection(draft, point(), when); });
            below(4) == 0 ? m_document.cancelPreview() : m_document.commitPreview("Drag");
        });
    }

    void addActionMoves()
    {
        for (const Action& prototype : Action::prototypes()) {
            if (prototype.type().isKeys())
                continue;
            add(std::string(prototype.type().key).c_str(), [this, &prototype](Draft& draft) {
                prototype.type().circles() ? addCirclingAction(draft, prototype, anyPivot(), m_time)
                                           : addPlainAction(draft, prototype, m_time);
            });
        }
        add("Swing", [this](Draft& draft) { addSwing(draft, anyPivot(), m_time); });
        addOnActions("Delete actions", deleteActions);
        addOnActions("Duplicate actions", duplicateActions);
        addOnActions("Shift", [this](Draft& draft) { shiftActions(draft, number(2)); });
        addOnActions("Trim start", [this](Draft& draft) { trimActions(draft, Edge::Start, number(2)); });
        addOnActions("Trim end", [this](Draft& draft) { trimActions(draft, Edge::End, number(2)); });
        addOnActions("Move to node", [this](Draft& draft) { moveActionsTo(draft, anyNode()); });
        addOnActions("Reverse", reverseSelection);
        addOnActions("Switch form", switchForms);
        addOnActions("Convert to orbit", convertToOrbits);
        addOnEachAction("Change pivot", [this](Draft& draft, const ActionRef& action) {
            if (draft.action(action).type().circles())
                setPivot(draft, action, anyPivot(), m_time);
        });
    }

    void addKeyMoves()
    {
        for (const Preset& preset : presets())
            add(preset.label, [this, &preset](Draft& draft) { applyPreset(draft, preset, m_time); });
        add("Diamond", [this](Draft& draft) {
            if (const auto properties = propertiesOf(anyOf(std::array{Part::Node, Part::Look, Part::Action}));
                !properties.empty())
                setSharedKey(draft, anyOf(properties), m_time, below(4) > 0);
        });
        add("Delete keys", deleteActionsAndKeys);
        add("Move keys", [this](Draft& draft) { shiftActions(draft, number(2)); });
        add("Duplicate keys", [this](Draft& draft) { duplicateKeys(draft, m_time); });
        add("Add a key on a curve", [this](Draft& draft) {
            if (!draft.selection().keys.empty())
                addKeyToClip(draft, ActionRef(draft.selection().keys.front().clip), m_time);
        });
        add("Stretch", [this](Draft& draft) {
            if (chance())
                draft.selection() = {};
            stretchTime(draft, 0.5 + m_random.bounded(1.0));
        });
        add("Stagger", [this](Draft& draft) { staggerSelection(draft, number(0.5)); });
    }

    void addPatternMoves()
    {
        add("Copies",
            [this](Draft& draft) { applyRingPreset(draft, anyOf(ringPresets()), anyPivot(), m_time); });
        add("Emitter", [this](Draft& draft) {
            addEmitter(draft, static_cast<EmitPattern>(below(4)), anyPivot(), m_time);
        });
        add("Let go", [this](Draft& draft) { addRelease(draft, m_time, chance()); });
        add("Space evenly", [this](Draft& draft) { spaceEvenly(draft, anyPivot(), {m_time}); });
        add("Vary", [this](Draft& draft) {
            for (const NodeId& id : draft.selection().nodes)
                addVary(draft.edit(id), anyOf(offeredVariables(draft.node(id))));
        });
    }

    void openAnyAnimation() { m_document.openAnimation(below(m_document.settings().animations.size())); }

    void addAnimationMoves()
    {
        add("New animation", addAnimation);
        add("Duplicate animation", duplicateAnimation);
        add("Move animation", [this](Draft& draft) { moveAnimation(draft, below(3)); });
        add("Loop from", [this](Draft& draft) { loopFrom(draft, m_time); });
        for (int weight = 0; weight < 2; ++weight)
            add("Delete animation", deleteAnimation);
    }

    std::vector<SharedProperty> propertiesOf(Part part)
    {
        if (part == Part::Key)
            return keyProperties(m_document);
        const auto actions = std::make_shared<std::vector<ActionRef>>(
            m_document.selection().actionsInFocus(*m_document.scene()));
        std::vector<SharedProperty> properties = sharedProperties(m_document, part, actions);
        if (part == Part::Action && !actions->empty())
            properties.insert(
                properties.end(), 3,
                speedProperty(actions, chance() ? Unit::DegreesPerSecond : Unit::PixelsPerSecond));
        if (part == Part::Action && actions->size() == 1)
            addPatternProperties(properties, *findAction(*m_document.scene(), actions->front()), actions);
        if (const auto nodes = m_document.selectedNodes(); part == Part::Node && nodes.size() == 1) {
            std::ranges::copy(ringProperties(), std::back_inserter(properties));
            for (std::size_t entry = 0; entry < m_document.scene()->node(nodes.front()).vary.size(); ++entry)
                std::ranges::copy(varyProperties(m_document.scene()->node(nodes.front()), entry),
                                  std::back_inserter(properties));
        }
        return properties;
    }

    void addProjectMoves()
    {
        using enum Part;
        for (const Part part : {Settings, Animation, Stage, Node, Look, Trail, Link, Route, Action, Key})
            add(QStringLiteral("Property of part %1").arg(static_cast<int>(part)),
                [this, part](Draft& draft) { changeProperty(draft, part); });
        add("Marker", [this](Draft& draft) {
            std::vector<Marker>& markers = draft.animation().markers;
            markers.size() > 2 ? markers.pop_back() : markers.push_back({m_time, "\"Hit\"\n"});
        });
        add("Close the loop", [this](Draft& draft) {
            // Of the selected nodes alone: a whole random project seldom has a fix, and the search is long.
            Draft part(m_document.scene(), draft.selection());
            deleteOtherNodes(part, m_time);
            if (part.settle()->instances().size() > 6)
                return;
            if (const auto fixes = findLoopFixes(part.settle()); !fixes.empty())
                draft.replace(anyOf(fixes).project);
        });
        m_moves.emplace_back("Paste", [this] {
            m_clipboard.copy(m_time);
            if (chance())
                m_clipboard.forgetOriginals(); // As if it came from another editor.
            openAnyAnimation();
            m_document.select(anySelection());
            m_clipboard.paste(m_time);
        });
    }

    void changeProperty(Draft& draft, Part part)
    {
        const auto properties = propertiesOf(part);
        if (properties.empty())
            return;
        const SharedProperty& property = anyOf(properties);
        Value value = randomValue(property.info, property.kind, {anyNode()}, m_random.generate());
        // Now and then an end of the range. Not of the count of copies, which would only make the test slow.
        const double extreme =
            anyOf(std::array{0.0, property.info.range.min, property.info.range.max, 1e-300});
        if (property.kind == Kind::Number && below(4) == 0)
            value = extreme;
        else if (property.kind == Kind::Vector && below(4) == 0)
            value = Vec2{extreme, extreme};
        else if (property.info.key == "copies")
            value = 3.0;
        changeShared(draft, property, [&value](const Value& /*old*/) { return value; }, moment());
    }

    Document& m_document;
    Clipboard m_clipboard;
    QRandomGenerator m_random;
    double m_time = 0;
    std::vector<std::pair<QString, Move>> m_moves;
};

std::string bytesOf(const Document& document)
{
    return writeProject(document.scene()->project());
}

class MonkeyTest : public QObject {
    Q_OBJECT

private slots:
    void anyEditsSaveReopenUndoAndRedo()
    {
        const unsigned seeds = std::max(10, qEnvironmentVariableIntValue("EPICYCLE_MONKEY_SEEDS"));
        const QTemporaryDir folder;
        const QString file = folder.filePath("monkey.epicycle");
        std::map<QString, int> landed;
        for (unsigned seed = 0; seed < seeds; ++seed) {
            Document document;
            document.reset(sceneOf(randomProject(seed)), file);
            Monkey monkey(document, seed);
            for (const auto& [name, move] : monkey.moves())
                landed.try_emplace(name);

            std::vector<std::string> texts{bytesOf(document)};
            while (texts.size() <= 300) {
                const QString name = monkey.act();
                const QByteArray place =
                    QStringLiteral("Seed %1, step %2: %3").arg(seed).arg(texts.size()).arg(name).toUtf8();
                if (document.history().count() < std::ssize(texts)) {
                    QVERIFY2(bytesOf(document) == texts.back(), place);
                    continue;
                }
                ++landed[name];
                texts.push_back(bytesOf(document));
                const SharedScene read = readProject(texts.back()).scene;
                QVERIFY2(read && writeProject(read->project()) == texts.back(), place);
                if (texts.size() % 25 == 0) {
                    QVERIFY2(!saveDocument(document, file) && readFile(file).toStdString() == texts.back(),
                             place);
                    document.reload(sceneInFile(file)->project());
                    QVERIFY2(bytesOf(document) == texts.back() && !document.isModified(), place);
                    // It is a step if it dropped what a file does not hold, such as an image's fill.
                    texts.resize(document.history().count() + 1, std::string(texts.back()));
                }
            }
            for (const std::string& text : texts | std::views::reverse) {
                QVERIFY2(bytesOf(document) == text, QByteArray::number(seed));
                document.openAnimation(text.size() % 2);
                document.undo();
            }
            for (const std::string& text : texts) {
                QVERIFY2(bytesOf(document) == text, QByteArray::number(seed));
                document.redo();
            }
        }
        for (const auto& [name, count] : landed)
            QVERIFY2(count > 0, qPrintable(name + " never changed anything"));
    }
};

EPICYCLE_SUITE(MonkeyTest)

} // namespace
} // namespace epicycle::testing

#include "monkey_test.moc"
