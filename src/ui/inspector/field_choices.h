#pragma once

#include "editing/document/document.h"
#include "editing/properties/shared_properties.h"

#include <QCoreApplication>
#include <QVariantList>

namespace epicycle {

/// The entries in a field's drop-down.
class FieldChoices {
    Q_DECLARE_TR_FUNCTIONS(FieldChoices)

public:
    // No node's id has a #.
    static constexpr auto pickOnCanvas = "#pick";
    static constexpr auto bezierKey = "#bezier";

    static QVariantList of(const SharedProperty& property, const Document& document);

private:
    static QVariantList ofNodes(const SharedProperty& property, const Document& document);
};

} // namespace epicycle
