#include "core/edit/design_kind.h"
#include "core/edit/easel.h"
#include "core/edit/layer.h"
#include "core/edit/lettering.h"
#include "core/edit/scrambling.h"
#include "tests/support/runner.h"
#include "tests/support/samples.h"

using namespace lightsout;
using namespace lightsout::test;

namespace {

/// Each digit stands for the colour with that number.
PixelArt artOf(const char* digits) {
    const Board board = rows(digits);
    return {board.size(), {board.values().begin(), board.values().end()}};
}

std::string digitsOf(const PixelArt& art) {
    Board board(art.size);
    for (int pixel = 0; pixel < board.area(); ++pixel)
        board.set(pixel, static_cast<int>(art.pixels[pixel]));
    return board.text();
}

Easel easelWith(const char* digits, Pen pen) {
    Easel easel;
    easel.setArt(artOf(digits));
    easel.setPen(std::move(pen));
    return easel;
}

std::string afterDrag(Easel& easel, int from, int to, bool isSecondary = false) {
    easel.begin(from, isSecondary);
    easel.moveTo(to);
    easel.end();
    return digitsOf(easel.art());
}

} // namespace

class TestEasel : public QObject {
    Q_OBJECT

private slots:
    void eachToolPaintsInColor() {
        for (const auto& [tool, painted] : {std::pair{Tool::Brush, "7100/1770/0027"},
                                            {Tool::Eraser, "0100/1000/0020"},
                                            {Tool::Fill, "7100/1000/0022"},
                                            {Tool::Line, "7100/1770/0027"},
                                            {Tool::Rectangle, "7777/7007/7777"}}) {
            Easel easel = easelWith("0100/1000/0022", {.tool = tool, .color = 7});
            QCOMPARE(afterDrag(easel, 0, 11), painted);
        }
    }

    void wordsAndMirrorsPaintInColorToo() {
        Easel easel = easelWith(
            "0000/0000/0000",
            {.tool = Tool::Word, .mirror = {.leftRight = true}, .word = rows("10/11"), .color = 3});
        QCOMPARE(afterDrag(easel, 0, 0), "3003/3333/0000");
    }

    void theDropperTakesAColorAndChangesNothing() {
        Easel easel = easelWith("052", {.tool = Tool::Dropper, .color = 1});
        QCOMPARE(afterDrag(easel, 1, 0), "052");
        QCOMPARE(easel.pen().color, 5U);
    }

    void aFigureMovesWithoutItsBackground() {
        Easel easel = easelWith("11111/12134/11111", {.tool = Tool::Select});
        QCOMPARE(afterDrag(easel, 0, 12), "11111/12134/11111");
        QCOMPARE(afterDrag(easel, 6, 8), "11111/11124/11111");
        QCOMPARE(afterDrag(easel, 8, 3), "11121/11134/11111"); // what it covered comes back
        QCOMPARE(afterDrag(easel, 3, 0, true), "21121/11134/11111");
        easel.deleteSelection();
        QCOMPARE(digitsOf(easel.art()), "11121/11134/11111");
    }

    void aSelectionIsFlipped() {
        Easel easel = easelWith("1203/0003", {.tool = Tool::Select});
        afterDrag(easel, 0, 6);
        easel.changeSelection(&Selection::flipLeftRight);
        QCOMPARE(digitsOf(easel.art()), "0213/0003");
        easel.changeSelection(&Selection::flipTopBottom);
        QCOMPARE(digitsOf(easel.art()), "0003/0213");
    }

    void aStrokeCanBeDropped() {
        Easel easel = easelWith("000", {.color = 1});
        easel.begin(0, false);
        QCOMPARE(digitsOf(easel.shown()), "100");
        easel.cancel();
        easel.end();
        QCOMPARE(digitsOf(easel.art()), "000");
    }

    void aSpriteGetsABoardWorthPlaying() {
        for (const auto& [pixels, tiles] : {std::pair{Size{20, 20}, "5x5"},
                                            {{16, 16}, "8x8"},
                                            {{8, 8}, "8x8"},
                                            {{32, 32}, "8x8"},
                                            {{17, 13}, "5x4"},
                                            {{3, 3}, "3x3"},
                                            {{400, 8}, "100x2"}}) {
            const Puzzle puzzle =
                withPainting({rulesOf("size=9 colors=4")}, PixelArt::blank(pixels));
            QCOMPARE(puzzle.rules, rulesOf(QString("size=") + tiles));
            QCOMPARE(puzzle.goal(), Goal::Reveal);
            QVERIFY(pixelsPerTile(puzzle));
        }
    }

    void otherTilesLeaveThePaintingAsItIs() {
        const Puzzle fox = withPainting({}, starter(Starter::Fox));
        QCOMPARE(waysToTile(fox.picture.art), std::vector({4, 2, 1}));
        QCOMPARE(withPixelsPerTile(fox, 2).rules.size().text(), "10x10");
        QVERIFY(withPixelsPerTile(fox, 2).picture == fox.picture);
        QVERIFY(withCanvas(withCanvas(fox, {25, 28}), {20, 20}).picture == fox.picture);
    }

    void aDealtStartFollowsItsPattern() {
        const Puzzle fresh = freshDesign(DesignKind::Pattern);
        QVERIFY(needsNewStart(fresh, fresh));
        const Puzzle dealt = withStopgapStart(fresh);
        const Puzzle drawn =
            withLayerPainted(dealt, Layer::Target, rows("10000/00000/00000/00000/00000"));
        QCOMPARE(drawn.change(), dealt.change());
        QVERIFY(!needsNewStart(dealt, drawn));
        QVERIFY(needsNewStart(drawn, underRules(drawn, rulesOf("size=5 wrap=both"))));
        QVERIFY(!withLayerPainted(drawn, Layer::Start, drawn.target).dealtAs);
    }

    void aDealtStartIsNotTakenForAStopgap() {
        Workbench bench;
        Random random(1);
        Puzzle tiny = underRules(freshDesign(DesignKind::Pattern), rulesOf("size=2"));
        tiny.dealtAs = Difficulty::Medium; // one in six of its starts is the stopgap
        for (int round = 0; round < 30; ++round) {
            tiny.start = dealtToDifficulty(tiny, false, random, bench)->puzzle.start;
            QVERIFY(!hasStopgapStart(tiny));
        }
    }

    void aGiftRises() {
        Workbench bench;
        Random random(1);
        const Result<std::vector<Puzzle>> gift =
            risingInDifficulty(std::vector(5, freshDesign(DesignKind::Picture)), random, bench);
        for (int last = 0; const Puzzle& puzzle : *gift) {
            const int par = Solver(puzzle.rules).solve(puzzle.change())->length();
            QCOMPARE_GT(par, last);
            last = par;
        }
        QVERIFY(gift->back().start.isBlank());
    }

    void anEasyLogicPuzzleComesBeforeALargeBoardOfColors() {
        const double logic =
            effortToSolve(rulesOf("size=5 locked=10101/01010/10101/00000/10001"), 8, 1);
        QCOMPARE_LT(logic, effortToSolve(rulesOf("size=9 colors=4"), 6, 0));
        QCOMPARE_LT(effortToSolve(Rules(), 3, 0), logic);
    }
};

REGISTER_TEST(TestEasel, QCoreApplication)
#include "test_easel.moc"
