#include "core/formats/puzzle_file.h"
#include "core/formats/share_code.h"
#include "tests/support/driver.h"
#include "tests/support/program.h"
#include "tests/support/runner.h"
#include "tests/support/samples.h"
#include "ui/intake/images.h"
#include "ui/modes/design/design_page.h"
#include "ui/modes/design/photo_album.h"

#include <QApplication>
#include <QClipboard>
#include <QDir>
#include <QFile>
#include <QFileDialog>
#include <QListView>
#include <QPainter>
#include <QPlainTextEdit>
#include <QScrollArea>
#include <QScrollBar>

using namespace lightsout;
using namespace lightsout::test;

namespace {

const Draft& draftIn(Driver& game) {
    return static_cast<DesignPage&>(game.window().mode(ModeId::Design)).controller().draft();
}

/// Tall, with a red head near its top and green feet at its bottom.
void usePortrait(Driver& game) {
    QImage image(300, 600, QImage::Format_RGB32);
    image.fill(Qt::blue);
    QPainter(&image).fillRect(121, 71, 60, 60, Qt::red);
    QPainter(&image).fillRect(0, 560, 300, 40, Qt::green);
    game.key("Ctrl+3");
    game.inNextDialog([&] { game.push("Use it"); });
    game.paste(image);
}

/// The share of the picture's height in which its middle has this colour.
double heightOf(const Puzzle& puzzle, const QColor& color) {
    const QImage image = imageOf(puzzle.picture);
    int rows = 0;
    for (int y = 0; y < image.height(); ++y)
        if (const QColor seen = image.pixelColor(image.width() / 2, y);
            std::abs(seen.red() - color.red()) + std::abs(seen.green() - color.green()) < 100)
            ++rows;
    return 1.0 * rows / image.height();
}

Puzzle gift() {
    return {.start = rows("11000/10000/00000/00000/00000"),
            .caption = {.title = "For you",
                        .message = "<b>Surprise</b>",
                        .story = "<i>Once</i> upon a time"}};
}

} // namespace

class TestGifts : public QObject {
    Q_OBJECT

private slots:
    void aPhotoBeginsEasyAndSaysSo() {
        Driver game;
        usePortrait(game);
        VERIFY_SAID(game, "5 presses. Easy, for someone new to the game. 4 of 25 tiles show");
        game.choose("How hard it is", "Expert");
        VERIFY_SAID(game, "15 presses. Expert");
        QVERIFY(draftIn(game).puzzle().start.isBlank());
        game.key("Ctrl+Z, Ctrl+Z");
        QVERIFY(draftIn(game).isBlank());
    }

    void aResizeKeepsTheHeadAndTheDifficulty() {
        Driver game;
        usePortrait(game);
        game.push("Size and rules");
        for (const int columns : {12, 5}) {
            game.setNumber("Columns", columns);
            const QImage picture = imageOf(draftIn(game).puzzle().picture);
            QCOMPARE(qRound(5.0 * picture.width() / picture.height()), columns);
            QVERIFY(std::abs(heightOf(draftIn(game).puzzle(), Qt::red) - 0.2) < 0.02);
            VERIFY_SAID(game, "Easy, for");
            game.inNextDialog([&] { game.push("Use it"); });
            game.push("Frame the photo again");
            QVERIFY(std::abs(heightOf(draftIn(game).puzzle(), Qt::red) - 0.2) < 0.02);
        }
    }

    void aPhotoIsFramedAgainAfterARestart() {
        Driver game;
        usePortrait(game);
        const Puzzle first = draftIn(game).puzzle();
        QCOMPARE(heightOf(first, Qt::green), 0);
        game.quit();
        game.start();
        game.inNextDialog([&] {
            for (int step = 0; step < 25; ++step)
                QTest::keyClick(game.find<QWidget>("Crop: drag, or use the arrow keys"),
                                Qt::Key_Down);
            game.push("Use it");
        });
        game.push("Frame the photo again");
        QVERIFY(heightOf(draftIn(game).puzzle(), Qt::green) > 0.1);
        QCOMPARE(draftIn(game).puzzle().start, first.start);

        game.paste(imageOf({.art = starter(Starter::Tulip)}));
        game.quit();
        game.start();
        QVERIFY(QDir(Store::dataPath("photos")).isEmpty());
    }

    void thePhotoOfASavedGiftOutlastsTheNextGift() {
        Driver game;
        const QString path = game.home().path("first.lightsout");
        usePortrait(game);
        game.answerFileDialog(path);
        game.key("Ctrl+S, Ctrl+N");
        game.quit();
        game.start();
        game.inNextDialog([&] { game.push("Go on"); });
        game.window().openFor(ModeId::Design, path);
        QCOMPARE(photoBehind(draftIn(game).puzzle().picture).image.size(), QSize(300, 600));

        game.key("Ctrl+N");
        QFile::remove(path);
        game.quit();
        game.start();
        QVERIFY(QDir(Store::dataPath("photos")).isEmpty());
    }

    void theStoryComesFirstAndTheMessageLast() {
        Driver game;
        game.open(gift());
        VERIFY_SAID(game, "<i>Once</i> upon");
        QVERIFY(!game.board());
        game.key("Return");
        VERIFY_SAID(game, "<i>Once</i> upon");
        QVERIFY(game.board()->hasFocus());
        VERIFY_UNSAID(game, "Surprise");
        game.key("Space, Space");
        VERIFY_SAID(game, "Solved in 1 press");
        VERIFY_SAID(game, "<b>Surprise</b>");
        QVERIFY(!game.find<QLabel>("3 of 3 stars"));
        QCOMPARE(game.context().book.progress().stars(identityOf(gift())), 3);
    }

