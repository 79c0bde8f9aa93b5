#include "core/puzzles/placement/lemma_log.hpp"

#include "core/kind/proof.hpp"

#include <charconv>

namespace chessplan::placement {

int LemmaLog::addGroup(std::span<const Square> squares, int capacity) {
    if (squares.size() == 2) {
        // A matching has up to half a million, so they take no detour through JsonText.
        std::array<char, 32> pair{'['};
        char* end = pair.data() + 1;
        for (const Square square : squares) {
            end = std::to_chars(end, end + 11, attacks_.size().index(square)).ptr;
            *end++ = ',';
        }
        end[-1] = ']';
        return append({pair.data(), end});
    }
    if (capacity > 1) {
        return append(JsonText::object({{"cycle", listOf(squares)}}).text());
    }
    const std::optional<JsonText> line = asLine(squares);
    return append(line ? line->text() : listOf(squares).text());
}

void LemmaLog::addGroups(Part& part) {
    std::vector<Square> squares;
    for (int index = 0; index < part.weighing.members.size(); ++index) {
        if (Weighing::Group& group = part.weighing.groups[index]; group.lemma < 0) {
            squares.clear();
            std::ranges::transform(part.weighing.members.arcs(index), std::back_inserter(squares),
                                   [&](int vertex) { return part.graph.squares[vertex]; });
            group.lemma = addGroup(squares, group.capacity);
        }
    }
}

int LemmaLog::add(std::span<const Square> squares, int most, const Argument& argument) {
    return append(fieldsOf(argument).set("squares", listOf(squares)).set("most", most).text());
}

int LemmaLog::add(const Part& part, int most, Argument argument) {
    for (const Weighing::Group& group : part.weighing.groups) {
        if (group.units() > 0) {
            argument.weigh(group.lemma, group.units());
        }
    }
    return add(part.graph.squares, most, argument);
}

JsonText LemmaLog::finish(const std::optional<Argument>& argument) && {
    text_ += "],";
    text_.append(argument ? fieldsOf(*argument).text() : R"({"drops":[],"weights":"all"})", 1);
    return JsonText::raw(std::move(text_));
}

/// A line is shorter to write than its squares, and needs no check of each pair.
std::optional<JsonText> LemmaLog::asLine(std::span<const Square> clique) const {
    for (const Step step : attacks_.piece().moves.slides()) {
        if (const int slide = attacks_.offsetOf(step); slide > 0) {
            const auto cellOf = [this](Square square) { return attacks_.cellOf(square); };
            const Square first = std::ranges::min(clique, {}, cellOf);
            if (!std::ranges::all_of(clique,
                                     [&](Square square) { return (cellOf(square) - cellOf(first)) % slide == 0; })) {
                continue;
            }
            const int end = cellOf(std::ranges::max(clique, {}, cellOf));
            int cell = cellOf(first);
            while (cell < end && attacks_.letsPass(cell)) {
                cell += slide;
            }
            if (cell == end) {
                return JsonText::object(
                    {{"line", attacks_.size().index(first)}, {"files", step.files}, {"ranks", step.ranks}});
            }
        }
    }
    return std::nullopt;
}

JsonText LemmaLog::listOf(std::span<const Square> squares) const {
    JsonText list = JsonText::array();
    std::ranges::for_each(squares, [&](Square square) { list.add(attacks_.size().index(square)); });
    return list;
}

JsonText LemmaLog::fieldsOf(const Argument& argument) const {
    JsonText drops = JsonText::array();
    std::ranges::for_each(argument.drops, [&](Move drop) { drops.add(listOf(std::array{drop.from, drop.to})); });
    JsonText fields = JsonText::object({{"drops", std::move(drops)}, {"weights", argument.weights}});
    if (argument.pivot) {
        fields.set("cases", JsonText::object({{"pivot", attacks_.size().index(*argument.pivot)},
                                              {"with", argument.cases[0]},
                                              {"without", argument.cases[1]}}));
    }
    return fields;
}

int LemmaLog::append(std::string_view lemma) {
    if (count_ > 0) {
        text_ += ',';
    }
    text_ += lemma;
    // The text is copied as it grows, and again into the certificate.
    if (text_.size() > kMaxCertificateBytes || !budget_.fits(3 * text_.size())) {
        budget_.giveUpForMemory();
    }
    return count_++;
}

} // namespace chessplan::placement
