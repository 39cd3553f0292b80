#pragma once

#include "motion/batch/stream.h"

namespace epicycle::batch {

/// The instances whose one action is an emit, in blocks as a Stream has them. Each remembers where its latest
/// shots were fired, since finding the pivot at another time is most of the work.
class Shots {
public:
    /// Gives the space of an instance's pivot, in that of its parent, at a time that may be before 0.
    using SourceAt = std::function<Affine(const Instance&, const Step&, double time)>;

    static bool canTake(const Instance& instance, const Step& step)
    {
        return step.action->type().emits && !instance.poseKeys && instance.delay == 0;
    }

    /// Returns the instance's lane, counted through all blocks. Both must outlive this.
    unsigned add(const Instance& instance, const Step& step, bool projectLoops);
    void closeBlock();

    const Results& resultsOf(std::size_t block, double time, const SourceAt& sourceAt);

    struct Record {
        double wait, start, duration, repeat, hasAlwaysRun;
        double rotation, scaleX, scaleY, opacity;
        double speed, radius, acceleration, curl, gravityX, gravityY, upright, endScale, endOpacity;
    };
    struct Muzzles {
        Column passes, x, y, direction;
    };

private:
    using Member = std::pair<const Instance*, const Step*>;

    struct Block {
        Lanes<Record> records;
        std::vector<Member> members;
        bool isPlain = true; ///< All fly outward, with no ease.
        std::array<Muzzles, 4> fired; ///< By the count of passes.
    };

    std::vector<Record> m_nextRecords;
    std::vector<Member> m_nextMembers;
    ColumnStore m_columns;
    std::vector<Block> m_blocks;
    std::pair<std::size_t, double> m_solved{0, -1}; ///< The block and the time of the results.
    Results m_results;
};

} // namespace epicycle::batch
