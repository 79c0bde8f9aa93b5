#pragma once

#include "core/lp/linear_program.hpp"
#include "core/lp/sparse.hpp"
#include "core/puzzles/capture/cuts/cut.hpp"

namespace chessplan::capture {

/// Says what the columns of the linear programs mean, by tag. The first tags are the pawns' shares in each layer but
/// layer 0, which gets the rest. The others are edges, an edge to the sink being the end of a route.
class RouteModel {
public:
    explicit RouteModel(const Problem& problem);

    [[nodiscard]] const Problem& problem() const { return problem_; }
    [[nodiscard]] int tagCount() const { return static_cast<int>(edges_.size()); }
    [[nodiscard]] bool isShare(int tag) const { return tag < shareCount_; }
    [[nodiscard]] int shareTagOf(int layer, int pawn) const { return (layer - 1) * problem_.pawnCount + pawn; }
    /// A share has its pawn at both ends.
    [[nodiscard]] Edge edgeOf(int tag) const { return edges_[tag]; }
    /// The number of edges at a node in a layer, were all of a pawn's share in layer 0.
    [[nodiscard]] int degreeOf(int layer, int node) const;
    /// How long a cut is kept while it does nothing. Several layers need so many that they must go sooner.
    [[nodiscard]] int idleSolvesOfACut() const { return problem_.layerCount > 1 ? 3 : 5; }

    /// The shares and the ends of routes, with no rows yet.
    [[nodiscard]] LinearProgram startProgram();
    void addColumn(LinearProgram& program, Edge edge);
    /// Where the problem alternates colours: an end that gives the route another parity than the target's costs 1 more.
    void chargeWrongColour(LinearProgram& program, std::int64_t target) const;
    /// Reads the values of the program's columns.
    void decode(const LinearProgram& program, std::span<const double> values, FractionalRoutes& routes) const;

private:
    const Problem& problem_;
    int shareCount_;
    std::vector<int> pieceCounts_;
    std::vector<Edge> edges_;
};

/// Turns cuts into rows of one program, for as long as its columns stay the same.
class RowWriter {
public:
    explicit RowWriter(const RouteModel& model) : model_(model) {}

    void open(const LinearProgram& program);
    /// Sets Cut::countsInside to whichever gives the shorter row.
    void chooseForm(Cut& cut);
    /// Appends the row, taking its other fields from `row`. Returns the work done.
    std::uint64_t write(const Cut& cut, LinearProgram::Row row, LinearProgram& program);

    struct End {
        int other = 0;
        /// kTaken for an edge that has been removed from the program with the value 1.
        int column = 0;
    };
    [[nodiscard]] std::span<const End> edgesAt(int layer, int node) const { return ends_[slotOf(layer, node)]; }

private:
    static constexpr int kTaken = -1;
    static constexpr int kLeftOut = -2;

    [[nodiscard]] int slotOf(int layer, int node) const { return model_.problem().layerCount * node + layer; }
    void mark(std::span<const int> nodes, bool isInside);
    std::uint64_t addTeeth(const Cut& cut);
    void add(int column, int coefficient);
    void addShare(int layer, int pawn, int factor);

    const RouteModel& model_;
    PackedLists<End> ends_;
    std::vector<int> sizes_;
    std::vector<int> shareColumns_;
    std::vector<char> isMarked_;
    std::vector<char> isInTooth_;
    /// By an edge's end at its lower node: the last turn that met it, and the parity of its count then.
    std::vector<std::pair<std::int64_t, bool>> counts_;
    std::int64_t turn_ = 0;
    std::vector<int> coefficients_;
    std::vector<LinearProgram::Term> terms_;
    int limit_ = 0;
};

} // namespace chessplan::capture
