// A board in a piece of a program: a list, an object, or a statement for each row. Literals become named values, the
// words that declare them are passed over, and all other code is set aside, since it is never run.
#include "core/base/text.hpp"
#include "core/import/literals.hpp"
#include "core/import/symbols.hpp"

#include <algorithm>
#include <map>
#include <utility>

namespace chessplan::io {
namespace {

/// The tokens since the last statement or value.
struct Declaration {
    CodeToken first;
    CodeToken last;
    /// Those that are no mere syntax, of which the last is the name.
    int words = 0;
    std::string_view name;
    int numbers = 0;
    std::int64_t index = 0;
};

InputError needsRunning(const CodeToken& culprit) {
    if (culprit.is("\"'")) {
        return {culprit.line->number,
                "this line has a row that is not in quotes as the others are: close or add its quotes"};
    }
    const std::string_view line = culprit.line->plain;
    return {
        culprit.line->number,
        {"the board depends on the code at {}, which is never run: write its rows out, or repeat them by a number",
         excerpt(culprit.kind == CodeToken::Kind::End ? line : std::string_view(culprit.text.begin(), line.end()))}};
}

class CodeReader {
public:
    CodeReader(std::span<const BodyLine> lines, const PieceSet& pieces) : pieces_(pieces), lexer_(lines, notes_) {}

    std::optional<Drawing> read() {
        while (lexer_.token().kind != CodeToken::Kind::End) {
            const CodeToken& previous = lexer_.previous();
            if (previous.line != lexer_.token().line && !previous.is("=:(")) {
                endDeclaration();
            }
            if (!takeValue()) {
                takeToken();
            }
        }
        endDeclaration();
        return isCode() ? std::optional(finish()) : std::nullopt;
    }

private:
    void setAside(const CodeToken& first, const CodeToken& last) {
        for (const BodyLine* line = first.line; line <= last.line; ++line) {
            const char* const start = line == first.line ? first.text.data() : line->plain.data();
            const char* const end = line == last.line ? last.text.end() : line->plain.data() + line->plain.size();
            std::string_view& text = loose_.try_emplace(line, start, end).first->second;
            text = {text.data(), end};
        }
    }

    void endDeclaration() {
        if (declaration_.first.line && !holdsOnlyPunctuation_) {
            setAside(declaration_.first, declaration_.last);
        }
        declaration_ = {};
        holdsOnlyPunctuation_ = true;
    }

    void takeToken() {
        const CodeToken token = lexer_.token();
        lexer_.advance();
        hasBrackets_ = hasBrackets_ || token.is("[{(");
        holdsOnlyPunctuation_ = holdsOnlyPunctuation_ && token.is("[]{}(),;");
        if (token.is(",;") && holdsOnlyPunctuation_) {
            return;
        }
        declaration_.first = declaration_.first.line ? declaration_.first : token;
        declaration_.last = token;
        if (token.kind == CodeToken::Kind::Number) {
            ++declaration_.numbers;
            declaration_.index = *parseInteger(token.text);
        } else if (token.kind == CodeToken::Kind::Symbol) {
            // An operator, or a part of a row that lacks its quotes.
            declaration_.words += token.is("[]{}()<>=:.,;&*+!") ? 0 : 2;
        } else if (!token.isSyntax() && !(namesBoard(toLower(token.text)) && lexer_.token().is("("))) {
            // What a function makes of its argument is not known.
            declaration_.words += lexer_.token().is("(") ? 2 : 1;
            declaration_.name = trim(token.text, "\"'");
        }
        culprit_ = token.is("=:;") ? std::nullopt : culprit_;
        if (token.is(",;") || (token.is("{") && declaration_.words > 0)) {
            // The name round the definitions says nothing more than they do.
            holdsOnlyPunctuation_ =
                holdsOnlyPunctuation_ || (token.is("{") && declaration_.words == 1 && declaration_.name == "pieces");
            endDeclaration();
        }
    }

    [[nodiscard]] bool startsValue() const {
        const CodeToken& token = lexer_.token();
        const CodeToken& previous = lexer_.previous();
        if (token.is("[{(")) {
            const bool touches = previous.line == token.line && previous.text.end() == token.text.begin();
            return !token.is("[") || !touches || (previous.kind != CodeToken::Kind::Word && !previous.is("]"));
        }
        if (token.kind == CodeToken::Kind::String) {
            return !lexer_.peek().is(":");
        }
        return previous.is("=:") && !token.isSyntax();
    }

