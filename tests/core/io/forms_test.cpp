// Random puzzles, written as people write them. The writers here share nothing with the product's.
#include "core/format/reader.hpp"
#include "core/rules/registry.hpp"
#include "tests/oracles/boards.hpp"
#include "tests/support/test_registry.hpp"

#include <fmt/ranges.h>

using namespace chessplan;
using namespace chessplan::test;

namespace {

using Lines = std::vector<std::string>;

/// Stands before each character of a board or a value, so that a slip can be aimed at one.
constexpr char kPayload = '\1';

std::string payload(std::string_view text) {
    std::string marked;
    for (const char symbol : text) {
        marked += {kPayload, symbol};
    }
    return marked;
}

std::string unmarked(std::string text) {
    std::erase(text, kPayload);
    return text;
}

std::string joined(const Lines& parts, std::string_view between) {
    return fmt::format("{}", fmt::join(parts, between));
}

class FormWriter {
public:
    FormWriter(const Puzzle& puzzle, Random& random) : puzzle_(puzzle), size_(puzzle.board.size()), random_(random) {}

    std::string write() {
        const bool fitsFen = puzzle_.board.count(Item::Wall) == 0 && !puzzle_.board.target();
        constexpr std::array kForms{&FormWriter::grid,       &FormWriter::diagram,     &FormWriter::sheet,
                                    &FormWriter::listItems,  &FormWriter::nestedLists, &FormWriter::rowStrings,
                                    &FormWriter::statements, &FormWriter::object,      &FormWriter::lists,
                                    &FormWriter::fen,        &FormWriter::pgn};
        const auto form = kForms[random_.below(static_cast<int>(kForms.size()) - (fitsFen ? 0 : 2))];
        return form == &FormWriter::lists && invents() ? grid() : (this->*form)();
    }

private:
    [[nodiscard]] bool invents() const { return !puzzle_.board.pieceSet().invented().empty(); }

    /// The keys that any form needs.
    [[nodiscard]] std::vector<std::pair<std::string, std::string>> keys() const {
        std::vector<std::pair<std::string, std::string>> keys{{"puzzle", payload(puzzle_.kind)}};
        for (const auto& [key, value] : puzzle_.options) {
            const bool isNumber = key == "moves";
            keys.emplace_back(key, payload(isNumber ? std::to_string(value) : value != 0 ? "true" : "false"));
        }
        for (const ItemType& piece : puzzle_.board.pieceSet().invented()) {
            keys.emplace_back(fmt::format("piece {}", piece.symbol), notationOf(piece.moves));
        }
        if (puzzle_.piece != Item::Knight) {
            keys.emplace_back("piece", payload(std::string{symbolOf(puzzle_.piece)}));
        }
        return keys;
    }

    bool maybe() { return random_.below(2) == 0; }
    std::string oneOf(const Lines& choices) { return random_.pick(choices); }

    /// Each row's cells, with `empty` for an empty square and `quote` round any other.
    [[nodiscard]] Lines rows(std::string_view between, const std::string& empty = payload("."),
                             const std::string& quote = "") const {
        Lines lines;
        for (int rank = size_.height - 1; rank >= 0; --rank) {
            Lines cells;
            for (int file = 0; file < size_.width; ++file) {
                const Item item = puzzle_.board.topItem({file, rank});
                cells.push_back(item == Item::Empty
                                    ? empty
                                    : fmt::format("{0}{1}{0}", quote, payload(std::string{symbolOf(item)})));
            }
            lines.push_back(joined(cells, between));
        }
        return lines;
    }

    /// {0} is the line, {1} its rank and {2} its index.
    static Lines wrapped(Lines lines, const std::string& pattern) {
        for (std::size_t row = 0; row < lines.size(); ++row) {
            lines[row] = fmt::format(fmt::runtime(pattern), lines[row], lines.size() - row, row);
        }
        return lines;
    }

    [[nodiscard]] std::string header(std::string_view end = "\n") const {
        std::string text;
        for (const auto& [key, value] : keys()) {
            text += fmt::format("{}: {}{}", key, value, end);
        }
        return text;
    }

    [[nodiscard]] std::string fileLetters(std::string_view between) const {
        Lines letters(size_.width);
        std::ranges::generate(letters, [file = 0]() mutable { return fileName(file++); });
        return joined(letters, between);
    }

    std::string grid() {
        return oneOf({"", "chessplan 2\n", "Sheet 4\n"}) + header() +
               joined(wrapped(rows(oneOf({"", " "})), oneOf({"{0}", "  {0}"})), oneOf({"\n", "\n\n"}));
    }

