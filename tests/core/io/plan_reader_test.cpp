#include "core/board/replay.hpp"
#include "core/format/reader.hpp"
#include "tests/support/test_registry.hpp"

#include <fmt/format.h>

using namespace chessplan;

namespace {

/// The moves and the warnings, or the error.
std::string planIn(const std::string& text) {
    try {
        const ReadResult result = readPuzzle(text);
        std::string outcome;
        for (const Move move : result.puzzle.plan) {
            outcome += (outcome.empty() ? "" : " ") + notationOf(move);
        }
        for (const Warning& warning : result.warnings) {
            outcome += fmt::format(" ! {}", warning.text);
        }
        return outcome;
    } catch (const InputError& error) {
        return error.what();
    }
}

/// Knights on a1 and c1, a king on d1 and a pawn on b3.
std::string withPlan(const std::string& moves) {
    return planIn("plan: " + moves + "\n\n....\n.P..\n....\nN.NK");
}

} // namespace

class PlanReaderTest : public QObject {
    Q_OBJECT

private slots:
    void readsEveryNotation() {
        for (const char* moves :
             {"a1xb3 b3-d4", "1. Naxb3! 2. Nd4?? *", "1.♞axb3 1... Nd4 1-0", "A1-B3 NB3-D4", "naxb3 nd4", "a1 b3 d4",
              "a1-b3-d4", "a1-\nb3-\nd4", "a1 → b3 → d4", "a1 to b3, b3 to d4", "a1 x b3; Nb3 – d4", "1 a1:b3 2 d4",
              "a1-b3\n  b3-d4", "\n- a1-b3\n- b3-d4", "Na1b3 {a\nplan: b} N3d4", "a1xb3\n\n// next\n2. Nd4"}) {
            QVERIFY2(withPlan(moves) == "a1-b3 b3-d4", (moves + (": " + withPlan(moves))).c_str());
        }
        QCOMPARE(planIn("K.P\n\n  1. Ka1-b1  2. Kb1xc1"), "a1-b1 b1-c1");
        QCOMPARE(planIn("{\"board\": [\"K.P\"], \"moves\": [[\"a1\", \"b1\"], [\"b1\", \"c1\"]]}"), "a1-b1 b1-c1");
        QCOMPARE(planIn("K.P\nSolution: Kb1 Kxc1"), "a1-b1 b1-c1");
        QCOMPARE(planIn("K1p w - - 0 1 1. Kb1 2. Kxc1"), "a1-b1 b1-c1");
        QCOMPARE(planIn("puzzle: placement\nplan: a1 Nb1\n..."), "a1 b1");
    }

    void readsPgnWithAllThatSurroundsItsMoves() {
        QCOMPARE(planIn("[FEN \"K1p/3\" ]\n1. Kb2 ± {a\ntitle: b} 2. Kxc2 1:0"), "a2-b2 b2-c2");
        QVERIFY(planIn("[FEN \"K1p/3\"]\n% mine\n1. Kb2 *\n\n1. Kb1 *")
                    .ends_with("\"1. Kb1 *\" is no part of the plan, and is kept as a comment"));
    }

    void readsShortMovesOfAnyPiece() {
        const auto plan = [](const std::string& moves) {
            return planIn("piece C: leaps 1,3\nplan: " + moves + "\nP...R\n.....\nP#..B\n.....\nRC..R");
        };
        for (const auto& [moves, expected] :
             {std::pair("Rxa3 R3xa5", "a1-a3 a3-a5"),
              {"Rxa5", "e5-a5"},
              {"R1e2 rd2", "e1-e2 e2-d2"},
              {"Bc1 Bb2 bxa3", "e3-c1 c1-b2 b2-a3"},
              {"b1c4 B3d2", "b1-c4 e3-d2"},
              {"Ca4 Cd3\n3. Ca2", "b1-a4 a4-d3 d3-a2"},
              {"Ra2 Rea1",
               "a1-a2 e1-a1 ! move 2 of the plan, \"Rea1\", cannot be made by any rook: the line is blocked"},
              {"Re2 Rc5 Rc2", "move 3 of the plan, \"Rc2\", is ambiguous: write c5-c2 or e2-c2"},
              {"Qd3", "move 1 of the plan, \"Qd3\", is a queen's, and there is no queen on the board"}}) {
            QCOMPARE(plan(moves), expected);
        }
        // With no bishop, the capital is a file.
        QCOMPARE(planIn("plan: B1c3\n..P\n...\n.N."), "b1-c3");
    }

    void followsAGameAsFarAsAPuzzleCan() {
        const auto game = [](const std::string& moves) {
            const std::string outcome = planIn("[FEN \"r3k3/1p6/2P5/R3K2B\"]\n" + moves);
            return outcome.substr(0, outcome.find(" ! ")) + outcome.substr(outcome.rfind(" ! "), 9);
        };
        QCOMPARE(game("1. Ra2 Ra3 2. Rb2 Ra2"), "a1-a2 a4-a3 a2-b2 a3-a2 ! colour");
        QCOMPARE(game("1... Ra2"), "a4-a2 ! colour");
        for (const char* move : {"bxc2", "b2", "b3b2", "b1=Q", "O-O-O", "0-0-0", "Rxa2"}) {
            QCOMPARE(game(fmt::format("1. Ra2 {} 2. Kd1", move)), "a1-a2 ! move 2");
        }
        QCOMPARE(readPuzzle("[FEN \"R1p/3\"]\n1. Rb2 {so} c1").puzzle.comments, " 1. Rb2 {so} c1\n");
    }

