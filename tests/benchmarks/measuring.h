#pragma once

#include "benchmarks/swarm.h"

#include <QString>

#include <functional>

class QQuickWindow;

// Each of the measure functions runs in a process of its own, and reports figures by name.
namespace epicycle::benchmarks {

void measureEngine(const Swarm& swarm);
void measureCanvas(const Swarm& swarm);
void measureEditor(const QString& file);
void measurePanels(const Swarm& swarm);
void measureWholeTrail(const QString& file);
void measureTimeline(const Swarm& swarm);
void measureRlottie(const Swarm& swarm);

/// Prints a line for scripts/bench.py.
void report(const std::string& name, double value);

/// The most that the process has held so far.
void reportPeakMemory(const std::string& name);

double millisecondsOf(const std::function<void()>& work);

double medianOf(std::vector<double> values);

/// Repeats the work for about a second, and at least five times. Each is given a random time in the swarm.
double medianMilliseconds(const std::function<void(double time)>& work);

/// Handles events until the window has shown a new frame.
void awaitFrame(QQuickWindow& window);

/// Reports how long a step takes until its frame is shown, and as NAMEBeforeDrawing, until the frame is
/// handed to the renderer. That part is all that would be left with a fast GPU.
void reportSteps(const std::string& name, QQuickWindow& window, const std::function<void(double time)>& step);

/// Throws unless a peer has a body where Epicycle has it.
void requireSamePlace(const Swarm& swarm, double time, const std::function<Vec2(int body)>& positionOnStage);

} // namespace epicycle::benchmarks
