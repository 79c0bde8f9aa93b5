#include "core/engine/review.hpp"
#include "core/format/reader.hpp"
#include "tests/liar/liar.hpp"
#include "tests/oracles/boards.hpp"
#include "tests/support/test_registry.hpp"

#include <chessplan/chessplan.hpp>

using namespace chessplan;
using namespace chessplan::test;

class RefutationTest : public QObject {
    Q_OBJECT

    static Puzzle read(const std::string& text) { return readPuzzle(text, {}).puzzle; }
    static Plan planOf(const std::string& moves) { return read(lyingHop("true", moves)).plan; }

    /// Only the length of a claim's plan matters here.
    static Solution provenAt(std::int64_t count) { return Solution::solved(Plan(count), Proof()); }

private slots:
    void eachKindsPlanRefutesWhatItBeats_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<int>("excess");
        QTest::newRow("capture") << "puzzle: capture\nK.P\n..P" << 1;
        QTest::newRow("hop") << "puzzle: hop\nK..*" << 1;
        QTest::newRow("swap") << "puzzle: swap\nN.N\n...\nn.n" << 1;
        QTest::newRow("tour") << "puzzle: tour\nsize: 4x3" << 0;
        QTest::newRow("placement") << "puzzle: placement\nsize: 3x3" << -1;
    }
    void eachKindsPlanRefutesWhatItBeats() {
        QFETCH(QString, text);
        QFETCH(int, excess);
        const Puzzle puzzle = read(text.toStdString());
        const PuzzleKind& kind = kindOf(puzzle);
        const Solution truth = solveNow(puzzle);
        const Plan& plan = truth.moves;
        QVERIFY(finishedPart(puzzle, plan) == plan);
        QVERIFY(!refute(kind, truth, plan) && !refute(kind, {}, plan));
        QVERIFY(!refute(kind, provenAt(std::ssize(plan) - excess), plan));

        std::vector<Solution> lies{Solution::impossible(Evident{.squares = {{0, 0}}})};
        if (excess != 0) {
            lies.push_back(provenAt(std::ssize(plan) + excess));
        }
        if (excess > 0) {
            lies.push_back({.bound = std::ssize(plan) + excess});
        }
        for (const Solution& lie : lies) {
            const Solution left = refute(kind, lie, plan).value();
            QCOMPARE(left.status, Status::Unproven);
            QVERIFY(left.moves == plan && left.count() == truth.count() && left.refutation == plan);
            QVERIFY(!left.bound && left.proof.evidence().empty());
        }

        Plan withTail = plan;
        withTail.push_back({plan.back().to, plan.back().from});
        withTail.push_back({{0, 0}, {99, 99}});
        QVERIFY(finishedPart(puzzle, withTail) == plan);
        // Knights that leave room for more can still be too many.
        QCOMPARE(finishedPart(puzzle, std::span(plan).first(plan.size() - 1)).has_value(), excess < 0);
    }

    void aGamesMovesRefuteNothing() {
        const Puzzle game = read("puzzle: game\nsize: 8x8\nknights: h2");
        const Solution truth = solveNow(game);
        QVERIFY(!truth.moves.empty() && !finishedPart(game, truth.moves));
        QVERIFY(!Audit().notePlan(kindOf(game), Solution::impossible(Proof()), truth.moves));
    }

    void verdictsAndPlansMeetInEitherOrder() {
        const Puzzle puzzle = read(lyingHop("true"));
        const PuzzleKind& kind = kindOf(puzzle);
        const Solution best = solveNow(puzzle);
        const Plan slow = planOf("a2-a1 a1-b1 b1-c1 c1-d2");
        const Plan opening = planOf("a2-a1");
        for (const Solution& lie : {Solution::impossible(Proof()), Solution{.bound = 4}}) {
            Audit verdictFirst;
            QVERIFY(!verdictFirst.note(kind, best, opening, lie));
            const Solution left = verdictFirst.notePlan(kind, best, slow).value();
            QVERIFY(left.status == Status::Unproven && left.moves == best.moves && left.refutation == slow);

            Audit planFirst;
            QVERIFY(!planFirst.notePlan(kind, best, slow) && !planFirst.note(kind, best, {}, best));
            QVERIFY(planFirst.note(kind, best, opening, lie));

            Audit elsewhere;
            QVERIFY(!elsewhere.note(kind, best, opening, lie));
            QVERIFY(!elsewhere.notePlan(kind, best, planOf("a2-b1 b1-c1 c1-d1 d1-d2")));
        }
        QVERIFY(Audit().note(kind, best, std::span(best.moves).first(1), Solution::impossible(Proof())));
    }

    void aStillBetterPlanTakesOver() {
        const PuzzleKind& kind = *findKind("hop");
        const Solution left = refute(kind, provenAt(5), Plan(4)).value();
        QVERIFY(!refute(kind, left, Plan(4)));
        QCOMPARE(refute(kind, left, Plan(3)).value().count(), 3);
    }

    void theLibraryClaimsNothingThatIsRefuted() {
        for (const char* lie : {"detour", "bound", "impossible"}) {
            QVERIFY(!solveText(lyingHop(lie, "a2-b2 b2-c2")).isRefuted);
            std::vector<Result> results;
            const Options options{.onProgress = [&](const Result& soFar) { results.push_back(soFar); }};
            results.push_back(solveText(lyingHop(lie, "a2-b2 b2-c2 c2-d2"), options));
            for (const Result& result : results) {
                QVERIFY(result.isRefuted && result.status == Result::Status::Unproven);
                QVERIFY(result.count == 3 && result.moves.size() == 3 && !result.bound && !result.routes);
                QVERIFY(result.reason.starts_with("This is a bug in Chessplan"));
            }
        }
    }
};

CHESSPLAN_TEST(RefutationTest)
#include "refutation_test.moc"
