#include "tests/support/test_registry.hpp"

#include <chessplan/chessplan.hpp>

using namespace chessplan;

class ApiTest : public QObject {
    Q_OBJECT

private slots:
    void passesOnWhatTheReaderLeftOut() {
        const Result result = solveText("K1p/3\nMind the lava");
        QCOMPARE(result.warnings.size(), 1U);
        QCOMPARE(result.warnings[0].line, 2);
        QVERIFY(result.warnings[0].text.find("lava") != std::string::npos);
        try {
            solveText("puzzle: hop\ntargte: c1\nN..");
            QFAIL("a hop with no target was solved");
        } catch (const BadPuzzle& error) {
            QVERIFY(QString(error.what()).contains("did you mean target?"));
        }
    }

    void countsPlansAndValuesMoves() {
        const CountResult count = countText("P.K.P\n.....");
        QCOMPARE(count.best.count, 6);
        QCOMPARE(count.plans, "32");
        QCOMPARE(count.orders, "2");
        QVERIFY(!countText("K.*").orders);
        QVERIFY(!countText("puzzle: tour\nsize: 8x8", {.seconds = 0}).plans);
        const MovesResult values = movesText("puzzle: capture\nplan: a1-b1\n\nK..P");
        QCOMPARE(values.best.count, 2);
        QCOMPARE(values.moves.size(), 2U);
        for (const MovesResult::Value& value : values.moves) {
            QCOMPARE(value.left, value.move.to == "c1" ? 1 : 3);
        }
        QVERIFY_THROWS_EXCEPTION(BadPuzzle, movesText("puzzle: capture\nplan: a1-c1\n\nK..P"));
        QVERIFY_THROWS_EXCEPTION(BadPuzzle, countText("puzzle: game\n\n...\n..N"));
    }

    void givesEachKindsFields() {
        const Result capture = solveText("K.P");
        QCOMPARE(capture.status, Result::Status::Solved);
        QCOMPARE(capture.bound, 2);
        QCOMPARE(capture.moves.at(1).to, "c1");
        QCOMPARE(solveText("K#P").status, Result::Status::Impossible);
        QCOMPARE(solveText("K.*\n...").routes, "2");
        QCOMPARE(solveText("...\n...\n...", {.kind = "placement"}).squares.size(), 5U);
        QCOMPARE(solveText("N..\n...", {.kind = "game"}).firstPlayerWins, false);
        const Result survival = solveText("chessplan 1\npuzzle: survival\nmoves: 2\nN..\n...\n...");
        QCOMPARE(survival.fraction, "1/16");
        QCOMPARE(survival.probability.value(), 0.0625);
    }

    void onlyACertainSurvivalReadsAsOne() {
        const auto chanceAfter = [](int moves) {
            return solveText("puzzle: survival\nsize: 201x201\nknights: cw101\nmoves: " + std::to_string(moves));
        };
        QCOMPARE(chanceAfter(50).headline, "1");
        QCOMPARE(chanceAfter(51).headline, "Just under 1");
        QVERIFY(chanceAfter(51).probability < 1);
        QVERIFY(chanceAfter(150).headline.starts_with("0.99999"));
    }

    void aStoppedSearchClaimsNothing() {
        std::stop_source source;
        source.request_stop();
        QCOMPARE(solveText("nnnnn\nnnnnn\n.....\nNNNNN\nNNNNN", {.stop = source.get_token()}).status,
                 Result::Status::Unproven);
    }

    void badTextNamesItsLine() {
        int line = 0;
        try {
            solveText("K..\n.?P");
        } catch (const BadPuzzle& error) {
            line = error.line();
        }
        QCOMPARE(line, 2);
        QVERIFY_THROWS_EXCEPTION(BadPuzzle, solveText("N..", {.kind = "hop"}));
    }
};

CHESSPLAN_TEST(ApiTest)
#include "api_test.moc"
