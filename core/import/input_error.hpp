#pragma once

#include "core/base/message.hpp"

namespace chessplan {

constexpr std::size_t kMaxInputBytes = std::size_t{64} * 1024 * 1024;

struct Warning {
    int line = 0;
    Message text;

    [[nodiscard]] Message in(std::string_view file) const { return {"{}:{}: warning: {}", file, line, text}; }
};

/// Input that cannot be read. what() is the cause, with the mend where there is one.
class InputError : public Error<std::runtime_error> {
public:
    InputError(int line, Message cause) : Error(std::move(cause)), line_(line) {}

    /// Counted from 1.
    [[nodiscard]] int line() const { return line_; }
    /// "FILE:LINE: cause".
    [[nodiscard]] Message in(std::string_view file) const { return {"{}:{}: {}", file, line_, message}; }
    [[nodiscard]] std::string text(std::string_view file) const { return in(file).text(); }

private:
    int line_;
};

/// A readable board that does not say which kind of puzzle it is. Reading again with a kind mends it.
class KindNeeded : public InputError {
public:
    using InputError::InputError;
};

} // namespace chessplan
