#pragma once

#include "core/board/board.hpp"
#include "core/import/encoding.hpp"
#include "core/import/input_error.hpp"

#include <memory>

// A drawing is a board written out in any form. Each form's reader takes all of the lines or none, and puts every
// part of them somewhere in a Drawing: in the rows, a key, the comments or a warning. What it cannot place, it refuses.
namespace chessplan::io {

/// Comments and blank lines aside. No board needs a fiftieth of this.
constexpr int kMaxLines = 100'000;

/// A line that is no header line and no comment.
struct BodyLine {
    explicit BodyLine(Line line);

    void respell(std::string text) { plain = *(respelt = std::make_unique<const std::string>(std::move(text))); }

    int number = 0;
    std::string_view original;
    /// See plainSymbols(). It is the original itself, or points into `respelt`.
    std::string_view plain;
    std::unique_ptr<const std::string> respelt;
    int blanksAbove = 0;
    bool followsHeader = false;
};

struct Row {
    int line = 0;
    std::string symbols;
};

/// What a form says besides the board, as a puzzle file's header would say it.
struct Entry {
    int line = 0;
    std::string key;
    std::string value;
    /// Moves from a game of chess, where a square alone is a pawn's move.
    bool isChess = false;
};

/// Keeps the first ones and counts the rest, since every line may earn one.
class Warnings {
public:
    void add(int line, Message text);
    void add(const Warnings& others);
    /// By line, and no more than a person reads.
    [[nodiscard]] std::vector<Warning> sorted() const;

private:
    std::vector<Warning> kept_;
    std::int64_t count_ = 0;
};

struct Drawing {
    /// "a spreadsheet".
    Message form;
    /// Top rank first. None where keys alone give the board.
    std::vector<Row> rows;
    std::vector<Row> goal;
    /// A caption, which may turn out to be more than a title.
    std::optional<Entry> title;
    std::vector<Entry> keys;
    /// As Puzzle::comments.
    std::string comments;
    Warnings warnings;
    /// Letter case tells white from black, and is no accident of typing.
    bool hasColours = false;
    /// The squares were numbered, as only a tour's are.
    bool isNumbered = false;
    /// Its rows are numbered from the top, which is not how ranks are.
    bool countsRowsDown = false;
    /// Its lines may end in a spreadsheet's empty cells.
    bool isSheet = false;

    void addComment(std::string_view text);
    /// Keeps text that has no effect on the puzzle as a comment, with a warning.
    void setAside(int line, std::string_view text);
    /// Text above the board: the first is the title, and any other is set aside.
    void addCaption(int line, std::string_view text);
};

/// Whether lines may be text that is no part of a grid.
enum class Prose {
    Refused, ///< As in a puzzle file.
    Allowed,
    Alone ///< The header can give the board, so there need be no grid at all.
};

// All of these throw InputError. The optional ones return nothing for another form. The letters of `pieces` count as
// squares, where any other letter is a sign of prose.

/// Offers the lines, which are not none, to each reader below.
Drawing readDrawing(std::vector<BodyLine> lines, Prose prose, const PieceSet& pieces);
/// Takes a whole text, since JSON has no use for lines.
std::optional<Drawing> readJson(std::string_view text);
std::optional<Drawing> readPgn(std::span<const BodyLine> lines, const PieceSet& pieces);
std::optional<Drawing> readCode(std::span<const BodyLine> lines, const PieceSet& pieces);
std::optional<Drawing> readFen(std::span<const BodyLine> lines, const PieceSet& pieces);
Drawing readGrid(std::span<const BodyLine> lines, Prose prose, const PieceSet& pieces);
/// Removes a grid of step numbers from the lines. It may be the board, or the plan for another drawing.
std::optional<Drawing> takeNumbering(std::vector<BodyLine>& lines);
/// Removes the "- " that makes each row an item of a list, and says whether there was one.
bool takeListMarkers(std::span<BodyLine> lines, const PieceSet& pieces);

/// A small letter comes out as a black piece, where there is one.
Board boardOf(std::span<const Row> rows, const PieceSet& pieces);

/// Whether plain text has a FEN position in it.
bool holdsFen(std::string_view text, const PieceSet& pieces);
/// Whether people give this name, in lower case, to a board.
bool namesBoard(std::string_view key);
/// The length that most of the rows have.
int usualWidth(std::span<const Row> rows);
InputError tooLarge(int line);
InputError secondTarget(int line, Square first, Square second);

} // namespace chessplan::io
