#pragma once

#include "core/base/message.hpp"
#include "core/board/board.hpp"
#include "core/import/encoding.hpp"

namespace chessplan::judge {

/// Reads a judge's input word by word, however it is spread over lines. `what` names a value in an InputError.
class Scanner {
public:
    explicit Scanner(std::string_view text) : lines_(text) {}

    /// Moves on to the next word, so that line() is that word's.
    bool atEnd();
    [[nodiscard]] int line() const { return lines_.number(); }

    /// Passes over "n =" before a value, if it is there. `names` are the usual ones, in lower case.
    void skipName(std::string_view names);
    int number(const Message& what, int lowest, int highest);
    /// The count that heads an input. One past the judge's limits is read, and noted in `excess`.
    int count(const Message& what, int lowest, int highest, std::optional<Warning>& excess);
    Square square(const Message& what, Size size);
    /// A column and a row, counted from the top left corner, which is (1, 1).
    Square columnAndRow(Size size);
    /// A word for each row, from the top, of "." and the wall's symbol.
    Board walledBoard(Size size, char wall);
    /// The next line that is not blank, untrimmed. The current one must have been used up.
    std::string_view wholeLine(const Message& what);
    void expectEnd();

private:
    void expectMore(const Message& what);
    std::string_view word(const Message& what);

    io::LineReader lines_;
    std::string_view current_;
    std::string_view rest_;
};

} // namespace chessplan::judge
