#pragma once

#include "core/import/data.hpp"

// Strings, lists, and their sums and repeats, as most programming languages write them. Nothing here knows which one.
namespace chessplan::io {

struct CodeToken {
    enum class Kind { End, String, Number, Word, Symbol };

    Kind kind = Kind::End;
    /// A string's has its quotes.
    std::string_view text;
    const BodyLine* line = nullptr;

    /// Whether it is one of these symbols.
    [[nodiscard]] bool is(std::string_view symbols) const;
    /// Whether it is a word that only declares or converts, such as "const" or "list".
    [[nodiscard]] bool isSyntax() const;
};

/// A copy keeps its place, so that a reader can go back.
class CodeLexer {
public:
    CodeLexer(std::span<const BodyLine> lines, Drawing& commentsGoTo);

    [[nodiscard]] const CodeToken& token() const { return token_; }
    [[nodiscard]] const CodeToken& previous() const { return previous_; }
    [[nodiscard]] CodeToken peek() const;
    void advance();
    /// Advances if the token is one of these symbols.
    bool take(std::string_view symbols);
    /// Goes back to where a copy is, and remembers which comments have been kept.
    void rewind(const CodeLexer& to);

private:
    void skipBlanksAndComments();

    std::span<const BodyLine> lines_;
    std::string_view rest_;
    CodeToken token_;
    CodeToken previous_;
    /// Null in a copy that only looks ahead.
    Drawing* comments_;
    std::pair<const BodyLine*, const char*> lastComment_;
};

/// Each of these gives nothing, and leaves the lexer on the culprit, where the code would have to be run.
class LiteralParser {
public:
    explicit LiteralParser(CodeLexer& lexer) : lexer_(lexer) {}

    std::optional<Value> operand(int depth = 0);
    /// Goes on from the first operand.
    std::optional<Value> sum(Value first, int depth = 0);

private:
    std::optional<Value> primary(int depth);
    std::optional<Value> list(int depth);
    std::optional<Value> product(Value first, int depth);
    std::optional<Value> repeated(const Value& value, const Value& times);
    std::optional<Value> afterMethods(Value value);

    CodeLexer& lexer_;
    std::size_t repeatedBytes_ = 0;
};

} // namespace chessplan::io
