#pragma once

#include "motion/analysis/route_line.h"

// Whether two states of a node can be told apart by eye, apart from where they are.
namespace epicycle {

/// Whether the part is a look, or a line that the node draws.
bool isDrawn(const Node& node, Part part);

bool looksAlike(const Keyable& property, const Components& a, const Components& b);

/// An offset that repeats becomes a point on a circle, so that whole periods count as nothing.
Components asSeen(const Keyable& property, const Components& value, const StrokePattern& pattern);

/// How far it reaches in each of a few directions.
std::vector<double> reachOf(const RouteLine& route);

/// The label of a varied property in which two copies of a node differ, unless keys have taken it over.
std::string_view variedDifference(const Scene& scene, InstanceIndex a, InstanceIndex b);

/// A star's points, a ball's spikes or an image's symmetry. Otherwise 1.
int teethOf(const Look& look);

/// The least turn after which it looks the same, or 0 for any.
double symmetryOf(const Look& look);

} // namespace epicycle