    std::string diagram() {
        const std::string rule = "  +" + std::string(2 * size_.width + 1, '-') + '+';
        Lines lines = wrapped(rows(" ", oneOf({payload("."), "⭘", "·"})), "{1} | {0} |");
        lines.insert(lines.begin(), rule);
        lines.insert(lines.end(), {rule, "    " + fileLetters(" ")});
        return header() + (maybe() ? joined(lines, "\n") : joined(wrapped(lines, "'{0}\\n'"), " +\n"));
    }

    std::string sheet() {
        const std::string delimiter = oneOf({",", ";", "\t"});
        // Only dots or labels show where a sheet ends.
        const bool hasDots = maybe();
        Lines lines = rows(delimiter, hasDots ? payload(".") : "", oneOf({"", "\""}));
        if (!hasDots) {
            lines = wrapped(lines, "{1}" + delimiter + "{0}");
            lines.insert(lines.begin(), delimiter + fileLetters(delimiter));
        } else if (maybe() && puzzle_.board.count(Item::Empty) > 0) {
            lines = wrapped(lines, "{0}" + delimiter + oneOf({"", "\"mind this, please\""}));
        }
        return header(delimiter + delimiter + '\n') + joined(lines, "\n");
    }

    std::string listItems() {
        return header() + oneOf({"board:\n", ""}) +
               joined(wrapped(rows(""), oneOf({"  - {0}", "* {0}", "- \"{0}\"", "• {0}", "> {0}"})), "\n");
    }

    std::string nestedLists() {
        const std::string quote = oneOf({"'", "\""});
        const Lines lines = wrapped(
            rows(", ", oneOf({"None", "null", payload("0"), "''", quote + payload(".") + quote}), quote), "[{0}]");
        return header() + oneOf({"board = [", "const grid = [\n"}) + joined(lines, oneOf({", ", ",\n  "})) +
               oneOf({"]", ",\n];"});
    }

    std::string rowStrings() {
        const Lines lines = rows("");
        Lines lists;
        for (auto row = lines.begin(); row != lines.end();) {
            const auto end = std::find_if(row, lines.end(), [&](const std::string& other) { return other != *row; });
            const std::string text = unmarked(*row).find_first_not_of('.') == std::string::npos
                                         ? fmt::format("'.' * {}", payload(std::to_string(size_.width)))
                                         : "'" + *row + "'";
            lists.push_back(fmt::format("[{}] * {}", text, payload(std::to_string(end - row))));
            row = end;
        }
        return header() + (maybe() ? "board = " + joined(lists, " + ")
                                   : "String[] b = {" + joined(wrapped(lines, "\"{0}\""), ",\n") + "};");
    }

    std::string statements() {
        return header() +
               joined(wrapped(rows(""), oneOf({"b[{2}] = \"{0}\";", "rows.push_back(\"{0}\"); // rank {1}"})), "\n");
    }

    /// {0} is a key, and {1} its squares, each as `square` has it.
    [[nodiscard]] Lines squareLists(const std::string& pattern, const std::string& square,
                                    std::string_view between) const {
        Lines lists;
        for (const Item item :
             builtInWhere([&](Item each) { return each != Item::Empty && puzzle_.board.count(each) > 0; })) {
            Lines names;
            for (const Square each : puzzle_.board.squaresOf(item)) {
                names.push_back(payload(nameOf(each)));
            }
            lists.push_back(
                fmt::format(fmt::runtime(pattern), builtIn(item).listKey, joined(wrapped(names, square), between)));
        }
        return lists;
    }

    std::string object() {
        Lines members = maybe() && !invents() ? squareLists("\"{0}\": [{1}]", "\"{0}\"", ", ") : Lines();
        members.push_back(members.empty() ? fmt::format("\"{}\": [{}]", oneOf({"board", "layout"}),
                                                        joined(wrapped(rows(""), "\"{0}\""), ", "))
                                          : fmt::format("\"size\": \"{}\"", payload(nameOf(size_))));
        for (const auto& [key, value] : keys()) {
            members.push_back(fmt::format("\"{0}\": {2}{1}{2}", key, value, puzzle_.options.contains(key) ? "" : "\""));
        }
        random_.shuffle(members);
        std::string text = '{' + joined(members, oneOf({", ", ",\n "})) + '}';
        std::ranges::replace(text, '"', oneOf({"\"", "'"}).front());
        return text;
    }

    std::string lists() {
        const Lines lines =
            maybe() ? squareLists("{0}: {1}", "{0}", oneOf({" ", ", "})) : squareLists("{0}:\n{1}", "  - {0}", "\n");
        return header() + "size: " + payload(nameOf(size_)) + '\n' + joined(lines, "\n");
    }

