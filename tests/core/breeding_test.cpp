#include "tests/breeding/breeder.hpp"
#include "tests/support/test_registry.hpp"

using namespace chessplan;
using namespace chessplan::test;

class BreedingTest : public QObject {
    Q_OBJECT

private slots:
    void agreesWithTheOracle_data() {
        QTest::addColumn<int>("number");
        for (int number = 0; const Species& species : allSpecies()) {
            QTest::newRow(std::string(species.name).c_str()) << number++;
        }
    }
    void agreesWithTheOracle() {
        QFETCH(const int, number);
        const Species& species = allSpecies()[number];
#ifdef __SANITIZE_ADDRESS__
        constexpr int kShare = 4; // it is eight times as slow
#else
        constexpr int kShare = 1;
#endif
        const Brood brood = breed(species, 1, species.quickCount / kShare);
        QVERIFY2(brood.fault.empty(), brood.fault.c_str());
        QVERIFY2(kShare > 1 || brood.awkward * 10 >= brood.agreed, "the breeding no longer finds awkward puzzles");
    }

    void coversEveryKind() {
        for (const PuzzleKind& kind : allKinds()) {
            QVERIFY(std::ranges::count(allSpecies(), kind.id, &Species::name) == 1);
        }
    }
};

CHESSPLAN_TEST(BreedingTest)
#include "breeding_test.moc"