    void tellsATourersPieceByItsSteps() {
        for (const auto& [text, name] :
             {std::pair("1 2 3\n6 5 4", "king"),
              {"piece: wazir\n1 2\n4 3", "wazir"},
              {"piece M: leaps 0,1 1,2\n1 4 3\n6 5 2", "type-M piece"},
              {"1 # # # # # 3\n# # # 2 # # #\n# # # # # # #\n# # # # # # #\n# # 4 # # # #", "knight"},
              {"1 # # # # # 3 # # #\n# # # 2 # # # # # 4", "camel"},
              {"1 4 7\n6 # 2\n3 5 8", "knight"}}) {
            const Board board = readPuzzle(text).puzzle.board;
            QCOMPARE(board.nameOf(board.at(board.pieces().at(0))).text(), name);
        }
    }

    void namesTheChoicesOfAnAmbiguousMove() {
        const std::string doubt = withPlan("Nxb3");
        QVERIFY(doubt.starts_with("move 1 of the plan, \"Nxb3\", is ambiguous: write "));
        QVERIFY(doubt.find("a1-b3") != std::string::npos && doubt.find("c1-b3") != std::string::npos);
        QVERIFY(withPlan("c2").find("ambiguous") != std::string::npos);
        // On a board this wide, bd2 is a square.
        QVERIFY(planIn("size: 60x3\nknights: b1 bb1\npawns: a1\nplan: Nbd2").find("ambiguous") != std::string::npos);
    }

    void keepsAnIllegalMoveForTheReview() {
        QCOMPARE(withPlan("d2-d3 ax1xx2"), "d2-d3 ax1-x2");
        QCOMPARE(withPlan("b1 - c3"), "b1-c3");
        QCOMPARE(withPlan("Ka4 Ka3"), "d1-a4 a4-a3 ! move 1 of the plan, \"Ka4\", cannot be made by any king");
    }

    void namesWhatDoesNotFitTheBoard() {
        QVERIFY(withPlan("Ka1-c2").ends_with("names a king, but the piece on a1 is a knight"));
        QVERIFY(withPlan("1. Kd2 3. Kd4\n2. Kd3").find("move number 2 follows 3") != std::string::npos);
        QVERIFY(withPlan("{d1-d2}").starts_with(" ! the plan has no moves"));
        QVERIFY(withPlan("Kxd2").ends_with("there is no pawn on d2"));
        QVERIFY(withPlan("Kd2 (Kc2 (Nc2)) Kd3").starts_with("d1-d2 d2-d3 ! \"(Kc2 (Nc2))\" is no part of the plan"));
    }

    void refusesWhatIsNoMove() {
        for (const char* moves : {"Kd2 oops", "Kd2 Qd3", "Kd2 exd3", "Kd2 O-O", "Kd2 1,2 3,4", "Kd2 d0"}) {
            QVERIFY2(withPlan(moves).starts_with("move 2 of the plan"), (moves + (": " + withPlan(moves))).c_str());
        }
        QCOMPARE(withPlan("Kd2 d2-"), "the plan ends in the middle of a move");
        QVERIFY(withPlan("Kd2 {so").find("never closed") != std::string::npos);
        QVERIFY(planIn("[FEN \"1p1/3/3/N2\"]\n1. Nc2 b3").find("pawns never move") != std::string::npos);
    }

    /// The first release saved "Nxb3" as "xb3", and "Nexc2" as "exc2".
    void opensAnySavedPlan() {
        QVERIFY(planIn("chessplan 1\nplan: xb3 exc2\n.P.\n...\nN.N").starts_with("b3 exc2 ! move 1"));
    }

    void readsATourAsSquaresOrNumbers() {
        const std::string open = "a3-c2 c2-a1 a1-b3 b3-c1 c1-a2 a2-c3 c3-b1";
        for (const char* text :
             {"1 4 7\n6 # 2\n3 8 5", "0,3,6\n5,#,1\n2,7,4", "3 3\n1 4 7\n6 # 2\n3 8 5",
              "1\t4\t7\t\n6\t#\t2\t\n3\t8\t5\t", "[[1, 4, 7], [6, -1, 2], [3, 8, 5]]",
              "3 | 1 4 7\n2 | 6 # 2\n1 | 3 8 5\n    a b c", "N . .\n. # .\n. . .\n\n1 4 7\n6 # 2\n3 8 5",
              "chessplan 1\npuzzle: tour\nN..\n.#.\n...\nplan: 1 4 7\n6 . 2\n3 8 5",
              "puzzle: tour\nplan: a3 c2 a1 b3 c1 a2 c3 b1\n...\n.#.\n...",
              "puzzle: tour\nplan: c2, a1, b3, c1, a2, c3, b1\nN..\n.#.\n..."}) {
            QVERIFY2(planIn(text) == open, (text + (": " + planIn(text))).c_str());
        }
        QVERIFY(planIn("1,4,,\n,,2,5\n3,6,,").starts_with("a3-c2 c2-a1 a1-b3 b3-d2 d2-b1 ! blank cells"));
        QVERIFY(planIn("1 4 7\n6 0 2\n3 8 5").ends_with("the 0 on b2 was taken as the start: write # for a wall"));
        QCOMPARE(planIn("closed: yes\n1 4 7\n6 # 2\n3 8 5"), open + " b1-a3");
        QCOMPARE(planIn("8 moves\n1 4 7\n6 # 2\n3 8 5"), open + " b1-a3");
        QVERIFY(planIn("1 4 7\n6 # 2\n3 9 5").starts_with("step 8 of the tour is missing"));
        QVERIFY(planIn("1 4 7\n6 # 2\n3 7 5").starts_with("c3 and b1 have the same step number"));
        QVERIFY(planIn("N...\n....\n\n1 4 7\n6 # 2\n3 8 5").starts_with("these step numbers do not fit"));
    }
};

CHESSPLAN_TEST(PlanReaderTest)
#include "plan_reader_test.moc"
