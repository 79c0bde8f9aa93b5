#include "app/cli/commands.hpp"
#include "app/cli/console.hpp"
#include "app/cli/source.hpp"
#include "app/common/options.hpp"
#include "core/engine/generator.hpp"
#include "core/engine/kinds.hpp"
#include "core/format/reader.hpp"

namespace chessplan::cli {
namespace {

constexpr std::string_view kExamples = R"(Examples:
  chessplan-cli solve board.txt
  chessplan-cli hop a1 h8
  chessplan-cli hop a1 h8 --piece "leaps 1,3"
  chessplan-cli tour 6x6 --closed
  chessplan-cli stress topcoder --source my_solution.cpp

Exit status: 0 proven, 1 stress found a failure, 2 bad input or usage, 3 unproven, 70 a bug in Chessplan.
After Ctrl+C it prints what it has, and dies of the signal (130).
"chessplan-cli COMMAND --help" lists a command's options.)";

constexpr int kMostThreads = 256;

/// Says what it wants in plain words.
template <typename Store>
CLI::Option* addNumber(CLI::App& command, const std::string& name, std::int64_t lowest, std::int64_t highest,
                       const std::string& help, Store store) {
    const auto parse = [=](const std::string& text) {
        const std::optional<std::int64_t> number = app::parseNumber(text, lowest, highest);
        if (!number) {
            throw Refusal(Message("{} takes a whole number from {} to {}, not {}.", name, lowest, grouped(highest),
                                  excerpt(text)));
        }
        store(*number);
    };
    return command.add_option_function<std::string>(name, parse, help)->type_name("N");
}

template <typename Target, typename Number>
void addCount(CLI::App& command, const std::string& name, Target& target, int lowest, Number highest,
              const std::string& help) {
    addNumber(command, name, lowest, highest, help,
              [&target](std::int64_t number) { target = static_cast<Number>(number); });
}

void addTimeLimit(CLI::App& command, double& seconds, std::string_view ofWhat) {
    const auto parse = [&seconds](const std::string& text) {
        const std::optional<double> given = app::parseSeconds(text);
        if (!given) {
            throw Refusal(Message("--time-limit takes seconds, such as 2.5, not {}.", excerpt(text)));
        }
        seconds = *given;
    };
    const std::string help = fmt::format("The time for {}, or inf (default: {:g})", ofWhat, seconds);
    command.add_option_function<std::string>("--time-limit", parse, help)->type_name("SECONDS");
}

void addSolverFlags(CLI::App& command, SolverFlags& flags) {
    constexpr std::int64_t kMegabyte = 1'000'000;
    command.add_flag("--json", flags.printsJson, "Print one line of JSON for each answer");
    addTimeLimit(command, flags.limits.seconds, "each puzzle");
    addCount(command, "--threads", flags.limits.threads, 1, kMostThreads,
             "With 1, the plan is the same every time (default: all cores)");
    addNumber(command, "--memory-limit", 1, 10 * kMegabyte,
              fmt::format("The memory that a search may hold (default: {})", flags.limits.memoryBytes / kMegabyte),
              [&flags](std::int64_t megabytes) { flags.limits.memoryBytes = megabytes * kMegabyte; })
        ->type_name("MB");
}

void addAnswerFlags(CLI::App& command, SolverFlags& flags) {
    addSolverFlags(command, flags);
    command.add_flag("--all-moves", flags.printsAllMoves, "Print a long plan in full");
}

std::string formatTable() {
    std::string table = "Judge formats:";
    for (const JudgeFormat& format : allJudgeFormats()) {
        table += fmt::format("\n  {:20}{}", format.id, format.name);
    }
    return table;
}

void addPiece(CLI::App& command, std::string& piece, const std::string& role) {
    command
        .add_option("--piece", piece,
                    role + ": a name such as king or camel, its letter, or steps such as \"leaps 1,3\"")
        ->type_name("PIECE");
}

void addSourceFlags(CLI::App& command, SourceFlags& flags) {
    const std::string kinds = alternatives(kindIds()).text();
    command.add_option("--puzzle", flags.kind, "For a board that names none: " + kinds)->type_name("KIND");
    addPiece(command, flags.piece, "Set \"piece:\" of a placement or a tour");
    for (const PuzzleKind& kind : allKinds()) {
        for (const OptionSpec& option : kind.options) {
            const std::string key(option.key);
            const std::string help = fmt::format("Set \"{}:\" of a {} puzzle", key, kind.id);
            if (option.type == OptionSpec::Type::YesNo) {
                const std::int64_t other = 1 - option.initial;
                command.add_flag_callback(
                    flagFor(option), [&flags, key, other] { flags.options[key] = other; },
                    help + (other != 0 ? " to yes" : " to no"));
            } else {
                addNumber(command, flagFor(option), 0, option.maximum, help,
                          [&flags, key](std::int64_t value) { flags.options[key] = value; });
            }
        }
    }
}

void describeSolve(CLI::App& command, SolveArguments& arguments) {
    command.add_option("FILE", arguments.files, "Puzzle files or boards in any usual form; - is standard input")
        ->required()
        ->type_name("");
    addSourceFlags(command, arguments.source);
    command.add_option("--format", arguments.source.judgeFormat, "Read the files as a judge's input")
        ->type_name("FORMAT")
        ->excludes("--puzzle", "--piece");
    // Given the optional itself, CLI11 would take an empty name for none.
    command
        .add_option_function<std::string>(
            "--certificate", [&](const std::string& name) { arguments.certificateFile = name; },
            "Also write a proof for chessplan-verify to check")
        ->type_name("OUT");
    addAnswerFlags(command, arguments.solver);
    command.footer(formatTable());
}

void addBoardFlags(CLI::App& command, BoardArguments& arguments) {
    addPiece(command, arguments.piece, "In place of the knight");
    command.add_option("--walls", arguments.walls, "Squares to keep off, such as b3,c2")->type_name("SQUARES");
    addAnswerFlags(command, arguments.solver);
}

void describeHop(CLI::App& command, BoardArguments& arguments) {
    command.add_option("FROM", arguments.from, "The start, such as a1")->required()->type_name("");
    command.add_option("TO", arguments.to, "The target, such as h8")->required()->type_name("");
    command.add_option("--size", arguments.size, "The board (default: 8x8)")->type_name("WxH");
    CLI::Option* king = command.add_flag_callback(
        "--king", [&arguments] { arguments.piece = "king"; }, "The same as --piece king");
    addBoardFlags(command, arguments);
    king->excludes("--piece");
}

void describeTour(CLI::App& command, BoardArguments& arguments) {
    command.add_option("SIZE,--size", arguments.size, "The board (default: 8x8)")->type_name("WxH");
    command.add_option("--from", arguments.from, "The start (default: any square)")->type_name("SQUARE");
    command.add_flag("--closed", arguments.isClosed, "End by hopping back to the start");
    addBoardFlags(command, arguments);
}

void addJudgeFormat(CLI::App& command, std::string& format) {
    command.add_option("FORMAT", format, "One of the formats below")->required()->type_name("");
    command.footer(formatTable());
}

void describeJudge(CLI::App& command, JudgeArguments& arguments) {
    addJudgeFormat(command, arguments.format);
    command.add_option("FILE", arguments.file, "The judge's input (default: standard input)")->type_name("");
}

void describeStress(CLI::App& command, StressArguments& arguments) {
    StressSettings& settings = arguments.settings;
    addJudgeFormat(command, arguments.format);
    command.add_option("COMMAND", settings.command, "After --: your program and its arguments")->type_name("");
    command
        .add_option_function<std::string>(
            "--source", [&](const std::string& name) { settings.source = name; },
            "In place of a command: your C, C++, Java or Python file")
        ->type_name("FILE");
    command.add_flag("--json", arguments.printsJson, "Print the verdict as one line of JSON");
    addCount(command, "--seed", settings.seed, 0, app::kLargestSeed, "Picks the random inputs (default: 1)");
    addCount(command, "--runs", settings.runs, 1, 1'000'000'000,
             fmt::format("The most inputs to try (default: all queries where they are few, or else up to {})",
                         kDefaultStressRuns));
    addTimeLimit(command, settings.seconds, "each run");
    addNumber(command, "--memory-limit", 1, 10'000'000,
              fmt::format("What a run may hold (default: {})", settings.megabytes),
              [&settings](std::int64_t megabytes) { settings.megabytes = static_cast<int>(megabytes); })
        ->type_name("MB");
    addCount(command, "--threads", settings.threads, 1, kMostThreads, "Runs at a time (default: one for each core)");
    command
        .add_option("--save", arguments.saveFile,
                    "Where the failing puzzle goes, beside its input (default: a new file here)")
        ->type_name("FILE");
}

void describeTests(CLI::App& command, TestsArguments& arguments) {
    constexpr int kMostTests = 10'000;
    addJudgeFormat(command, arguments.format);
    addCount(command, "--count", arguments.count, 1, kMostTests,
             fmt::format("How many (default: {}, or all that there are)", kUsualTestCount));
    addCount(command, "--seed", arguments.seed, 0, app::kLargestSeed,
             "The same seed gives the same tests (default: 1)");
    command.add_option("--out", arguments.folder, "The folder for NAME.in and NAME.out (default: tests)")
        ->type_name("DIR");
}

void describeOneFile(CLI::App& command, SolveArguments& arguments) {
    command.add_option("FILE", arguments.files.emplace_back(), "A puzzle file; - is standard input")
        ->required()
        ->type_name("");
    addSourceFlags(command, arguments.source);
    addSolverFlags(command, arguments.solver);
}

void describeReview(CLI::App& command, SolveArguments& arguments) {
    command
        .add_option("FILE", arguments.files, "A puzzle file, or the files that pupils have saved; - is standard input")
        ->required()
        ->type_name("");
    addSourceFlags(command, arguments.source);
    addSolverFlags(command, arguments.solver);
    command.add_flag("--csv", arguments.printsCsv, "Print the class's marks for a spreadsheet")->excludes("--json");
    command.add_option("--lesson", arguments.lessonFile, "Mark just this lesson's puzzles, in its order")
        ->type_name("FILE");
}

void describeConvert(CLI::App& command, ConvertArguments& arguments) {
    command.add_option("FILE", arguments.file, "A board in any usual form; - is standard input")
        ->required()
        ->type_name("");
    const auto setForm = [&arguments](const std::string& text) {
        arguments.form = toLower(text);
        if (!isOneOf(arguments.form, "chessplan fen json")) {
            throw Refusal({"--to takes chessplan, fen or json, not {}.", excerpt(text)});
        }
    };
    command.add_option_function<std::string>("--to", setForm, "chessplan, fen or json (default: chessplan)")
        ->type_name("FORM");
    addSourceFlags(command, arguments.source);
}

void describeGenerate(CLI::App& command, GenerateArguments& arguments) {
    constexpr int kMostSquares = kMaxSide * kMaxSide;
    std::vector<std::string_view> kinds = kindIds();
    std::erase_if(kinds, [](std::string_view id) { return !canGenerate(*findKind(id)); });
    command.add_option("--puzzle", arguments.kind, alternatives(kinds).text() + " (default: capture)")
        ->type_name("KIND");
    const auto setDifficulty = [&arguments](const std::string& text) {
        const auto* found = std::ranges::find(app::kDifficultyNames, toLower(text));
        if (found == app::kDifficultyNames.end()) {
            throw Refusal(
                Message("--difficulty takes {}, not {}.", alternatives(app::kDifficultyNames), excerpt(text)));
        }
        arguments.difficulty = static_cast<Difficulty>(found - app::kDifficultyNames.begin());
    };
    command
        .add_option_function<std::string>("--difficulty", setDifficulty,
                                          "easy, medium or hard: fills in what is not given (default: medium)")
        ->type_name("LEVEL");
    command.add_option("--size", arguments.size, "The board")->type_name("WxH");
    addCount(command, "--kings", arguments.kings, 0, kMostSquares, "How many kings");
    addCount(command, "--knights", arguments.knights, 0, kMostSquares, "How many knights; in a swap, of each colour");
    addCount(command, "--rooks", arguments.rooks, 0, kMostSquares, "How many rooks");
    addCount(command, "--bishops", arguments.bishops, 0, kMostSquares, "How many bishops");
    addCount(command, "--queens", arguments.queens, 0, kMostSquares, "How many queens");
    addCount(command, "--pawns", arguments.pawns, 0, kMostSquares, "How many pawns");
    addCount(command, "--walls", arguments.walls, 0, kMostSquares, "How many walls");
    addCount(command, "--moves", arguments.moves, 0, kMostSquares, "The length of the optimal plan");
    addCount(command, "--seed", arguments.seed, 0, app::kLargestSeed,
             "The same seed gives the same puzzle (default: a random one)");
    command.add_flag("--unique", arguments.isUnique, "All optimal plans make the same captures in the same order");
    command.add_flag("--not-greedy", arguments.defeatsGreedy, "Always taking a nearest pawn must fall short");
    command.add_flag("--closed", arguments.isClosed, "Ask for a closed tour");
    addTimeLimit(command, arguments.limits.seconds, "the search");
}

Refusal notACommand(std::string_view word, std::span<const std::string_view> names) {
    return Refusal({"{} is not a command: {}", excerpt(word), suggestion(word, names, ".")});
}

} // namespace

Exit runCommandLine(std::vector<std::string> words) {
    CLI::App program("Finds provably optimal plans for chessboard puzzles.", "chessplan-cli");
    program.allow_windows_style_options(false); // "/" begins a path
    // Later versions of CLI11 would flow a footer's table into a paragraph.
    [](auto& formatter) {
        if constexpr (requires { formatter.enable_footer_formatting(false); }) {
            formatter.enable_footer_formatting(false);
        }
    }(*program.get_formatter());
    program.option_defaults()->take_last();
    program.set_version_flag("--version", "chessplan-cli " CHESSPLAN_VERSION, "Print the version and exit");
    std::vector<std::string_view> names;
    std::function<Exit()> chosen;
    const auto add = [&]<typename Arguments>(const char* name, const char* summary,
                                             void (*describe)(CLI::App&, Arguments&), Exit (*run)(const Arguments&)) {
        auto arguments = std::make_shared<Arguments>();
        CLI::App& command = *program.add_subcommand(name, summary)->group("Commands");
        describe(command, *arguments);
        command.callback([&chosen, arguments, run] { chosen = [=] { return run(*arguments); }; });
        names.emplace_back(name);
        return arguments;
    };
    add("solve", "Solve puzzle files or pasted boards", describeSolve, runSolve);
    add("hop", "Find the fewest moves between two squares", describeHop, runHop);
    add("tour", "Find a tour by a knight or any piece that leaps", describeTour, runTour);
    add("judge", "Answer an online judge's input in its own format", describeJudge, runJudge);
    const auto stress = add("stress", "Find the smallest input on which your program fails", describeStress, runStress);
    add("tests", "Write a judge's inputs with their outputs", describeTests, runTests);
    add("review", "Mark the plan stored in a puzzle file, or the attempts of a class", describeReview, runReview);
    add("count", "Count the best plans", describeOneFile, runCount);
    add("moves", "Give the value of every move, after any stored plan", describeOneFile, runMoves);
    add("convert", "Print what a file was read as, as a clean puzzle file, FEN or JSON", describeConvert, runConvert);
    add("generate", "Print a new puzzle with a proven optimum", describeGenerate, runGenerate);
    program.footer(std::string(kExamples));
    program.require_subcommand(0, 1);

    if (words.empty()) {
        printError(program.help());
        return Exit::BadInput;
    }
    const std::string first = words.front();
    if (!first.starts_with('-') && std::ranges::count(names, first) == 0) {
        throw notACommand(first, names);
    }
    CLI::App& named = first.starts_with('-') ? program : *program.get_subcommand(first);
    // The user's own command must reach it untouched, whatever it looks like to a parser.
    if (const auto mark = std::ranges::find(words, "--"); first == "stress" && mark != words.end()) {
        stress->settings.command.assign(mark + 1, words.end());
        words.erase(mark, words.end());
        named.get_option("COMMAND")->each([](const std::string& word) {
            throw Refusal(Message("{} must come after --, or not at all.", excerpt(word)));
        });
    }
    try {
        app::parseWords(program, named, std::move(words));
    } catch (const CLI::Success& request) {
        program.exit(request);
        return Exit::Success;
    } catch (const CLI::ParseError& error) {
        const std::string command =
            program.get_subcommands().empty() ? "" : program.get_subcommands()[0]->get_name() + ' ';
        throw Refusal(Message("{}. See \"chessplan-cli {}--help\".", std::string_view(error.what()), command));
    }
    return chosen ? chosen() : throw notACommand("", names);
}

} // namespace chessplan::cli
