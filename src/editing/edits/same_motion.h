#pragma once

#include "editing/document/draft.h"

// An edit that promises to keep the motion checks that it has, and otherwise refuses. So it needs no list of
// the cases that it cannot handle, and it stays true for a new type of action.
namespace epicycle {

/// By default, what cannot be seen.
struct MotionTolerance {
    double pixels = 0.25;
    double degrees = 0.1;
};

class MotionComparison {
public:
    enum class Space : std::uint8_t { Parent, Stage };

    /// The draft is settled, and its scene is the one after the edit.
    MotionComparison(const SharedScene& before, Draft& draft, Space space);

    /// The times at which to compare the two: spread over the project, and near each action's start and end.
    std::vector<double> timesFor(InstanceIndex before, InstanceIndex after) const;

    /// How the two differ, such as "Moon would be 12 px away at 1.5 s". Empty if they do not.
    QString difference(InstanceIndex before, InstanceIndex after, MotionTolerance tolerance = {});
    QString differenceAt(InstanceIndex before, InstanceIndex after, double time,
                         MotionTolerance tolerance = {});

    /// The same for a few copies of a node that is in both scenes.
    QString differenceOfNode(const NodeId& id, MotionTolerance tolerance = {});

private:
    Evaluator m_before;
    Evaluator m_after;
    Space m_space;
};

/// Up to eight numbers from 0 up to `count`, the first and the last among them.
std::vector<int> sampleOfCopies(int count);

/// Throws a Refusal that gives the reason and the difference, if there is one.
void refuseIfDifferent(const QString& difference, const QString& reason);

} // namespace epicycle
