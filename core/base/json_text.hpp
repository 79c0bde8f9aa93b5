#pragma once

#include <cstdint>
#include <ranges>
#include <string>

namespace chessplan {

/// A JSON value, held as its text: a tree of a million numbers would take longer to build than a proof takes to find.
class JsonText {
public:
    struct Field {
        std::string_view key;
        const JsonText& value;
    };

    JsonText() = default;
    JsonText(std::integral auto number) : text_(std::to_string(number)) {}
    JsonText(bool truth) : text_(truth ? "true" : "false") {}
    JsonText(const char* text) = delete;
    /// An array of whole numbers or of values.
    template <std::ranges::input_range Range>
    JsonText(const Range& items) : text_("[]") {
        for (const auto& item : items) {
            add(item);
        }
    }

    /// The text must be JSON.
    static JsonText raw(std::string text);
    /// A string with nothing in it to escape.
    static JsonText word(std::string_view text) { return raw('"' + std::string(text) + '"'); }
    static JsonText array() { return raw("[]"); }
    static JsonText object(std::initializer_list<Field> fields = {});

    /// Appends to an array.
    JsonText& add(std::int64_t number);
    JsonText& add(const JsonText& item);
    /// Appends to an object.
    JsonText& set(std::string_view key, const JsonText& value);

    [[nodiscard]] const std::string& text() const { return text_; }
    [[nodiscard]] bool isEmpty() const { return text_ == "[]" || text_ == "{}"; }

private:
    JsonText& append(std::string_view item);

    std::string text_ = "null";
};

} // namespace chessplan
