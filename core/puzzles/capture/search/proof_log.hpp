#pragma once

#include "core/base/json_text.hpp"
#include "core/lp/linear_program.hpp"
#include "core/puzzles/capture/cuts/cut.hpp"

#include <atomic>
#include <deque>
#include <memory>
#include <mutex>
#include <optional>

namespace chessplan::capture {

/// Why no routes are below a bound, for a certificate. Null if that was not kept.
using Steps = std::shared_ptr<const JsonText>;

Steps stepsOfTable();
Steps stepsOfForest(const std::vector<std::int64_t>& tolls = {});

/// Writes down what branch-and-cut does for one target, as docs/certificates/capture.md defines it. Any thread may use
/// it. A trail holds the steps of one dive, and trail 0 starts with the whole problem.
class ProofLog {
public:
    /// Past `mostBytes` it takes nothing more, and has no text.
    ProofLog(const Problem& problem, std::size_t mostBytes) : problem_(problem), mostBytes_(mostBytes), trails_(1) {}

    /// Returns the tag that its row must have.
    int addCut(const Cut& cut);
    void bound(int trail, const LinearProgram& program, const SafeDualBound& dual);
    /// The trail goes on with the column at this value, and after the next end() with the other.
    void split(int trail, Edge column, bool value);
    /// The same, but the other value gets a trail of its own, which is returned.
    int fork(int trail, Edge column, bool value);
    void end(int trail) { append(trail, JsonText::raw(R"(["end"])")); }

    /// With the target, if ends of the wrong colour were charged for it.
    [[nodiscard]] Steps text(std::optional<std::int64_t> colouredFor = {}) const;

private:
    struct Trail {
        std::string steps;
        std::vector<int> forks;
    };
    struct Known {
        Cut cut;
        /// Its place in the certificate, which holds only the cuts that are used.
        int number = -1;
    };

    [[nodiscard]] bool isFull() const { return bytes_ > mostBytes_; }
    void append(int trail, const JsonText& step);

    const Problem& problem_;
    std::size_t mostBytes_;
    std::mutex mutex_;
    std::deque<Trail> trails_;
    /// By tag.
    std::deque<Known> cuts_;
    JsonText usedCuts_ = JsonText::array();
    int usedCount_ = 0;
    std::atomic<std::size_t> bytes_ = 0;
};

} // namespace chessplan::capture