    bool takeValue() {
        if (!startsValue()) {
            return false;
        }
        const CodeLexer start = lexer_;
        std::optional<Value> first = parser_.operand();
        const CodeToken& next = lexer_.token();
        const bool isScalar = start.token().kind != CodeToken::Kind::String && !start.token().is("[{(");
        // "Note: 3 kings" is prose.
        const bool isProse =
            isScalar && next.line == start.token().line && !next.is(",;}*") && next.kind != CodeToken::Kind::End;
        if (!first || isProse || (first->depth() > 0 && first->text().empty())) {
            if (!first && start.token().is("[{(")) {
                culprit_ = next;
                // Each is read again from the next token on.
                if (++brokenLists_ > kMaxLines) {
                    throw needsRunning(next);
                }
            }
            lexer_.rewind(start);
            return false;
        }
        hasBrackets_ = hasBrackets_ || first->depth() > 0;
        Member member{.value = std::move(*first)};
        if (next.is("+*")) {
            const CodeToken sign = next;
            std::optional<Value> whole = parser_.sum(member.value);
            member.fault = whole ? std::nullopt : std::optional(needsRunning(sign));
            member.value = std::move(whole).value_or(std::move(member.value));
        }
        const bool isRow = member.value.depth() == 0 || member.value.isListOfSquares();
        if (start.previous().is("+*")) {
            member.fault = needsRunning(declaration_.first.line ? declaration_.first : start.previous());
        } else if (culprit_ && isRow && (start.previous().is(",") || next.is(","))) {
            member.fault = needsRunning(*culprit_); // its list goes on with something that is no literal
        }
        addMember(std::move(member), start.token(), start.previous().is("=") || declaration_.words == 1);
        return true;
    }

    void addMember(Member member, const CodeToken& start, bool isNamed) {
        // "row3" is "row[3]".
        std::string_view name = declaration_.name.substr(0, declaration_.name.find_last_not_of(kDigits) + 1);
        name = isOneOf(toLower(trim(name, "_")), "r row rank l line s") ? name : declaration_.name;
        if (name.size() < declaration_.name.size()) {
            declaration_.index = *parseInteger(declaration_.name.substr(name.size()));
            ++declaration_.numbers;
        }
        member.key =
            isNamed && (lexer_.token().kind != CodeToken::Kind::Word || lexer_.token().line != start.line) ? name : "";
        if (member.value.depth() == 0) {
            ++(widthOf(member.value.text()) > 1 ? longStrings_ : shortStrings_);
            if (declaration_.numbers > 1 && widthOf(member.value.text()) == 1) {
                member.fault = needsRunning(declaration_.first);
            }
        }
        const bool isRow = isStatementRow(member);
        const bool continues = isRow && wasRow_ && rows_ <= 2 * kMaxSide && continuesRows(member);
        if (!continues && member.key.empty() && claimOf(member, pieces_) == Claim::None &&
            !member.value.isListOfSquares()) {
            declaration_.first = declaration_.first.line ? declaration_.first : start;
            declaration_.last = lexer_.previous();
            declaration_.words += 2;
            holdsOnlyPunctuation_ = false;
            return;
        }
        if (continues) {
            addRow(std::move(member));
        } else if (members_.size() == kMaxLines) {
            throw InputError(start.line->number, {"there are more than {} keys", grouped(kMaxLines)});
        } else {
            members_.push_back(std::move(member));
            rows_ = 1;
        }
        wasRow_ = isRow;
        index_ = declaration_.numbers > 0 ? std::optional(declaration_.index) : std::nullopt;
        holdsOnlyPunctuation_ = declaration_.words <= 1;
        endDeclaration();
    }

    static bool isStatementRow(const Member& member) {
        const Value& value = member.value;
        return value.isListOfSquares() || (value.depth() == 0 && !holdsAny(trim(value.text()), "\n/"));
    }

    /// Whether it is the next of several rows that each have a statement or a line.
    [[nodiscard]] bool continuesRows(const Member& row) const {
        const Member& rows = members_.back();
        const Value& value = row.value;
        if (value.depth() + (rows_ > 1 ? 1 : 0) != rows.value.depth()) {
            return false;
        }
        // A mistyped row must be refused, not set aside.
        const bool mayBeRow = !hasWord(value.text()) && value.text().size() > 1 && !holdsAny(value.text(), kDigits);
        return row.key == rows.key
                   ? !row.key.empty() || value.depth() > 0 || mayBeRow || value.holdsRow(pieces_)
                   : value.depth() == 0 && mayBeRow && row.key.empty() && claimOf(rows, pieces_) != Claim::None;
    }

