// Reading goes from bytes to text (encoding), to header and body lines (sections), to rows and keys (drawing), and
// here to a puzzle. Each step takes time and memory in proportion to its input.
#include "core/format/reader.hpp"

#include "core/base/text.hpp"
#include "core/format/drawn_plan.hpp"
#include "core/format/header.hpp"
#include "core/format/lookalikes.hpp"
#include "core/format/plan_reader.hpp"
#include "core/format/sections.hpp"
#include "core/import/definitions.hpp"
#include "core/import/symbols.hpp"
#include "core/rules/registry.hpp"

#include <algorithm>

namespace chessplan {
namespace {

using namespace io;

/// The squares of a game of chess that Black's pieces stand on, by Size::index.
std::set<int> blackSideOf(const Drawing& drawing, const Board& board) {
    std::set<int> squares;
    for (const Square square : drawing.hasColours ? board.pieces() : std::vector<Square>()) {
        if (const char symbol = drawing.rows[board.size().height - 1 - square.rank].symbols[square.file];
            symbol != toUpper(symbol)) {
            squares.insert(board.size().index(square));
        }
    }
    return squares;
}

class PuzzleReader {
public:
    PuzzleReader(std::string_view text, int firstLine, std::optional<Warning> damage) : damage_(std::move(damage)) {
        if (std::optional<Drawing> json = readJson(text)) {
            drawing_ = std::move(*json);
        } else {
            sections_ = splitSections(text, firstLine);
        }
    }

