#pragma once

#include <cstdint>
#include <unordered_map>

namespace epicycle {

/// lottie-android keeps eases under a hash of their handles, and takes two with the same hash for one. This
/// moves a file's handles by a hair, where needed, so that different eases have different hashes.
class LottieEases {
public:
    /// The heights of the handles, which are at a third and two thirds of the way across.
    struct Handles {
        double y1 = 0;
        double y2 = 0;
    };

    /// Numbers in the file are whole multiples of one over this.
    static constexpr double stepsInUnit = 1e6;

    LottieEases();

    /// What to write in place of these handles.
    Handles add(Handles wanted);

    /// False once an ease has found no free hash near enough.
    bool areDistinct() const { return m_areDistinct; }

private:
    std::unordered_map<std::int32_t, Handles> m_byHash;
    bool m_areDistinct = true;
};

} // namespace epicycle
