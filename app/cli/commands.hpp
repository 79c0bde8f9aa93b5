#pragma once

#include "app/common/exit.hpp"
#include "core/contest/stress.hpp"
#include "core/kind/recipe.hpp"

// Each command takes its parsed arguments. Only arguments.cpp knows how they are typed.
// A command may throw Refusal, FileError or LaunchError, or InputError for an argument that is no file.
namespace chessplan::cli {

using app::Exit;

/// Parses the command line, without the program's name, and runs the command that it names.
Exit runCommandLine(std::vector<std::string> words);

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
    OptionValues options;
    std::string piece;
};

struct SolveArguments {
    std::vector<std::string> files;
    SourceFlags source;
    SolverFlags solver;
    /// Where `solve` writes a certificate, if anywhere.
    std::optional<std::string> certificateFile;
    /// For `review`.
    bool printsCsv = false;
    std::string lessonFile;
};
Exit runSolve(const SolveArguments& arguments);
Exit runReview(const SolveArguments& arguments);
/// These take one puzzle.
Exit runCount(const SolveArguments& arguments);
Exit runMoves(const SolveArguments& arguments);

struct ConvertArguments {
    std::string file;
    SourceFlags source;
    /// "fen", "json", or else a puzzle file.
    std::string form;
};
Exit runConvert(const ConvertArguments& arguments);

/// A puzzle that is given by the arguments alone.
struct BoardArguments {
    std::string size = "8x8";
    std::string from;
    std::string to;
    std::string walls;
    std::string piece = "knight";
    bool isClosed = false;
    SolverFlags solver;
};
Exit runHop(const BoardArguments& arguments);
Exit runTour(const BoardArguments& arguments);

struct JudgeArguments {
    std::string format;
    std::string file = "-";
};
Exit runJudge(const JudgeArguments& arguments);

struct StressArguments {
    std::string format;
    StressSettings settings{.threads = availableThreads()};
    bool printsJson = false;
    /// Empty: a new file in the current folder.
    std::string saveFile;
};
Exit runStress(const StressArguments& arguments);

constexpr int kUsualTestCount = 30;

struct TestsArguments {
    std::string format;
    std::optional<int> count;
    std::uint64_t seed = 1;
    std::string folder = "tests";
};
Exit runTests(const TestsArguments& arguments);

struct GenerateArguments {
    std::string kind = "capture";
    Difficulty difficulty = Difficulty::Medium;
    std::string size;
    std::optional<int> kings;
    std::optional<int> knights;
    std::optional<int> rooks;
    std::optional<int> bishops;
    std::optional<int> queens;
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