    void addRow(Member row) {
        Member& rows = members_.back();
        if (++rows_ == 2) {
            Value first = std::exchange(rows.value, Value::list(rows.value.line()));
            rows.value.addItem(std::move(first));
        }
        rows.value.addItem(row.value);
        const std::int64_t step = index_ && declaration_.numbers > 0
                                      ? std::clamp<std::int64_t>(declaration_.index, -1, kMaxLines) -
                                            std::clamp<std::int64_t>(*index_, -1, kMaxLines)
                                      : 1;
        if (!row.fault && (std::abs(step) != 1 || (rows_ > 2 && step != step_))) {
            row.fault = InputError(row.value.line(),
                                   "this row's number does not follow the one before: give every row, in order");
        }
        step_ = step;
        rows.fault = rows.fault ? rows.fault : row.fault;
    }

    [[nodiscard]] const BodyLine* strayRow() const {
        const auto found = std::ranges::find_if(loose_, [this](const auto& entry) {
            const std::string_view text = trim(entry.second, " \t,;\"'[]{}()-*");
            return text.size() > 1 && !holdsAny(text, "=") && looksLikeRow(text, pieces_);
        });
        return found == loose_.end() ? nullptr : found->first;
    }

    [[nodiscard]] bool isCode() const {
        const auto board =
            std::ranges::max_element(members_, {}, [this](const Member& each) { return claimOf(each, pieces_); });
        const Claim claim = board == members_.end() ? Claim::None : claimOf(*board, pieces_);
        if (claim == Claim::None) {
            return !strayRow() && std::ranges::any_of(members_, [](const Member& each) { return each.key == "size"; });
        }
        // With no brackets, quoted squares are a spreadsheet's, and a lone string beside a grid is part of its caption.
        const bool isCaption = strayRow() && (board->value.depth() == 0 || claim == Claim::Numbers) && !board->fault;
        return !isCaption && (hasBrackets_ || shortStrings_ <= longStrings_ || claim == Claim::Named);
    }

    Drawing finish() {
        // TopCoder prints an example's number above it, and its answer below.
        std::erase_if(members_, [this](const Member& each) {
            if (each.key == "Returns") {
                notes_.addComment("Returns: " + each.value.text());
            }
            return each.key == "Returns";
        });
        Drawing drawing = drawingOfData(std::move(members_), pieces_);
        if (const BodyLine* line = strayRow()) {
            throw needsRunning({CodeToken::Kind::Symbol, "\"", line});
        }
        drawing.form = "code";
        drawing.comments += notes_.comments;
        for (const auto& [line, text] : loose_) {
            const std::string_view typed = text == trim(line->plain) ? line->original : text;
            text.ends_with(')') && parseInteger(trim(text, ")")) ? drawing.addComment(text)
                                                                 : drawing.setAside(line->number, typed);
        }
        return drawing;
    }

    const PieceSet& pieces_;
    Drawing notes_;
    CodeLexer lexer_;
    LiteralParser parser_{lexer_};
    std::vector<Member> members_;
    /// The part of each line that is neither a value nor its declaration.
    std::map<const BodyLine*, std::string_view> loose_;

    Declaration declaration_;
    bool holdsOnlyPunctuation_ = true;
    /// What stopped the list that the lexer is in from being a literal.
    std::optional<CodeToken> culprit_;
    int brokenLists_ = 0;

    /// Of the last member.
    bool wasRow_ = false;
    int rows_ = 0;
    std::optional<std::int64_t> index_;
    std::int64_t step_ = 0;

    bool hasBrackets_ = false;
    std::int64_t shortStrings_ = 0;
    std::int64_t longStrings_ = 0;
};

} // namespace

std::optional<Drawing> readCode(std::span<const BodyLine> lines, const PieceSet& pieces) {
    const auto mayHoldLiteral = [](const BodyLine& line) { return holdsAny(line.plain, "\"'[{"); };
    return std::ranges::any_of(lines, mayHoldLiteral) ? CodeReader(lines, pieces).read() : std::nullopt;
}

} // namespace chessplan::io
