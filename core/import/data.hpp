#pragma once

#include "core/import/drawing.hpp"

// Named values, as JSON and the literals of programming languages give them, and the puzzle that they make.
namespace chessplan::io {

/// A string, or a list of values. Numbers are their digits, and null is the empty string. A list is kept as one string
/// too, since a tree of a million squares would take many times the memory of its text.
class Value {
public:
    static constexpr int kMaxDepth = 8;

    Value(std::string text, int line) : text_(std::move(text)), lines_{line} {}
    static Value list(int line);

    /// The item is less deep than kMaxDepth.
    void addItem(Value item);
    /// As Python's + does, to two strings or two lists.
    void append(const Value& more);

    /// 0 for a string, 1 for a list of strings, and so on.
    [[nodiscard]] int depth() const { return depth_; }
    /// Whether some items are deeper than others.
    [[nodiscard]] bool isUneven() const { return isUneven_; }
    /// For a list, all of its strings with marks between them.
    [[nodiscard]] const std::string& text() const { return text_; }
    /// Where an item stands, or a line of a string.
    [[nodiscard]] int line(std::size_t item = 0) const { return lines_[std::min(item, lines_.size() - 1)]; }
    /// Whether any of its strings is like a row of a board, or FEN.
    [[nodiscard]] bool holdsRow(const PieceSet& pieces) const;
    /// Whether it is a list whose strings are one square each.
    [[nodiscard]] bool isListOfSquares() const;

private:
    std::string text_;
    std::vector<int> lines_;
    int depth_ = 0;
    bool isUneven_ = false;
};

struct Member {
    /// Empty for a value that has no name.
    std::string key;
    Value value;
    /// Why it cannot be the board as it stands.
    std::optional<InputError> fault;
};

/// How surely a member is the board.
enum class Claim { None, Numbers, Rows, Named };
Claim claimOf(const Member& member, const PieceSet& pieces);

/// The board and the goal from the members that hold them, and a key from each of the others. Throws InputError.
Drawing drawingOfData(std::vector<Member> members, PieceSet pieces);

} // namespace chessplan::io
