// PDFs as Poppler's tools read them, which is why tests/desktop/run runs these and tests/run does
// not.

#include "core/formats/puzzle_file.h"
#include "tests/support/program.h"
#include "tests/support/runner.h"
#include "tests/support/samples.h"

#include <QProcess>
#include <QRegularExpression>
#include <QTemporaryDir>

using namespace lightsout;
using namespace lightsout::test;

namespace {

QString outputOf(const QString& program, const QStringList& arguments) {
    QProcess process;
    process.start(program, arguments);
    process.waitForFinished();
    return process.readAllStandardOutput();
}

QStringList pagesOf(const QString& pdf) {
    QStringList pages = outputOf("pdftotext", {pdf, "-"}).split('\f');
    pages.removeLast();
    for (QString& page : pages)
        page = page.simplified().normalized(QString::NormalizationForm_KC); // ligatures
    return pages;
}

} // namespace

class TestPaper : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;

private slots:
    void aHandoutGivesNothingAwayUnasked() {
        const QTemporaryDir folder;
        const QString pdf = folder.filePath("gift.pdf");
        const Board drawing = rows("11000/10000/00000/00001/00011");
        for (const Puzzle& gift : {Puzzle{.rules = rulesOf("drawing=secret"),
                                          .target = drawing,
                                          .caption = {.message = "Surprise"}},
                                   Puzzle{.rules = rulesOf("size=3x1 links=A:1,2;B:3 wires=secret"),
                                          .start = rows("11000"),
                                          .caption = {.message = "Surprise"}}}) {
            QCOMPARE(Run({"render", "-", "-o", pdf}, writePuzzleFile({.puzzles = {gift}})).status,
                     0);
            const QString text = outputOf("pdftotext", {pdf, "-"});
            QVERIFY(text.contains("Lights Out"));
            for (const char* secret : {"Surprise", "Solution", "LO3"})
                QVERIFY2(!text.contains(secret), secret);
        }
    }
    void initTestCase() {
        if (!isUnix)
            QSKIP("it needs Poppler's tools");
        QDir::setCurrent(folder_.path());
        QCOMPARE(Run("generate --par 2-14 --seed 1 --title <b>Week&1</b> -o pack.lightsout").status,
                 0);
    }

    void worksheetsHaveEachPuzzleOnceAndTheKeyApart() {
        for (const int perPage : {1, 2, 5, 7, 12}) {
            QCOMPARE(Run({"render", "pack.lightsout", "--all", "--per-page",
                          QString::number(perPage), "--solution", "-o", "pack.pdf"})
                         .status,
                     0);
            const QStringList pages = pagesOf("pack.pdf");
            const int sheets = (13 + perPage - 1) / perPage;
            QCOMPARE(pages.size(), sheets + 3);
            for (int index = 0; index < 13; ++index) {
                const QString& page = pages[index / perPage];
                QVERIFY(page.contains(QString("Puzzle %1 · par %2").arg(index + 1).arg(index + 2)));
                QVERIFY(page.contains("<b>Week&1</b>"));
                QVERIFY(page.contains("Name"));
                QCOMPARE(page.count("Turn every light off."), 1);
            }
            QVERIFY(pages[sheets].startsWith("Key: <b>Week&1</b>"));
        }
        QVERIFY(outputOf("pdfinfo", {"pack.pdf"})
                    .contains(QRegularExpression("Title: +<b>Week&1</b>")));
        QCOMPARE(Run("render pack.lightsout --all -o pack.pdf").status, 0);
        QCOMPARE(pagesOf("pack.pdf").size(), 3);
    }

    void aPupilCanStartAloneAndATeacherCanMarkAnyAnswer() {
        QCOMPARE(Run("generate --par 6 --count 2 --seed 1 -o two.lightsout").status, 0);
        QCOMPARE(Run("render two.lightsout --all --solution -o two.pdf").status, 0);
        QStringList pages = pagesOf("two.pdf");
        for (const char* words : {"A shaded tile is lit", "Neighbours share a side",
                                  "Par is the fewest", "find one at par", "An example."})
            QVERIFY2(pages[0].contains(words), words);
        QCOMPARE(pages[0].count("Room to work"), 2);
        QCOMPARE(pages[1].count(QRegularExpression(R"(\d presses)")), 2 * 4);
        QVERIFY(!pages[1].contains("check another"));

        QCOMPARE(Run("generate --size 4 --par 3 --count 2 --seed 1 -o small.lightsout").status, 0);
        QCOMPARE(Run("render small.lightsout --all --solution -o small.pdf").status, 0);
        pages = pagesOf("small.pdf");
        QCOMPARE(pages[1].count("one solution of 16"), 2);
        QVERIFY(pages[1].contains("check another answer by counting"));
    }

    void noWordOfAStoryOrATableIsLost() {
        const Rules door = rulesOf("size=3x1 links=A:1,2;B:2,3 faces=runes");
        const Puzzle puzzle{.rules = door,
                            .target = door.afterPresses(door.blank(), rows("00010")),
                            .caption = {.message = "secret",
                                        .story = QString("word ").repeated(199).toStdString()}};
        writeTo("doors.lightsout", writePuzzleFile({.puzzles = {puzzle, puzzle, puzzle}}));
        for (const auto& [command, count] :
             {std::pair{"render doors.lightsout --all --per-page 12 -o doors.pdf", 3},
              {"render doors.lightsout --solution -o doors.pdf", 1}}) {
            QCOMPARE(Run(command).status, 0);
            const QStringList pages = pagesOf("doors.pdf");
            QCOMPARE(pages.join(' ').count("word"), 199 * count);
            QVERIFY(pages[0].contains("Lever B: runes 2, 3"));
            QVERIFY(!pages[0].contains("secret"));
        }
    }

    void paperIsThatOfTheLocale() {
        for (const auto& [settings, paper] :
             {std::pair{"LANG=en_US.UTF-8", "letter"},
              {"LANG=es_MX.UTF-8", "letter"},
              {"LANG=en_GB.UTF-8", "A4"},
              {"LANG=de_DE.UTF-8 LANGUAGE=en", "A4"},
              {"LANG=de_DE.UTF-8 LC_PAPER=de_DE.UTF-8 LC_ALL=en_CA.UTF-8", "letter"},
              {"LANG=en_US.UTF-8 LC_PAPER=de_DE.UTF-8", "A4"}}) {
            outputOf("env", QStringList("-i") + QString(settings).split(' ') +
                                QStringList{PROGRAM, "render", "110/100", "-o", "one.pdf"});
            QVERIFY2(outputOf("pdfinfo", {"one.pdf"}).contains(QString("(%1)").arg(paper)),
                     settings);
            QFile::remove("one.pdf");
        }
    }

    void aSheetShowsLongWordsWhole() {
        const QString owl = SOURCE_DIR "/resources/pictures/owl.svg";
        for (const QString& message : {QString(1'000, '@'), QString("@@@\n").repeated(250)}) {
            QCOMPARE(Run({"design", owl, "--reveal", "--title", QString(100, 'W'), "--author",
                          QString(100, '%'), "--message", message, "-o", "long.lightsout"})
                         .status,
                     0);
            QCOMPARE(Run("render long.lightsout --solution -o long.pdf").status, 0);
            // pdftotext leaves out what is off the page.
            const QString text = outputOf("pdftotext", {"long.pdf", "-"}).remove('\n');
            QVERIFY(text.contains(QString(100, 'W')));
            QCOMPARE(text.count('%'), 100);
            QCOMPARE(text.count('@'), message.count('@'));
        }
    }

    void aTitleStaysText() {
        const QString owl = SOURCE_DIR "/resources/pictures/owl.svg";
        QCOMPARE(Run({"design", owl, "--reveal", "--title", "<script>&amp; \"x\"</script>", "-o",
                      "owl.lightsout"})
                     .status,
                 0);
        QCOMPARE(Run("render owl.lightsout --solution -o owl.pdf").status, 0);
        const QStringList pages = pagesOf("owl.pdf");
        QVERIFY(!pages.value(0).contains("script")); // it would give the picture away
        QVERIFY(pages.value(1).contains("<script>&amp;"));
        QVERIFY(pages.value(1).contains("15 presses"));
    }

    void paperCanBeChosen() {
        for (const QString paper : {"letter", "A4"}) {
            QCOMPARE(Run({"render", "pack.lightsout", "--all", "--paper", paper, "-o", "one.pdf"})
                         .status,
                     0);
            QVERIFY(outputOf("pdfinfo", {"one.pdf"}).contains('(' + paper + ')'));
        }
        QVERIFY(Run("render 110/100 --paper a5 -o one.pdf").error.contains("a4 or letter"));
    }

    void emojiArePrintedInWordsAndOnTiles() {
        const Puzzle puzzle{.rules = rulesOf("size=2x1 links=1:1;2:2"),
                            .caption = {.title = "Cake 🎂 day"}};
        writeTo("cake.lightsout", writePuzzleFile({.puzzles = {puzzle}}));
        // Nothing else on the page of a dark board has a colour.
        const auto colouredIn = [](const QStringList& more) {
            const Run render(QStringList{"render", "cake.lightsout", "-o", "cake.pdf"} + more);
            outputOf("pdftoppm", {"-singlefile", "-r", "50", "cake.pdf", "cake"});
            const QByteArray file = contentOf("cake.ppm");
            const QByteArray pixels = file.mid(file.indexOf("255\n") + 4);
            int count = 0;
            for (qsizetype red = 0; red + 2 < pixels.size(); red += 3)
                count += static_cast<uchar>(pixels[red]) > static_cast<uchar>(pixels[red + 2]) + 60;
            return count;
        };
        const int inTitle = colouredIn({});
        QVERIFY(inTitle > 20);
        QVERIFY(pagesOf("cake.pdf")[0].startsWith("Cake day"));
        QVERIFY(colouredIn({"--names", "1:🌞;2:Moon 🌙"}) > inTitle + 20);
    }

    void aLogicSheetHasDepthsAPrimerAndTheOrderOfReasoning() {
        QCOMPARE(Run("generate --logic 2 --count 12 --seed 1 -o logic.lightsout").status, 0);
        QCOMPARE(Run("render logic.lightsout --all --per-page 12 --solution -o logic.pdf").status,
                 0);
        const QStringList pages = pagesOf("logic.pdf");
        QCOMPARE(pages.size(), 4);
        QCOMPARE(pages[0].count("· depth 2"), 12);
        QVERIFY(pages[0].contains("never need to guess"));
        QVERIFY(!pages[0].contains("Step"));
        QVERIFY(pages[2].contains(QRegularExpression(R"(Step \d+: r\dc\d, r\dc\d)")));
    }

    void secretWiresAreOnlyInTheKey() {
        QCOMPARE(Run("render 000 --links A:1,2;B:2,3;C:3 --wires secret --target on --solution -o "
                     "door.pdf")
                     .status,
                 0);
        const QStringList pages = pagesOf("door.pdf");
        QVERIFY(pages[0].contains("Lever A: __"));
        QVERIFY(!pages[0].contains("lamps 1, 2"));
        QVERIFY(pages[1].contains("Lever A: lamps 1, 2"));
    }
};

REGISTER_TEST(TestPaper, QCoreApplication)
#include "test_paper.moc"
