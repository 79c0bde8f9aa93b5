#include "core/import/move_text.hpp"

#include "core/base/text.hpp"
#include "core/base/unicode.hpp"
#include "core/board/square.hpp"
#include "core/import/symbols.hpp"

#include <algorithm>
#include <utility>

namespace chessplan::io {
namespace {

constexpr std::string_view kBetweenMoves = " \t\r\n,;\"'[]";
/// A piece, the longest name of a file twice over, and an "x".
constexpr std::size_t kMostLetters = 14;

/// The ASCII character that the next one stands for in a plan.
char takePlain(std::string_view& text) {
    const std::string_view start = text;
    if (static_cast<signed char>(text.front()) > 0) {
        text.remove_prefix(1);
        return start.front();
    }
    const char32_t character = takeCharacter(text);
    if ((character >= U'‐' && character <= U'―') ||
        std::u32string_view(U"−─→⇒⟶➔➜➝").find(character) != std::string::npos) {
        return '-';
    }
    const std::string plain = plainSymbols(start.substr(0, start.size() - text.size()));
    const bool isChessman = character >= U'♔' && character <= U'♟';
    return plain.empty() ? '!' : isChessman ? toUpper(plain.front()) : plain.front();
}

} // namespace

void MoveLexer::feed(std::string_view line, bool isChess) {
    rest_ = trim(line);
    word_ = {};
    isChess_ = isChess;
    hasEnded_ = hasEnded_ && isChess;
    followsTerm_ = false;
}

char MoveLexer::peek(int ahead) const {
    std::string_view text = rest_;
    char symbol = '\0';
    for (; ahead >= 0; --ahead) {
        symbol = text.empty() ? '\0' : takePlain(text);
    }
    return symbol;
}

void MoveLexer::skip() {
    takePlain(rest_);
}

bool MoveLexer::skipMark() {
    const bool isResult = isOneOf(word_, "* 1-0 0-1 1/2-1/2 ½-½ 1–0 0–1 ½–½ 1:0 0:1 1/2");
    if (word_.data() == rest_.data() && (isResult || isOneOf(word_, "Z0 ± ∓ ⩲ ⩱ ∞ +/- -/+ +/= =/+"))) {
        rest_.remove_prefix(word_.size());
        hasEnded_ = isResult && isChess_;
        return true;
    }
    const char symbol = peek();
    if (!isIn(symbol, "!?+#*.$")) {
        return false;
    }
    do {
        skip();
    } while (symbol == '$' && isDigit(peek()));
    return true;
}

MoveToken MoveLexer::takeBracketed() {
    const bool isVariation = depth_ > 0 || (!isInComment_ && rest_.front() == '(');
    std::size_t length = 0;
    do {
        const char symbol = rest_[length++];
        isInComment_ = symbol == '{' || (isInComment_ && symbol != '}');
        depth_ += isInComment_ ? 0 : symbol == '(' ? 1 : symbol == ')' ? -1 : 0;
    } while (length < rest_.size() && isInBrackets());
    const std::string_view text = rest_.substr(0, length);
    rest_.remove_prefix(length);
    return isVariation ? MoveToken{MoveToken::Kind::Variation, text}
                       : MoveToken{MoveToken::Kind::Comment, trim(text, " \t{}")};
}

MoveToken MoveLexer::takeNumber() {
    const std::string_view digits = rest_.substr(0, rest_.find_first_not_of(kDigits));
    while (isDigit(peek())) {
        skip();
    }
    const bool isMarked = isIn(peek(), ".):");
    const bool isNumber = isMarked || (isIn(peek(), " \t") && isLetter(peek(1)));
    if (isMarked) {
        skip();
    }
    return {.kind = isNumber ? MoveToken::Kind::Number : MoveToken::Kind::Junk,
            .text = word_,
            .number = parseInteger(digits).value_or(0)};
}

void MoveLexer::takeTerm(MoveToken& token) {
    for (; isLetter(peek()) && token.letters.size() <= kMostLetters; skip()) {
        token.letters += peek();
    }
    const std::string_view digits = rest_.substr(0, rest_.find_first_not_of(kDigits));
    const std::optional<Square> square = parseSquare("a" + std::string(digits.substr(0, kMostLetters)));
    rest_.remove_prefix(digits.size());
    token.text = word_;
    token.kind = square && !token.letters.empty() ? MoveToken::Kind::Term : MoveToken::Kind::Junk;
    token.rank = square.value_or(Square{}).rank;
    if (token.isAdjacent && token.letters.size() > 1 && toLower(token.letters.front()) == 'x') {
        token.letters.erase(0, 1);
        token.captures = true;
    }
    followsTerm_ = true;
    const bool isPieceAlone = token.kind == MoveToken::Kind::Term && token.letters.size() == 1 &&
                              token.letters != toLower(token.letters) &&
                              std::ranges::count(pieces_, token.letters.front(), symbolOf) > 0;
    if (isPieceAlone && peek() >= 'a' && peek() <= 'z') {
        token.fromRank = token.rank;
        takeTerm(token);
    }
}

MoveToken MoveLexer::next() {
    using Link = MoveToken::Link;
    MoveToken token{.isAdjacent = followsTerm_};
    bool isTight = followsTerm_ || endsInDash_;
    bool isLinked = std::exchange(endsInDash_, false);
    while (!rest_.empty()) {
        const char symbol = peek();
        if (isInBrackets() || isIn(rest_.front(), "{(")) {
            followsTerm_ = false;
            return takeBracketed();
        }
        if (isChess_ && symbol == ';') {
            return {MoveToken::Kind::Comment, std::exchange(rest_, {}).substr(1)};
        }
        if (isIn(symbol, kBetweenMoves)) {
            skip();
            isTight = token.isAdjacent = followsTerm_ = false;
            continue;
        }
        if (hasEnded_) {
            return {MoveToken::Kind::Variation, std::exchange(rest_, {})};
        }
        if (word_.empty() || word_.end() <= rest_.begin()) {
            word_ = rest_.substr(0, rest_.find_first_of(" \t\r\n,;\"'[]{("));
        }
        const bool isTakes = !followsTerm_ && toLower(symbol) == 'x' && peek(1) == ' ';
        if (skipMark()) {
            isTight = token.isAdjacent = false;
        } else if (isIn(symbol, "-=>:") || isTakes || word_ == "to") {
            skip();
            isLinked = true;
            token.captures = symbol == ':' || isTakes;
            token.isAdjacent = false;
        } else if (isDigit(symbol) && !isTight) {
            followsTerm_ = false;
            return takeNumber();
        } else {
            token.link = isTight ? Link::Tight : isLinked ? Link::Loose : Link::None;
            takeTerm(token);
            return token;
        }
    }
    endsInDash_ = isTight && isLinked;
    return {};
}

MoveLine contentOfMoveLine(std::string_view line, const PieceSet& pieces) {
    if (std::ranges::none_of(line, isDigit)) { // as most rows are, of which the largest board has a thousand
        return MoveLine::Other;
    }
    MoveLexer lexer(pieces.where(isPiece));
    lexer.feed(line);
    bool hasTerm = false;
    bool isMoves = false;
    bool hasPiece = false;
    bool mayBeWord = false;
    for (MoveToken token; (token = lexer.next()).kind != MoveToken::Kind::End;) {
        const std::string_view letters = token.letters;
        const bool hasCapital = letters != toLower(letters);
        const bool namesPiece =
            hasCapital && letters.back() == toLower(letters.back()) && itemOf(letters.front(), pieces);
        // "Sheet1" is a caption, and "1 ..P1" a row with labels.
        const bool isOther = hasCapital && !namesPiece && (letters.size() > 1 || holdsAny(token.text, ".#*"));
        if (token.kind == MoveToken::Kind::Junk || isOther) {
            return MoveLine::Other;
        }
        hasPiece = hasPiece || namesPiece;
        // So is "Round1", unless a number or a second square makes it a rook's move on a wide board.
        mayBeWord = mayBeWord || (namesPiece && !isIn(letters.front(), "KNP") && letters.size() > 2 &&
                                  !holdsOnly(letters.substr(1), "abcdefghx") && letters[letters.size() - 2] != 'x');
        isMoves = isMoves || (hasTerm && token.link != MoveToken::Link::None) ||
                  (token.kind == MoveToken::Kind::Number && holdsAny(token.text, ".)"));
        hasTerm = hasTerm || token.kind == MoveToken::Kind::Term;
    }
    if (!hasTerm || (mayBeWord && !isMoves)) {
        return MoveLine::Other;
    }
    return (isMoves || hasPiece) && !holdsAny(line, "\"'[]") ? MoveLine::Moves : MoveLine::Squares;
}

} // namespace chessplan::io
