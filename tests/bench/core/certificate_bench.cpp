#include "core/format/reader.hpp"
#include "tests/bench/harness.hpp"
#include "tests/oracles/boards.hpp"
#include "tests/oracles/certificates.hpp"

#include <filesystem>
#include <fmt/format.h>

namespace chessplan::bench {
namespace {

/// The highest ratio so far, and on which puzzle.
struct Worst {
    double ratio = 0;
    std::string name = "none";

    void note(double seen, const std::filesystem::path& path) {
        if (seen > ratio) {
            *this = {seen, path.stem().string()};
        }
    }
    [[nodiscard]] std::string text() const { return fmt::format("{:.2f} ({})", ratio, name); }
};

void benchCertificatesIn(std::string_view relative) {
    // About what it takes to start the program, which hides anything quicker.
    constexpr double kStartSeconds = 0.002;
    const std::string folder = sharedPath(relative);
    if (folder.empty()) {
        return report(relative, "skipped: the published boards are absent");
    }
    int count = 0;
    int passed = 0;
    int refused = 0;
    std::array<double, 3> total{};
    Worst writing;
    Worst checking;
    for (const std::filesystem::path& path : std::filesystem::recursive_directory_iterator(folder)) {
        if (path.extension() != ".chessplan") {
            continue;
        }
        const Puzzle puzzle = readPuzzle(readFile(path.string())).puzzle;
        std::string text;
        verify::Outcome outcome{};
        const auto write = [&] {
            text = test::certificateOf(puzzle, test::solveOnly(puzzle, {.seconds = 20, .keepsSteps = true}));
        };
        const auto check = [&] {
            Budget budget(verify::kLimits);
            outcome = verify::check(puzzle, text, budget).outcome;
        };
        const std::array times{medianSeconds([&] { test::solveOnly(puzzle, {.seconds = 20}); }, 0.1),
                               medianSeconds(write, 0.1), medianSeconds(check, 0.1)};
        ++count;
        passed += outcome == verify::Outcome::Proven ? 1 : 0;
        refused += outcome == verify::Outcome::Proven || outcome == verify::Outcome::TooLarge ? 0 : 1;
        if (outcome == verify::Outcome::Proven) {
            std::ranges::transform(total, times, total.begin(), std::plus<>());
            writing.note((times[1] + kStartSeconds) / (times[0] + kStartSeconds), path);
            checking.note(times[2] / std::max(5 * times[0], 1.0), path);
        }
    }
    report(relative,
           fmt::format("{} of {} verified; in all {:.2f} s to solve, {:.2f} s with certificates, {:.2f} s to check",
                       passed, count, total[0], total[1], total[2]),
           "none refused", refused == 0);
    report(fmt::format("{}: with a certificate, over without", relative), "at worst " + writing.text(), "2",
           writing.ratio <= 2);
    report(fmt::format("{}: checking, over 5 solves or 1 s", relative), "at worst " + checking.text(), "1",
           checking.ratio <= 1);
}

/// Captures by pieces of any types, of which the published ones are too few to give a share.
void benchShareOfOtherPieces(int side, int pawns, int boards) {
    Random random(2026);
    int passed = 0;
    for (int proven = 0; proven < boards;) {
        Puzzle puzzle{.kind = "capture", .board = Board({side, side})};
        for (int pieces = random.between(1, 3); pieces > 0; --pieces) {
            test::scatter(puzzle.board, test::randomPiece(puzzle.board, PieceRange::Any, random), 1, random);
        }
        test::scatter(puzzle.board, Item::Pawn, pawns, random);
        test::scatter(puzzle.board, Item::Wall, random.below(2) * side * side / 10, random);
        if (const Solution solution = test::solveOnly(puzzle, {.seconds = 1}); solution.status == Status::Solved) {
            Budget budget({.seconds = 1});
            ++proven;
            passed +=
                verify::check(puzzle, test::certificateOf(puzzle, solution), budget).outcome == verify::Outcome::Proven;
        }
    }
    report(fmt::format("{0}x{0}, {1} pawns, up to 3 pieces of any types", side, pawns),
           fmt::format("{} of {} proven boards verified within 1 s", passed, boards));
}

void benchCertificates() {
    for (const std::string_view folder : {"cases", "bench/capture", "bench/placement", "bench/swap", "bench/tour",
                                          "more/tangles", "more/pieces", "more/pieces-bench"}) {
        benchCertificatesIn(folder);
    }
    benchShareOfOtherPieces(8, 10, 500);
    benchShareOfOtherPieces(16, 40, 100);
}

} // namespace

CHESSPLAN_BENCHMARK("certificates", benchCertificates)

} // namespace chessplan::bench