    void wordsThatDoNotFitAreNotDroppedInSilence() {
        Driver game;
        game.designFromDark();
        game.push("Title, story and message");
        game.find<QPlainTextEdit>("A story, shown before play")->setPlainText(QString(1'001, 'a'));
        VERIFY_SAID(game, "all that fits");
    }

    void designAsksBeforeItSpoilsAGift() {
        Driver game;
        game.open(gift());
        QAction* send = game.window().mode(ModeId::Play).action(Command::ToDesign);
        for (const auto& [answer, mode] :
             {std::pair{"Cancel", ModeId::Play}, {"Go on", ModeId::Design}}) {
            game.inNextDialog([&, answer = answer] { game.push(answer); });
            send->trigger();
            QCOMPARE(game.window().currentMode(), mode);
        }
        game.key("Ctrl+1");
        QCOMPARE(game.winByHints(), 1);
        send->trigger();
        QCOMPARE(game.window().currentMode(), ModeId::Design);
    }

    void aPackGrowsAndItsRowsSayHowEachStands() {
        Driver game;
        game.window().resize(800, 560);
        game.designFromDark();
        game.push("Pack");
        game.inNextDialog([&] {
            game.setNumber("How many", 3);
            game.setNumber("Last", 6);
            game.push("Add");
        });
        game.push("Add puzzles…");
        const Puzzle first = draftIn(game).at(0);
        game.paste(
            QString::fromStdString(*shareCode(first) + ' ' +
                                   *shareCode({.start = rows("10000/00000/00000/00000/00000")})));
        const QAbstractItemModel* list = game.find<QListView>("Puzzles in the pack")->model();
        QStringList details;
        for (int row = 0; row < list->rowCount(); ++row) {
            details << list->index(row, 0).data().toString().section('\n', 1);
            QVERIFY(!list->index(row, 0).data(Qt::DecorationRole).value<QIcon>().isNull());
        }
        QCOMPARE(details,
                 QStringList({"Par 2", "Par 4", "Par 6", "⚠ Same as 1", "⚠ Cannot be won"}));
        const auto* view = game.find<QListView>("Puzzles in the pack");
        QVERIFY(view->viewport()->rect().contains(view->visualRect(list->index(4, 0))));
        QVERIFY(!game.find<QLabel>("It can be reached")->visibleRegion().isEmpty());

        game.inNextDialog([&] { game.push("Discard"); });
        game.push("Open instead");
        QCOMPARE(draftIn(game).count(), 2);
    }

    void shareStaysOpenWhenASaveFails() {
        Driver game;
        game.window().handOver(ModeId::Design, Source::of(gift()));
        for (const auto& [way, name] :
             {std::pair{"Web page", "gift.html"}, {"Puzzle file", "gift.lightsout"}}) {
            const QString path = game.home().path(name);
            game.inNextDialog([&game, &path, way = way] {
                game.push(way);
                game.answerFileDialog(game.home().path("no such folder/gift"));
                game.push("Save…");
                QVERIFY(QApplication::activeModalWidget());
                VERIFY_SAID(game, "Cannot write");
                game.answerFileDialog(path);
                game.push("Save…");
            });
            game.push("Share…");
            QVERIFY2(QFile::exists(path), way);
        }
    }

    void shareLeadsToEveryWayOut() {
        Driver game;
        Puzzle second = gift();
        second.start = rows("00011/00001/00000/00000/00000");
        const Pack pack{.title = "Two", .puzzles = {gift(), second}};
        game.window().handOver(ModeId::Design, {.pack = std::make_shared<const Pack>(pack)});
        const auto share = [&](const char* way, const QString& name) {
            game.inNextDialog([&] {
                game.push(way);
                game.answerFileDialog(game.home().path(name));
                game.push("Save…");
            });
            game.push("Share…");
            return contentOf(game.home().path(name));
        };
        QCOMPARE(*readPuzzleFile(share("Puzzle file", "two.lightsout")), pack);
        VERIFY_SAID(game, "· Draft"); // so that a later Save cannot write over what was given
        const Run rendered(
            {"render", game.home().path("two.lightsout"), "-o", game.home().path("same.html")});
        QVERIFY2(QFile::exists(game.home().path("same.html")), qPrintable(rendered.error));
        QCOMPARE(share("Web page", "two.html").size() / 1'000,
                 contentOf(game.home().path("same.html")).size() / 1'000);
        QVERIFY(share("Paper", "two.pdf").contains("/Count 1"));
        QVERIFY(share("Image", "one.png").startsWith("\x89PNG"));
        game.inNextDialog([&] {
            game.push("Share code");
            game.push("Copy");
        });
        game.push("Share…");
        QCOMPARE(readShareCodes(QGuiApplication::clipboard()->text().toStdString())->puzzles[0],
                 gift());
    }

    void aTitleKeepsItsApostropheAsAFileName() {
        Driver game;
        game.open(
            {.rules = Rules(), .start = Rules().allOn(), .caption = {.title = "Gran's: day"}});
        QString name;
        game.inNextDialog([&] {
            auto* dialog = qobject_cast<QFileDialog*>(QApplication::activeModalWidget());
            name = QFileInfo(dialog->selectedFiles().value(0)).fileName();
            dialog->reject();
        });
        game.key("Ctrl+S");
        QCOMPARE(name, "Gran's day.lightsout");
    }
};

REGISTER_TEST(TestGifts, QApplication)
#include "test_gifts.moc"
