#include "core/puzzles/capture/search/route_model.hpp"

#include "core/base/random.hpp"

#include <utility>

namespace chessplan::capture {
namespace {

/// Distances are small whole numbers, so nearly every step of the simplex method would be a tie. The perturbations of a
/// solution add up to less than a hundredth of a move. They lower what can be lowered, which costs the bound least.
float perturbationOf(int tag, int cost, int nodeCount) {
    const double size = (0.1 + Random(tag).fraction()) * 0.005 / nodeCount;
    return static_cast<float>(cost > 0 ? -size : size);
}

} // namespace

RouteModel::RouteModel(const Problem& problem)
    : problem_(problem), shareCount_((problem.layerCount - 1) * problem.pawnCount), pieceCounts_(problem.layerCount),
      edges_(shareCount_) {
    for (const Problem::Piece piece : problem.pieces) {
        ++pieceCounts_[piece.layer];
    }
}

int RouteModel::degreeOf(int layer, int node) const {
    if (node < problem_.pawnCount) {
        return layer == 0 ? 2 : 0;
    }
    if (node == problem_.sink()) {
        return pieceCounts_[layer];
    }
    return problem_.pieces[node - problem_.pawnCount].layer == layer ? 1 : 0;
}

LinearProgram RouteModel::startProgram() {
    LinearProgram program;
    program.columns.reserve(8 * problem_.layerCount * problem_.nodeCount());
    for (int layer = 1; layer < problem_.layerCount; ++layer) {
        for (int pawn = 0; pawn < problem_.pawnCount; ++pawn) {
            const int tag = shareTagOf(layer, pawn);
            edges_[tag] = {pawn, pawn, layer};
            program.columns.push_back({.tag = tag, .perturbation = perturbationOf(tag, 0, problem_.nodeCount())});
            if (!problem_.reaches(layer, pawn) || problem_.layersReaching(pawn) == 1) {
                program.columns.back().fix(problem_.reaches(layer, pawn));
            }
        }
    }
    for (int layer = 0; layer < problem_.layerCount; ++layer) {
        for (int node = 0; node < problem_.nodeCount(); ++node) {
            if (node < problem_.pawnCount ? problem_.reaches(layer, node) : degreeOf(layer, node) == 1) {
                addColumn(program, {node, problem_.sink(), layer});
            }
        }
    }
    return program;
}

void RouteModel::addColumn(LinearProgram& program, Edge edge) {
    int cost = 0;
    if (edge.high != problem_.sink()) {
        cost = problem_.moves(edge.layer, edge.high, edge.low);
    } else if (edge.low >= problem_.pawnCount) {
        cost = problem_.pieces[edge.low - problem_.pawnCount].idleCost;
    }
    program.columns.push_back(
        {.tag = tagCount(), .cost = cost, .perturbation = perturbationOf(tagCount(), cost, problem_.nodeCount())});
    edges_.push_back(edge);
}

void RouteModel::chargeWrongColour(LinearProgram& program, std::int64_t target) const {
    for (LinearProgram::Column& column : program.columns) {
        if (const Edge edge = edges_[column.tag]; edge.high == problem_.sink() && edge.low < problem_.pawnCount) {
            column.cost += static_cast<int>((problem_.moves(0, problem_.pawnCount, edge.low) + target) % 2);
        }
    }
    program.forgetBasis();
}

void RouteModel::decode(const LinearProgram& program, std::span<const double> values, FractionalRoutes& routes) const {
    routes.parts.clear();
    routes.shares.assign(problem_.layerCount, std::vector<double>(problem_.pawnCount));
    std::ranges::fill(routes.shares[0], 1);
    routes.isWhole = true;
    const auto take = [&](int tag, double value) {
        if (isShare(tag)) {
            routes.shares[1 + tag / problem_.pawnCount][tag % problem_.pawnCount] = value;
            routes.shares[0][tag % problem_.pawnCount] -= value;
        } else {
            routes.parts.push_back({edges_[tag], value});
        }
        routes.isWhole = routes.isWhole && value > 1 - kNegligible;
    };
    for (const int tag : program.takenTags()) {
        take(tag, 1);
    }
    for (int column = 0; column < program.columnCount(); ++column) {
        if (values[column] > kNegligible) {
            take(program.columns[column].tag, std::min(values[column], 1.0));
        }
    }
}

void RowWriter::open(const LinearProgram& program) {
    const Problem& problem = model_.problem();
    const auto forEachTag = [&](auto visit) {
        for (int column = 0; column < program.columnCount(); ++column) {
            visit(program.columns[column].tag, column);
        }
        for (const int tag : program.takenTags()) {
            visit(tag, kTaken);
        }
    };
    sizes_.assign(problem.layerCount * (problem.sink() + 1), 0);
    shareColumns_.assign(problem.layerCount * problem.pawnCount, kLeftOut);
    forEachTag([&](int tag, int column) {
        if (model_.isShare(tag)) {
            shareColumns_[tag] = column;
        } else {
            const Edge edge = model_.edgeOf(tag);
            ++sizes_[slotOf(edge.layer, edge.low)];
            ++sizes_[slotOf(edge.layer, edge.high)];
        }
    });
    ends_.reset(sizes_, 0);
    forEachTag([&](int tag, int column) {
        if (!model_.isShare(tag)) {
            const Edge edge = model_.edgeOf(tag);
            ends_.add(slotOf(edge.layer, edge.low), {edge.high, column});
            ends_.add(slotOf(edge.layer, edge.high), {edge.low, column});
        }
    });
    isMarked_.resize(problem.sink() + 1);
    isInTooth_.resize(problem.sink() + 1);
    counts_.resize(2 * (program.columns.size() + program.takenTags().size()));
    coefficients_.resize(program.columns.size());
}

void RowWriter::mark(std::span<const int> nodes, bool isInside) {
    for (const int node : nodes) {
        isMarked_[node] = isInside ? 1 : 0;
    }
}

void RowWriter::chooseForm(Cut& cut) {
    mark(cut.handle, true);
    // In halves of a term, since an edge inside is seen from both ends.
    int saving = 0;
    for (int layer = 0; layer < model_.problem().layerCount; ++layer) {
        for (const int node : cut.covers(layer) ? std::span(cut.handle) : std::span<int>()) {
            for (const End end : edgesAt(layer, node)) {
                saving += end.column == kTaken ? 0 : 2 - 3 * isMarked_[end.other];
            }
            const bool hasShare =
                node < model_.problem().pawnCount && shareColumns_[model_.shareTagOf(std::max(layer, 1), node)] >= 0;
            saving -= hasShare && cut.layer != Cut::kAllLayers ? 2 : 0;
        }
    }
    mark(cut.handle, false);
    cut.countsInside = saving > 0;
}

void RowWriter::add(int column, int coefficient) {
    if (column >= 0) {
        if (coefficients_[column] == 0) {
            terms_.push_back({column, 0});
        }
        coefficients_[column] += coefficient;
    } else if (column == kTaken) {
        limit_ -= coefficient;
    }
}

void RowWriter::addShare(int layer, int pawn, int factor) {
    limit_ -= layer == 0 ? factor : 0;
    for (int other = 1; other < model_.problem().layerCount; ++other) {
        if (layer == 0 || layer == other) {
            add(shareColumns_[model_.shareTagOf(other, pawn)], layer == 0 ? -factor : factor);
        }
    }
}

/// The handle is marked. Every second time that an edge is counted, its crossing of the handle included, takes 2 off.
std::uint64_t RowWriter::addTeeth(const Cut& cut) {
    std::uint64_t work = 0;
    ++turn_;
    for (const std::vector<int>& tooth : cut.teeth) {
        std::ranges::for_each(tooth, [this](int node) { isInTooth_[node] = 1; });
        for (const int node : tooth) {
            for (int layer = 0; layer < model_.problem().layerCount; ++layer) {
                for (const End& end : cut.covers(layer) && node != model_.problem().sink() ? edgesAt(layer, node)
                                                                                           : std::span<const End>()) {
                    if (isInTooth_[end.other] != 0 && end.other > node) {
                        auto& [turn, isOdd] = counts_[&end - ends_[0].data()];
                        isOdd = std::exchange(turn, turn_) == turn_ ? isOdd : isMarked_[node] != isMarked_[end.other];
                        if (std::exchange(isOdd, !isOdd)) {
                            add(end.column, -2);
                        }
                    }
                }
            }
        }
        std::ranges::for_each(tooth, [this](int node) { isInTooth_[node] = 0; });
        work += 16 * tooth.size();
    }
    return work;
}

std::uint64_t RowWriter::write(const Cut& cut, LinearProgram::Row row, LinearProgram& program) {
    std::uint64_t work = 10;
    terms_.clear();
    limit_ = cut.limit;
    mark(cut.handle, true);
    for (int layer = 0; layer < model_.problem().layerCount; ++layer) {
        if (!cut.covers(layer)) {
            continue;
        }
        for (const int node : cut.handle) {
            for (const auto [other, column] : edgesAt(layer, node)) {
                if (static_cast<bool>(isMarked_[other]) == cut.countsInside) {
                    add(column, cut.countsInside ? -1 : 1);
                }
            }
            work += 2 * edgesAt(layer, node).size();
            if (cut.countsInside && node < model_.problem().pawnCount) {
                addShare(layer, node, 2);
            } else if (cut.countsInside) {
                limit_ -= model_.degreeOf(layer, node);
            }
        }
        if (cut.shareFactor != 0) {
            addShare(layer, cut.pawn, cut.shareFactor);
        }
    }
    work += addTeeth(cut);
    mark(cut.handle, false);
    for (LinearProgram::Term& term : terms_) {
        term.coefficient = std::exchange(coefficients_[term.column], 0);
    }
    std::erase_if(terms_, [](LinearProgram::Term term) { return term.coefficient == 0; });
    row.limit = limit_;
    program.addRow(row, terms_);
    return work;
}

} // namespace chessplan::capture
