#include "core/kind/path_counter.hpp"

#include <map>

namespace chessplan {

PathCounter::PathCounter(Key start, Budget& budget) : budget_(budget), positions_(start.size()) {
    positions_.intern(start);
}

std::size_t PathCounter::bytes() const {
    // A vector that grows holds its old and its new storage at once.
    return positions_.bytes() + sizeof(mp_limb_t) * (counts_.limbs.capacity() + 3 * sums_.limbs.capacity());
}

int PathCounter::depthOf(Key key) const {
    static_assert(HashIndex::kAbsent < 0);
    return static_cast<int>(std::ranges::upper_bound(begins_, positions_.find(key)) - begins_.begin()) - 1;
}

int PathCounter::reach(Key key) {
    budget_.spend(8 + key.size() + sums_.width);
    const int place = positions_.intern(key) - end_;
    if (place < 0) {
        return kSeenEarlier;
    }
    sums_.limbs.resize((positions_.size() - end_) * sums_.width);
    mp_limb_t* const sum = &sums_.limbs[place * sums_.width];
    // The sums have a limb more than any count uses, so no carry is lost.
    mpn_add(sum, sum, static_cast<mp_size_t>(sums_.width), &counts_.limbs[from_ * counts_.width],
            static_cast<mp_size_t>(sums_.width - 1));
    return place;
}

void PathCounter::closeLayer() {
    ++depth_;
    begin_ = begins_.emplace_back(std::exchange(end_, positions_.size()));
    std::swap(counts_, sums_);
    sums_.limbs.clear();
    sums_.width = counts_.width;
    for (std::size_t top = counts_.width - 1; top < counts_.limbs.size(); top += counts_.width) {
        sums_.width = counts_.limbs[top] != 0 ? counts_.width + 1 : sums_.width;
    }
}

mpz_class PathCounter::countAt(int place) const {
    mpz_class count;
    mpz_import(count.get_mpz_t(), counts_.width, -1, sizeof(mp_limb_t), 0, 0, &counts_.limbs[place * counts_.width]);
    return count;
}

mpz_class PathCounter::total() const {
    mpz_class paths;
    secureLimbs(counts_.width, budget_);
    for (int place = 0; place < layerSize() && budget_.spend(counts_.width); ++place) {
        paths += countAt(place);
    }
    return paths;
}

mpz_class PathCounter::meet(const PathCounter& other) const {
    mpz_class paths;
    secureLimbs(counts_.width + other.counts_.width, budget_);
    for (int place = 0; place < layerSize() && budget_.spend(8 + counts_.width); ++place) {
        if (const int there = other.positions_.find(positions_[begin_ + place]); there >= other.begin_) {
            paths += countAt(place) * other.countAt(there - other.begin_);
        }
    }
    return paths;
}

bool secureLimbs(std::size_t limbs, Budget& budget) {
    constexpr std::size_t kNumbersAtOnce = 32;
    return budget.spend(limbs) && budget.secure(kNumbersAtOnce * (limbs + 1) * sizeof(mp_limb_t));
}

void Interleaving::add(const mpz_class& ownPlans, int ownMoves, Budget& budget) {
    moves += ownMoves;
    if (secureLimbs(mpz_size(plans.get_mpz_t()) + mpz_size(ownPlans.get_mpz_t()) + moves / GMP_LIMB_BITS, budget)) {
        mpz_class turns;
        mpz_bin_uiui(turns.get_mpz_t(), moves, ownMoves);
        plans *= ownPlans * turns;
    }
}

std::optional<std::string> countInterleaved(const std::vector<std::span<const Square>>& parts, const Plan& plan,
                                            const std::function<mpz_class(std::size_t, int)>& countPart,
                                            Budget& budget) {
    std::map<Square, std::size_t> partAt;
    for (std::size_t part = 0; part < parts.size() && budget.spend(8 * parts[part].size()); ++part) {
        for (const Square square : parts[part]) {
            partAt[square] = part;
        }
    }
    std::vector<int> moves(parts.size());
    for (std::size_t index = 0; index < plan.size() && budget.spend(8); ++index) {
        auto piece = partAt.extract(plan[index].from);
        ++moves[piece.mapped()];
        piece.key() = plan[index].to;
        partAt.insert(std::move(piece));
    }
    if (!secureLimbs(1, budget)) {
        return std::nullopt;
    }
    Interleaving whole;
    for (std::size_t part = 0; part < parts.size() && budget.spend(); ++part) {
        whole.add(countPart(part, moves[part]), moves[part], budget);
    }
    return budget.spend() ? std::optional(whole.plans.get_str()) : std::nullopt;
}

} // namespace chessplan
