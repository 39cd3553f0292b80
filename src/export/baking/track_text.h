#pragma once

#include "export/baking/baked_nodes.h"
#include "export/baking/source_text.h"

namespace epicycle {

using Quoter = QString (*)(const QString&);

constexpr int valueDecimals = 12; // The keyframes have already been rounded as far as they can be.

/// `shape` has %1 where a keyframe's numbers go.
QStringList keyTexts(const Track& track, const QString& shape, const QString& hold);

/// An object with these members, and one for each of the node's tracks, as resources/engines/tracks.js reads
/// them.
QString javaScriptTracks(const BakedNode& node, QStringList constants);

/// `shape` has %1 where an event's time and name go.
QString eventsOf(const BakedAnimation& animation, const QString& shape, Quoter quoted);

/// A comment that lists the animations and their events.
QString summaryOf(std::span<const BakedAnimation> animations, Quoter quoted);

} // namespace epicycle
