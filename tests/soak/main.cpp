#include "core/base/text.hpp"
#include "core/format/reader.hpp"
#include "core/format/writer.hpp"
#include "core/puzzles/capture/solver.hpp"
#include "tests/breeding/breeder.hpp"
#include "tests/oracles/certificates.hpp"

#include <CLI/CLI.hpp>
#include <fmt/format.h>
#include <fstream>

using namespace chessplan;

namespace {

/// The claim, as its certificate has it, and the verifier's exit code. A solver that throws claims nothing.
void printVerdict(const Puzzle& puzzle, const std::function<Solution(Budget&)>& solver) try {
    Budget budget({.work = 30'000'000, .keepsSteps = true});
    const Solution solution = solver(budget);
    Budget writing({.work = 300'000'000});
    const std::string text = certify(puzzle, solution, writing).text;
    fmt::print("{},\"exit\":{}}}\n", text.substr(0, text.find(",\"plan\"")),
               static_cast<int>(test::verdictOn(puzzle, text, 300'000'000).outcome));
} catch (const std::exception&) {
    fmt::print("{{}}\n");
}

/// Each method for captures also works alone, or the first would settle most boards.
int printVerdicts(const std::string& path) {
    std::ifstream file(path);
    for (std::string text; std::getline(file, text, '\f'); std::fflush(stdout)) {
        const Puzzle puzzle = readPuzzle(text).puzzle;
        printVerdict(puzzle, [&](Budget& budget) { return solve(puzzle, budget); });
        for (const bool isJoint : {false, true}) {
            const capture::SolverOptions options{
                .usesFirstPass = isJoint, .usesJointSearch = isJoint, .usesCases = !isJoint};
            if (puzzle.kind == "capture") {
                printVerdict(puzzle,
                             [&](Budget& budget) { return capture::solveBoard(puzzle.board, budget, {}, options); });
            }
        }
    }
    return 0;
}

} // namespace

int main(int argc, char** argv) try {
    std::vector<std::string> prefixes;
    std::uint64_t seed = 1;
    std::int64_t count = std::numeric_limits<std::int64_t>::max();
    double seconds = 60;
    bool isExact = false;
    std::string keptPath;
    std::string replayedPath;
    CLI::App app(
        "Holds the solvers to brute force and the verifier on bred puzzles. Exits with 1 at the first disagreement.",
        "soak");
    app.add_option("species", prefixes, "Only the species whose names start so");
    app.add_option("--seed", seed)->capture_default_str();
    app.add_option("--count", count, "The most puzzles of each species");
    app.add_option("--seconds", seconds, "The most time for each species")->capture_default_str();
    app.add_flag("--exact", isExact, "Take the names whole");
    app.add_option("--keep", keptPath, "Add each species' last generation to this file");
    app.add_option("--replay", replayedPath, "Only solve the puzzles kept in this file, and print each verdict");
    CLI11_PARSE(app, argc, argv)
    if (!replayedPath.empty()) {
        return printVerdicts(replayedPath);
    }
    std::ofstream kept(keptPath, std::ios::app);

    int status = 2;
    for (const test::Species& species : test::allSpecies()) {
        const auto matches = [&](const std::string& prefix) {
            return isExact ? species.name == prefix : species.name.starts_with(prefix);
        };
        if (!prefixes.empty() && std::ranges::none_of(prefixes, matches)) {
            continue;
        }
        const Budget clock;
        const test::Brood brood = test::breed(species, seed, count, seconds);
        fmt::print("{}: {} agree, {} {}; {} niches, {:.1f} s\n", species.name, grouped(brood.agreed),
                   grouped(brood.awkward), species.awkwardness, grouped(brood.niches), clock.elapsedSeconds());
        std::fflush(stdout);
        if (!brood.fault.empty()) {
            fmt::print("FAULT: {}", brood.fault);
            return 1;
        }
        for (const Puzzle& puzzle : brood.survivors) {
            kept << writePuzzle(puzzle) << '\f';
        }
        status = 0;
    }
    if (status != 0) {
        std::fputs("No species has such a name.\n", stderr);
    }
    return status;
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 2;
}
