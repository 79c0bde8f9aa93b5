#pragma once

#include "core/base/message.hpp"
#include "core/board/square.hpp"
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
    Square square(const Message& what, Size size);
    /// A column and a row, counted from the top left corner, which is (1, 1).
    Square columnAndRow(Size size);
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

/// For the count that heads an input: the judge's own limit on it is no reason to refuse one.
constexpr int kMaxQueryCount = 100'000'000;

} // namespace chessplan::judge
