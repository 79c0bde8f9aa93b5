#include "app/window/arguments.hpp"

#include "core/engine/kinds.hpp"
#include "ui/render/strings.hpp"

#include <QCommandLineParser>

namespace chessplan::app {
namespace {

constexpr const char* kHelp = R"(Finds provably optimal plans for chessboard puzzles, and shows them.

Usage:
  chessplan [FILE]                         open the window
  chessplan FILE --export OUT              draw the solved puzzle; needs no display
  chessplan --worksheet OUT.pdf [FILE...]  make a worksheet; needs no display

Options:
  --puzzle KIND         the kind of a board that names none, or of generated puzzles
  --time-limit SECONDS  for solving each puzzle (default 60)
  -h, --help            show this help
  --version             show the version

With --export (OUT ends in .png, .svg, .pdf or .gif):
  --size PIXELS         the picture's width (default 640)
  --start               the puzzle alone, with no solution
  --step N              the board after N moves, in place of the whole plan
  --show OVERLAY        an overlay, or "solution" for none
  --select SQUARE       the piece whose distances are shown
  --no-caption          the board alone, with no title, answer or legend
  --dark                dark colours

With --worksheet (with no FILE, the puzzles are generated):
  --count N             how many to generate (default 6)
  --difficulty LEVEL    easy, medium or hard (default medium)
  --seed N              the same seed gives the same puzzles (default 1)
  --per-page N          1, 4 or 6 (default 6)
  --paper SIZE          a4 or letter (default a4)
  --title TEXT          the heading of each page

Exit status: 0 done, 2 bad input or usage, 3 exported but unproven.
For answers as text or JSON, see chessplan-cli --help.
)";

class ArgumentReader {
public:
    explicit ArgumentReader(const QStringList& words) {
        for (const char* flag : {"h", "help", "version", "start", "no-caption", "dark"}) {
            parser_.addOption(QCommandLineOption(flag));
        }
        // Qt's own options are passed over here, and read by QApplication.
        for (const char* name :
             {"export", "worksheet", "puzzle", "time-limit", "size", "step", "show", "select", "count", "difficulty",
              "seed", "per-page", "paper", "title", "platform", "style", "session"}) {
            parser_.addOption({name, {}, QStringLiteral("value")});
        }
        parser_.setSingleDashWordOptionMode(QCommandLineParser::ParseAsLongOptions);
        const bool isParsed = parser_.parse(words);
        require(isParsed, parser_.errorText());
    }

    Arguments read() {
        if (parser_.isSet("h") || parser_.isSet("help")) {
            return {.action = Arguments::Action::Print, .text = kHelp};
        }
        if (parser_.isSet("version")) {
            return {.action = Arguments::Action::Print, .text = QStringLiteral("chessplan " CHESSPLAN_VERSION "\n")};
        }
        Arguments arguments{.files = parser_.positionalArguments()};
        readCommon(arguments);
        requireOnlyWith("export", {"size", "start", "step", "show", "select", "no-caption", "dark"});
        requireOnlyWith("worksheet", {"count", "difficulty", "seed", "per-page", "paper", "title"});
        require(!parser_.isSet("export") || !parser_.isSet("worksheet"), "Give --export or --worksheet, not both.");
        if (parser_.isSet("export")) {
            readExport(arguments);
        } else if (parser_.isSet("worksheet")) {
            readWorksheet(arguments);
        } else {
            require(arguments.files.size() <= 1, "The window opens one file at a time.");
        }
        return arguments;
    }

private:
    static void require(bool holds, const QString& sentence) {
        if (!holds) {
            throw std::invalid_argument(sentence.toStdString());
        }
    }

    void requireOnlyWith(const QString& action, const QStringList& options) const {
        for (const QString& option : options) {
            require(parser_.isSet(action) || !parser_.isSet(option), u"--%1 needs --%2."_qs.arg(option, action));
        }
    }

    [[nodiscard]] int number(const QString& option, int fallback) const {
        bool isNumber = true;
        const int value = parser_.isSet(option) ? parser_.value(option).toInt(&isNumber) : fallback;
        require(isNumber && value >= 0,
                u"--%1 takes a whole number, not \"%2\"."_qs.arg(option, parser_.value(option)));
        return value;
    }

    [[nodiscard]] int choice(const QString& option, const QStringList& choices, int fallback) const {
        const qsizetype index = parser_.isSet(option) ? choices.indexOf(parser_.value(option).toLower()) : fallback;
        require(index >= 0, u"--%1 takes one of: %2."_qs.arg(option, choices.join(u", ")));
        return static_cast<int>(index);
    }

    void readCommon(Arguments& arguments) const {
        if (parser_.isSet("puzzle")) {
            QStringList ids;
            for (const PuzzleKind& kind : allKinds()) {
                ids << ui::toQString(kind.id);
            }
            arguments.kind = &allKinds()[choice("puzzle", ids, 0)];
        }
        if (parser_.isSet("time-limit")) {
            arguments.seconds = parser_.value("time-limit").toDouble();
            require(arguments.seconds > 0, "--time-limit takes a number of seconds above 0, such as 0.5.");
        }
    }

    void readExport(Arguments& arguments) const {
        require(arguments.files.size() == 1, "--export needs one puzzle file.");
        require(!parser_.isSet("start") || !parser_.isSet("step"), "Give --start or --step, not both.");
        arguments.action = Arguments::Action::Export;
        arguments.output = parser_.value("export");
        arguments.picture = {.moment = parser_.isSet("start")  ? ui::Moment::Start
                                       : parser_.isSet("step") ? ui::Moment::Current
                                                               : ui::Moment::WholePlan,
                             .width = number("size", arguments.picture.width),
                             .hasCaption = !parser_.isSet("no-caption")};
        arguments.step = number("step", 0);
        arguments.overlay = parser_.value("show");
        arguments.selected = parseSquare(parser_.value("select").toStdString());
        require(arguments.selected || !parser_.isSet("select"), "--select takes a square, such as e4.");
        arguments.isDark = parser_.isSet("dark");
    }

    void readWorksheet(Arguments& arguments) const {
        arguments.action = Arguments::Action::Worksheet;
        arguments.output = parser_.value("worksheet");
        // Or a forgotten OUT would have the first puzzle file overwritten.
        require(arguments.output.endsWith(u".pdf", Qt::CaseInsensitive), "The name of a worksheet must end in .pdf.");
        arguments.worksheet = {.files = arguments.files,
                               .kind = arguments.kind,
                               .difficulty =
                                   static_cast<Difficulty>(choice("difficulty", {"easy", "medium", "hard"}, 1)),
                               .count = number("count", 6),
                               .seed = static_cast<std::uint64_t>(number("seed", 1)),
                               .title = parser_.value("title"),
                               .perPage = number("per-page", 6),
                               .paper = choice("paper", {"a4", "letter"}, 0) == 0 ? QPageSize::A4 : QPageSize::Letter,
                               .secondsEach = arguments.seconds};
    }

    QCommandLineParser parser_;
};

} // namespace

Arguments parseArguments(const QStringList& words) {
    return ArgumentReader(words).read();
}

} // namespace chessplan::app
