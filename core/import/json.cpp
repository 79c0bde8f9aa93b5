#include "core/base/text.hpp"
#include "core/import/data.hpp"

#include <istream>
#include <nlohmann/json.hpp>

namespace chessplan::io {
namespace {

/// Lets the parser read the text in place, and tells how far it has come.
class LineCounter : public std::streambuf {
public:
    explicit LineCounter(std::string_view text) : counted_(text.data()) {
        char* const start = const_cast<char*>(text.data());
        setg(start, start, start + text.size());
    }

    int line() {
        // The parser has read one character past a number.
        for (; counted_ + 1 < gptr(); ++counted_) {
            line_ += *counted_ == '\n' || (*counted_ == '\r' && counted_[1] != '\n') ? 1 : 0;
        }
        return line_;
    }

private:
    const char* counted_;
    int line_ = 1;
};

/// Collects each value that is in no list, under the keys that lead to it, such as "hint.target".
class MemberCollector final : public nlohmann::json::json_sax_t {
public:
    explicit MemberCollector(LineCounter& text) : text_(text) {}

    bool null() override { return addText(""); }
    bool boolean(bool value) override { return addText(value ? "true" : "false"); }
    bool number_integer(number_integer_t value) override { return addText(std::to_string(value)); }
    bool number_unsigned(number_unsigned_t value) override { return addText(std::to_string(value)); }
    bool number_float(number_float_t /*value*/, const string_t& typed) override { return addText(typed); }
    bool string(string_t& value) override { return addText(std::move(value)); }
    bool binary(binary_t& /*value*/) override { return false; }
    bool start_object(std::size_t /*size*/) override { return open(std::nullopt); }
    bool start_array(std::size_t /*size*/) override { return open(Value::list(text_.line())); }

    bool key(string_t& name) override {
        constexpr std::size_t kLongestKey = 200;
        const std::string& outer = levels_.size() > 1 ? levels_.end()[-2].key : "";
        levels_.back().key =
            outer + (outer.empty() ? "" : ".") + printable(std::string_view(name).substr(0, kLongestKey));
        return true;
    }

    bool end_object() override {
        levels_.pop_back();
        if (!levels_.empty() && levels_.back().list) {
            levels_.back().holdsObjects = true;
        }
        return true;
    }

    bool end_array() override {
        Level level = std::move(levels_.back());
        levels_.pop_back();
        if (level.holdsObjects && !levels_.empty() && levels_.back().list) {
            levels_.back().holdsObjects = true;
        }
        return add(std::move(*level.list), level.holdsObjects);
    }

    bool parse_error(std::size_t /*position*/, const std::string& /*token*/,
                     const nlohmann::json::exception& /*error*/) override {
        return false;
    }

    std::vector<Member> members;

private:
    struct Level {
        std::string key;
        /// Absent for an object.
        std::optional<Value> list;
        bool holdsObjects = false;
    };

    bool open(std::optional<Value> list) {
        if (levels_.size() + 1 == Value::kMaxDepth) {
            throw InputError(text_.line(), "the brackets are nested too deeply for a puzzle");
        }
        levels_.push_back({levels_.empty() ? "" : levels_.back().key, std::move(list)});
        return true;
    }

    bool addText(std::string text) { return add({std::move(text), text_.line()}, false); }

    bool add(Value value, bool lacksObjects) {
        if (!levels_.empty() && levels_.back().list) {
            levels_.back().list->addItem(std::move(value));
            return true;
        }
        if (members.size() == kMaxLines) {
            throw InputError(text_.line(), {"there are more than {} keys", grouped(kMaxLines)});
        }
        Member& member = members.emplace_back(Member{levels_.empty() ? "" : levels_.back().key, std::move(value)});
        if (lacksObjects) {
            member.fault =
                InputError(member.value.line(), "a square cannot be an object: write its letter, such as \"K\"");
        }
        return true;
    }

    LineCounter& text_;
    std::vector<Level> levels_;
};

} // namespace

std::optional<Drawing> readJson(std::string_view text) {
    if (!holdsAny(trim(text).substr(0, 1), "[{")) {
        return std::nullopt;
    }
    LineCounter counter(text);
    MemberCollector collector(counter);
    if (std::istream stream(&counter); !nlohmann::json::sax_parse(stream, &collector)) {
        return std::nullopt;
    }
    Drawing drawing = drawingOfData(std::move(collector.members), {});
    drawing.form = "JSON";
    return drawing;
}

} // namespace chessplan::io
