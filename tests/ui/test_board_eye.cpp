// Reading a board on a painted screen, again and again.

#include "tests/support/printing.h"
#include "tests/support/runner.h"
#include "tests/support/samples.h"
#include "ui/intake/images.h"
#include "ui/modes/solve/screen_marks.h"
#include "ui/modes/solve/screen_search.h"
#include "ui/paint/board_painter.h"

#include <QPainter>

using namespace lightsout;
using namespace lightsout::test;

class TestBoardEye : public QObject {
    Q_OBJECT

    static constexpr QRect screen{0, 0, 900, 600};

    static ScreenPicture screenWith(const Scene& scene, QPoint corner = {300, 80}) {
        QImage image(screen.size(), QImage::Format_RGB32);
        image.fill(Qt::lightGray);
        QPainter(&image).drawPixmap(corner, thumbnail(scene, Theme::dark(), 400, 1));
        return {image, screen, {}};
    }

    /// A board in the manner of Flip. Each of `slanted` has a drawing that is no cross.
    static ScreenPicture screenWithDrawings(const Board& board, const Board& slanted,
                                            QPoint corner = {300, 80}, int pitch = 50) {
        QImage image(screen.size(), QImage::Format_RGB32);
        image.fill(Qt::lightGray);
        QPainter painter(&image);
        painter.setPen(QColor(0x999999));
        for (int tile = 0; tile < board.area(); ++tile) {
            const QRect cell(
                corner + QPoint(board.size().columnOf(tile), board.size().rowOf(tile)) * pitch,
                QSize(pitch, pitch));
            const int side = pitch / 8;
            const QRect middle(cell.center() - QPoint(side / 3, side / 3), QSize(side, side));
            painter.fillRect(cell, board[tile] == 1 ? QColor(Qt::white) : QColor(0x555555));
            painter.drawRect(cell);
            painter.fillRect(middle, QColor(0x999999));
            for (const QPoint step : {QPoint(1, slanted[tile]), {-1, 0}, {0, 1}, {0, -1}})
                painter.drawRect(middle.translated(step * side));
        }
        painter.end();
        return {image, screen, {}};
    }

    static std::vector<BoardEye::Found> search(const ScreenPicture& picture,
                                               const std::optional<BoardEye>& last = {}) {
        SearchPlan plan;
        std::vector<BoardEye::Found> boards;
        for (std::vector<QRect> pieces;
             boards.empty() && !(pieces = piecesToSearch(picture, last, plan, {})).empty();)
            boards = searchScreen(picture, pieces, last, {});
        return boards;
    }

    static BoardEye::Glance glance(const BoardEye& eye, const ScreenPicture& picture) {
        const QRect area = areaOf(eye, 0.25);
        return eye.glance(ScreenPicture{picture.image.copy(area), area, {}}.forTilesOf(eye.pitch()),
                          {});
    }

    static BoardEye settledOn(const Scene& scene) {
        BoardEye eye = search(screenWith(scene)).at(0).eye;
        eye.settleOn(glance(eye, screenWith(scene)), scene.board);
        return eye;
    }

    static bool isBelievable(const Glimpse& glimpse) {
        return glimpse.doubtful.isBlank() && !glimpse.isDisturbed;
    }

private slots:
    void neitherTheRingNorAMarkDisturbsAReading() {
        Scene scene{.board = rows("11000/10100/01110/00101/00011")};
        const BoardEye eye = settledOn(scene);
        scene.standing = rows("10000/00000/00100/00000/00000");
        scene.board = scene.rules.afterPresses(scene.board, scene.standing);
        for (const int tile : scene.rules.tiles()) {
            ScreenPicture picture = screenWith(scene);
            QPainter painter(&picture.image);
            painter.setPen(QPen(Qt::cyan, BoardEye::ringWidth * eye.pitch()));
            const double radius = BoardEye::ringRadius * eye.pitch();
            painter.drawEllipse(QPointF(eye.centreOf(tile).x, eye.centreOf(tile).y), radius,
                                radius);
            const Glimpse glimpse = glance(eye, picture).glimpse;
            QCOMPARE(glimpse.colors, scene.board);
            QVERIFY(isBelievable(glimpse));
        }
    }

