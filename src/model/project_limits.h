#pragma once

#include <cstddef>

/// Past one of these a project is refused, so that no file can exhaust memory or time.
namespace epicycle::limits {

constexpr std::size_t fileBytes = std::size_t{256} << 20;
constexpr std::size_t jsonNesting = 64;
constexpr std::size_t jsonValuesInPart = 1'000'000; ///< In one node, and in all that is outside the nodes.
constexpr std::size_t nodes = 500'000; ///< Copies counted.
constexpr std::size_t actions = 2'000'000; ///< Copies counted.
constexpr std::size_t actionsOnNode = 2'000;
constexpr std::size_t animations = 100;
constexpr std::size_t nodesTimesAnimations = 5'000'000; ///< Copies counted.
constexpr std::size_t keys = 1'000'000;
constexpr std::size_t keysOnNode = 50'000;
constexpr std::size_t varyOnNode = 100;
constexpr std::size_t valuesInVary = 10'000;
constexpr std::size_t variedValues = 2'000'000; ///< The entries of `vary`, copies counted.
constexpr std::size_t pathPoints = 5'000;
constexpr int dashesInLine = 10'000; ///< Not refused: a line with more is drawn solid.
constexpr int chainLength = 2'000;
constexpr int spikeBallsAlongChain = 100; ///< Emits count too.
/// Actions applied while finding where every pivot is at each action's start and end.
constexpr std::size_t compileWork = 400'000'000;
constexpr double seconds = 86'400;
constexpr double magnitude = 1e9;
constexpr int pictureSide = 16'384;

} // namespace epicycle::limits
