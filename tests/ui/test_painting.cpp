#include "core/edit/lettering.h"
#include "core/edit/scrambling.h"
#include "core/formats/puzzle_file.h"
#include "core/formats/share_code.h"
#include "tests/support/driver.h"
#include "tests/support/program.h"
#include "tests/support/runner.h"
#include "tests/support/samples.h"
#include "ui/editing/pixel_canvas.h"
#include "ui/export/drawings.h"
#include "ui/intake/images.h"

#include <QClipboard>
#include <QColorSpace>
#include <QComboBox>
#include <QPainter>

using namespace lightsout;
using namespace lightsout::test;

namespace {

const PixelArt& artIn(Driver& game) {
    return game.design().puzzle().picture.art;
}

void stroke(Driver& game, int from, int to) {
    auto* canvas = game.find<PixelCanvas>("Painting");
    QTest::mousePress(canvas, Qt::LeftButton, {}, canvas->placeOf(from).center().toPoint());
    QTest::mouseMove(canvas, canvas->placeOf(to).center().toPoint());
    QTest::mouseRelease(canvas, Qt::LeftButton, {}, canvas->placeOf(to).center().toPoint());
    game.settle();
}

QImage sunset(int hue) {
    QImage photo(300, 200, QImage::Format_RGB32);
    QLinearGradient sky(0, 0, 300, 200);
    sky.setStops({{0, QColor::fromHsv(hue, 255, 255)}, {1, Qt::black}});
    QPainter(&photo).fillRect(photo.rect(), sky);
    return photo;
}

} // namespace

class TestPainting : public QObject {
    Q_OBJECT

private slots:
    void designOpensOnAPaintingThatCanBePlayed() {
        Driver game;
        game.key("Ctrl+3");
        QVERIFY(artIn(game) == starter(Starter::Fox));
        QVERIFY(!game.design().draft().isModified());
        game.push("Play-test");
        QCOMPARE(game.winByHints(), 5);
    }

    void fromAPaintingToTheRecipientsWin() {
        Driver game;
        game.key("Ctrl+3, Ctrl+N, F");
        game.push("Sky blue");
        stroke(game, 0, 0);
        game.push("Mirror left and right");
        game.push("Line");
        game.push("Orange");
        stroke(game, 21, 24);
        game.push("Eyedropper");
        stroke(game, 0, 0);
        stroke(game, 22, 22);
        const Argb sky = standardColors()[10];
        const Argb orange = standardColors()[5];
        QCOMPARE(std::vector(&artIn(game).pixels[34], &artIn(game).pixels[40]),
                 std::vector({sky, orange, orange, sky, orange, sky}));

        game.push("Title, story and message");
        game.type("Title", "Cat");
        game.find<PixelCanvas>("Painting")->setFocus();
        game.key("Ctrl+C");
        Driver recipient;
        recipient.paste(QGuiApplication::clipboard()->text());
        QVERIFY(recipient.play().game().puzzle().picture.art == artIn(game));
        VERIFY_UNSAID(recipient, "Cat");
        QVERIFY(recipient.winByHints() > 0);
        VERIFY_SAID(recipient, "Cat");
    }

    void theKeyboardAloneSelectsAndMoves() {
        Driver game;
        game.key("Ctrl+3, Ctrl+N, Space, M, Space, Right, Down, Space, Ctrl+Right, Ctrl+Down");
        QCOMPARE(artIn(game).at(0, 0), 0U);
        QCOMPARE(artIn(game).at(1, 1), standardColors()[3]);
        game.push("Copy the selection");
        QCOMPARE(artIn(game).at(1, 1), artIn(game).at(2, 2));
        game.key("Ctrl+Z, Ctrl+Z, Ctrl+Z");
        QCOMPARE(artIn(game).at(0, 0), standardColors()[3]);
        QVERIFY(!game.find<QAbstractButton>("Copy the selection"));
    }