    void aBoardThatMovesIsDisturbedAndFoundAgain() {
        const Scene scene{.board = rows("11000/10100/01110/00101/00011")};
        const BoardEye eye = settledOn(scene);
        for (const QPoint shift : {QPoint(7, 0), {-4, 9}, {qRound(eye.pitch()), 0}, {-250, 90}}) {
            const ScreenPicture moved = screenWith(scene, QPoint(300, 80) + shift);
            QVERIFY(!isBelievable(glance(eye, moved).glimpse));
            const BoardEye::Found found = search(moved, eye).at(0);
            QVERIFY(found.board.isSameGame);
            QVERIFY(std::abs(found.eye.centreOf(12).x - eye.centreOf(12).x - shift.x()) <= 2);
        }
    }

    void aWindowOfATilesColourIsNoPress() {
        const Scene scene{.board = rows("11000/10100/01110/00101/00011")};
        const BoardEye eye = settledOn(scene);
        for (const QRect cover : {QRect(0, 0, 462, 600), {535, 315, 300, 300}}) {
            ScreenPicture covered = screenWith(scene);
            QPainter(&covered.image).fillRect(cover, Theme::dark().unlit);
            QVERIFY(!isBelievable(glance(eye, covered).glimpse));
            QVERIFY(search(covered, eye).empty());
        }
    }

    void aCoverIsSeenEvenBeforeTheBoardHasRested() {
        const Board board = rows("11000/10100/01110/00101/00011");
        const BoardEye eye = search(screenWithDrawings(board, Rules().blank())).at(0).eye;
        const BoardEye grown =
            search(screenWithDrawings(board, Rules().blank(), {150, 20}, 112), eye).at(0).eye;
        ScreenPicture covered = screenWithDrawings(board, Rules().blank());
        covered.image.fill(Qt::white);
        QVERIFY(!isBelievable(glance(eye, covered).glimpse));
        QVERIFY(!isBelievable(glance(grown, covered).glimpse));
    }

    void otherDrawingsAreToldFromAPressAndFromAMove() {
        const Board board = rows("11000/10100/01110/00101/00011");
        const Board slanted = rows("10101/01010/10101/01010/10101");
        const Board crosses = Rules().blank();
        const BoardEye::Found found = search(screenWithDrawings(board, slanted)).at(0);
        QCOMPARE(found.board.grid.size(), board.size());
        QVERIFY(found.board.hasOwnShapes);
        BoardEye eye = found.eye;
        eye.settleOn(glance(eye, screenWithDrawings(board, slanted)), found.board.glimpse.colors);
        const Board pressed = rows("00000/00100/01110/00101/00011");
        QVERIFY(!glance(eye, screenWithDrawings(pressed, slanted)).glimpse.isRedrawn);
        QVERIFY(!glance(eye, screenWithDrawings(board, slanted, {301, 81})).glimpse.isRedrawn);
        const Board chequered = difference(board, rows("01010/10101/01010/10101/01010"), 2);
        QVERIFY(glance(eye, screenWithDrawings(chequered, crosses)).glimpse.isRedrawn);

        QVERIFY(search(screenWithDrawings(pressed, slanted), eye).at(0).board.isSameGame);
        const FoundBoard other = search(screenWithDrawings(pressed, crosses), eye).at(0).board;
        QVERIFY(!other.isSameGame && !other.hasOwnShapes);
        const auto anew =
            eye.meetAnew(screenWithDrawings(pressed, crosses).forTilesOf(eye.pitch()), {});
        QVERIFY(anew && !anew->board.hasOwnShapes && anew->board.glimpse.colors == pressed);
    }

