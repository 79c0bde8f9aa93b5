#include "app/window/arguments.hpp"

#include "app/common/options.hpp"
#include "core/engine/kinds.hpp"
#include "core/format/reader.hpp"
#include "core/import/definitions.hpp"
#include "core/platform/terminal.hpp"
#include "ui/export/file_names.hpp"

#include <fmt/ranges.h>

namespace chessplan::app {
namespace {

constexpr const char* kHelp = R"(Finds provably optimal plans for chessboard puzzles, and shows them.

Usage:
  chessplan [FILE]                         open the window
  chessplan --pupil FILE                   open a lesson, unsolved, in the pupil's view
  chessplan FILE --export OUT              draw the solved puzzle; needs no display
  chessplan --worksheet OUT.pdf [FILE...]  make a worksheet; needs no display

Options:
  --puzzle KIND         the kind of a board that names none, or of generated puzzles
  --time-limit SECONDS  for solving each puzzle (default 60)
  -h, --help            show this help
  --version             show the version

With --export (OUT ends in .png, .svg, .pdf or .gif; a collection makes one PDF, or numbered files):
  --size PIXELS         the picture's width (default 640)
  --start               the puzzle alone, with no solution
  --step N              the board after N moves, in place of the whole plan
  --strip               the plan as a strip of small boards
  --slides              a PDF with a page for each step
  --show OVERLAY        an overlay, such as "why" or "how", or "solution" for none
  --select SQUARE       the piece whose distances or move values are shown
  --no-caption          the board alone, with no title, answer or legend
  --dark                dark colours

With --worksheet (with no FILE, the puzzles are generated):
  --count N             how many to generate (default 6)
  --difficulty LEVEL    easy, medium, hard or rising (default medium)
  --piece PIECE         in place of the usual ones: rook, camel, "leaps 1,3"...
  --seed N              the same seed gives the same puzzles (default 1)
  --order ORDER         given, shortest or shuffled (default given)
  --no-pars             hide the pars
  --no-name             leave out the line for the name
  --per-page N          1, 4 or 6 (default 6)
  --paper SIZE          a4 or letter (default a4)
  --title TEXT          the heading of each page

Exit status: 0 done, 2 bad input or usage, 3 exported but unproven, 70 a bug in Chessplan,
130 interrupted.
For answers as text or JSON, see chessplan-cli --help.
)";

/// CLI11 splits the words. The checks are made here, since its own messages are not plain sentences.
class ArgumentReader {
public:
    explicit ArgumentReader(const std::vector<std::string>& words) {
        parser_.allow_extras()->allow_windows_style_options(false)->set_help_flag();
        for (const char* flag : {"--help,--h", "--version", "--pupil", "--start", "--no-caption", "--dark", "--strip",
                                 "--slides", "--no-pars", "--no-name"}) {
            parser_.add_flag(flag);
        }
        // The last three are Qt's own options, which QApplication reads.
        for (const std::string name :
             {"export", "worksheet", "puzzle", "time-limit", "size", "step", "show", "select", "count", "difficulty",
              "piece", "seed", "per-page", "paper", "title", "order", "platform", "style", "session"}) {
            parser_.add_option("--" + name)->take_last();
        }
        try {
            parseWords(parser_, parser_, words);
        } catch (const CLI::ArgumentMismatch&) {
            throw Refusal({"Missing value after '{}'.", words.back()});
        }
        for (const CLI::Option* option : parser_.parse_order()) {
            require(option->get_items_expected_min() > 0 || option->results().back() == "true",
                    {"Unexpected value after '{}'.", option->get_name()});
        }
        std::vector<std::string> unknown;
        bool areFiles = false;
        for (const std::string& word : parser_.remaining()) {
            if (areFiles || !word.starts_with('-') || word == "-") {
                arguments_.files << ui::fromPath(word);
            } else if (areFiles = word == "--"; !areFiles) {
                unknown.push_back(word.substr(0, word.find('=')).substr(word.starts_with("--") ? 2 : 1));
            }
        }
        const std::string names = fmt::to_string(fmt::join(unknown, ", "));
        require(unknown.size() <= 1, {"Unknown options: {}.", names});
        require(unknown.empty(), {"Unknown option '{}'.", names});
    }

    std::optional<Arguments> read() {
        if (has("help") || has("version")) {
            writeText(stdout, has("help") ? kHelp : "chessplan " CHESSPLAN_VERSION "\n");
            return std::nullopt;
        }
        arguments_.kind = has("puzzle") ? &allKinds()[choice("puzzle", kindIds(), "")] : nullptr;
        const std::optional<double> seconds = has("time-limit") ? parseSeconds(text("time-limit")) : arguments_.seconds;
        require(seconds.has_value(), "--time-limit takes a number of seconds above 0, such as 0.5.");
        arguments_.seconds = *seconds;
        requireOnlyWith("export", {"size", "start", "step", "show", "select", "no-caption", "dark", "strip", "slides"});
        requireOnlyWith("worksheet", {"count", "difficulty", "piece", "seed", "per-page", "paper", "title", "order",
                                      "no-pars", "no-name"});
        require(!has("export") || !has("worksheet"), "Give --export or --worksheet, not both.");
        arguments_.isForPupil = has("pupil");
        require(!has("pupil") || (arguments_.files.size() == 1 && !has("export") && !has("worksheet")),
                "--pupil needs one lesson file, and opens the window.");
        if (has("export")) {
            readExport();
        } else if (has("worksheet")) {
            readWorksheet();
        } else {
            require(arguments_.files.size() <= 1, "The window opens one file at a time.");
        }
        return arguments_;
    }

private:
    static void require(bool holds, const Message& sentence) {
        if (!holds) {
            throw Refusal(sentence);
        }
    }