    [[nodiscard]] std::string placement(std::string_view slash) const {
        Lines ranks = rows("");
        for (std::string& rank : ranks) {
            rank = unmarked(rank);
            for (std::size_t at = 0; (at = rank.find('.')) != std::string::npos;) {
                const std::size_t run = std::min(rank.find_first_not_of('.', at), rank.size()) - at;
                rank.replace(at, run, std::to_string(run));
            }
            rank = payload(rank);
        }
        return joined(ranks, slash);
    }

    std::string fen() {
        return header() + oneOf({placement("/") + " w - - 0 1", "position fen " + placement("/") + " b - - 3 9",
                                 "board = chess.Board(\"" + placement("/") + " w - - 0 1\")",
                                 "example.org/editor/" + placement("/") + "_w_-_-_0_1",
                                 "https://example.org/a?fen=" + placement("%2F") + "+w+-+-+0+1&flip=true"});
    }

    std::string pgn() {
        const std::string result = oneOf({"*", "1-0", "1/2-1/2"});
        return header() + fmt::format("[Event \"Club\"]\n[Date \"2026.01.02\"]\n[Round \"-\"]\n[Result \"{0}\"]\n[FEN "
                                      "\"{1} w - - 0 1\"]\n\n{0}",
                                      result, placement("/"));
    }

    const Puzzle& puzzle_;
    Size size_;
    Random& random_;
};

Puzzle anyPuzzle(Random& random) {
    const KindRules& kind = random.pick(allRules());
    Puzzle puzzle{.kind = std::string(kind.id), .board = Board({random.between(2, 9), random.between(2, 9)})};
    for (const Item item : kind.items) {
        scatter(puzzle.board, item, random.below(item == Item::Target || (kind.hasOnePiece && isPiece(item)) ? 2 : 4),
                random);
    }
    for (const OptionSpec& option : kind.options) {
        puzzle.options[std::string(option.key)] =
            option.type == OptionSpec::Type::YesNo ? 1 - option.initial : random.between(1, 99);
    }
    if (kind.pieceRange != PieceRange::Listed && random.below(2) == 0) {
        const Item piece = randomPiece(puzzle.board, kind.pieceRange, random);
        const bool isAlone = kind.hasOnePiece && puzzle.board.pieces().empty();
        scatter(puzzle.board, piece, kind.id == "capture" ? random.below(9) : int{isAlone}, random);
        puzzle.piece = kind.namesPiece ? piece : puzzle.piece;
    }
    return puzzle;
}

/// What editors, mail and chat do to any text.
std::string withNoise(const std::string& text, Random& random) {
    const auto sometimes = [&](const char* noise) { return std::string(random.below(4) == 0 ? noise : ""); };
    const std::string lineEnd = sometimes(" ") + random.pick(std::array{"\n", "\r\n", "\r"});
    const std::string fence = sometimes("```\n");
    std::string noisy;
    for (const char symbol :
         joined({sometimes("\n"), sometimes("// by me\n"), fence, text, "\n", fence, sometimes("\n")}, "")) {
        noisy += symbol == '\n' ? lineEnd : std::string{symbol};
    }
    return sometimes("\uFEFF") + noisy;
}

/// Two spellings of one thing, such as K and k, or . and -.
bool areSynonyms(char one, char other, const Puzzle& puzzle) {
    constexpr std::string_view kEmpties = ".-_ 0`"; // a lone backquote opens a string, and leaves a cell blank
    return (toLower(one) == toLower(other) && (puzzle.kind != "swap" || toLower(one) != 'n' || one == other)) ||
           (isIn(one, kEmpties) && isIn(other, kEmpties)) || (one == '1' && other == '.') ||
           (one == '0' && other == ',');
}

/// A walk of legal moves, in one of the notations.
std::pair<Plan, std::string> anyPlan(const Puzzle& puzzle, Random& random) {
    Position position = rulesOf(puzzle).start(puzzle);
    const int style = random.below(5);
    const std::string dash = random.pick(std::array{"-", "–", "—", "--", " - ", "→", " -> ", ""});
    Plan plan;
    std::string text;
    for (int length = random.between(1, 12); length > 0; --length) {
        Plan moves;
        for (const Square from : position.board().pieces()) {
            std::ranges::copy(position.legalMovesFrom(from), std::back_inserter(moves));
        }
        if (moves.empty()) {
            break;
        }
        const Move move = plan.emplace_back(random.pick(moves));
        const auto letterOf = [&](Move each) { return toUpper(symbolOf(position.board().at(each.from))); };
        std::erase_if(moves, [&](Move other) {
            return other == move || other.to != move.to || letterOf(other) != letterOf(move);
        });
        const auto none = [&](int Square::*part) {
            return std::ranges::none_of(moves, [&](Move other) { return other.from.*part == move.from.*part; });
        };
        const std::string origin = moves.empty()         ? ""
                                   : none(&Square::file) ? fileName(move.from.file)
                                   : none(&Square::rank) ? std::to_string(move.from.rank + 1)
                                                         : nameOf(move.from);
        const char letter = letterOf(move);
        const char printed = symbolOf(position.board().at(move.from));
        const std::string takes = position.play(move) ? "x" : "";
        const std::string mark = random.pick(std::array{"", "", "!", "?!", "+", " $2", " {good}"});
        const std::string to = nameOf(move.to);
        text += style == 0   ? fmt::format("{}. {}{}{}{}{} ", plan.size(), letter, origin, takes, to, mark)
                : style == 1 ? fmt::format("{}{}{}{} -- ", letter, origin, takes, to)
                : style == 2 ? fmt::format("{}.{}{}{}{}{} ", plan.size(), printed, nameOf(move.from),
                                           takes.empty() ? dash : "×", to, mark)
                : style == 3 ? fmt::format("[\"{}\", \"{}\"], ", nameOf(move.from), to)
                             : fmt::format("{}{}{}\nplan: ", nameOf(move.from), dash, to);
    }
    return {plan, text};
}

} // namespace

