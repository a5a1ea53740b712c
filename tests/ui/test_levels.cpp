#include "core/formats/puzzle_file.h"
#include "core/game/drawing.h"
#include "tests/support/driver.h"
#include "ui/intake/images.h"
#include "ui/look/cards.h"
#include "ui/storage/level_packs.h"

#include <QClipboard>
#include <QTest>
#include <QTreeWidget>

#include <set>

using namespace lightsout;
using namespace lightsout::test;

namespace {

Board mirrored(Board board) {
    for (int row = 0; row < board.size().height; ++row)
        std::ranges::reverse(
            board.values().subspan(board.size().tileAt(0, row), board.size().width));
    return board;
}

/// The same for any two levels that take the same presses, turned or mirrored.
std::string essenceOf(const Puzzle& level) {
    Puzzle puzzle{level.rules, level.change()};
    std::set<std::string> forms;
    for (int turn = 0; turn < 4; ++turn, puzzle = rotated(puzzle)) {
        RuleSpec spec = puzzle.rules.spec();
        forms.insert(identityOf(puzzle));
        if (spec.shape)
            spec.shape = mirrored(*spec.shape);
        if (auto* stencil = std::get_if<Stencil>(&spec.pattern))
            stencil->cells = mirrored(stencil->cells);
        forms.insert(identityOf({*Rules::make(spec), mirrored(puzzle.start)}));
    }
    return *forms.begin();
}

} // namespace

class TestLevels : public QObject {
    Q_OBJECT

private slots:
    void levelsAreProvenDistinctAndClimb() {
        std::set<std::string> seen;
        std::set<std::string> pictures;
        for (const auto& pack : loadLevelPacks()) {
            int last = 1;
            for (const Puzzle& level : pack->puzzles) {
                const char* title = level.caption.title.c_str();
                const auto solution = Solver(level.rules).solve(level.change(), {.work = 1e8});
                QVERIFY2(solution && solution->shortest && solution->length() >= last, title);
                QVERIFY2(seen.insert(essenceOf(level)).second, title);
                last = solution->length();
                if (!level.picture.isEmpty())
                    QVERIFY2(pictures.insert(level.picture.name).second &&
                                 imageOf(level.picture, 8).size() == QSize(8, 8),
                             title);
            }
        }
        QVERIFY(seen.size() >= 120);
        QCOMPARE(pictures.size(), 12U);
    }

    void everyLevelIsWonByHints() {
        Driver game;
        game.context().settings.set(Settings::animations, false);
        game.key("Ctrl+2");
        game.push("Play “");
        int won = 0;
        for (; game.window().currentMode() == ModeId::Play; ++won) {
            const int par = game.play().result().par;
            QCOMPARE(game.winByHints(), par);
            game.push("Next");
        }
        QCOMPARE(static_cast<int>(game.context().book.progress().best.size()), won);
        QVERIFY(won >= 120 && game.says("Every level is won"));
    }

    void aDoubleClickOpensALevelAndPressesNothing() {
        Driver game;
        game.key("Ctrl+2");
        const auto* cards = game.find<Cards>();
        const QPoint card = cards->viewport()->mapTo(
            &game.window(), cards->visualItemRect(cards->item(1)).center());
        QTest::mouseDClick(game.window().windowHandle(), Qt::LeftButton, {}, card);
        game.settle();
        QCOMPARE(game.play().source().index, 1);
        QCOMPARE(game.play().game().pressCount(), 0);
        QTest::mouseDClick(game.window().windowHandle(), Qt::LeftButton, {},
                           game.board()->mapTo(&game.window(), Driver::centre(game.board(), 4)));
        QCOMPARE(game.play().game().pressCount(), 2);
    }

    void aPackCanBeLeafedThrough() {
        Driver game;
        game.key("Ctrl+2, Return, PgUp, PgDown, PgDown, PgUp");
        QCOMPARE(game.play().source().index, 1);
    }

    void leafingAwayAndBackKeepsTheHelp() {
        Driver game;
        game.key("Ctrl+2, Return, S, PgDown, PgUp");
        game.click(4);
        QVERIFY(game.says("Solved") && game.says("with Hint"));
    }

    void theKeyboardAndThePlayButtonFollowTheSelection() {
        Driver game;
        game.key("Ctrl+2, Right, Right");
        game.push("Play “");
        QCOMPARE(game.play().source().index, 2);

        game.key("Ctrl+2");
        auto* packs = game.find<QTreeWidget>("Packs");
        const QImage unfocused = packs->grab().toImage();
        packs->setFocus();
        QVERIFY(packs->grab().toImage().pixel(1, 40) != unfocused.pixel(1, 40));
        game.key("Down, Return");
        QCOMPARE(game.window().currentMode(), ModeId::Play);
        QCOMPARE(game.play().source().pack->title, loadLevelPacks()[1]->title);
    }

    void aHalfPlayedLevelIsKept() {
        Driver game;
        game.key("Ctrl+2, Return");
        game.click(0);
        const Board half = game.scene().board;
        game.key("Ctrl+N, Ctrl+2");
        QCOMPARE(game.find<Cards>()->item(0)->data(Qt::AccessibleDescriptionRole), "Under way");
        game.key("Return");
        QCOMPARE(game.scene().board, half);
        game.key("Ctrl+Z");
        game.click(4);
        game.key("Ctrl+2");
        QVERIFY(game.find<Cards>()
                    ->item(0)
                    ->data(Qt::AccessibleDescriptionRole)
                    .toString()
                    .startsWith("3 of 3 stars"));
    }

    void theBrowserMovesOnFromAFinishedPack() {
        Driver game;
        const auto packs = loadLevelPacks();
        game.key("Ctrl+2, Return");
        for (std::size_t level = 0; level < packs[0]->puzzles.size(); ++level) {
            QVERIFY(game.winByHints() > 0);
            QCOMPARE(game.says("pack complete"), level + 1 == packs[0]->puzzles.size());
            game.push("Next");
        }
        game.key("Ctrl+2");
        QCOMPARE(game.find<Cards>()->item(0)->text().toStdString(),
                 packs[1]->puzzles[0].caption.title);
    }

    void progressFollowsAPuzzleIntoAnotherPack() {
        Driver game;
        Puzzle copy = loadLevelPacks()[0]->puzzles[0];
        copy.caption.title = "Renamed";
        game.open(copy);
        game.click(4);
        game.key("Ctrl+2");
        QVERIFY(game.find<QAbstractButton>("Play “A corner”"));
    }

    void theDailyPuzzleAndStatistics() {
        Driver game;
        game.key("Ctrl+2");
        game.push("Play today");
        QVERIFY(game.winByHints() > 0);
        game.key("Ctrl+Z, Ctrl+Y");
        QVERIFY(game.says("streak 1") && game.find<QAbstractButton>("Copy result"));
        game.push("Next");
        game.push("Copy result");
        QVERIFY(QGuiApplication::clipboard()->text().contains("★☆☆") && game.says("Streak: 1"));
        const auto& tallies = game.context().book.progress().tallies;
        for (const char* answer : {"Cancel", "Reset"}) {
            QCOMPARE(tallies.at("daily").wins, 1);
            game.inNextDialog([&] {
                game.inNextDialog([&] { game.push(answer); });
                game.push("Reset");
                game.push("Close");
            });
            game.push("Statistics");
        }
        QVERIFY(tallies.empty() && game.says("Streak: 1"));
    }
};

QTEST_MAIN(TestLevels)
#include "test_levels.moc"