    void aSelectionIsCopiedAndDeleted() {
        Driver game;
        game.key("Ctrl+3, M");
        const PixelArt fox = artIn(game);
        stroke(game, fox.size.tileAt(5, 9), fox.size.tileAt(6, 10)); // just an eye
        game.key("Ctrl+C, Delete");
        QCOMPARE(artIn(game).at(5, 9), fox.at(4, 9));
        game.key("Ctrl+V, Ctrl+Left, Ctrl+Up");
        QVERIFY(artIn(game) == fox);
    }

    void aLongWordGetsALargerCanvas() {
        Driver game;
        game.key("Ctrl+3, Ctrl+N, W");
        game.type("Word to stamp", "birthday");
        game.key("Return");
        QCOMPARE(std::ranges::count(artIn(game).pixels, standardColors()[3]),
                 lettering("birthday").sum());
    }

    void aStopgapStartNeverStays() {
        Driver game;
        DesignController& design = game.design();
        design.edit(withPixelsPerTile(design.puzzle(), 2));
        design.undo();
        design.redo();
        QVERIFY(hasStopgapStart(design.puzzle()));
        game.settle();
        QVERIFY(!hasStopgapStart(design.puzzle()));
        design.undo();
        QVERIFY(!design.draft().canUndo());

        game.key("Ctrl+3");
        game.push("Make it a logic puzzle");
        game.choose("How hard it is", "Expert");
        design.edit(withCanvas(design.puzzle(), {8, 8})); // where no chain fits
        game.settle();
        QVERIFY(!design.isLogic());
        QVERIFY(game.context().notices.current());

        game.choose("What to make", "A pattern of lamps to copy");
        VERIFY_SAID(game, "begins afresh");
    }

    void theStartOnShowAfterStopIsKept_data() {
        QTest::addColumn<bool>("asksForAnother");
        QTest::newRow("the deal after an edit") << false;
        QTest::newRow("a deal that took its place") << true;
    }

    void theStartOnShowAfterStopIsKept() {
        QFETCH(const bool, asksForAnother);
        Driver game;
        game.design().edit(withPixelsPerTile(game.design().puzzle(), 1));
        if (asksForAnother)
            game.design().setDifficulty(Difficulty::Hard);
        game.stopWork();
        game.settle();
        const Puzzle shown = game.design().puzzle();
        QVERIFY(!hasStopgapStart(shown));
        game.quit();
        game.start();
        game.key("Ctrl+3");
        QCOMPARE(game.design().puzzle(), shown);
    }

    void aSpriteComesInAndGoesOutExactly() {
        Driver game;
        game.key("Ctrl+3");
        const PixelArt sprite{{5, 6}, std::vector<Argb>(30, 0xff123456)};
        PixelArt spotted = sprite;
        spotted.pixels[7] = 0xffabcdef;
        spotted.pixels[13] = 0;
        game.paste(exactImageOf(spotted).scaled(5 * 37, 6 * 37));
        QVERIFY(artIn(game) == spotted);
        QVERIFY(game.find<QAbstractButton>("#abcdef"));
        const QString path = game.home().path("sprite.png");
        game.answerFileDialog(path);
        game.push("Save the painting as a PNG…");
        QVERIFY(pixelsOf(QImage(path)).argb == spotted.pixels);
    }

    void aSpritesGammaLeavesItsColors() {
        QImage sprite = exactImageOf(starter(Starter::Fox));
        sprite.setColorSpace(QColorSpace(QColorSpace::Primaries::SRgb, 2.2F));
        QVERIFY(pixelArtIn(pixelsOf(decodeImage(pngOf(sprite))->image)) == starter(Starter::Fox));
    }

