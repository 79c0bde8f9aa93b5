// Reading goes from bytes to text (encoding), to header and body lines (sections), to rows of symbols (drawing), and
// here to a puzzle. Each step takes time and memory in proportion to its input.
#include "core/format/reader.hpp"

#include "core/base/text.hpp"
#include "core/format/header.hpp"
#include "core/format/sections.hpp"
#include "core/import/symbols.hpp"
#include "core/rules/registry.hpp"

#include <algorithm>

namespace chessplan {
namespace {

using namespace io;

constexpr std::size_t kMostWarnings = 20;

std::int64_t readOption(const OptionSpec& option, Line value) {
    const std::string word = toLower(trimInvisible(value.text));
    if (option.type == OptionSpec::Type::YesNo) {
        const bool isYes = word == "yes" || word == "true" || word == "y" || word == "1";
        if (!isYes && word != "no" && word != "false" && word != "n" && word != "0") {
            throw InputError(value.number, Message("\"{}\" must be yes or no, not {}", option.key, excerpt(word)));
        }
        return isYes ? 1 : 0;
    }
    std::string digits = word;
    std::erase(digits, ',');
    const std::optional<std::int64_t> number = parseInteger(digits);
    if (!number || *number < 0 || *number > option.maximum || (digits != word && grouped(*number) != word)) {
        throw InputError(value.number, Message("\"{}\" must be a whole number from 0 to {}, not {}", option.key,
                                               grouped(option.maximum), excerpt(word)));
    }
    return *number;
}

bool hasPieces(const Drawing& drawing, bool inLowerCase) {
    const auto fits = [=](char each) { return isPiece(*itemOf(each)) && (each == toLower(each)) == inLowerCase; };
    return std::ranges::any_of(drawing.rows, [&](const Row& row) { return std::ranges::any_of(row.symbols, fits); });
}

class PuzzleReader {
public:
    explicit PuzzleReader(Sections sections) : sections_(std::move(sections)) {
        result_.isPuzzleFile = sections_.hasVersion;
        puzzle_.comments = std::move(sections_.comments);
    }

    ReadResult read(std::string_view fallbackKind) {
        const KindRules* kind = nullptr;
        if (const std::optional<Line> named = valueOf("puzzle")) {
            kind = &kindNamed(trimInvisible(named->text), named->number);
        } else if (!fallbackKind.empty()) {
            kind = &kindNamed(fallbackKind, 1);
        }
        readBoard();
        const Board drawn = puzzle_.board;
        readLists();
        kind = kind ? kind : &impliedKind();
        puzzle_.kind = kind->id;
        if (!hasColours(*kind)) {
            ignoreColours(drawn);
        }
        readGoal(*kind);
        readOtherKeys(*kind);
        std::ranges::stable_sort(result_.warnings, {}, &Warning::line);
        if (result_.warnings.size() > kMostWarnings) {
            const auto left = static_cast<std::int64_t>(result_.warnings.size() - kMostWarnings + 1);
            result_.warnings.resize(kMostWarnings);
            result_.warnings.back().text = Message("{} more warnings follow from here on", grouped(left));
        }
        return std::move(result_);
    }

private:
    /// For a key that may stand once.
    [[nodiscard]] std::optional<Line> valueOf(std::string_view key) const {
        std::optional<Line> value;
        for (const HeaderLine& line : sections_.header) {
            if (line.key == key && value) {
                throw InputError(line.value.number,
                                 Message("\"{}\" is given on line {} already: keep one", key, value->number));
            }
            value = line.key == key ? line.value : value;
        }
        return value;
    }

    void warn(int line, Message text) { result_.warnings.push_back({line, std::move(text)}); }

    Drawing readSection(std::span<const BodyLine> lines) {
        Drawing drawing = readDrawing(lines, sections_.hasVersion ? Prose::Refused : Prose::Allowed);
        result_.warnings.insert(result_.warnings.end(), drawing.warnings.begin(), drawing.warnings.end());
        for (const Line& line : drawing.prose) {
            warn(line.number, {"{} is no part of the board, and is kept as a comment", excerpt(line.text)});
            puzzle_.addComment(' ' + std::string(line.text));
        }
        return drawing;
    }

    [[nodiscard]] static Size readSize(Line value) {
        const std::optional<Size> size = parseSize(plainSymbols(value.text));
        if (!size) {
            throw InputError(value.number,
                             {"{} is not a size: write width and height, as in 8x8", excerpt(value.text)});
        }
        if (!size->isValid()) {
            throw InputError(value.number, Message("a board cannot be {}: each side must be from 1 to {}",
                                                   excerpt(value.text), kMaxSide));
        }
        return *size;
    }

    void readBoard() {
        const std::optional<Line> sizeLine = valueOf("size");
        if (sections_.board.empty()) {
            if (!sizeLine) {
                const bool isEmpty = sections_.header.empty() && !sections_.hasVersion && puzzle_.comments.empty();
                throw InputError(sections_.header.empty() ? 1 : sections_.header.back().value.number,
                                 Message("{}: add a grid, or \"size:\" and lists of squares",
                                         isEmpty ? "the input is empty" : "there is no board"));
            }
            result_.boardLine = sizeLine->number;
            puzzle_.board = Board(readSize(*sizeLine));
            return;
        }
        const Drawing drawing = readSection(sections_.board);
        result_.boardLine = std::min(drawing.rows.front().line, drawing.rows.back().line);
        puzzle_.board = boardOf(drawing);
        puzzle_.title = drawing.title;
        hasMixedColours_ = drawing.hasColours && hasPieces(drawing, true) && hasPieces(drawing, false);
        if (sizeLine && readSize(*sizeLine) != puzzle_.board.size()) {
            throw InputError(sizeLine->number,
                             Message("the size is given as {}, but the grid is {}: the width comes first",
                                     nameOf(readSize(*sizeLine)), nameOf(puzzle_.board.size())));
        }
    }

