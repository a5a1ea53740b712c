#include "core/formats/saved_state.h"
#include "core/play/round.h"
#include "tests/support/runner.h"
#include "tests/support/samples.h"

#include <QJsonDocument>

using namespace lightsout;
using namespace lightsout::test;

namespace {

constexpr int par = 2;

/// Won by pressing tiles 0 and 8.
Source twoCorners(Source::Kind kind = Source::Kind::Opened) {
    return Source::of({rulesOf("size=3"), rows("110/101/011")}, kind);
}

void press(Round& round, std::initializer_list<int> tiles) {
    for (const int tile : tiles)
        QVERIFY(round.play({Move::Kind::Press, tile}));
}

} // namespace

class TestRound : public QObject {
    Q_OBJECT

private slots:
    void aWinCountsOnceHoweverOftenItIsRedone() {
        Round round(twoCorners());
        Progress progress;
        press(round, {0});
        QVERIFY(!round.claimScore(par));
        press(round, {8});
        round.claimScore(par)->enterIn(progress, "id");
        QVERIFY(round.undo());
        QVERIFY(round.redo());
        round.claimScore(par)->enterIn(progress, "id");
        QCOMPARE(progress.tallies.at("opened").wins, 1);
        QCOMPARE(progress.stars("id"), 3);
    }

