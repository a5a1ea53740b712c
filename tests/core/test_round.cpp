#include "core/play/round.h"
#include "tests/support/samples.h"

#include <QTest>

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
        QVERIFY(round.undo() && round.redo());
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
        QVERIFY(!round.result(par).helped && !round.isTimed());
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
        QVERIFY(!dealt.attemptOnLeaving(false) && dealt.attemptOnLeaving(true));
        press(level, {0});
        QCOMPARE(Round::reopening(level.source(), *level.attemptOnLeaving(false)).game().played(),
                 1);
        press(level, {8});
        QVERIFY(!level.attemptOnLeaving(false));
        QCOMPARE(Round::reopening(level.source(), *level.attemptToKeep()).game().played(), 0);
    }

    void aPlayTestLeavesNoTrace() {
        Round round(twoCorners(Source::Kind::Playtest));
        press(round, {0, 8});
        QVERIFY(round.game().isWon() && !round.claimScore(par) && !round.attemptToKeep());
    }
};

QTEST_APPLESS_MAIN(TestRound)
#include "test_round.moc"
