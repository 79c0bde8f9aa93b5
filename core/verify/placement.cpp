// docs/certificates/placement.md
#include "core/verify/claim.hpp"

namespace chessplan::verify {
namespace {

class PlacementChecker {
public:
    explicit PlacementChecker(const Claim& claim) : claim_(claim) {}

    void check(const Json& proof) {
        for (const Json& json : listIn(proof.at("lemmas"))) {
            Lemma lemma = read(json);
            std::ranges::sort(lemma.squares);
            claim_.spend(1 + lemma.squares.size());
            claim_.hold(bytes_ += 128 + 2 * sizeof(int) * lemma.squares.size());
            lemmas_.push_back(std::move(lemma));
        }
        Lemma whole{.most = claim_.bound};
        for (int square = 0; square < claim_.size.area(); ++square) {
            if (claim_.at(square) != Item::Wall) {
                whole.squares.push_back(square);
            }
        }
        derive(whole, proof);
    }

private:
    /// No placement has more than `most` pieces on these squares.
    struct Lemma {
        Squares squares;
        Number most = 1;
    };
    /// The weight that a piece counts for.
    static constexpr Number kOne = 1 << 16;

    [[nodiscard]] auto letsPass() const {
        return [this](Square square) { return !rules_.wallsBlock || claim_.board.at(square) != Item::Wall; };
    }
    [[nodiscard]] bool attacks(int from, int to) const {
        claim_.spend(moves_.steps().size());
        return moves_.allows(claim_.size.square(from), claim_.size.square(to), letsPass());
    }
    [[nodiscard]] const Lemma& earlier(const Json& json) const {
        return lemmas_[numberIn(json, 0, std::ssize(lemmas_) - 1)];
    }

    Lemma read(const Json& json) {
        if (json.is_array()) {
            Squares clique = claim_.squaresIn(json);
            for (auto one = clique.begin(); one != clique.end(); ++one) {
                require(std::all_of(clique.begin(), one, [&](int other) { return attacks(*one, other); }),
                        "square {} does not attack all of its clique", *one);
            }
            return {std::move(clique)};
        }
        if (json.contains("line")) {
            const Step step{static_cast<int>(numberIn(json.at("files"), -kMaxSide, kMaxSide)),
                            static_cast<int>(numberIn(json.at("ranks"), -kMaxSide, kMaxSide))};
            require(std::ranges::count(moves_.slides(), step) > 0, "a line's step is no slide");
            Lemma line;
            for (Square at = claim_.size.square(claim_.squareIn(json.at("line")));
                 claim_.size.contains(at) && letsPass()(at); at = at + step) {
                line.squares.push_back(claim_.size.index(at));
            }
            return line;
        }
        if (json.contains("cycle")) {
            const Squares cycle = claim_.squaresIn(json.at("cycle"));
            for (std::size_t next = 0; next < cycle.size(); ++next) {
                require(attacks(cycle[next], cycle[(next + 1) % cycle.size()]),
                        "square {} does not attack the next of its cycle", cycle[next]);
            }
            return {cycle, std::ssize(cycle) / 2};
        }
        Lemma lemma{claim_.squaresIn(json.at("squares")), numberIn(json.at("most"), 0, claim_.size.area())};
        derive(lemma, json);
        return lemma;
    }

    /// Rules out the squares until none is left for a placement that would break the lemma.
    void derive(const Lemma& lemma, const Json& json) {
        for (const int square : lemma.squares) {
            isLeft_[square] = true;
            loads_[square] = 0;
        }
        for (const Json& pair : listIn(json.at("drops"))) {
            drop(claim_.squareIn(pair.at(0)), claim_.squareIn(pair.at(1)));
        }
        Number total = weigh(json.at("weights"));
        for (const int square : lemma.squares) {
            total += isLeft_[square] ? std::max<Number>(kOne - loads_[square], 0) : 0;
        }
        for (const int square : lemma.squares) {
            const Number wasted = std::max<Number>(loads_[square] - kOne, 0);
            if (isLeft_[square] && (total - wasted) / kOne > lemma.most) {
                require(json.contains("cases"), "its weights leave room for more than {} pieces", lemma.most);
                checkCases(json.at("cases"), square, lemma.most);
            }
            isLeft_[square] = false;
        }
    }

    /// A piece on `worse` can always move to `better`.
    void drop(int better, int worse) {
        require(isLeft_[better] && attacks(better, worse), "square {} cannot stand in for {}", better, worse);
        isLeft_[worse] = false;
        moves_.forEachMove(claim_.size.square(better), claim_.size, letsPass(), [&](Square to) {
            claim_.spend(1);
            require(!isLeft_[claim_.size.index(to)] || attacks(worse, claim_.size.index(to)),
                    "square {} attacks more than {} does", better, worse);
        });
    }

    /// Loads the lemmas' squares with their weights, and returns the most weight that pieces can use up.
    Number weigh(const Json& weights) {
        Number total = 0;
        const auto add = [&](const Lemma& lemma, Number weight) {
            claim_.spend(1 + lemma.squares.size());
            total += weight * lemma.most;
            std::ranges::for_each(lemma.squares, [&](int square) { loads_[square] += weight; });
        };
        if (weights == "all") {
            std::ranges::for_each(lemmas_, [&](const Lemma& lemma) { add(lemma, kOne); });
            return total;
        }
        for (std::size_t next = 0; next < listIn(weights).size(); next += 2) {
            add(earlier(weights.at(next)), numberIn(weights.at(next + 1), 0, kOne));
        }
        return total;
    }

    /// One lemma covers the placements with a piece on the pivot, and another those without.
    void checkCases(const Json& cases, int square, Number most) const {
        const int pivot = claim_.squareIn(cases.at("pivot"));
        const auto covers = [&](const Lemma& lemma) {
            return lemma.most <= most && std::ranges::binary_search(lemma.squares, square);
        };
        require(attacks(pivot, square) || covers(earlier(cases.at("with"))),
                "the case with a piece on square {} does not settle {}", pivot, square);
        require(square == pivot || covers(earlier(cases.at("without"))),
                "the case with no piece on square {} does not settle {}", pivot, square);
    }

    const Claim& claim_;
    Rules rules_ = claim_.kind.rules(claim_.puzzle);
    const MoveSet& moves_ = claim_.board.movesOf(rules_.piece);
    std::vector<Lemma> lemmas_;
    std::size_t bytes_ = 0;
    /// By square, for the lemma that is being derived.
    std::vector<bool> isLeft_ = std::vector<bool>(claim_.size.area());
    std::vector<Number> loads_ = std::vector<Number>(claim_.size.area());
};

} // namespace

void checkPlacement(Claim& claim, const Json& proof) {
    PlacementChecker(claim).check(proof);
}

} // namespace chessplan::verify
