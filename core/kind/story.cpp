#include "core/kind/story.hpp"

#include "core/base/text.hpp"

namespace chessplan {

void Story::clear(std::vector<Message> legend) {
    stage = {.scale = Overlay::Scale::Classes, .legend = std::move(legend)};
    labels_.clear();
}

void Story::shade(Square square, int inClass) {
    stage.shades.resize(board.size().area(), Overlay::kNoShade);
    stage.shades[board.size().index(square)] = static_cast<float>(inClass);
}

void Story::label(Square square, std::string text) {
    labels_.resize(board.size().area());
    labels_[board.size().index(square)] = std::move(text);
}

Replay Story::replayOf(Plan moves, std::optional<int> step) const {
    const auto timeline = std::make_shared<const Timeline>(Position(board, rules_), std::move(moves));
    return {timeline, std::min(step.value_or(timeline->length()), timeline->length())};
}

bool Story::skips() {
    const bool isFull = std::ssize(steps_) >= kMostSteps;
    skipped_ += isFull ? 1 : 0;
    return isFull;
}

void Story::say(Message sentence) {
    if (!skips()) {
        conclude(std::move(sentence));
    }
}

void Story::conclude(Message sentence) {
    Overlay& step = steps_.emplace_back(stage);
    const std::int64_t skipped = std::exchange(skipped_, 0);
    step.caption =
        spaced(skipped > 0 ? Message("({} left out.)", counted(skipped, "step")) : Message(), std::move(sentence));
    if (!labels_.empty()) {
        step.label = [labels = labels_, size = board.size()](Square square) { return labels[size.index(square)]; };
    }
}

void Story::sayArgument() {
    stage.lit = solution.proof;
    if (const Message argument = solution.reason().argument; !argument.empty()) {
        say(argument);
    }
}

Message namesOf(std::span<const Square> squares) {
    constexpr std::size_t kMostNamed = 8;
    std::vector<Message> names;
    for (const Square square : squares.first(squares.size() > kMostNamed ? kMostNamed - 1 : squares.size())) {
        names.push_back(Message::verbatim(nameOf(square)));
    }
    if (names.size() < squares.size()) {
        Message rest("{} more", grouped(std::ssize(squares) - std::ssize(names)));
        names.push_back(std::move(rest));
    }
    return enumeration(names);
}

Message nameOfPiece(const Board& board, Square square) {
    return {"the {} on {}", board.nameOf(board.at(square)), nameOf(square)};
}

} // namespace chessplan
