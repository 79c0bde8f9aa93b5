#include "core/sat/sat_solver.hpp"

#include <algorithm>
#include <cadical.hpp>

namespace chessplan {

/// Charges the solver's work to a budget, stops it when that runs out, and counts its conflicts.
class SatSolver::Watcher : public CaDiCaL::Terminator, public CaDiCaL::Learner {
public:
    static constexpr std::uint64_t kWorkPerConflict = 1000;
    static constexpr std::uint64_t kWorkPerPoll = 200;

    Budget* budget = nullptr;
    std::int64_t conflicts = 0;

    bool terminate() override { return !budget->spend(kWorkPerPoll) || budget->isExhausted(); }
    bool learning(int /*size*/) override {
        ++conflicts;
        budget->spend(kWorkPerConflict);
        return false;
    }
    void learn(int /*literal*/) override {}
};

SatSolver::SatSolver(std::FILE* proof)
    : watcher_(std::make_unique<Watcher>()), solver_(std::make_unique<CaDiCaL::Solver>()) {
    solver_->set("quiet", 1);
    // Later clauses may name any variable, so eliminating one would only be undone.
    solver_->set("elim", 0);
    solver_->set("lucky", 0);
    // It would add variables of its own, numbered as our next ones are. A version without the option ignores this.
    solver_->set("factor", 0);
    if (proof) {
        solver_->set("binary", 0);
        solver_->trace_proof(proof, "proof");
    }
}

SatSolver::~SatSolver() = default;

/// Leaks a solver that is refused memory: if its tables were growing, its destructor frees a wrong address.
template <typename Call>
auto SatSolver::guarded(const Call& call) {
    try {
        return call();
    } catch (const std::bad_alloc&) {
        [[maybe_unused]] const CaDiCaL::Solver* const leaked = solver_.release();
        throw;
    }
}

void SatSolver::setOption(const char* name, int value) {
    solver_->set(name, value);
}

void SatSolver::addClause(std::span<const int> literals) {
    if (std::ranges::count(literals, kTrue) > 0) {
        return;
    }
    guarded([&] {
        for (const int literal : literals) {
            if (literal != -kTrue) {
                solver_->add(literal);
            }
        }
        solver_->add(0);
    });
}

std::optional<bool> SatSolver::solve(Budget& budget) {
    constexpr int kSatisfiable = 10;
    watcher_->budget = &budget;
    solver_->connect_terminator(watcher_.get());
    solver_->connect_learner(watcher_.get());
    const int answer = budget.isExhausted() ? 0 : guarded([this] { return solver_->solve(); });
    return answer == 0 ? std::nullopt : std::optional(answer == kSatisfiable);
}

bool SatSolver::isTrue(int literal) const {
    return (std::abs(literal) == kTrue || solver_->val(std::abs(literal)) > 0) == (literal > 0);
}

std::int64_t SatSolver::conflicts() const {
    return watcher_->conflicts;
}

std::size_t SatSolver::bytes() const {
    constexpr std::size_t kPerVariable = 400;
    constexpr std::size_t kPerClause = 120;
    constexpr std::size_t kPerLearntClause = 600;
    return variableCount_ * kPerVariable + solver_->irredundant() * kPerClause +
           solver_->redundant() * kPerLearntClause;
}

} // namespace chessplan
