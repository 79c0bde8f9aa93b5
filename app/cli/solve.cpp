#include "app/cli/answer.hpp"
#include "app/cli/console.hpp"
#include "app/cli/source.hpp"
#include "core/base/text.hpp"
#include "core/platform/interruption.hpp"

#include <fmt/core.h>

namespace chessplan::cli {
namespace {

/// What the user should know about the file's own plan, when it refutes nothing.
std::optional<std::string> remarkOnStoredPlan(const Puzzle& puzzle, const Solution& solution) {
    const PuzzleKind& kind = kindOf(puzzle);
    if (kind.objective == Objective::None) {
        return fmt::format("a {} puzzle has no plan, so the stored one is ignored", kind.id);
    }
    Position position = kind.start(puzzle);
    if (const std::optional<IllegalMove> illegal = replay(position, puzzle.plan)) {
        return "the stored plan is illegal at " + illegal->text();
    }
    if (!kind.isComplete(puzzle, position)) {
        return "the stored plan does not finish the puzzle";
    }
    if (const std::optional<std::int64_t> best = solution.count(); best && *best != std::ssize(puzzle.plan)) {
        return fmt::format("the stored plan has {}, and the {} has {}", counted(std::ssize(puzzle.plan), kind.unit),
                           solution.status == Status::Solved ? "best" : "one found", grouped(*best));
    }
    return std::nullopt;
}

class Batch {
public:
    explicit Batch(const SolveArguments& arguments)
        : arguments_(arguments), hasManyFiles_(arguments.files.size() > 1) {}

    Exit run() {
        for (const std::string& file : arguments_.files) {
            if (!mayGoOn()) {
                break;
            }
            try {
                for (const ReadResult& source : loadPuzzles(file, arguments_.source)) {
                    if (mayGoOn()) {
                        solveOne(file, source);
                    }
                }
            } catch (const InputError& error) {
                hadBadInput_ = true;
                printInputError(file, error);
                if (hasManyFiles_ && arguments_.solver.printsJson) {
                    print(errorAsJson(error, displayName(file)));
                }
            }
        }
        if (hadRefutation_) {
            return Exit::InternalError;
        }
        if (hadBadInput_) {
            return Exit::BadInput;
        }
        return isAllProven_ ? Exit::Success : Exit::Unproven;
    }

private:
    /// Ctrl+C ends the whole batch, and what is skipped is not proven.
    bool mayGoOn() {
        isAllProven_ = isAllProven_ && !Interruption::hasHappened();
        return !Interruption::hasHappened();
    }

    void solveOne(const std::string& file, const ReadResult& source) {
        const Puzzle& puzzle = source.puzzle;
        const SolverFlags& flags = arguments_.solver;
        const Solution solution = solveInteractively(puzzle, flags.limits);
        isAllProven_ = isAllProven_ && solution.status != Status::Unproven;
        if (solution.refutation) {
            hadRefutation_ = true;
            printInputError(file, {source.planLine, solution.reason().summary});
        } else if (const auto remark = puzzle.plan.empty() ? std::nullopt : remarkOnStoredPlan(puzzle, solution)) {
            printWarning(file, {source.planLine, *remark});
        }
        const std::string name = hasManyFiles_ ? displayName(file) : "";
        if (flags.printsJson) {
            print(answerAsJson(puzzle, solution, name));
            return;
        }
        print(fmt::format("{}{}{}", std::exchange(hasPrinted_, true) ? "\n" : "",
                          hasManyFiles_ ? "== " + name + '\n' : "",
                          answerForPeople(puzzle, solution, flags.printsAllMoves)));
    }

    const SolveArguments& arguments_;
    bool hasManyFiles_;
    bool hasPrinted_ = false;
    bool hadBadInput_ = false;
    bool hadRefutation_ = false;
    bool isAllProven_ = true;
};

} // namespace

Exit runSolve(const SolveArguments& arguments) {
    checkSourceFlags(arguments.source);
    return Batch(arguments).run();
}

} // namespace chessplan::cli
