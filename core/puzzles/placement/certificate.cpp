#include "core/puzzles/placement/certificate.hpp"

#include "core/puzzles/placement/branching.hpp"
#include "core/puzzles/placement/proofs.hpp"

namespace chessplan::placement {
namespace {

/// Returns the part's lemma. Branches are not kept, so they are searched again, now with the best placement known.
int logPart(const SearchedPart& searched, LemmaLog& log, Budget& budget) {
    if (searched.root) {
        Part part = *searched.root;
        log.addGroups(part);
        logBranches(part, searched.most, log, budget);
        return log.last();
    }
    LemmaLog::Argument argument;
    for (int group = 0; group < searched.groups.size() && budget.spend(); ++group) {
        argument.weigh(log.addGroup(searched.groups.arcs(group), searched.capacities[group]), searched.weights[group]);
    }
    return log.add(searched.squares, searched.most, argument);
}

} // namespace

std::optional<JsonText> writeProof(const Puzzle& puzzle, const Solution& solution, Budget& budget) {
    const auto* gap = solution.proof.as<OpenGap>();
    const Proof& proof = gap ? gap->grounds : solution.proof;
    const Attacks attacks(puzzle.board, placingRules(puzzle));
    LemmaLog log(attacks, budget);
    std::optional<LemmaLog::Argument> argument;
    // A square that no lemma has counts for one piece, so single squares are left out.
    if (const auto* cover = proof.as<CliqueCover>()) {
        log.reserve(cover->hasLines() ? 0 : cover->groups.arcCount());
        for (int group = 0; group < cover->groups.size() && budget.spend(); ++group) {
            if (cover->groups.degree(group) > 1) {
                log.addGroup(cover->groups.arcs(group), 1);
            }
        }
    } else if (const auto* search = proof.as<SearchBound>()) {
        argument = {.drops = search->dropped};
        for (const SearchedPart& part : search->parts) {
            if (!part.squares.empty() && budget.spend()) {
                argument->weigh(logPart(part, log, budget));
            }
        }
    }
    return budget.isExhausted() ? std::nullopt : std::optional(std::move(log).finish(argument));
}

} // namespace chessplan::placement
