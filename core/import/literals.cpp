#include "core/import/literals.hpp"

#include "core/base/text.hpp"
#include "core/import/symbols.hpp"

#include <algorithm>

namespace chessplan::io {
namespace {

using Kind = CodeToken::Kind;

constexpr std::string_view kSyntaxWords =
    "const constexpr local let var val mut static final auto public private export return new self this input std np "
    "numpy "
    "chess vector array arrays list tuple vec string string_view str char byte int of aslist listof arrayof "
    "chararrayof from push_back emplace_back push append add r u";
constexpr std::string_view kConversions = "tochararray to_string to_owned into strip trim splitlines";

bool isInWord(char symbol) {
    return isLetter(symbol) || isDigit(symbol) || symbol == '_' || (symbol & 0x80) != 0;
}

std::string lowerWordOf(const CodeToken& token) {
    constexpr std::size_t kLongerThanAnyKeyword = 20;
    return token.kind == Kind::Word ? toLower(token.text.substr(0, kLongerThanAnyKeyword)) : "";
}

void replaceAll(std::string& text, std::string_view from, std::string_view to) {
    std::size_t kept = 0;
    for (std::size_t at = 0; at < text.size();) {
        const bool matches = text.compare(at, from.size(), from) == 0;
        for (const char symbol : matches ? to : std::string_view(&text[at], 1)) {
            text[kept++] = symbol;
        }
        at += matches ? from.size() : 1;
    }
    text.resize(kept);
}

std::string contentOf(const CodeToken& string) {
    std::string text(string.text.substr(1, string.text.size() - 2));
    replaceAll(text, "\\r", "");
    replaceAll(text, "\\n", "\n");
    return text;
}

} // namespace

bool CodeToken::is(std::string_view symbols) const {
    return kind == Kind::Symbol && isIn(text.front(), symbols);
}

bool CodeToken::isSyntax() const {
    return kind == Kind::Word && isOneOf(lowerWordOf(*this), kSyntaxWords);
}

CodeLexer::CodeLexer(std::span<const BodyLine> lines, Drawing& commentsGoTo)
    : lines_(lines), rest_(lines.front().plain), comments_(&commentsGoTo) {
    advance();
}

void CodeLexer::skipBlanksAndComments() {
    for (;;) {
        rest_.remove_prefix(std::min(rest_.find_first_not_of(" \t"), rest_.size()));
        if ((rest_.empty() || (rest_.front() == '\\' && holdsOnly(rest_.substr(1), " \t"))) && lines_.size() > 1) {
            lines_ = lines_.subspan(1);
            rest_ = lines_.front().plain;
            continue;
        }
        const bool isBlock = rest_.starts_with("/*");
        if (!isBlock && !rest_.starts_with("//") && !rest_.starts_with("# ") && !rest_.starts_with("-- ")) {
            return;
        }
        const std::string_view comment = rest_.substr(0, isBlock ? rest_.find("*/", 2) : rest_.size());
        if (const std::pair place(lines_.data(), rest_.data()); comments_ && place > lastComment_) {
            comments_->addComment(comment.substr(2));
            lastComment_ = place;
        }
        rest_.remove_prefix(std::min(comment.size() + 2, rest_.size()));
    }
}

void CodeLexer::advance() {
    skipBlanksAndComments();
    previous_ = token_;
    token_ = {.text = rest_.substr(0, 1), .line = lines_.data()};
    if (rest_.empty()) {
        return;
    }
    const char first = rest_.front();
    const bool isApostrophe = first == '\'' && previous_.kind == Kind::Word && previous_.text.size() > 1 &&
                              previous_.text.end() == rest_.begin();
    token_.kind = Kind::Symbol;
    if (rest_.starts_with("\"\"\"") || rest_.starts_with("'''")) {
        token_.text = rest_.substr(0, 3); // what they hold is a plain grid
    } else if (isIn(first, "\"'") && !isApostrophe) {
        if (const std::size_t end = rest_.find(first, 1); end != std::string_view::npos) {
            token_ = {Kind::String, rest_.substr(0, end + 1), lines_.data()};
        }
    } else if (isInWord(first) || (first == '-' && rest_.size() > 1 && isDigit(rest_[1]))) {
        token_.text = {rest_.begin(), std::find_if_not(rest_.begin() + 1, rest_.end(), isInWord)};
        token_.kind = parseInteger(token_.text) ? Kind::Number : Kind::Word;
    }
    rest_.remove_prefix(token_.text.size());
}

CodeToken CodeLexer::peek() const {
    CodeLexer ahead = *this;
    ahead.comments_ = nullptr;
    ahead.advance();
    return ahead.token_;
}

bool CodeLexer::take(std::string_view symbols) {
    const bool matches = token_.is(symbols);
    if (matches) {
        advance();
    }
    return matches;
}

void CodeLexer::rewind(const CodeLexer& to) {
    const auto lastComment = lastComment_;
    *this = to;
    lastComment_ = lastComment;
}

std::optional<Value> LiteralParser::list(int depth) {
    const char opener = lexer_.token().text.front();
    const std::string_view closer = opener == '[' ? "]" : opener == '{' ? "}" : ")";
    const bool isCall = opener == '(' && lexer_.previous().kind == Kind::Word && depth < Value::kMaxDepth;
    Value items = Value::list(lexer_.token().line->number);
    lexer_.advance();
    if (isCall && lexer_.token().kind == Kind::Number) { // as in string(8, '.')
        return std::nullopt;
    }
    for (bool isFirst = true; !lexer_.take(closer); isFirst = false) {
        // JavaScript lets an item be left out.
        std::optional<Value> item =
            lexer_.token().is(",") ? Value("", lexer_.token().line->number) : operand(depth + 1);
        item = item ? sum(std::move(*item), depth + 1) : std::nullopt;
        if (!item) {
            return std::nullopt;
        }
        if (isFirst && opener == '(' && lexer_.take(closer)) {
            return item;
        }
        items.addItem(std::move(*item));
        lexer_.take(","); // NumPy prints none
    }
    // A call's arguments are no tuple.
    return opener == '(' && items.isUneven() ? std::nullopt : std::optional(std::move(items));
}

std::optional<Value> LiteralParser::primary(int depth) {
    // A constructor, such as "new char[]" or "vec!".
    while (lexer_.token().isSyntax() ||
           (lexer_.previous().isSyntax() && lexer_.token().is("[") && lexer_.peek().is("]"))) {
        do {
            lexer_.advance();
        } while (lexer_.token().is(".:<>!") || (lexer_.previous().is("[") && lexer_.token().is("]")));
    }
    const CodeToken token = lexer_.token();
    if (token.is("[{(")) {
        const bool isSubscript = token.is("[") && lexer_.previous().isSyntax() && depth > 0;
        return depth + 2 < Value::kMaxDepth && !isSubscript ? list(depth) : std::nullopt;
    }
    const std::string word = lowerWordOf(token);
    if (token.kind != Kind::String && token.kind != Kind::Number && !isOneOf(word, kWordsForNothing) &&
        !isOneOf(word, "true false")) {
        return std::nullopt;
    }
    lexer_.advance();
    return Value(token.kind == Kind::String        ? contentOf(token)
                 : token.kind == Kind::Number      ? std::string(token.text)
                 : isOneOf(word, kWordsForNothing) ? ""
                                                   : word,
                 token.line->number);
}

std::optional<Value> LiteralParser::repeated(const Value& value, const Value& times) {
    constexpr std::size_t kMostRepeatedBytes = std::size_t{8} * kMaxSide * kMaxSide;
    const std::optional<std::int64_t> count = parseInteger(times.text());
    if (!count || *count < 1 || *count > kMaxSide || parseInteger(value.text())) {
        return std::nullopt;
    }
    repeatedBytes_ += *count * (value.text().size() + 1);
    if (repeatedBytes_ > kMostRepeatedBytes) {
        return std::nullopt;
    }
    Value result = value;
    for (int copy = 1; copy < *count; ++copy) {
        result.append(value);
    }
    return result;
}

std::optional<Value> LiteralParser::afterMethods(Value value) {
    const std::string method = lexer_.token().is(".") ? lowerWordOf(lexer_.peek()) : "";
    if (!isOneOf(method, kConversions) && (!isOneOf(method, "repeat split") || value.depth() > 0)) {
        return value;
    }
    lexer_.advance();
    lexer_.advance();
    const std::optional<Value> argument = lexer_.token().is("(") ? list(Value::kMaxDepth) : std::nullopt;
    if (!argument || method == "repeat") {
        return argument ? repeated(value, *argument) : std::nullopt;
    }
    std::string text = value.text();
    if (method == "split" && (argument->depth() > 0 || !argument->text().empty())) {
        replaceAll(text, argument->depth() > 0 ? " " : argument->text(), "\n");
        return Value(std::move(text), value.line());
    }
    return value;
}

std::optional<Value> LiteralParser::operand(int depth) {
    std::optional<Value> value = primary(depth);
    // A method's argument has no methods of its own, which bounds the recursion.
    for (const char* before = nullptr; value && depth <= Value::kMaxDepth && before != lexer_.token().text.data();) {
        before = lexer_.token().text.data();
        value = afterMethods(std::move(*value));
    }
    return value;
}

std::optional<Value> LiteralParser::product(Value first, int depth) {
    std::optional<Value> result = std::move(first);
    while (result && lexer_.take("*")) {
        const std::optional<Value> other = operand(depth);
        result = !other                         ? std::nullopt
                 : parseInteger(result->text()) ? repeated(*other, *result)
                                                : repeated(*result, *other);
    }
    return result;
}

std::optional<Value> LiteralParser::sum(Value first, int depth) {
    std::optional<Value> result = product(std::move(first), depth);
    while (result && lexer_.token().is("+")) {
        const BodyLine* const line = lexer_.previous().line;
        lexer_.advance();
        const bool isOnNewLine = lexer_.token().line != line;
        std::optional<Value> more = operand(depth);
        more = more ? product(std::move(*more), depth) : std::nullopt;
        if (!more || (more->depth() == 0) != (result->depth() == 0) || parseInteger(more->text())) {
            return std::nullopt;
        }
        // A board in one long string is still written a row to a line.
        if (isOnNewLine && result->depth() == 0 && !result->text().ends_with('\n') && !more->text().starts_with('\n')) {
            result->append({"\n", line->number});
        }
        result->append(*more);
    }
    return result;
}

} // namespace chessplan::io