    void readLists() {
        for (const HeaderLine& line : sections_.header) {
            for (const Item item : itemsWhere([&](Item each) { return typeOf(each).listKey == line.key; })) {
                putListed(puzzle_.board, item, {line.value.number, plainSymbols(line.value.text)});
            }
        }
    }

    [[nodiscard]] const KindRules& impliedKind() const {
        std::vector<std::string_view> implied = kindIds();
        std::erase_if(implied, [&](std::string_view id) { return !findRules(id)->isImpliedBy(puzzle_.board); });
        if (implied.size() != 1) {
            throw KindNeeded(result_.boardLine,
                             Message("the board does not show which puzzle it is: name {} in a line \"puzzle:\"",
                                     alternatives(implied.empty() ? kindIds() : implied)));
        }
        return *findRules(implied.front());
    }

    /// A piece that a list calls black stays so, and findProblem() objects to it.
    void ignoreColours(const Board& drawn) {
        for (const Item black : itemsWhere(isBlack)) {
            const Item white = itemOf(static_cast<char>(symbolOf(black) - 'a' + 'A')).value_or(black);
            for (const Square square : drawn.squaresOf(black)) {
                puzzle_.board.put(square, white);
            }
        }
        if (hasMixedColours_) {
            warn(result_.boardLine, {"colour is ignored: the white and the black {} all play together",
                                     enumeration(describeItems(isPiece, pluralOf))});
        }
    }

    void readGoal(const KindRules& kind) {
        if (sections_.goalLine == 0) {
            return;
        }
        if (sections_.goal.empty()) {
            throw InputError(sections_.goalLine, "no grid follows \"goal:\": add one, or delete this line");
        }
        const Drawing drawing = readSection(sections_.goal);
        const Board& goal = puzzle_.goal.emplace(boardOf(drawing));
        const Size size = puzzle_.board.size();
        if (goal.size() != size) {
            throw InputError(drawing.rows.front().line,
                             Message("the goal is {}, but the board is {}: make them the same size",
                                     nameOf(goal.size()), nameOf(size)));
        }
        for (int index = 0; index < size.area(); ++index) {
            if (const Square square = size.square(index); goal.isOpen(square) != puzzle_.board.isOpen(square)) {
                throw InputError(drawing.rows[size.height - 1 - square.rank].line,
                                 Message("{} is a wall in only one of the board and the goal: give them the same walls",
                                         nameOf(square)));
            }
        }
        if (!kind.defaultGoal) {
            warn(sections_.goalLine, Message("a {} puzzle has no goal grid, so this one has no effect", kind.word()));
        }
    }

    void readOtherKeys(const KindRules& kind) {
        if (const std::optional<Line> title = valueOf("title")) {
            puzzle_.title = trimInvisible(printable(title->text));
        }
        for (const OptionSpec& option : kind.options) {
            if (const std::optional<Line> value = valueOf(option.key)) {
                puzzle_.options[std::string(option.key)] = readOption(option, *value);
            }
        }
        const std::vector<std::string_view> known = knownKeys(&kind);
        for (const HeaderLine& line : sections_.header) {
            if (line.key == "plan") {
                result_.planLine = line.value.number;
                appendMoves(puzzle_.plan, {line.value.number, plainSymbols(line.value.text)});
            } else if (std::ranges::count(known, line.key) == 0) {
                const std::optional<std::string_view> meant = closestWord(line.key, known);
                warn(line.value.number,
                     Message("the key {} means nothing in a {} puzzle{}", excerpt(line.keyAsTyped), kind.word(),
                             meant ? Message(": did you mean {}?", *meant) : Message()));
                puzzle_.unknownKeys.emplace_back(trimInvisible(printable(line.keyAsTyped)),
                                                 trimInvisible(printable(line.value.text)));
            }
        }
    }

    Sections sections_;
    ReadResult result_;
    Puzzle& puzzle_ = result_.puzzle;
    bool hasMixedColours_ = false;
};

} // namespace

Message ReadResult::summary() const {
    Message text("Read as {}: {}", form, nameOf(puzzle.board.size()));
    for (const Item item : itemsWhere([&](Item each) { return each != Item::Empty && puzzle.board.count(each) > 0; })) {
        text = Message("{}, {}", text, counted(puzzle.board.count(item), typeOf(item).name));
    }
    return puzzle.plan.empty()
               ? text
               : Message("{}, and a plan of {}", text, counted(std::ssize(puzzle.plan), rulesOf(puzzle).unit));
}

std::vector<std::string_view> kindIds() {
    std::vector<std::string_view> ids;
    for (const KindRules& kind : allRules()) {
        ids.push_back(kind.id);
    }
    return ids;
}

const KindRules& kindNamed(std::string_view name, int line) {
    if (const KindRules* kind = findRules(toLower(name))) {
        return *kind;
    }
    throw InputError(line, {"there is no puzzle called {}: {}", excerpt(name), suggestion(name, kindIds())});
}

ReadResult readPuzzle(std::string_view bytes, std::string_view kind) {
    const DecodedText decoded = decodeText(bytes);
    ReadResult result = PuzzleReader(splitSections(decoded.text)).read(kind);
    if (decoded.damage) {
        result.warnings.push_back(*decoded.damage);
    }
    return result;
}

void requireSolvable(const ReadResult& result) {
    if (const std::optional<Message> problem = findProblem(result.puzzle)) {
        throw InputError(result.boardLine, *problem);
    }
}

} // namespace chessplan
