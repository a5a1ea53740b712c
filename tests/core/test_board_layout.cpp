#include "tests/support/samples.h"

#include <QTest>

#include <algorithm>

using namespace lightsout;
using namespace lightsout::test;

class TestBoardLayout : public QObject {
    Q_OBJECT

private slots:
    void aCellIsFoundWithinItsOutline() {
        const Layout layout({4, 3});
        for (int cell = 0; cell < layout.cellCount(); ++cell) {
            const Spot centre = layout.centre(cell);
            for (const Spot corner : layout.outline(cell)) {
                const auto towards = [&](double share) {
                    return Spot{centre.x + share * (corner.x - centre.x),
                                centre.y + share * (corner.y - centre.y)};
                };
                QVERIFY(layout.cellAt(towards(0.99)) == cell);
                QVERIFY(layout.cellAt(towards(1.01)) != cell);
            }
        }
        QVERIFY(!layout.cellAt({-0.01, 1}) && !layout.cellAt(layout.extent()) &&
                !layout.cellAt({1e30, 1}));
    }

    void namesNeighboursAndAreas() {
        const Layout layout({4, 3});
        QVERIFY(layout.nameOf(6) == (CellName{2, 3}));
        QCOMPARE(layout.middleCell(), 6);
        QCOMPARE(layout.neighbours(3), (std::vector{2, 7}));
        QCOMPARE(layout.cellsTouching({-9, 0.5}, {1.2, 1.5}), (std::vector{0, 1, 4, 5}));
        QVERIFY(layout.cellsTouching({5, 0}, {9, 9}).empty());
    }

    void arrowsReachEveryTile() {
        Random random(1);
        for (int round = 0; round < 200; ++round) {
            const Rules rules = randomRules(random, 2, 25);
            std::vector<int> reached{rules.tiles().front()};
            for (std::size_t index = 0; index < reached.size(); ++index) {
                for (const Spot arrow : {Spot{1, 0}, Spot{-1, 0}, Spot{0, 1}, Spot{0, -1}}) {
                    const int next = rules.layout().cellTowards(
                        reached[index], arrow, [&](int cell) { return rules.isTile(cell); });
                    if (std::ranges::count(reached, next) == 0)
                        reached.push_back(next);
                }
            }
            std::ranges::sort(reached);
            QVERIFY2(reached == rules.tiles(), describe(rules));
        }
    }
};

QTEST_APPLESS_MAIN(TestBoardLayout)
#include "test_board_layout.moc"