    ReadResult read(std::string_view fallbackKind, const OptionValues& overrides, std::string_view piece) {
        result_.isPuzzleFile = sections_.hasVersion;
        puzzle_.comments = std::move(sections_.comments);
        if (!sections_.board.empty()) {
            definePieces(fallbackKind);
            drawing_ = readSection(std::move(sections_.board));
        }
        takeDrawing(drawing_);
        definePieces(fallbackKind);
        result_.form = sections_.hasVersion ? result_.form : drawing_.form.empty() ? "lists of squares" : drawing_.form;
        const KindRules* kind = nullptr;
        if (const std::optional<Line> named = valueOf("puzzle")) {
            kind = &kindNamed(bare(named->text), named->number);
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
        readTitle();
        readTags();
        readOptions(*kind, overrides);
        const bool isPieceNamed = readPiece(*kind, piece);
        const bool hasPlan = readPlan(*kind);
        if (drawing_.isNumbered) {
            placeTourer(puzzle_, isPieceNamed || sections_.version == 1, result_.planLine, warnings_);
        }
        // A saved file may be a placement that is still being edited.
        if (kind->rules(puzzle_).placesPieces && !hasPlan && !sections_.hasVersion) {
            takePlacement(puzzle_, isPieceNamed, result_.boardLine, warnings_);
            result_.planLine = puzzle_.plan.empty() ? result_.planLine : result_.boardLine;
        }
        settleVersion(*kind);
        warnOfLookalikes();
        if (damage_) {
            warnings_.add(damage_->line, damage_->text);
        }
        result_.warnings = warnings_.sorted();
        return std::move(result_);
    }

    /// The error, and a slip that may be its real cause.
    [[nodiscard]] Message explained(const InputError& error) const {
        const std::vector<std::string_view> known = knownKeys(nullptr);
        for (const HeaderLine& line : sections_.header) {
            if (hasMeaning(line.key, line.value.text, nullptr, kFormatVersion)) {
                if (!counts(line, nullptr)) {
                    return {"{} (line {}: {})", error.message, line.value.number, needsNewerVersion(line)};
                }
            } else if (const std::optional<std::string_view> meant = closestWord(line.key, known)) {
                return {"the key {} on line {} means nothing (did you mean {}?), and {}", excerpt(line.keyAsTyped),
                        line.value.number, *meant, error.message};
            }
        }
        const std::optional<Warning>& slip = sections_.slip ? sections_.slip : damage_;
        return slip ? Message("{} (line {}: {})", error.message, slip->line, slip->text) : error.message;
    }

private:
    [[nodiscard]] bool counts(const HeaderLine& line, const KindRules* kind) const {
        return hasMeaning(line.key, line.value.text, kind, sections_.version);
    }

    static Message needsNewerVersion(const HeaderLine& line) {
        return {"the key {} means nothing in version 1 of the format: to make it count, start the file with "
                "\"chessplan {}\"",
                excerpt(line.keyAsTyped), kFormatVersion};
    }

    /// For a key that may stand once.
    [[nodiscard]] std::optional<Line> valueOf(std::string_view key) const {
        std::optional<Line> value;
        for (const HeaderLine& line : sections_.header) {
            if (line.key == key && value && line.value.text != value->text) {
                throw InputError(line.value.number,
                                 Message("\"{}\" is given on line {} already: keep one", key, value->number));
            }
            value = line.key == key ? line.value : value;
        }
        return value;
    }

    void warn(int line, Message text) { warnings_.add(line, std::move(text)); }

    [[nodiscard]] Drawing readSection(std::vector<BodyLine> lines) const {
        return readDrawing(std::move(lines),
                           sections_.hasVersion ? Prose::Refused
                           : valueOf("size")    ? Prose::Alone
                                                : Prose::Allowed,
                           pieces_);
    }

    /// The header has defined its own. A preset that "piece:" names may stand on the board too.
    void definePieces(std::string_view fallbackKind) {
        if (sections_.version == 1) {
            return;
        }
        for (const HeaderLine& line : sections_.header) {
            if (line.entry && isDefinition(line.key, line.value.text)) {
                definePiece(pieces_, line.keyAsTyped, line.value);
            }
        }
        const std::optional<Line> named = valueOf("puzzle");
        const KindRules* kind = findRules(toLower(named ? bare(named->text) : fallbackKind));
        for (const HeaderLine& line : sections_.header) {
            if (line.key == "piece" && counts(line, kind) && presetNamed(bare(line.value.text))) {
                pieceNamed(pieces_, {line.value.number, bare(line.value.text)});
            }
        }
    }

    /// All but its rows and its caption. The drawing must outlive the header.
    void takeDrawing(Drawing& drawing) {
        std::erase_if(drawing.keys, [&](const Entry& entry) {
            const bool isNoList = onlyLooksLikeList(toLower(entry.key), entry.value);
            if (isNoList) {
                drawing.setAside(entry.line, entry.key + ": " + entry.value);
            }
            return isNoList;
        });
        warnings_.add(drawing.warnings);
        puzzle_.comments =
            puzzle_.comments.empty() ? std::move(drawing.comments) : std::move(puzzle_.comments) + drawing.comments;
        for (const Entry& entry : drawing.keys) {
            sections_.header.push_back({toLower(entry.key), entry.key, {entry.line, entry.value}, &entry});
        }
        std::ranges::stable_sort(sections_.header, {}, [](const HeaderLine& line) { return line.value.number; });
    }

    void readBoard() {
        const std::optional<Line> sizeLine = valueOf("size");
        if (drawing_.rows.empty()) {
            if (!sizeLine) {
                const bool isEmpty = sections_.header.empty() && !sections_.hasVersion && puzzle_.comments.empty() &&
                                     drawing_.form.empty();
                throw InputError(sections_.header.empty() ? 1 : sections_.header.back().value.number,
                                 Message("{}: add a grid, or \"size:\" and lists of squares",
                                         isEmpty ? "the input is empty" : "there is no board"));
            }
            result_.boardLine = sizeLine->number;
            puzzle_.board = Board(readSize(*sizeLine), pieces_);
            return;
        }
        result_.boardLine = std::min(drawing_.rows.front().line, drawing_.rows.back().line);
        puzzle_.board = boardOf(drawing_.rows, pieces_);
        if (sizeLine && readSize(*sizeLine) != puzzle_.board.size()) {
            throw InputError(sizeLine->number,
                             Message("the size is given as {}, but the grid is {}: the width comes first",
                                     nameOf(readSize(*sizeLine)), nameOf(puzzle_.board.size())));
        }
    }

    void readLists() {
        for (const HeaderLine& line : sections_.header) {
            if (const std::optional<Item> item = itemListedBy(line.key, sections_.version)) {
                putListed(puzzle_.board, *item, {line.value.number, plainSymbols(line.value.text)});
            }
        }
    }

    [[nodiscard]] const KindRules& impliedKind() const {
        std::vector<std::string_view> implied = kindIds();
        std::erase_if(implied, [&](std::string_view id) {
            const KindRules& kind = *findRules(id);
            return drawing_.isNumbered ? kind.look.style != PlanStyle::NumberedSquares
                                       : !kind.isImpliedBy(puzzle_.board);
        });
        if (implied.size() != 1) {
            throw KindNeeded(result_.boardLine,
                             Message("the board does not show which puzzle it is: name {} in a line \"puzzle:\"",
                                     alternatives(implied.empty() ? kindIds() : implied)));
        }
        return *findRules(implied.front());
    }

    /// A piece that a list calls black stays so, and findProblem() objects to it.
    void ignoreColours(const Board& drawn) {
        for (const Item black : builtInWhere(isBlack)) {
            const Item white = itemOf(toUpper(symbolOf(black))).value_or(black);
            for (const Square square : drawn.squaresOf(black)) {
                puzzle_.board.put(square, white);
            }
        }
        const std::size_t black = blackSideOf(drawing_, drawn).size();
        const bool hasBoth = black > 0 && black < drawn.pieces().size();
        // Kings and knights against pawns are at home here. Any other set is more likely from a game.
        if (drawing_.hasColours && (hasBoth || holdsNewItem(drawn))) {
            warn(result_.boardLine,
                 {"{}{}",
                  hasBoth ? "colour is ignored: the white and the black pieces all play together, as one side and with "
                            "no check"
                          : "the pieces play as one side, with no opponent and no check",
                  drawn.count(Item::Pawn) > 0 ? "; pawns of either colour never move, and are there to be captured"
                                              : ""});
        }
    }

    void readGoal(const KindRules& kind) {
        if (sections_.goalLine == 0 && drawing_.goal.empty()) {
            return;
        }
        if (sections_.goalLine == 0) {
            sections_.goalLine = drawing_.goal.front().line;
            goal_.rows = std::move(drawing_.goal);
        } else if (!sections_.goal.empty()) {
            goal_ = readSection(std::move(sections_.goal));
        }
        if (!drawing_.goal.empty() || !goal_.goal.empty()) {
            throw InputError(sections_.goalLine, "there are two goals: keep one");
        }
        if (goal_.rows.empty()) {
            throw InputError(sections_.goalLine, "no grid follows \"goal:\": add one, or delete this line");
        }
        if (goal_.title) {
            goal_.setAside(goal_.title->line, goal_.title->value);
        }
        // The board has been read, so of the keys below the goal only moves can still take effect.
        for (const Entry& entry : goal_.keys) {
            if (entry.key != "plan") {
                throw InputError(entry.line, {"{} must come before \"goal:\"", excerpt(entry.key)});
            }
        }
        takeDrawing(goal_);
        const Board& goal = puzzle_.goal.emplace(boardOf(goal_.rows, pieces_));
        const Size size = puzzle_.board.size();
        if (goal.size() != size) {
            throw InputError(goal_.rows.front().line,
                             Message("the goal is {}, but the board is {}: make them the same size",
                                     nameOf(goal.size()), nameOf(size)));
        }
        for (int index = 0; index < size.area(); ++index) {
            if (const Square square = size.square(index); goal.isOpen(square) != puzzle_.board.isOpen(square)) {
                throw InputError(goal_.rows[size.height - 1 - square.rank].line,
                                 Message("{} is a wall in only one of the board and the goal: give them the same walls",
                                         nameOf(square)));
            }
        }
        if (!kind.defaultGoal) {
            warn(sections_.goalLine, Message("a {} puzzle has no goal grid, so this one has no effect", kind.word()));
        }
    }

    void readTitle() {
        const std::optional<Line> title = valueOf("title");
        const std::optional<Entry>& caption = drawing_.title;
        if (title) {
            puzzle_.title = trimInvisible(
                printable(drawing_.isSheet || sections_.isPadded ? trim(title->text, ",;") : title->text));
        }
        if (title && caption) {
            warn(caption->line, {"there is a title already, so {} is kept as a comment", excerpt(caption->value)});
            puzzle_.addComment(' ' + caption->value);
        } else if (caption) {
            puzzle_.title = caption->value;
            if (mayBeRule(caption->value, puzzle_)) {
                warn(caption->line,
                     {"{} was taken as the title, and has no effect on the puzzle", excerpt(caption->value, 200)});
            }
        }
    }

    /// Only a puzzle file has them: elsewhere such a line is prose. One that is repeated runs on.
    void readTags() {
        std::erase_if(sections_.header, [this](const HeaderLine& line) {
            const bool isTag = sections_.hasVersion && std::ranges::count(Puzzle::kTagKeys, line.key) > 0;
            const std::string text = isTag ? printable(line.value.text) : std::string();
            if (const std::string_view words = trimInvisible(sections_.isPadded ? trim(text, ",;") : text);
                !words.empty()) {
                std::string& tag = puzzle_.tags[line.key];
                tag.append(tag.empty() ? "" : " ").append(words);
                if (line.key == Puzzle::kOpenAs && toLower(words) != "pupil") {
                    warn(line.value.number, {"\"open-as\" has no effect unless it says pupil, not {}", excerpt(words)});
                }
            }
            return isTag;
        });
    }

    void readOptions(const KindRules& kind, const OptionValues& overrides) {
        for (const OptionSpec& option : kind.options) {
            if (const std::optional<Line> value =
                    option.formatVersion <= sections_.version ? valueOf(option.key) : std::nullopt) {
                puzzle_.options[std::string(option.key)] = readOption(option, *value);
            }
            if (const auto given = overrides.find(option.key); given != overrides.end()) {
                puzzle_.options[given->first] = given->second;
            }
        }
    }

    /// Says whether one is named.
    bool readPiece(const KindRules& kind, std::string_view chosen) {
        Board& board = puzzle_.board;
        int first = 0;
        for (const HeaderLine& line : sections_.header) {
            if (line.key != "piece" || !counts(line, &kind)) {
                continue;
            }
            const Item piece = pieceNamed(board.pieceSet(), {line.value.number, bare(line.value.text)});
            if (first != 0 && piece != puzzle_.piece) {
                throw InputError(line.value.number, {"\"piece\" is given on line {} already: keep one", first});
            }
            first = line.value.number;
            puzzle_.piece = piece;
        }
        if (kind.namesPiece && !chosen.empty()) {
            first = result_.boardLine;
            puzzle_.piece = pieceNamed(board.pieceSet(), {first, chosen});
        }
        if (const std::vector<Square> starts = first != 0 && kind.hasOnePiece ? board.pieces() : std::vector<Square>();
            !starts.empty() && board.at(starts.front()) != puzzle_.piece) {
            warn(first, {"the {} on {} makes this {}, so naming another piece has no effect",
                         board.nameOf(board.at(starts.front())), nameOf(starts.front()), kind.word()});
        }
        return first != 0;
    }

    /// Says whether there is one.
    bool readPlan(const KindRules& kind) {
        std::vector<const HeaderLine*> lines;
        for (const HeaderLine& line : sections_.header) {
            lines.insert(lines.end(), line.key == "plan" ? 1 : 0, &line);
        }
        if (lines.empty()) {
            return false;
        }
        result_.planLine = lines.back()->value.number;
        PlanReader reader(puzzle_, kind, sections_.hasVersion, warnings_);
        reader.setBlackSide(blackSideOf(drawing_, puzzle_.board));
        const std::size_t commentsBefore = puzzle_.comments.size();
        try {
            for (const HeaderLine* line : lines) {
                reader.read(line->value, line->entry && line->entry->isChess);
            }
            reader.finish();
        } catch (const ChessOnly& move) {
            warn(move.line(), {"{}: the plan ends before it, and the game is kept as a comment", move.message});
            puzzle_.comments.resize(commentsBefore);
            for (const HeaderLine* line : lines) {
                puzzle_.comments += ' ';
                puzzle_.addComment(trimInvisible(line->value.text));
            }
        }
        return true;
    }

    /// Leaves the puzzle as the version that it will be saved in gives it back.
    void settleVersion(const KindRules& kind) {
        const int version = versionNeededBy(puzzle_);
        if (sections_.version < version && holdsNewItem(puzzle_.board)) {
            warn(result_.boardLine, "rooks, bishops and queens are new in version 2 of the format: start the file with "
                                    "\"chessplan 2\", as saving will");
        }
        std::erase_if(puzzle_.options,
                      [&](const auto& option) { return kind.findOption(option.first)->formatVersion > version; });
        if (puzzle_.goal) {
            puzzle_.goal->pieceSet() = puzzle_.board.pieceSet();
        }
        readUnknownKeys(kind, version);
    }

    void warnOfLookalikes() {
        const auto namesSquares = [this](const HeaderLine& line) {
            return itemListedBy(line.key, sections_.version).has_value();
        };
        if (drawing_.countsRowsDown && (!puzzle_.plan.empty() || std::ranges::any_of(sections_.header, namesSquares))) {
            warn(result_.boardLine,
                 "the rows are numbered from the top, but in the names of squares rank 1 is the bottom one");
        }
        // Many an invented piece keeps its colour, and needs just such walls.
        if (!sections_.hasVersion && puzzle_.board.pieceSet().invented().empty() && isChequered(puzzle_.board)) {
            warn(result_.boardLine,
                 "the squares of one colour were taken as walls: if they only chequer the board, write . for them");
        }
    }

    void readUnknownKeys(const KindRules& kind, int savedVersion) {
        const std::vector<std::string_view> known = knownKeys(&kind, sections_.version);
        for (const HeaderLine& line : sections_.header) {
            if (counts(line, &kind) && line.key != "goal") { // a real goal is no header line
                continue;
            }
            const std::optional<std::string_view> meant = closestWord(line.key, known);
            const bool isNewer = line.key != "goal" && hasMeaning(line.key, line.value.text, &kind, kFormatVersion);
            warn(line.value.number,
                 isNewer ? needsNewerVersion(line)
                         : Message("the key {} means nothing in a {} puzzle{}", excerpt(line.keyAsTyped), kind.word(),
                                   meant ? Message(": did you mean {}?", *meant) : Message()));
            // A key of another form may be any text, which a header cannot hold. A newer one must not come to count.
            if (line.entry || (isNewer && savedVersion > sections_.version)) {
                appendPrintable(puzzle_.comments += ' ', line.keyAsTyped);
                puzzle_.comments += ": ";
                puzzle_.addComment(trimInvisible(line.value.text));
            } else {
                puzzle_.unknownKeys.emplace_back(trimInvisible(printable(line.keyAsTyped)),
                                                 trimInvisible(printable(line.value.text)));
            }
        }
    }

    std::optional<Warning> damage_;
    Sections sections_;
    PieceSet& pieces_ = sections_.pieces;
    Drawing drawing_;
    Drawing goal_;
    Warnings warnings_;
    ReadResult result_;
    Puzzle& puzzle_ = result_.puzzle;
};

} // namespace

Message ReadResult::summary() const {
    Message text("Read as {}: {}", form, nameOf(puzzle.board.size()));
    for (const Item item : puzzle.board.contents()) {
        text = Message("{}, {}", text, counted(puzzle.board.count(item), puzzle.board.pieceSet().typeOf(item).name));
    }
    return puzzle.plan.empty() ? text
                               : Message("{}, and a plan of {}", text,
                                         counted(std::ssize(puzzle.plan), rulesOf(puzzle).unitOf(puzzle)));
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

ReadResult readPuzzle(std::string_view bytes, std::string_view kind, const OptionValues& overrides,
                      std::string_view piece) {
    const DecodedText decoded = decodeText(bytes);
    return readText(decoded.text, 1, decoded.damage, kind, overrides, piece);
}

ReadResult readText(std::string_view text, int firstLine, std::optional<Warning> damage, std::string_view kind,
                    const OptionValues& overrides, std::string_view piece) {
    PuzzleReader reader(text, firstLine, std::move(damage));
    try {
        return reader.read(kind, overrides, piece);
    } catch (const KindNeeded& error) {
        throw KindNeeded(error.line(), reader.explained(error));
    } catch (const InputError& error) {
        throw InputError(error.line(), reader.explained(error));
    }
}

void requireSolvable(const ReadResult& result) {
    if (const std::optional<Message> problem = findProblem(result.puzzle)) {
        throw InputError(result.boardLine, *problem);
    }
}

} // namespace chessplan
