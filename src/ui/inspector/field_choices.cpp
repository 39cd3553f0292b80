#include "ui/inspector/field_choices.h"

#include "editing/wording.h"
#include "render/qt_conversions.h"
#include "ui/entry.h"

namespace epicycle {

QVariantList FieldChoices::of(const SharedProperty& property, const Document& document)
{
    if (property.kind == Kind::Node || property.kind == Kind::Pivot)
        return ofNodes(property, document);
    if (property.isSpeed()) // In the order of Preferences::SpeedUnit.
        return {Entry{"0", Wording::unit(Unit::DegreesPerSecond), tr("degrees a second")},
                Entry{"1", Wording::unit(Unit::SecondsPerTurn), tr("seconds a turn")},
                Entry{"2", Wording::unit(Unit::PixelsPerSecond), tr("pixels a second")}};
    QVariantList entries;
    for (const Choice& choice : property.info.choices)
        entries << Entry{toQt(choice.key), Wording::ofModel(choice.label)};
    if (property.kind == Kind::Ease) {
        for (const std::string_view name : Ease::names())
            entries << Entry{toQt(name), Wording::ease(Ease::named(name).value_or(Ease{}))};
        entries.insert(1, Entry{bezierKey, tr("Bézier")});
        if (property.part == Part::Key) {
            entries.insert(1, Entry{"hold", tr("Hold")});
            entries.insert(1, Entry{"smooth", tr("Smooth")});
        }
    }
    return entries;
}

QVariantList FieldChoices::ofNodes(const SharedProperty& property, const Document& document)
{
    const Scene& scene = *document.scene();
    const std::vector<bool> follows =
        scene.graph().dependantsOf(indicesOf(scene, document.selection().nodes));
    QVariantList entries{property.kind == Kind::Pivot || property.info.required
                             ? Entry{pickOnCanvas, tr("Pick on the canvas…")}
                             : Entry{{}, tr("None")}};
    for (NodeIndex node = 0; node < std::ssize(follows); ++node) {
        if (!document.isSelected(node))
            entries << Entry{toQt(scene.node(node).id), toQt(scene.node(node).displayName()),
                             follows[node] ? tr("follows this one") : QString(), !follows[node]};
    }
    return entries;
}

} // namespace epicycle
