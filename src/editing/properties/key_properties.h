#pragma once

#include "editing/properties/shared_properties.h"

namespace epicycle {

// The time, value and ease of the selected keys, as properties of Part::Key.

/// The value is among them only if all the keys have the same kind and unit.
std::vector<SharedProperty> keyProperties(const Document& document);
SharedValue readKeyProperty(const Document& document, const SharedProperty& property);
/// The Bézier that is nearest to the way on from the first selected key.
std::array<double, 4> bezierOfSelectedKey(const Document& document);
void changeKeyProperty(Draft& draft, const SharedProperty& property, const ValueChange& change);

} // namespace epicycle
