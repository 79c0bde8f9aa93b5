// A checker in small. That it links shows that reading a puzzle and replaying a plan need no solver.
#include "core/board/replay.hpp"
#include "core/format/reader.hpp"
#include "core/rules/registry.hpp"

using namespace chessplan;

namespace {

/// For each kind, a puzzle with a complete plan if the kind has plans.
const std::map<std::string_view, std::string_view> kSamples{{"capture", "plan: a1-b1 b1xc1\nK.P"},
                                                            {"hop", "plan: a1-c2\n..*\nN.."},
                                                            {"swap", "plan: a2-c1\nN..\n...\ngoal:\n...\n..N"},
                                                            {"tour", "plan: a2-c1\nN##\n##."},
                                                            {"placement", "plan: a1 b1\n.."},
                                                            {"survival", "moves: 1\nN.."},
                                                            {"game", "plan: c2-a1\n..N\n..."}};

/// What goes wrong with the kind's sample, or null.
const char* faultOf(const KindRules& kind) {
    if (!kSamples.contains(kind.id)) {
        return "it has no sample";
    }
    const Puzzle puzzle = readPuzzle(kSamples.at(kind.id), kind.id).puzzle;
    if (findProblem(puzzle)) {
        return "the puzzle is refused";
    }
    if (kind.look.style == PlanStyle::None) {
        return nullptr;
    }
    Position position = kind.start(puzzle);
    if (replay(position, puzzle.plan) || !kind.isComplete(puzzle, position)) {
        return "the plan is refused";
    }
    return replay(position, puzzle.plan) ? nullptr : "the plan can be played twice";
}

} // namespace

int main() { // NOLINT(bugprone-exception-escape): that fails the test, as it should
    int faults = 0;
    for (const KindRules& kind : allRules()) {
        if (const char* fault = faultOf(kind)) {
            fmt::print(stderr, "{}: {}\n", kind.id, fault);
            ++faults;
        }
    }
    return faults;
}
