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

    void buildsABoardInCode() {
        PuzzleBuilder capture("capture", 4, 1);
        capture.put('K', "a1").put('P', 3, 0).play("a1", "b1").play("b1", "a1").set("titel", "A\npawns: b1");
        QCOMPARE(capture.solve().count, 3);
        QCOMPARE(capture.solve().warnings.size(), 1U);
        QCOMPARE(capture.count().plans, "1");
        QCOMPARE(capture.moves().moves.at(0).left, 2);
        const ReviewResult review = capture.review();
        QVERIFY(review.isLegal && !review.isComplete && review.isProven && review.firstWasted == 2);
        QCOMPARE(capture.play("a1", "d1").review().firstIllegal, 3);

        QCOMPARE(PuzzleBuilder("hop", 2, 4).set("piece C", "leaps 1,3").put('C', "a1").put('*', "b4").solve().count, 1);
        QCOMPARE(PuzzleBuilder("hop", 1, 1).put('*', "a1").put('N', "a1").solve().count, 0);
        QCOMPARE(PuzzleBuilder("swap", 3, 2).put('n', "a1").putInGoal('n', "c2").put('#', "b1").solve().count, 1);
        QVERIFY(PuzzleBuilder("placement", 2, 2).set("piece", "Q").play("", "a1").review().isComplete);
        QVERIFY_THROWS_EXCEPTION(std::invalid_argument, PuzzleBuilder("hop", 0, 8));
        QVERIFY_THROWS_EXCEPTION(std::invalid_argument, capture.put('P', "e1"));
        QVERIFY_THROWS_EXCEPTION(std::invalid_argument, capture.put('?', "b1"));
        QVERIFY_THROWS_EXCEPTION(BadPuzzle, reviewText("puzzle: survival\nmoves: 1\nN"));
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
