#include "core/contest/inputs.hpp"

#include <algorithm>

namespace chessplan {
namespace {

/// Of the largest inputs, and of the traps for each wrong idea.
constexpr int kMostOfASort = 6;

} // namespace

InputMaker::InputMaker(const JudgeFormat& format, std::uint64_t seed, std::optional<int> count, int usualCount)
    : format_(format), random_(seed), every_(format.queries.every ? format.queries.every() : std::vector<Puzzle>()) {
    random_.shuffle(every_);
    const QuerySource& source = format.queries;
    const std::vector<Puzzle> edgeCases = source.edgeCases();
    const int wanted = count.value_or(usualCount);
    const std::size_t room = wanted - wanted / 5;
    // The sorts take turns, each with a list of its own: edge cases, then traps, then the largest.
    std::vector<std::vector<TestInput>> lists(source.wrongIdeas.size() + 2);
    const auto offer = [&](std::size_t list, const auto& make) {
        if (std::optional<TestInput> input = seen_.size() < room ? make() : std::nullopt) {
            lists[list].push_back(std::move(*input));
        }
    };
    offer(lists.size() - 1, [&] { return makeLargest({std::ranges::max(edgeCases, {}, source.weight)}); });
    for (int round = 0; round < std::max(static_cast<int>(edgeCases.size()), kMostOfASort); ++round) {
        // From both ends, so that a few have both the least and the most.
        const std::size_t place = round % 2 == 0 ? round / 2 : edgeCases.size() - 1 - round / 2;
        offer(0, [&] { return round < std::ssize(edgeCases) ? ifNew("edge", {edgeCases[place]}) : std::nullopt; });
        for (std::size_t idea = 0; idea < source.wrongIdeas.size(); ++idea) {
            if (round < kMostOfASort && std::ssize(lists[idea + 1]) == round) {
                offer(idea + 1, [&] { return makeTrap(source.wrongIdeas[idea]); });
            }
        }
        if (round + 1 < kMostOfASort && every_.empty()) {
            offer(lists.size() - 1, [&] { return makeLargest({}); });
        }
    }
    std::ranges::stable_sort(lists[0], {}, [&](const TestInput& input) { return source.weight(input.queries[0]); });
    for (std::vector<TestInput>& list : lists) {
        std::ranges::move(list, std::back_inserter(chosen_));
    }
    if (const auto total = static_cast<int>(every_.size()), length = format.queriesPerInput; total > 0 && length == 1) {
        countForAll_ = total;
        count = std::min(count.value_or(total), total);
    } else if (total > 0) {
        countForAll_ = static_cast<int>(chosen_.size()) + (total - 1) / length;
    }
    count_ = count.value_or(countForAll_.value_or(usualCount));
}

std::optional<TestInput> InputMaker::next() {
    if (made_ == count_) {
        return std::nullopt;
    }
    std::optional<TestInput> input;
    if (!chosen_.empty()) {
        input = std::move(chosen_.front());
        chosen_.pop_front();
    }
    // Full size is reached half way, or sooner in a long series. A repeat says that the small ones are running out.
    constexpr int kLongestGrowth = 500;
    for (double scale = made_ / std::min(count_ / 2.0, 1.0 * kLongestGrowth); !input; scale += 0.01) {
        std::vector<Puzzle> queries(drawn_ < every_.size() ? format_.queriesPerInput
                                                           : random_.between(1, format_.queriesPerInput));
        std::ranges::generate(queries, [&] { return draw(std::min(scale, 1.0)); });
        input = ifNew("random", std::move(queries));
    }
    ++made_;
    return input;
}

std::optional<TestInput> InputMaker::ifNew(std::string_view sort, std::vector<Puzzle> queries) {
    std::string text = format_.inputOf(queries);
    if (!seen_.insert(std::hash<std::string>()(text)).second) {
        return std::nullopt;
    }
    return TestInput{sort, std::move(queries), std::move(text)};
}

Puzzle InputMaker::draw(double scale) {
    if (every_.empty()) {
        return format_.queries.random(random_, scale);
    }
    return drawn_ < every_.size() ? every_[drawn_++] : random_.pick(every_);
}

std::optional<TestInput> InputMaker::makeTrap(const WrongIdea& idea) {
    constexpr std::size_t kMostTries = 4096;
    for (std::size_t tries = 0; tries < (every_.empty() ? kMostTries : std::min(kMostTries, every_.size())); ++tries) {
        // Small ones first, which a person can follow.
        const Puzzle query =
            every_.empty() ? draw(std::min(static_cast<double>(tries) / 200, 1.0) * random_.fraction()) : every_[tries];
        if (std::optional<TestInput> input = idea.failsOn(query) ? ifNew(idea.id, {query}) : std::nullopt) {
            return input;
        }
    }
    return std::nullopt;
}

std::optional<TestInput> InputMaker::makeLargest(std::vector<Puzzle> queries) {
    if (!every_.empty() && format_.queriesPerInput > 1) {
        queries.clear(); // so that one input can hold each query once
    }
    while (std::ssize(queries) < format_.queriesPerInput) {
        constexpr std::size_t kRivals = 8;
        std::vector<Puzzle> rivals(every_.empty() ? kRivals : 1);
        std::ranges::generate(rivals, [this] { return draw(1); });
        queries.push_back(std::ranges::max(rivals, {}, format_.queries.weight));
    }
    return ifNew("largest", std::move(queries));
}

} // namespace chessplan
