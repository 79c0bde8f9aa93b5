#pragma once

#include "core/base/message.hpp"

namespace chessplan {

/// Input that cannot be read. what() is the cause, with the mend where there is one.
class InputError : public Error<std::runtime_error> {
public:
    InputError(int line, Message cause) : Error(std::move(cause)), line_(line) {}

    /// Counted from 1.
    [[nodiscard]] int line() const { return line_; }
    /// "FILE:LINE: cause".
    [[nodiscard]] std::string text(std::string_view file) const {
        return std::string(file) + ':' + std::to_string(line_) + ": " + what();
    }

private:
    int line_;
};

/// A readable board that does not say which kind of puzzle it is. Reading again with a kind mends it.
class KindNeeded : public InputError {
public:
    using InputError::InputError;
};

} // namespace chessplan