    void aPaintingIsDrawnSharp() {
        const QImage shown = imageOf({.art = starter(Starter::Tulip)});
        QCOMPARE(mainColorsOf(pixelsOf(shown), 99).size(),
                 IndexedArt::of(starter(Starter::Tulip)).palette.size());
        QVERIFY(shown.width() > 1'000);
    }

    void whatIsMadeCanBeWonAtEveryStep() {
        Driver game;
        game.key("Ctrl+3");
        const auto check = [&] {
            const Puzzle& puzzle = game.design().puzzle();
            QVERIFY(Solver(puzzle.rules).solve(puzzle.change()).value().length() > 1);
            VERIFY_UNSAID(game, "in the way");
        };
        for (const char* hardness : {"Expert", "All hidden, as in Dragon Age", "Medium"}) {
            game.choose("How hard it is", hardness);
            game.setNumber("Pixels across", artIn(game).size.width + 4);
            check();
            QCOMPARE(game.find<QComboBox>("How hard it is")->currentText(), hardness);
            QVERIFY(game.find<PixelCanvas>("Painting"));
        }
        game.push("Make it a logic puzzle");
        game.choose("Tiles", "16×10");
        check();
        QCOMPARE(game.design().answer()->depth, 2);

        game.choose("What to make", "A pattern of lamps to copy");
        game.click(0); // which no presses make from a dark board
        check();
        game.choose("How hard it is", "From a dark board");
        VERIFY_SAID(game, "1 tile stands in the way");
    }

    void aPaintingOutlastsARestart() {
        Driver game;
        game.key("Ctrl+3");
        stroke(game, 0, 3);
        game.choose("How hard it is", "Hard");
        const Pack before = game.design().draft().pack();
        game.quit();
        game.start();
        QCOMPARE(game.design().draft().pack(), before);
    }

    void aNewPuzzleInheritsNoRules() {
        Driver game;
        game.designFromDark();
        game.design().tryRules({.size = {9, 9}, .colors = 4});
        game.push("Pack");
        game.push("Add a puzzle");
        game.inNextDialog([&] { game.push("Use it"); });
        game.paste(sunset(30));
        QCOMPARE(game.design().puzzle().rules, Rules());
        QCOMPARE(game.design().puzzle().goal(), Goal::Reveal);
    }

    void fivePicturesBecomeAGiftWithAnEnd() {
        Driver game;
        QStringList paths;
        for (int index = 0; index < 5; ++index) {
            paths << game.home().path(QString("%1.png").arg(index));
            QVERIFY((index == 2 ? imageOf({.art = starter(Starter::Tulip)}) : sunset(60 * index))
                        .save(paths.back()));
        }
        game.drop(paths);
        QCOMPARE(game.window().currentMode(), ModeId::Design);
        QCOMPARE(game.design().draft().count(), 5);
        game.type("A dedication, shown first", "<b>For you</b>");
        game.type("A closing message, shown when all are won", "The end");
        const QString path = game.home().path("gift.lightsout");
        game.answerFileDialog(path);
        game.key("Ctrl+S");

        game.key("Ctrl+1");
        game.drop({path});
        VERIFY_SAID(game, "<b>For you</b>");
        game.push("Begin");
        for (int index = 0, last = 0; index < 5; ++index) {
            VERIFY_UNSAID(game, "The end");
            const int presses = game.winByHints();
            QCOMPARE_GT(presses, last);
            last = presses;
            if (index < 4)
                game.push("Next");
        }
        VERIFY_SAID(game, "The end");
        QVERIFY(game.find<QWidget>("All the pictures"));
    }

    void oneBadFileAmongSeveralChangesNothing() {
        Driver game;
        const QStringList paths{game.home().path("good.png"), game.home().path("bad.png")};
        QVERIFY(sunset(0).save(paths[0]));
        writeTo(paths[1], "words");
        game.drop(paths);
        VERIFY_SAID(game, "Puzzle 2");
        QVERIFY(game.design().draft().isBlank());
    }
};

REGISTER_TEST(TestPainting, QApplication)
#include "test_painting.moc"