    void aBoardIsFoundAgainWhenItsWindowHasGrown() {
        const Board board = rows("11000/10100/01110/00101/00011");
        const ScreenPicture small = screenWithDrawings(board, Rules().blank());
        BoardEye eye = search(small).at(0).eye;
        eye.settleOn(glance(eye, small), board);
        const auto found = search(screenWithDrawings(board, Rules().blank(), {150, 20}, 112), eye);
        QCOMPARE(found.size(), 1);
        QVERIFY(found[0].board.isSameGame);
        QCOMPARE(found[0].board.glimpse.colors, board);

        BoardEye large = found[0].eye;
        large.settleOn(glance(large, screenWithDrawings(board, Rules().blank(), {150, 20}, 112)),
                       board);
        QCOMPARE(search(screenWithDrawings(board, Rules().blank(), {261, 27}, 112), large).size(),
                 1);
    }

    void aSmallBoardIsKnownByItsDrawings() {
        const QRect large(0, 0, 1400, 1000);
        for (const Board& board : {rows("100/000/000"), rows("110/011/101")}) {
            const QImage image =
                screenWithDrawings(board, Board(board.size()), {300, 80}, 48).image.copy(large);
            const auto found = searchScreen({image, large, {}}, {large}, {}, {});
            QCOMPARE(found.size(), 1);
            QCOMPARE(found[0].board.glimpse.colors, board);
        }
    }

    void aSecondBoardIsFoundBesideTheKnownOne() {
        const Board board = rows("11000/10100/01110/00101/00011");
        const Scene scene{.board = rows("00100/01110/00100/10000/11000")};
        ScreenPicture both = screenWithDrawings(board, Rules().blank(), {60, 200});
        const QRect first = areaOf(search(both).at(0).eye, 0.25);
        QVERIFY(boardsBesides(both, first, {}).empty());
        QPainter(&both.image).drawPixmap(450, 80, thumbnail(scene, Theme::dark(), 400, 1));
        const std::vector<BoardEye::Found> others = boardsBesides(both, first, {});
        QCOMPARE(others.size(), 1);
        QCOMPARE(others[0].board.glimpse.colors, scene.board);
        QCOMPARE(boardsBesides(both, {}, {}).size(), 2);
    }

    void theBannerKeepsClearOfABoardThatFillsTheHeight() {
        ScreenBanner banner;
        for (const QRect board :
             {QRect(150, 0, 600, 600), {300, 0, 600, 600}, {300, 200, 200, 200}}) {
            banner.showClearOf(board, screen, "Lights Out is watching\n12 presses left");
            QVERIFY(banner.isVisible() && screen.contains(banner.geometry()));
            QVERIFY(!banner.geometry().intersects(board));
        }
    }

    void aBoardThatGlowsAllOverIsFound() {
        for (const int side : {3, 5, 6, 9, 12}) {
            const Rules rules = *Rules::make({.size = {side, side}});
            const auto found = search(screenWith({.rules = rules, .board = rules.allOn()}));
            QCOMPARE(found.size(), 1);
            QCOMPARE(found[0].board.grid.size(), rules.size());
            QCOMPARE(found[0].board.glimpse.colors, rules.filled(1 - found[0].board.likelyWinner));
        }
    }

    void aPictureIsReadByItsBacksToTheLastTile() {
        Scene scene{.picture = imageOf(Picture{"duke"}), .framed = true};
        QCOMPARE(search(screenWith(scene)).at(0).board.likelyWinner, 1);
        BoardEye eye = settledOn(scene);
        for (const int tile : scene.rules.tiles()) {
            scene.board.set(tile, 1);
            const BoardEye::Glance seen = glance(eye, screenWith(scene));
            QCOMPARE(seen.glimpse.colors, scene.board);
            QVERIFY(isBelievable(seen.glimpse));
            eye.settleOn(seen, scene.board);
        }
    }
};

REGISTER_TEST(TestBoardEye, QApplication)
#include "test_board_eye.moc"
