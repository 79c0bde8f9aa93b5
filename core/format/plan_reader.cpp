#include "core/format/plan_reader.hpp"

#include "core/board/replay.hpp"
#include "core/import/symbols.hpp"

#include <utility>

namespace chessplan::io {
namespace {

using Link = MoveToken::Link;

/// More than a saved file has room for.
constexpr std::size_t kMaxPlanMoves = 6'000'000;
/// For one short move.
constexpr std::size_t kMostChoices = 32;
constexpr const char* kPawnsStay = "is a pawn's, and pawns never move here";

std::optional<Square> squareNamed(std::string_view file, int rank) {
    const std::optional<Square> square = parseSquare(std::string(file) + '1');
    return square ? std::optional(Square{square->file, rank}) : std::nullopt;
}

/// Notation does not tell the colours apart.
Item uncoloured(Item piece) {
    return piece == Item::BlackKnight ? Item::Knight : piece;
}

bool isA(Item item, std::optional<Item> type) {
    return isPiece(item) && (!type || uncoloured(item) == *type);
}

std::vector<Item> piecesInPlay(const Board& board, Item named) {
    const std::vector<Item> held = board.contents();
    return board.pieceSet().where([&](Item item) {
        return isPiece(item) && (board.pieceSet().typeOf(item).formatVersion == 1 || item == named ||
                                 std::ranges::count(held, item) > 0);
    });
}

} // namespace

std::optional<Square> PlanReader::Term::square() const {
    return squareNamed(letters, rank);
}

PlanReader::PlanReader(Puzzle& puzzle, const KindRules& kind, bool isSavedFile, Warnings& warnings)
    : puzzle_(puzzle), plan_(puzzle.plan), kind_(kind), rules_(kind.rules(puzzle)), isSavedFile_(isSavedFile),
      warnings_(warnings), pieceTypes_(piecesInPlay(puzzle.board, puzzle.piece)), lexer_(pieceTypes_),
      board_(puzzle.board) {
    for (const Square square : board_.pieces()) {
        lastSeen_[numberOf(uncoloured(board_.at(square)))] = square;
    }
}

std::optional<Item> PlanReader::pieceLettered(char letter) const {
    const auto found = std::ranges::find(pieceTypes_, toUpper(letter), symbolOf);
    return found == pieceTypes_.end() ? std::nullopt : std::optional(*found);
}

Item PlanReader::pieceOn(Square square) const {
    if (!board_.size().contains(square)) {
        return Item::Empty;
    }
    // A tour with no piece starts wherever its plan does.
    const bool isFreeStart = rules_.visitsOnce && plan_.empty() && lastSeen_ == decltype(lastSeen_){};
    return isFreeStart ? puzzle_.piece : isPiece(board_.at(square)) ? board_.at(square) : Item::Empty;
}

Message PlanReader::about(const Term& term, const Message& remark) const {
    return {"move {} of the plan, {}, {}", plan_.size() + 1, excerpt(term.text), remark};
}

void PlanReader::read(Line line, bool isChess) {
    line_ = line.number;
    lexer_.feed(line.text, isChess);

    if (plan_.empty()) { // growing step by step would hold a long plan twice
        std::size_t moves = 1;
        for (std::size_t at = 1; at < line.text.size(); ++at) {
            moves += isDigit(line.text[at - 1]) && line.text[at] == ' ' ? 1 : 0;
        }
        plan_.reserve(std::min(moves, kMaxPlanMoves));
    }
    if (holdsAny(line.text, "{(")) { // likewise for many short comments
        puzzle_.comments.reserve(puzzle_.comments.size() + 2 * line.text.size());
    }
    for (Term term; (static_cast<MoveToken&>(term = {}) = lexer_.next()).kind != MoveToken::Kind::End;) {
        term.line = line.number;
        term.isChess = isChess;
        if (term.kind == MoveToken::Kind::Term || term.kind == MoveToken::Kind::Junk) {
            term.isBlacks = std::exchange(numbersBlacks_, std::nullopt);
            take(std::move(term));
        } else if (term.kind == MoveToken::Kind::Number) {
            numbersBlacks_ =
                term.text.find("..") != std::string_view::npos || term.text.find("…") != std::string_view::npos;
            // A number counts moves, or pairs of them.
            const std::int64_t before = std::exchange(number_, term.number);
            if (before > 0 &&
                (number_ < before || (number_ - before > 1 && number_ != std::ssize(plan_) + (pending_ ? 2 : 1)))) {
                warnings_.add(
                    line.number,
                    {"move number {} follows {}, and the moves were taken in the order of the text", number_, before});
            }
        } else {
            hasComment_ = hasComment_ || !isChess;
            appendPrintable(puzzle_.comments += ' ', trimInvisible(term.text));
            puzzle_.comments += '\n';
            if (term.kind == MoveToken::Kind::Variation) {
                warnings_.add(line.number, {"{} is no part of the plan, and is kept as a comment", excerpt(term.text)});
            }
        }
    }
}

std::optional<Message> PlanReader::takePiece(Term& term) const {
    const std::string& letters = term.letters;
    if (letters.size() < 2 || letters[0] == toLower(letters[0])) {
        return std::nullopt;
    }
    // Files are written in small letters, or else the whole is a square.
    const bool isMixed = letters[1] == toLower(letters[1]);
    if (pieceLettered(letters[0]) && (isMixed || !board_.size().contains(term.square().value_or(Square{-1, -1})))) {
        term.piece = pieceLettered(letters[0]);
        term.letters.erase(0, 1);
    } else if (const std::optional<Item> absent = itemOf(letters[0], board_.pieceSet()); absent && isMixed) {
        return absent == Item::Pawn ? Message(kPawnsStay)
                                    : Message("is a {0}'s, and there is no {0} on the board", board_.nameOf(*absent));
    }
    return std::nullopt;
}

void PlanReader::takeSmallPiece(Term& origin, Square to) const {
    const std::optional<Item> piece = origin.piece ? std::nullopt : pieceLettered(origin.letters.front());
    const std::optional<Square> from = squareNamed(origin.letters.substr(1), origin.rank);
    if (piece && from && isA(pieceOn(*from), piece) && board_.size().contains(to) &&
        !(board_.size().contains(*origin.square()) && isPiece(board_.at(*origin.square()))) &&
        board_.movesOf(*piece).allows(*from, to, [](Square) { return true; })) {
        origin.piece = piece;
        origin.letters.erase(0, 1);
    }
}

bool PlanReader::isOrigin(const Term& first, const Term& next) const {
    if (!first.square() || !next.square() || first.fromRank || next.fromRank) {
        return false;
    }
    const bool holdsPiece = pieceOn(*first.square()) != Item::Empty;
    // In "a1-b3 - b3-c5", the tighter dash makes the move.
    if (next.link > first.link) {
        const bool isShortMove = first.piece && !board_.size().contains(*first.square()) && !readingsOf(first).empty();
        const bool mayBeNullMove = next.piece || (next.isChess && next.link == Link::Loose);
        return !isShortMove && (holdsPiece || !mayBeNullMove);
    }
    // No move ends where a piece stands, so a list that names such a square picks that piece up.
    return holdsPiece && first.link == Link::None && !rules_.placesPieces &&
           (!next.piece || (plan_.empty() && kind_.hasOnePiece));
}

void PlanReader::checkChessMove(const Term& term) const {
    if (!term.isChess || term.piece) {
        return;
    }
    if (term.text.find("O-O") != std::string_view::npos || term.text.starts_with("0-0")) {
        throw ChessOnly(term.line, about(term, "is castling, which no puzzle has"));
    }
    // "e4", "e8=Q", and "bxc3", which is no bishop's.
    const std::string_view letters = term.letters;
    const bool isFile = letters.size() == 1 || (letters.size() == 3 && letters[1] == 'x' && letters[0] <= 'h');
    if (term.kind == MoveToken::Kind::Junk
            ? holdsAny(term.text, "=")
            : isFile && term.link != Link::Tight && (letters.size() == 1 || letters[0] >= 'a')) {
        throw ChessOnly(term.line, about(term, kPawnsStay));
    }
}

void PlanReader::take(Term term) {
    std::optional<Term> first = std::exchange(pending_, std::nullopt);
    if (const std::optional<Message> fault =
            term.kind == MoveToken::Kind::Junk ? Message("is not a move: write it as d2-c3 or Kc3") : takePiece(term)) {
        if (first && first->text.data() != term.text.data()) {
            playAlone(*first);
        }
        checkChessMove(term);
        throw InputError(term.line, about(term, *fault));
    }
    if (first && isOrigin(*first, term)) {
        takeSmallPiece(*first, *term.square());
        // "a1 xb3".
        const std::vector<Reading> readings = term.link == Link::Tight ? std::vector<Reading>() : readingsOf(term);
        const Reading to = readings.empty() ? Reading{.to = *term.square()} : readings.front();
        play({*first->square(), to.to}, *first, term.captures || to.captures);
        endsWithBareSquare_ = false;
        return;
    }
    if (first) {
        playAlone(*first);
    }
    pending_ = std::move(term);
}

std::vector<PlanReader::Reading> PlanReader::readingsOf(const Term& term) const {
    std::vector<Reading> readings;
    const auto add = [&](std::optional<Item> piece, std::string_view letters) {
        for (std::size_t split = 0; split < letters.size(); ++split) {
            const std::optional<Square> to = squareNamed(letters.substr(split), term.rank);
            if (!to || !board_.size().contains(*to)) {
                continue;
            }
            const auto isFile = [&](std::string_view name) {
                return piece && board_.size().contains(squareNamed(name, 0).value_or(Square{-1, -1}));
            };
            std::string_view hint = letters.substr(0, split);
            Reading reading{.piece = piece, .to = *to};
            // An "x" is also a file, and then the board tells which is meant.
            reading.captures = toLower(hint).ends_with('x') && (!isFile(hint) || board_.at(*to) == Item::Pawn);
            hint.remove_suffix(reading.captures ? 1 : 0);
            if (isFile(hint)) {
                reading.fromFile = squareNamed(hint, 0)->file;
            }
            if (hint.empty() || reading.fromFile) {
                readings.push_back(reading);
            }
        }
    };
    add(term.piece, term.letters);
    if (readings.empty() && !term.piece && pieceLettered(term.letters.front())) { // "nf3"
        add(pieceLettered(term.letters.front()), std::string_view(term.letters).substr(1));
    }
    return readings;
}

std::vector<Move> PlanReader::movesFor(const Term& term, std::span<const Reading> readings, bool passesAll) const {
    std::vector<Move> moves;
    const auto isClear = [&](Square square) { return passesAll || board_.at(square) == Item::Empty; };
    for (const Reading& reading : readings) {
        for (const Item type : pieceTypes_) {
            // Every move can be taken back, so the piece is found from the goal.
            const auto add = [&](Square from) {
                if (board_.at(from) == type && reading.fromFile.value_or(from.file) == from.file &&
                    term.fromRank.value_or(from.rank) == from.rank && moves.size() < kMostChoices &&
                    std::ranges::count(moves, Move{from, reading.to}) == 0) {
                    moves.push_back({from, reading.to});
                }
            };
            if (isA(type, reading.piece)) {
                board_.movesOf(type).forEachMove(reading.to, board_.size(), isClear, add);
            }
        }
    }
    const auto isOutOfTurn = [&](Move move) {
        return blackSide_.contains(board_.size().index(move.from)) != (term.isBlacks ? term.isBlacks : isBlacksTurn_);
    };
    if (term.isChess && !std::ranges::all_of(moves, isOutOfTurn)) {
        std::erase_if(moves, isOutOfTurn);
    }
    // On a wide board "Nxb3" may name the square xb3, but not if that is taken.
    const auto isBlocked = [&](Move move) { return !board_.isOpen(move.to) || isPiece(board_.at(move.to)); };
    if (!std::ranges::all_of(moves, isBlocked)) {
        std::erase_if(moves, isBlocked);
    }
    return moves;
}

Move PlanReader::blamedMove(const Term& term, std::span<const Reading> readings, const Reading& reading) {
    const std::vector<Move> blocked = movesFor(term, readings, true);
    if (std::exchange(isOnTrack_, false)) {
        warnings_.add(term.line, about(term, {"cannot be made by any {}{}",
                                              reading.piece ? board_.nameOf(*reading.piece) : "piece",
                                              blocked.empty() ? "" : ": the line is blocked"}));
    }
    if (!blocked.empty()) {
        return blocked.front();
    }
    const std::optional<Square> last = plan_.empty() ? std::nullopt : std::optional(plan_.back().to);
    const auto* seen = std::ranges::find_if(lastSeen_, [](const auto& square) { return square.has_value(); });
    const std::optional<Square> from = reading.piece                     ? lastSeen_[numberOf(*reading.piece)]
                                       : last || seen == lastSeen_.end() ? last
                                                                         : *seen;
    const bool fits =
        from && reading.fromFile.value_or(from->file) == from->file && term.fromRank.value_or(from->rank) == from->rank;
    return {fits ? *from : reading.to, reading.to};
}

void PlanReader::playAlone(const Term& term) {
    if (!rules_.placesPieces) {
        checkChessMove(term);
    }
    const std::vector<Reading> readings = readingsOf(term);
    const bool namesPiece = term.piece || (!readings.empty() && readings.front().piece);
    const bool isAsSaved = isSavedFile_ && !term.piece && term.square();
    if (!term.square() || (readings.empty() && !isAsSaved && term.letters.size() > 1 && !rules_.placesPieces)) {
        throw InputError(term.line, about(term, {"is not a move on this {} board: write it as d2-c3 or Kc3",
                                                 nameOf(board_.size())}));
    }
    if (rules_.placesPieces || (readings.empty() && term.letters.size() > 1)) {
        play(Move::placing(*term.square()), term, false);
        return;
    }
    const Reading reading = readings.empty() ? Reading{term.piece, {}, *term.square()} : readings.back();
    std::vector<Move> moves = movesFor(term, readings);
    if (term.link != Link::None && !namesPiece && !plan_.empty()) {
        moves = {{plan_.back().to, term.link == Link::Tight ? *term.square() : reading.to}};
    }
    if (moves.size() > 1) {
        std::vector<Message> choices(moves.size());
        std::ranges::transform(moves, choices.begin(), [](Move move) { return Message::verbatim(notationOf(move)); });
        const Message doubt = about(term, {"is ambiguous: write {}", alternatives(choices)});
        isAsSaved ? warnings_.add(term.line, doubt) : throw InputError(term.line, doubt);
        moves = {Move::placing(reading.to)};
    } else if (moves.empty()) {
        // It stays in the plan, so that a review marks it as illegal.
        moves = {blamedMove(term, readings, reading)};
    }
    const auto marksCapture = [&](const Reading& each) { return each.captures && each.to == moves.front().to; };
    play(moves.front(), term, term.captures || std::ranges::any_of(readings, marksCapture));
    endsWithBareSquare_ = !namesPiece;
}

void PlanReader::followGame(Move move, const Term& term, bool captures) {
    if (board_.at(move.from) == Item::Pawn) {
        throw ChessOnly(term.line, about(term, kPawnsStay));
    }
    if (const Item taken = board_.at(move.to); captures && isPiece(taken)) {
        throw ChessOnly(term.line, about(term, {"takes a {}, and only pawns are captured here", board_.nameOf(taken)}));
    }
    isBlacksTurn_ = blackSide_.erase(board_.size().index(move.from)) == 0;
    if (!*isBlacksTurn_) {
        blackSide_.insert(board_.size().index(move.to));
    }
}

void PlanReader::play(Move move, const Term& term, bool captures) {
    if (plan_.size() == kMaxPlanMoves) {
        throw InputError(term.line, {"the plan has more than {} moves", grouped(kMaxPlanMoves)});
    }
    if (rules_.placesPieces) {
        if (!isA(puzzle_.piece, term.piece) && std::exchange(isOnTrack_, false)) {
            warnings_.add(term.line, about(term, {"names a {}, but this puzzle places {}s", board_.nameOf(*term.piece),
                                                  board_.nameOf(puzzle_.piece)}));
        }
        plan_.push_back(move);
        return;
    }
    if (term.isChess && board_.isOpen(move.from) && board_.isOpen(move.to) && !move.isPlacing()) {
        followGame(move, term, captures);
    }
    const Item mover = pieceOn(move.from);
    isOnTrack_ = isOnTrack_ && mover != Item::Empty && board_.isOpen(move.to);
    if (isOnTrack_ && !isA(mover, term.piece)) {
        warnings_.add(term.line, about(term, {"names a {}, but the piece on {} is a {}", board_.nameOf(*term.piece),
                                              nameOf(move.from), board_.nameOf(mover)}));
    } else if (isOnTrack_ && captures && board_.at(move.to) != Item::Pawn) {
        warnings_.add(term.line, about(term, {"is marked as a capture, but there is no pawn on {}", nameOf(move.to)}));
    }
    if (mover != Item::Empty && board_.size().contains(move.to)) {
        board_.put(move.from, Item::Empty);
        board_.put(move.to, mover);
        lastSeen_[numberOf(uncoloured(mover))] = move.to;
    }
    plan_.push_back(move);
}

void PlanReader::finish() {
    if (lexer_.endsInDash()) {
        throw InputError(line_, "the plan ends in the middle of a move");
    }
    if (pending_) {
        playAlone(*pending_);
    }
    if (plan_.empty() && hasComment_) {
        warnings_.add(line_, "the plan has no moves: what stands in braces is a comment");
    }
    if (lexer_.isInBrackets()) {
        throw InputError(line_, "a comment or a variation in the plan is never closed: add its } or )");
    }
    // A closed tour's list of squares need not name its start twice.
    if (rules_.returnsToStart && endsWithBareSquare_ && std::ssize(plan_) + 1 == board_.openCount()) {
        plan_.push_back({plan_.back().to, plan_.front().from});
    }
}

} // namespace chessplan::io
