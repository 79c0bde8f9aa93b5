#pragma once

#include "core/board/puzzle.hpp"
#include "core/contest/stress.hpp"
#include "core/kind/recipe.hpp"

// Each command takes its parsed arguments and has a file of its own. Only arguments.cpp knows how they are typed.
// A command may throw std::invalid_argument, FileError or LaunchError with a sentence for the user.
namespace chessplan::cli {

enum class Exit { Success = 0, DifferenceFound = 1, BadInput = 2, Unproven = 3, InternalError = 70 };

using KindOptions = decltype(Puzzle::options);

/// How to search, and how to print the answer.
struct SolverFlags {
    Limits limits{.seconds = 60, .threads = availableThreads()};
    bool printsJson = false;
    bool printsAllMoves = false;
};

/// How to make a puzzle of a file.
struct SourceFlags {
    std::string kind;
    std::string judgeFormat;
    /// These override the file's.
    KindOptions options;
};

struct SolveArguments {
    std::vector<std::string> files;
    SourceFlags source;
    SolverFlags solver;
};
Exit runSolve(const SolveArguments& arguments);

struct HopArguments {
    std::string from;
    std::string to;
    std::string size = "8x8";
    std::string walls;
    bool usesKing = false;
    SolverFlags solver;
};
Exit runHop(const HopArguments& arguments);

struct TourArguments {
    std::string size = "8x8";
    std::string from;
    std::string walls;
    bool isClosed = false;
    SolverFlags solver;
};
Exit runTour(const TourArguments& arguments);

struct JudgeArguments {
    std::string format;
    std::string file = "-";
};
Exit runJudge(const JudgeArguments& arguments);

struct StressArguments {
    std::string format;
    StressSettings settings;
    /// Empty: a new file in the current folder.
    std::string saveFile;
};
Exit runStress(const StressArguments& arguments);

struct ReviewArguments {
    std::string file;
    SourceFlags source;
    SolverFlags solver;
};
Exit runReview(const ReviewArguments& arguments);

struct GenerateArguments {
    std::string kind = "capture";
    Difficulty difficulty = Difficulty::Medium;
    std::string size;
    std::optional<int> kings;
    std::optional<int> knights;
    std::optional<int> pawns;
    std::optional<int> walls;
    std::optional<int> moves;
    std::optional<std::uint64_t> seed;
    bool isUnique = false;
    bool defeatsGreedy = false;
    bool isClosed = false;
    Limits limits{.seconds = 60};
};
Exit runGenerate(const GenerateArguments& arguments);

} // namespace chessplan::cli
