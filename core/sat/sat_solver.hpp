#pragma once

#include "core/base/budget.hpp"

#include <cstdio>
#include <memory>
#include <optional>
#include <span>

namespace CaDiCaL {
class Solver;
}

namespace chessplan {

/// CaDiCaL, for a formula that grows between calls. A literal is a variable's number, or minus that for its opposite.
/// After std::bad_alloc it must not be used.
class SatSolver {
public:
    /// A literal that always holds, and takes no variable.
    static constexpr int kTrue = std::numeric_limits<int>::max();

    /// It writes a DRAT proof to the file, if there is one, as text.
    explicit SatSolver(std::FILE* proof = nullptr);
    ~SatSolver();

    int newVariable() { return ++variableCount_; }
    void addClause(std::span<const int> literals);
    void addClause(std::initializer_list<int> literals) { addClause(std::span<const int>(literals)); }

    /// Whether the formula can be satisfied. Nothing if the budget ran out, and then another call goes on.
    std::optional<bool> solve(Budget& budget);
    /// In the model just found, until the next clause.
    [[nodiscard]] bool isTrue(int literal) const;

    [[nodiscard]] std::int64_t conflicts() const;
    /// A cautious estimate.
    [[nodiscard]] std::size_t bytes() const;
    void setOption(const char* name, int value);

private:
    class Watcher;

    template <typename Call>
    auto guarded(const Call& call);

    std::unique_ptr<Watcher> watcher_;
    std::unique_ptr<CaDiCaL::Solver> solver_;
    int variableCount_ = 0;
};

} // namespace chessplan
