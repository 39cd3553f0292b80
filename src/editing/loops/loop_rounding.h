#pragma once

#include "model/project.h"

// Closing a loop by rounding what a node repeats. Each function adds what it did to `changes`, in words.
namespace epicycle {

/// The angle that each pass adds, for the actions that have one.
double* sweepOf(Action& action);

/// The smallest turn after which a node looks the same: a full ring needs only one place.
double repeatingTurn(const Node& node, const Action& action);

/// Rounds the node's total sweep about each pivot, by changing the last action that adds to it.
void roundSweeps(Node& node, const Settings& settings, bool mayChangePlaces,
                 std::vector<std::string>& changes);

/// Gives the node's flipbook the nearest rate at which it plays a whole number of times.
void roundFrameRate(Node& node, double time, double fps, std::vector<std::string>& changes);

/// Gives shots a lifetime that fits the loop, and paths whole laps.
void roundPasses(Node& node, const Settings& settings, std::vector<std::string>& changes);

} // namespace epicycle