    void aRestartAfterAWinIsAFreshAttemptUntilItIsUndone() {
        Round round(twoCorners());
        round.askHint();
        press(round, {0, 8});
        round.setMilliseconds(9'000);
        QVERIFY(round.play({Move::Kind::Restart}));
        QVERIFY(!round.result(par).helped);
        QVERIFY(!round.isTimed());
        QVERIFY(round.attemptToKeep()->moves.empty());
        QVERIFY(round.undo());
        QVERIFY(round.result(par).helped);
        QCOMPARE(round.result(par).seconds, 9);
    }

    void aRestartBeforeAWinKeepsTheHelp() {
        Round round(twoCorners());
        round.setOverlay(true);
        round.setOverlay(false);
        press(round, {0});
        QVERIFY(round.play({Move::Kind::Restart}));
        QVERIFY(round.result(par).helped);
    }

    void whatIsKeptOnLeaving() {
        Round level(twoCorners(Source::Kind::Level));
        Round dealt(twoCorners(Source::Kind::Dealt));
        QVERIFY(!level.attemptOnLeaving(false));
        level.askHint();
        dealt.askHint();
        QVERIFY(level.attemptOnLeaving(false)->helped);
        QVERIFY(!dealt.attemptOnLeaving(false));
        QVERIFY(dealt.attemptOnLeaving(true));
        press(level, {0});
        QCOMPARE(Round::reopening(level.source(), *level.attemptOnLeaving(false)).game().played(),
                 1);
        press(level, {8});
        QVERIFY(!level.attemptOnLeaving(false));
        QCOMPARE(Round::reopening(level.source(), *level.attemptToKeep()).game().played(), 0);
    }

    void starsAreForSkill() {
        const auto starsAfter = [](void (Round::*help)()) {
            Round round(twoCorners());
            (round.*help)();
            press(round, {0, 8});
            return round.result(par).stars();
        };
        QCOMPARE(starsAfter(&Round::askHint), 1);
        QCOMPARE(starsAfter(&Round::askNudge), 2);
        QCOMPARE(starsAfter(&Round::notePressesLeftShown), 2);

        Round round(twoCorners());
        press(round, {0, 4, 4, 8});
        QCOMPARE(round.result(par).presses, 2);
        QCOMPARE(round.result(par).stars(), 3);
        QCOMPARE(round.result(par - 1).stars(), 2);
    }

    void onlyAFirstTryWithNothingTakenBackIsFlawless() {
        Round round(twoCorners());
        QVERIFY(round.play({Move::Kind::Pencil, 4}));
        QVERIFY(round.undo());
        press(round, {0, 8});
        QVERIFY(round.result(par).flawless);
        QVERIFY(round.play({Move::Kind::Restart}));
        press(round, {0, 8});
        QVERIFY(!round.result(par).flawless);

        Round slipped(twoCorners());
        press(slipped, {4, 4, 0, 8});
        QVERIFY(!slipped.result(par).flawless);
        Round again(twoCorners(), {}, true);
        press(again, {0, 8});
        QVERIFY(!again.result(par).flawless);
    }

    void aWatchedWinEarnsNothingAndIsNotForgotten() {
        Round round(twoCorners(Source::Kind::Daily));
        round.setOverlay(true);
        QVERIFY(round.play({Move::Kind::Watched, 0}));
        press(round, {8});
        QVERIFY(round.result(par).stars() == 0);
        QVERIFY(!round.claimScore(par));
        QVERIFY(
            Round::reopening(round.source(), *round.attemptOnLeaving(false)).result(par).helped);
        QVERIFY(round.play({Move::Kind::Restart}));
        press(round, {0, 8});
        QCOMPARE(round.claimScore(par)->win.stars(), 1);
    }

    void aWinCanBeTrimmed() {
        // The first two tiles do the same as the third.
        const Puzzle puzzle{rulesOf("size=3x1 links=1:1;2:2;3:1,2"), rows("110"), rows("000")};
        for (const bool peeks : {false, true}) {
            Round round(Source::of(puzzle, Source::Kind::Daily));
            Progress progress;
            press(round, {0, 1});
            QVERIFY(round.canTrim(1));
            QVERIFY(!round.showsBest(1));
            if (peeks)
                round.showBest();
            round.claimScore(1)->enterIn(progress, "id");
            QVERIFY(round.play({Move::Kind::GoOn}));
            press(round, {0, 0});
            QVERIFY(round.game().isTrimming()); // the same win again is no better
            press(round, {0, 1, 2});
            round.claimScore(1)->enterIn(progress, "id");
            QCOMPARE(progress.stars("id"), peeks ? 2 : 3);
            QCOMPARE(progress.daily.begin()->second.stars(), peeks ? 2 : 3);
            QCOMPARE(progress.tallies.at("daily").wins, 1);
        }
    }

    void marksUndoAndAreSaved() {
        Round round(twoCorners());
        for (const int tile : {1, 2})
            QVERIFY(round.play(round.game().secondMoveAt(tile)));
        press(round, {2});
        QCOMPARE(round.game().marks(), rows("010/000/000"));
        QVERIFY(round.play(round.game().secondMoveAt(2)));
        QCOMPARE(round.game().marks(), rows("011/000/000"));
        QVERIFY(round.play({Move::Kind::Watched, 0}));
        QVERIFY(round.play({Move::Kind::Press, 8}));
        QVERIFY(round.play({Move::Kind::GoOn}));

        Progress progress;
        progress.attempts["id"] = *round.attemptToKeep();
        progress.best["id"] = {
            .presses = 2, .par = 2, .nudged = true, .flawless = true, .earned = 2};
        QVERIFY(progressFromJson(progressToJson(progress)) == progress);

        QVERIFY(round.play({Move::Kind::Restart}));
        QVERIFY(round.game().marks().isBlank());
        while (round.game().played() > 1)
            QVERIFY(round.undo());
        QCOMPARE(round.game().marks(), rows("010/000/000"));
    }

    void version2ProgressStillOpens() {
        const Progress progress = *progressFromJson(
            QJsonDocument::fromJson(sourceFile("tests/samples/v2/state/progress.json")).object());
        using enum Move::Kind;
        const std::vector<Move> moves{{Pencil, 4},   {Press, 10}, {TakeBack, 10},
                                      {Watched, 11}, {Restart},   {GoOn}};
        QVERIFY(progress.attempts.begin()->second.moves == moves);
        QCOMPARE(progress.best.begin()->second.stars(), 1); // by its length it would have two
    }

    void aPlayTestLeavesNoTrace() {
        Round round(twoCorners(Source::Kind::Playtest));
        press(round, {0, 8});
        QVERIFY(round.game().isWon());
        QVERIFY(!round.claimScore(par));
        QVERIFY(!round.attemptToKeep());
    }
};

REGISTER_TEST(TestRound, QCoreApplication)
#include "test_round.moc"