    [[nodiscard]] bool has(const std::string& option) const { return parser_.count("--" + option) > 0; }
    [[nodiscard]] std::string text(const std::string& option, const std::string& fallback = "") const {
        return has(option) ? parser_.get_option("--" + option)->results().back() : fallback;
    }

    void requireOnlyWith(const std::string& action, const std::vector<std::string>& options) const {
        for (const std::string& option : options) {
            require(has(action) || !has(option), {"--{} needs --{}.", option, action});
        }
    }

    template <typename Number>
    void readNumber(const std::string& option, Number& target) const {
        const std::int64_t highest = std::is_same_v<Number, int> ? std::numeric_limits<int>::max() : kLargestSeed;
        const std::optional<std::int64_t> number = parseNumber(text(option, std::to_string(target)), 0, highest);
        require(number.has_value(), {"--{} takes a whole number, not \"{}\".", option, text(option)});
        target = static_cast<Number>(*number);
    }

    [[nodiscard]] std::size_t choice(const std::string& option, std::span<const std::string_view> choices,
                                     const std::string& fallback) const {
        const auto found = std::ranges::find(choices, toLower(text(option, fallback)));
        require(found != choices.end(), {"--{} takes one of: {}.", option, fmt::to_string(fmt::join(choices, ", "))});
        return found - choices.begin();
    }

    void readExport() {
        require(arguments_.files.size() == 1, "--export needs one puzzle file.");
        require(!has("start") || !has("step"), "Give --start or --step, not both.");
        require(std::ranges::count(std::array{has("start") || has("step"), has("strip"), has("slides")}, true) <= 1,
                "Give just one of --start, --step, --strip and --slides.");
        arguments_.action = Arguments::Action::Export;
        arguments_.output = ui::fromPath(text("export"));
        using enum ui::Moment;
        arguments_.picture.moment = has("start")    ? Start
                                    : has("step")   ? Current
                                    : has("strip")  ? Strip
                                    : has("slides") ? Slides
                                                    : WholePlan;
        arguments_.picture.hasCaption = !has("no-caption");
        readNumber("size", arguments_.picture.width);
        readNumber("step", arguments_.step);
        arguments_.overlay = text("show");
        arguments_.selected = parseSquare(text("select"));
        require(arguments_.selected || !has("select"), "--select takes a square, such as e4.");
        arguments_.isDark = has("dark");
    }

    void readWorksheet() {
        constexpr std::array<std::string_view, 2> kPapers{"a4", "letter"};
        arguments_.action = Arguments::Action::Worksheet;
        arguments_.output = ui::fromPath(text("worksheet"));
        // Or a forgotten OUT would have the first puzzle file overwritten.
        require(toLower(text("worksheet")).ends_with(".pdf"), "The name of a worksheet must end in .pdf.");
        ui::WorksheetRequest& sheet = arguments_.worksheet;
        sheet = {.files = arguments_.files, .kind = arguments_.kind, .secondsEach = arguments_.seconds};
        std::vector<std::string_view> levels(kDifficultyNames.begin(), kDifficultyNames.end());
        levels.emplace_back("rising");
        const std::size_t level = choice("difficulty", levels, "medium");
        sheet.difficulty =
            level < kDifficultyNames.size() ? std::optional(static_cast<Difficulty>(level)) : std::nullopt;
        constexpr std::array<std::string_view, 3> kOrders{"given", "shortest", "shuffled"};
        sheet.order = static_cast<ui::WorksheetRequest::Order>(choice("order", kOrders, "given"));
        sheet.showsPars = !has("no-pars");
        sheet.hasNameLine = !has("no-name");
        if (PieceSet set; has("piece")) {
            sheet.piece = set.typeOf(io::pieceNamed(set, {.text = text("piece")}));
        }
        readNumber("count", sheet.count);
        readNumber("seed", sheet.seed);
        readNumber("per-page", sheet.perPage);
        sheet.title = QString::fromStdString(text("title"));
        sheet.paper = choice("paper", kPapers, "a4") == 0 ? QPageSize::A4 : QPageSize::Letter;
    }

    CLI::App parser_;
    Arguments arguments_;
};

} // namespace

std::optional<Arguments> parseArguments(const std::vector<std::string>& words) {
    return ArgumentReader(words).read();
}

} // namespace chessplan::app
