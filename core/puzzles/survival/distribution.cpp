#include "core/puzzles/survival/distribution.hpp"

#include "core/puzzles/survival/rules.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace chessplan::survival {
namespace {

/// Under a shared exponent the smallest count is kept near the bottom of a double's range.
constexpr int kFloorBits = -1000;
constexpr double kRescaleAbove = 0x1p1000;
constexpr double kTooWideAbove = 0x1p900;
/// Counts are multiplied by a factor from this up to 1, which keeps them in range.
constexpr double kLeastFactor = 0x1p-16;

} // namespace

TableLayout::TableLayout(const Board& board) : size_(board.size()) {
    const MoveSet& moves = board.movesOf(wandererOn(board));
    int fileReach = 0;
    for (const Step step : moves.steps()) {
        if (fits(step)) {
            fileReach = std::max(fileReach, step.files);
            rankReach_ = std::max(rankReach_, step.ranks);
        }
    }
    margin_ = std::max(rankReach_ - fileReach, 0);
    shift_ = moves.changesColour() ? 1 : 0;
    grid_ = PaddedGrid({size_.width, size_.height + 2 * margin_}, fileReach);
}

WideFloat Distribution::chanceAt(Square square) const {
    if (layout_.colourOf(square) != colour_) {
        return {};
    }
    const int place = layout_.placeOf(square);
    return chanceOf({walks_[place], ownExponents_.empty() ? sharedExponent_ : ownExponents_[place]});
}

Walker::Walker(const Board& board) : now_(TableLayout(board)) {
    const TableLayout layout = now_.layout_;
    const Square start = board.pieces().front();
    const std::span<const Step> steps = board.movesOf(board.at(start)).steps();
    for (int colour = 0; colour < layout.colourCount(); ++colour) {
        isOpen_[colour].resize(layout.length());
        for (const Step step : steps) {
            if (layout.fits(step)) {
                offsets_[colour].push_back(layout.offsetOf(step, colour));
            }
        }
    }
    for (int rank = 0; rank < layout.size().height; ++rank) {
        for (int file = 0; file < layout.size().width; ++file) {
            const Square square{file, rank};
            isOpen_[layout.colourOf(square)][layout.placeOf(square)] = board.at(square) == Item::Wall ? 0 : 1;
        }
    }
    startRank_ = start.rank;
    stepCount_ = static_cast<double>(steps.size());
    nextWalks_.resize(layout.length());
    now_.colour_ = layout.colourOf(start);
    now_.sharedExponent_ = -kFloorBits;
    now_.total_ = {std::ldexp(1.0, kFloorBits), -kFloorBits};
    now_.walks_.resize(layout.length());
    now_.walks_[layout.placeOf(start)] = now_.total_.value;
}

std::size_t Walker::distributionBytes(const Board& board) {
    return TableLayout(board).length() * (sizeof(double) + sizeof(int));
}

void Walker::restore(const Distribution& distribution) {
    now_ = distribution;
    std::ranges::fill(nextWalks_, 0);
    nextExponents_.assign(now_.ownExponents_.size(), 0);
}

bool Walker::advance(Budget& budget) {
    // Ranks that the piece cannot have reached yet stay zero.
    const TableLayout& layout = now_.layout_;
    const Size size = layout.size();
    const int reach = layout.rankReach() * (now_.moves_ + 1);
    const int begin = layout.placeOf({0, std::max(0, startRank_ - reach)});
    const int end = layout.placeOf({size.width - 1, std::min(size.height - 1, startRank_ + reach)}) + 1;
    if (!budget.spend((end - begin) * (offsets_[0].size() / 9 + 1))) {
        return false;
    }
    ++now_.moves_;
    now_.colour_ ^= layout.colourCount() - 1;
    WideFloat& chance = now_.chanceOfWalk_;
    chance.value /= stepCount_;
    if (chance.value < kLeastFactor) {
        chance = {chance.value / kLeastFactor, chance.exponent + std::ilogb(kLeastFactor)};
    }
    if (now_.ownExponents_.empty()) {
        addShared(begin, end);
    } else {
        addOwn(begin, end);
    }
    return true;
}

void Walker::addShared(int begin, int end) {
    const std::span<const int> offsets = offsets_[now_.colour_];
    const double* isOpen = isOpen_[now_.colour_].data();
    const double* before = now_.walks_.data();
    // Sums gather in a local block, which the compiler knows to overlap no table and so vectorises.
    constexpr int kBlock = 256;
    std::array<double, kBlock> sums;
    double total = 0;
    for (int first = begin; first < end; first += kBlock) {
        const int count = std::min(kBlock, end - first);
        const auto pairAt = [&](int index, std::size_t step) {
            return before[first + index + offsets[step]] + before[first + index + offsets[step + 1]];
        };
        if (offsets.size() == 8) {
            // The usual case takes a single pass.
            for (int index = 0; index < count; ++index) {
                sums[index] = isOpen[first + index] *
                              ((pairAt(index, 0) + pairAt(index, 2)) + (pairAt(index, 4) + pairAt(index, 6)));
            }
        } else {
            std::fill_n(sums.begin(), count, 0);
            for (std::size_t step = 0; step < offsets.size(); step += 2) {
                for (int index = 0; index < count; ++index) {
                    sums[index] += isOpen[first + index] * pairAt(index, step);
                }
            }
        }
        total += std::reduce(sums.begin(), sums.begin() + count);
        std::copy_n(sums.begin(), count, nextWalks_.begin() + first);
    }
    now_.walks_.swap(nextWalks_);
    now_.total_.value = total;
    if (total > kRescaleAbove) {
        rescale();
    }
}

void Walker::addOwn(int begin, int end) {
    now_.total_ = {};
    for (int index = begin; index < end; ++index) {
        WideFloat sum;
        if (isOpen_[now_.colour_][index] != 0) {
            for (const int offset : offsets_[now_.colour_]) {
                sum += {now_.walks_[index + offset], now_.ownExponents_[index + offset]};
            }
            now_.total_ += sum;
        }
        nextWalks_[index] = sum.value;
        nextExponents_[index] = sum.exponent;
    }
    now_.walks_.swap(nextWalks_);
    now_.ownExponents_.swap(nextExponents_);
}

void Walker::rescale() {
    double smallest = now_.total_.value;
    for (const double walks : now_.walks_) {
        smallest = walks > 0 ? std::min(smallest, walks) : smallest;
    }
    // The factor itself must be a double.
    const int shift = std::max(kFloorBits - std::ilogb(smallest), kFloorBits);
    const double factor = std::ldexp(1.0, shift);
    for (double& walks : now_.walks_) {
        walks *= factor;
    }
    now_.sharedExponent_ -= shift;
    now_.total_ = {now_.total_.value * factor, now_.sharedExponent_};
    if (now_.total_.value <= kTooWideAbove) {
        return;
    }
    now_.ownExponents_.resize(now_.walks_.size());
    nextExponents_.resize(now_.walks_.size());
    for (std::size_t index = 0; index < now_.walks_.size(); ++index) {
        if (double& walks = now_.walks_[index]; walks > 0) {
            const int exponent =
                (std::ilogb(walks) + now_.sharedExponent_) / WideFloat::kLevelBits * WideFloat::kLevelBits;
            walks = std::ldexp(walks, now_.sharedExponent_ - exponent);
            now_.ownExponents_[index] = exponent;
        }
    }
}

} // namespace chessplan::survival
