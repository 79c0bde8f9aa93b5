#pragma once

#include "core/import/input_error.hpp"

namespace chessplan::io {

struct DecodedText {
    /// Valid UTF-8, without a byte order mark.
    std::string text;
    /// Says where bytes that were no text have become U+FFFD.
    std::optional<Warning> damage;
};

/// The bytes are UTF-8, unless a byte order mark says otherwise. Throws InputError for more than kMaxInputBytes, and
/// for what is not text.
DecodedText decodeText(std::string_view bytes);

struct Line {
    /// Counted from 1.
    int number = 0;
    std::string_view text;
};

/// Hands out a text's lines, whether they end in LF, CR LF or CR. The text must outlive it.
class LineReader {
public:
    explicit LineReader(std::string_view text, int firstNumber = 1) : rest_(text), number_(firstNumber - 1) {}

    [[nodiscard]] bool atEnd() const { return rest_.empty(); }
    /// Not at the end.
    Line next();
    /// The number of the line last handed out, and 1 before the first.
    [[nodiscard]] int number() const { return number_ > 0 ? number_ : 1; }

private:
    std::string_view rest_;
    int number_;
};

} // namespace chessplan::io
