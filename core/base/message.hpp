#pragma once

#include <algorithm>
#include <cstdint>
#include <fmt/format.h>
#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

namespace chessplan {

/// Words for a person, as an id with arguments, so that the window can put them in another language.
/// The id is the English text, with {} or {0}, {1}... where the arguments go.
class Message {
    template <typename>
    using Text = std::string_view;

public:
    /// The text for an id in another language, or nothing. For a counted noun it gets the count, which is {} in the
    /// text.
    using Translator = std::optional<std::string> (*)(const char* id, std::optional<std::int64_t> count);

    Message() = default;
    Message(const char* id) : form_(*id == '\0' ? Form::Verbatim : Form::Id), text_(id) {}
    /// Arguments are messages, or numbers and strings that are the same in every language, such as names of squares.
    template <typename First, typename... Rest>
    Message(fmt::format_string<Text<First>, Text<Rest>...> id, const First& first, const Rest&... rest)
        : form_(Form::Id), arguments_{argumentOf(first), argumentOf(rest)...} {
#if FMT_VERSION >= 100000 // which brought get(), and later ones deprecate the conversion
        text_ = id.get().data();
#else
        text_ = fmt::string_view(id).data();
#endif
    }

    /// Text that is never translated: somebody's own, a number, or a name.
    static Message verbatim(std::string_view text);

    [[nodiscard]] bool empty() const { return text_.empty() && arguments_.empty(); }
    /// In English, unless the translator knows better.
    [[nodiscard]] std::string text(Translator translator = nullptr) const;

    /// One directly after the other.
    Message& operator+=(Message next);
    friend Message operator+(Message first, Message second) { return std::move(first += std::move(second)); }
    friend bool operator==(const Message& left, const Message& right) { return left.text() == right.text(); }
    friend Message counted(std::int64_t count, std::string_view noun);

private:
    enum class Form { Verbatim, Id, Counted, Sequence };

    template <typename Value>
    static Message argumentOf(const Value& value) {
        if constexpr (std::is_same_v<Value, Message> || std::is_convertible_v<Value, const char*>) {
            return value;
        } else {
            return verbatim(fmt::format("{}", value));
        }
    }

    Form form_ = Form::Verbatim;
    std::string text_;
    std::int64_t count_ = 0;
    std::vector<Message> arguments_;
};

/// "1 move", "2,500 moves". In English the noun takes a plain "s".
Message counted(std::int64_t count, std::string_view noun);
/// The two with a space between them, or whichever is not empty.
Message spaced(Message first, Message second);

/// What an exception has to say to a person. what() is the same in English.
struct Worded {
    Message message;
};

template <typename Standard>
struct Error : Standard, Worded {
    explicit Error(Message words) : Standard(words.text()), Worded{std::move(words)} {}
};
/// A request that cannot be met, which is no bug.
using Refusal = Error<std::invalid_argument>;

/// Its own message, or else what() verbatim.
Message messageOf(const std::exception& error);

} // namespace chessplan

/// In English.
template <>
struct fmt::formatter<chessplan::Message> {
    static constexpr auto parse(format_parse_context& context) { return context.begin(); }
    static auto format(const chessplan::Message& message, format_context& context) {
        return std::ranges::copy(message.text(), context.out()).out;
    }
};
