#pragma once

#include "format/reader_limits.h"
#include "model/problem.h"

namespace epicycle {

/// The problems found in a project's text, each at a byte offset.
class Findings {
public:
    /// Past the limit on those that are listed, a problem is only counted.
    void add(Problem problem, std::size_t offset);
    void absorb(Findings other);

    /// Adds an error after which nothing more is read.
    void stop(std::string message, std::size_t offset);

    bool hasStopped() const { return m_stopped; }
    std::size_t errors() const { return m_errors; }
    bool isFullOfErrors() const { return m_errors >= limits::listedProblems; }
    bool isFullOfWarnings() const { return m_warnings > limits::listedProblems; }

    /// Counts an unknown key, and stops the reading if there are too many to keep.
    void countUnknownKey(std::size_t offset);

    /// The problems in the order of the text, with their lines and columns.
    Problems withLines(std::string_view text) &&;

private:
    struct Finding {
        std::size_t offset = 0;
        Problem problem;
    };

    std::vector<Finding> m_findings;
    std::size_t m_errors = 0;
    std::size_t m_warnings = 0;
    std::size_t m_unknownKeys = 0;
    bool m_stopped = false;
};

/// Adds problems that know only their node, action and key, by reading the text again to find where those
/// are.
void locateInText(std::string_view text, Problems problems, Findings& findings);

} // namespace epicycle
