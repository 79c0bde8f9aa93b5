#include "core/base/json_text.hpp"

#include <array>
#include <charconv>

namespace chessplan {

JsonText JsonText::raw(std::string text) {
    JsonText value;
    value.text_ = std::move(text);
    return value;
}

JsonText JsonText::object(std::initializer_list<Field> fields) {
    JsonText result = raw("{}");
    for (const auto& [key, value] : fields) {
        result.set(key, value);
    }
    return result;
}

JsonText& JsonText::add(std::int64_t number) {
    std::array<char, 20> digits{};
    return append({digits.data(), std::to_chars(digits.begin(), digits.end(), number).ptr});
}

JsonText& JsonText::add(const JsonText& item) {
    return append(item.text_);
}

JsonText& JsonText::set(std::string_view key, const JsonText& value) {
    text_.reserve(text_.size() + key.size() + value.text_.size() + 8);
    append(word(key).text_ + ':');
    text_.insert(text_.size() - 1, value.text_);
    return *this;
}

JsonText& JsonText::append(std::string_view item) {
    const char bracket = text_.back();
    if (text_.size() == 2) {
        text_.pop_back();
    } else {
        text_.back() = ',';
    }
    text_.append(item).push_back(bracket);
    return *this;
}

} // namespace chessplan
