#include "core/puzzles/capture/search/proof_log.hpp"

namespace chessplan::capture {
namespace {

/// Only its sets: the verifier works out what holds for them.
JsonText textOf(const Cut& cut) {
    JsonText text = cut.layer == Cut::kAllLayers ? JsonText::object() : JsonText::object({{"layer", cut.layer}});
    if (cut.shareFactor > 0) {
        return text.set("edge", std::array{cut.pawn, cut.teeth[0][cut.teeth[0][0] == cut.pawn ? 1 : 0]});
    }
    text.set("handle", cut.handle);
    if (cut.shareFactor != 0) {
        return text.set("pawn", cut.pawn);
    }
    return cut.teeth.empty() && cut.layer != Cut::kAllLayers ? text : text.set("teeth", cut.teeth);
}

} // namespace

Steps stepsOfTable() {
    return std::make_shared<JsonText>(JsonText::object({{"by", JsonText::word("table")}}));
}

Steps stepsOfForest(const std::vector<std::int64_t>& tolls) {
    return std::make_shared<JsonText>(JsonText::object({{"by", JsonText::word("forest")}, {"tolls", tolls}}));
}

int ProofLog::addCut(const Cut& cut) {
    if (isFull()) {
        return 0;
    }
    const std::scoped_lock lock(mutex_);
    cuts_.push_back({cut});
    bytes_ += sizeof(Known) + sizeof(int) * cut.handle.size() + 64 * cut.teeth.size();
    return static_cast<int>(cuts_.size()) - 1;
}

void ProofLog::bound(int trail, const LinearProgram& program, const SafeDualBound& dual) {
    const std::size_t nodes = problem_.sink() + 1;
    std::vector<std::int64_t> degrees(problem_.layerCount * nodes);
    JsonText cuts = JsonText::array();
    for (int row = 0; row < program.rowCount() && !isFull(); ++row) {
        const std::int64_t multiplier = dual.multipliers[row];
        if (multiplier == 0) {
            continue;
        }
        const std::scoped_lock lock(mutex_);
        auto& [cut, number] = cuts_[program.rows[row].tag];
        if (program.rows[row].isEquation) {
            degrees[cut.layer * nodes + cut.handle[0]] += multiplier;
            continue;
        }
        if (number < 0) {
            usedCuts_.add(textOf(cut));
            number = usedCount_++;
        }
        cuts.add(JsonText::array().add(number).add(multiplier));
        for (int layer = 0; layer < problem_.layerCount && cut.countsInside; ++layer) {
            for (const int node : cut.handle) {
                degrees[layer * nodes + node] -= cut.covers(layer) ? multiplier : 0;
            }
        }
    }
    append(trail, JsonText::raw(R"(["bound"])").add(degrees).add(cuts));
}

void ProofLog::split(int trail, Edge column, bool value) {
    append(trail, JsonText::raw(R"(["split"])").add(column.layer).add(column.low).add(column.high).add(value ? 1 : 0));
}

int ProofLog::fork(int trail, Edge column, bool value) {
    if (isFull()) {
        return 0;
    }
    split(trail, column, value);
    const std::scoped_lock lock(mutex_);
    trails_.emplace_back();
    return trails_[trail].forks.emplace_back(static_cast<int>(trails_.size()) - 1);
}

void ProofLog::append(int trail, const JsonText& step) {
    const std::scoped_lock lock(mutex_);
    if (!isFull()) {
        trails_[trail].steps.append(step.text()).append(",");
        bytes_ += step.text().size();
    }
}

Steps ProofLog::text(std::optional<std::int64_t> colouredFor) const {
    if (isFull()) {
        return nullptr;
    }
    std::string steps = "[";
    for (std::vector<int> waiting{0}; !waiting.empty();) {
        const Trail& trail = trails_[waiting.back()];
        waiting.pop_back();
        waiting.insert(waiting.end(), trail.forks.begin(), trail.forks.end());
        steps += trail.steps;
    }
    steps.back() = ']';
    auto text = std::make_shared<JsonText>(JsonText::object({{"by", JsonText::word("program")}, {"cuts", usedCuts_}}));
    if (colouredFor) {
        text->set("parity", *colouredFor);
    }
    text->set("steps", JsonText::raw(std::move(steps)));
    return text;
}

} // namespace chessplan::capture