class FormsTest : public QObject {
    Q_OBJECT

private slots:
    void everyFormGivesThePuzzleBack() {
        Random random(1);
        for (int round = 0; round < 6000; ++round) {
            const Puzzle puzzle = anyPuzzle(random);
            const std::string text = withNoise(unmarked(FormWriter(puzzle, random).write()), random);
            try {
                QVERIFY2(readPuzzle(text).puzzle.asksTheSame(puzzle), text.c_str());
            } catch (const InputError& error) {
                QFAIL((text + error.what()).c_str());
            }
        }
    }

    void noSlipPassesInSilence() {
        Random random(2);
        std::array<int, 3> changedWarnedRefused{};
        for (int round = 0; round < 20'000; ++round) {
            const Puzzle puzzle = anyPuzzle(random);
            std::string text = FormWriter(puzzle, random).write();
            const std::size_t warnings = readPuzzle(unmarked(text)).warnings.size();
            std::size_t at = text.find(kPayload);
            for (int skipped = random.below(static_cast<int>(std::ranges::count(text, kPayload))); skipped > 0;
                 --skipped) {
                at = text.find(kPayload, at + 1);
            }
            const auto slip = static_cast<char>(random.between(' ', '~'));
            if (areSynonyms(std::exchange(text[at + 1], slip), slip, puzzle)) {
                continue;
            }
            try {
                const ReadResult result = readPuzzle(unmarked(text));
                const bool isChanged = !result.puzzle.asksTheSame(puzzle);
                QVERIFY2(isChanged || result.warnings.size() > warnings, unmarked(text).c_str());
                ++changedWarnedRefused[isChanged ? 0 : 1];
            } catch (const InputError&) {
                ++changedWarnedRefused[2];
            }
        }
        QVERIFY(changedWarnedRefused[0] > 100 && changedWarnedRefused[2] > 100);
    }

    void everyNotationGivesThePlanBack() {
        Random random(3);
        for (int round = 0; round < 6000; ++round) {
            Puzzle puzzle = anyPuzzle(random);
            // Past file w, an "x" may be a file or a capture.
            puzzle.board =
                puzzle.board.resized({puzzle.board.size().width + 17 * random.below(2), puzzle.board.size().height});
            scatter(puzzle.board, Item::Knight, puzzle.kind == "capture" ? 6 : 0, random);
            const auto [plan, moves] = anyPlan(puzzle, random);
            const std::string text = unmarked(FormWriter(puzzle, random).write());
            if (text.starts_with('{') || plan.empty()) {
                continue;
            }
            const std::string whole = joined({text, moves}, "\nplan: ");
            try {
                const ReadResult result = readPuzzle(whole);
                QVERIFY2(result.puzzle.plan == plan && result.warnings.size() == readPuzzle(text).warnings.size(),
                         whole.c_str());
            } catch (const InputError& error) {
                QFAIL((whole + error.what()).c_str());
            }
        }
    }
};

CHESSPLAN_TEST(FormsTest)
#include "forms_test.moc"
