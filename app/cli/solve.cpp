#include "app/cli/answer.hpp"
#include "app/cli/console.hpp"
#include "app/cli/source.hpp"
#include "core/base/text.hpp"
#include "core/engine/certificate.hpp"
#include "core/format/header.hpp"
#include "core/import/definitions.hpp"

namespace chessplan::cli {
namespace {

/// What the user should know about the file's own plan, when it refutes nothing.
std::optional<Message> remarkOnStoredPlan(const Puzzle& puzzle, const Solution& solution) {
    const PuzzleKind& kind = kindOf(puzzle);
    if (puzzle.plan.empty()) {
        return std::nullopt;
    }
    if (kind.look.style == PlanStyle::None) {
        return Message("a {} puzzle has no plan, so the stored one is ignored", kind.id);
    }
    Position position = kind.start(puzzle);
    if (const std::optional<IllegalMove> illegal = replay(position, puzzle.plan)) {
        return Message("the stored plan is illegal at {}", illegal->message());
    }
    if (!kind.isComplete(puzzle, position)) {
        return "the stored plan does not finish the puzzle";
    }
    if (const std::optional<std::int64_t> best = solution.count(); best && *best != std::ssize(puzzle.plan)) {
        return Message("the stored plan has {}, and the {} has {}",
                       counted(std::ssize(puzzle.plan), kind.unitOf(puzzle)),
                       solution.status == Status::Solved ? "best" : "one found", grouped(*best));
    }
    return std::nullopt;
}

/// With progress on a terminal. Ctrl+C returns the best so far.
Solution solveInteractively(const Puzzle& puzzle, const Limits& limits) {
    return interactively("Searching", limits, [&](Budget& budget, StatusLine& status) {
        const Progress show = [&](const Solution& soFar) { status.setText(standingOf(puzzle, soFar)); };
        return solve(puzzle, budget, status.isShown() ? show : Progress());
    });
}

/// Also says what the file's own plan shows.
Solution solveSource(const std::string& file, ReadResult& source, const Limits& limits) {
    Solution solution = solveInteractively(source.puzzle, limits);
    if (solution.refutation) {
        printInputError(file, {source.planLine, solution.reason().summary});
    } else if (const std::optional<Message> remark = remarkOnStoredPlan(source.puzzle, solution)) {
        addWarning(file, source, {source.planLine, *remark});
    }
    return solution;
}

Exit printAnswer(const Puzzle& puzzle, const Solution& solution, const SolverFlags& flags, const Origin& origin = {},
                 std::span<const Warning> warnings = {}) {
    if (flags.printsJson) {
        printAnswerAsJson(puzzle, solution, origin, warnings);
    } else {
        const std::string place = origin.index == 0 ? "" : fmt::format(" {}. {}", origin.index, puzzle.title);
        const std::string name(trim(origin.file + place));
        print((name.empty() ? "" : "== " + name + '\n') + answerForPeople(puzzle, solution, flags.printsAllMoves));
    }
    return app::exitFor(solution);
}

void checkCertificateName(const SolveArguments& arguments, const std::string& name) {
    if (name.empty() || name == "-") {
        throw Refusal("--certificate takes the name of a file to write.");
    }
    if (arguments.files.size() > 1) {
        throw Refusal("--certificate takes one puzzle file.");
    }
    const auto puzzleFile = arguments.files[0] == "-" ? stampOfStandardInput() : stampOf(arguments.files[0]);
    if (puzzleFile && puzzleFile == stampOf(name)) {
        throw Refusal("--certificate would overwrite the puzzle file.");
    }
}

/// With a warning if it holds no proof. Nothing after Ctrl+C, which must not cost the user an older certificate.
std::optional<std::string> certificateFor(const std::string& file, ReadResult& source, const Solution& solution,
                                          Limits limits) {
    // A proof may be found again as it is written, which a short time limit must not prevent.
    limits.seconds = 10 + 2 * limits.seconds;
    std::optional<Certificate> certificate;
    Budget::Shortage shortage = Budget::Shortage::None;
    if (!Interruption::hasHappened()) {
        interactively("Writing the certificate", limits, [&](Budget& budget, StatusLine&) {
            budget.attempt([&] { certificate = certify(source.puzzle, solution, budget); });
            shortage = budget.shortage();
        });
    }
    if (Interruption::hasHappened()) {
        addWarning(file, source, {source.boardLine, "no certificate was written, since the work was stopped"});
        return std::nullopt;
    }
    if (!certificate) {
        Budget none({.work = 0}); // The claim and the plan alone, outside the memory limit as the printed answer is.
        certificate = certify(source.puzzle, solution, none);
    }
    if (!certificate->hasProof) {
        const Message why = shortage == Budget::Shortage::Time     ? "time ran out while writing it"
                            : shortage == Budget::Shortage::Memory ? "it needs more memory"
                                                                   : "it is too large to write down";
        addWarning(file, source, {source.boardLine, {"the certificate has no proof, since {}", why}});
    }
    return std::move(certificate->text);
}

/// The certificate's file is opened before the search, so that a name that will not do wastes no time.
Exit solveAndCertify(const SolveArguments& arguments, const std::string& name) {
    checkCertificateName(arguments, name);
    const std::string& file = arguments.files[0];
    const SourceFlags& flags = arguments.source;
    return withOnePuzzle(arguments, [&](ReadResult& source) {
        AtomicFile out(name);
        if (!flags.judgeFormat.empty() || !flags.options.empty() || !flags.piece.empty() ||
            (!flags.kind.empty() && !source.isPuzzleFile)) {
            addWarning(
                file, source,
                {source.boardLine, "chessplan-verify takes no options, so its file must state the whole puzzle"});
        }
        Limits limits = arguments.solver.limits;
        limits.keepsSteps = true;
        const Solution solution = solveSource(file, source, limits);
        const std::optional<std::string> certificate = certificateFor(file, source, solution, limits);
        const Exit exit = printAnswer(source.puzzle, solution, arguments.solver, {}, source.warnings);
        if (certificate) {
            out.write(*certificate);
            out.commit();
        }
        return exit;
    });
}

Exit solveBoard(Puzzle puzzle, const BoardArguments& arguments) {
    puzzle.board = Board(sizeArgument(arguments.size));
    const Item piece = io::pieceNamed(puzzle.board.pieceSet(), {1, trim(arguments.piece)});
    puzzle.piece = kindOf(puzzle).namesPiece ? piece : puzzle.piece;
    io::putListed(puzzle.board, piece, {1, arguments.from});
    io::putListed(puzzle.board, Item::Target, {1, arguments.to});
    io::putListed(puzzle.board, Item::Wall, {1, arguments.walls});
    return printAnswer(puzzle, solveInteractively(puzzle, arguments.solver.limits), arguments.solver);
}

} // namespace

Exit runSolve(const SolveArguments& arguments) {
    if (arguments.certificateFile) {
        return solveAndCertify(arguments, *arguments.certificateFile);
    }
    checkSourceFlags(arguments.source);
    const SolverFlags& flags = arguments.solver;
    std::set<Exit> outcomes;
    // Ctrl+C ends the whole batch, and what is skipped is not proven.
    const auto isStopped = [&outcomes] {
        outcomes.insert(Interruption::hasHappened() ? Exit::Unproven : Exit::Success);
        return Interruption::hasHappened();
    };
    bool hasPrinted = false;
    for (auto file = arguments.files.begin(); file != arguments.files.end() && !isStopped(); ++file) {
        const std::string name = arguments.files.size() > 1 ? displayName(*file) : "";
        const auto report = [&](const InputError& error, int index) {
            outcomes.insert(Exit::BadInput);
            reportBadInput(arguments, *file, error, {name, index});
        };
        try {
            std::vector<ReadResult> sources = readPuzzles(*file, arguments.source);
            const bool isCollection = sources.size() > 1 && arguments.source.judgeFormat.empty();
            if (!isCollection) {
                std::ranges::for_each(sources, requireSolvable);
            }
            for (int index = 1; index <= std::ssize(sources) && !isStopped(); ++index) {
                ReadResult& source = sources[index - 1];
                if (const std::optional<Message> problem = isCollection ? findProblem(source.puzzle) : std::nullopt) {
                    report({source.boardLine, *problem}, index);
                    continue;
                }
                const Solution solution = solveSource(*file, source, flags.limits);
                print(std::exchange(hasPrinted, true) && !flags.printsJson ? "\n" : "");
                outcomes.insert(
                    printAnswer(source.puzzle, solution, flags, {name, isCollection ? index : 0}, source.warnings));
            }
        } catch (const InputError& error) {
            report(error, 0);
        }
    }
    return worstOf(outcomes);
}

Exit runHop(const BoardArguments& arguments) {
    return solveBoard({.kind = "hop"}, arguments);
}

Exit runTour(const BoardArguments& arguments) {
    return solveBoard({.kind = "tour", .options = {{"closed", arguments.isClosed ? 1 : 0}}}, arguments);
}

} // namespace chessplan::cli
