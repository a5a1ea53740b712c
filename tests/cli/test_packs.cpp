#include "core/formats/puzzle_file.h"
#include "tests/support/program.h"
#include "tests/support/samples.h"

#include <QProcess>
#include <QRegularExpression>
#include <QTemporaryDir>
#include <QTest>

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

class TestPacks : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;

private slots:
    void initTestCase() {
        QDir::setCurrent(folder_.path());
        QCOMPARE(Run("generate --par 2-14 --seed 1 --title <b>Week&1</b> -o pack.lightsout").status,
                 0);
    }

    void parRisesThroughAPack() {
        const QList<QJsonObject> answers = Run("solve pack.lightsout --json").answers();
        QCOMPARE(answers.size(), 13);
        for (int par = 2; const QJsonObject& answer : answers)
            QCOMPARE(answer["length"], par++);
        QCOMPARE(Run("solve pack.lightsout --puzzle 3 --json").answers(), answers.mid(2, 1));
    }

    void aPackHasNoTwoAlike() {
        QSet<QString> codes;
        for (const QJsonObject& answer :
             Run("generate --size 3 --par 1 --count 9 -o nine.lightsout --json").answers())
            codes << answer["code"].toString();
        QCOMPARE(codes.size(), 9);
        QCOMPARE(readPuzzleFile(contentOf("nine.lightsout"))->puzzles.size(), 9);
    }

    void worksheetsHaveEachPuzzleOnceAndTheKeyApart() {
        if (!isUnix)
            QSKIP("it needs Poppler's tools");
        for (const int perPage : {1, 2, 5, 7, 12}) {
            QCOMPARE(Run({"render", "pack.lightsout", "--all", "--per-page",
                          QString::number(perPage), "--solution", "-o", "pack.pdf"})
                         .status,
                     0);
            const QStringList pages = pagesOf("pack.pdf");
            const int sheets = (13 + perPage - 1) / perPage;
            QCOMPARE(pages.size(), sheets + 2);
            for (int index = 0; index < 13; ++index) {
                const QString& page = pages[index / perPage];
                QVERIFY(page.contains(QString("Puzzle %1 · par %2").arg(index + 1).arg(index + 2)));
                QVERIFY(page.contains("<b>Week&1</b>") && page.contains("Name") &&
                        page.count("Turn every light off.") == 1);
            }
            QVERIFY(pages[sheets].startsWith("Key: <b>Week&1</b>"));
        }
        QVERIFY(outputOf("pdfinfo", {"pack.pdf"})
                    .contains(QRegularExpression("Title: +<b>Week&1</b>")));
        QCOMPARE(Run("render pack.lightsout --all -o pack.pdf").status, 0);
        QCOMPARE(pagesOf("pack.pdf").size(), 3);
    }

    void noWordOfAStoryOrATableIsLost() {
        if (!isUnix)
            QSKIP("it needs Poppler's tools");
        const Rules door = rulesOf("size=3x1 links=A:1,2;B:2,3 faces=runes");
        const Puzzle puzzle{.rules = door,
                            .target = door.afterPresses(door.blank(), rows("00010")),
                            .caption = {.message = "secret",
                                        .story = QString("word ").repeated(199).toStdString()}};
        writeTo("doors.lightsout", writePuzzleFile({.puzzles = {puzzle, puzzle, puzzle}}));
        for (const auto& [command, count] :
             {std::pair{"render doors.lightsout --all --per-page 12 -o doors.pdf", 3},
              {"render doors.lightsout -o doors.pdf", 1}}) {
            QCOMPARE(Run(command).status, 0);
            const QStringList pages = pagesOf("doors.pdf");
            QCOMPARE(pages.join(' ').count("word"), 199 * count);
            QVERIFY(pages[0].contains("Lever B: runes 2, 3"));
            QVERIFY(!pages[0].contains("secret"));
        }
    }

    void paperIsThatOfTheLocale() {
        if (!isUnix)
            QSKIP("it needs Poppler's tools");
        for (const auto& [settings, paper] : {std::pair{"LANG=en_US.UTF-8", "letter"},
                                              {"LANG=es_MX.UTF-8", "letter"},
                                              {"LANG=en_GB.UTF-8", "A4"},
                                              {"LANG=en_US.UTF-8 LC_PAPER=de_DE.UTF-8", "A4"}}) {
            outputOf("env", QStringList("-i") + QString(settings).split(' ') +
                                QStringList{PROGRAM, "render", "110/100", "-o", "one.pdf"});
            QVERIFY2(outputOf("pdfinfo", {"one.pdf"}).contains(QString("(%1)").arg(paper)),
                     settings);
            QFile::remove("one.pdf");
        }
    }

    void designTakesAParACropAndAStory() {
        writeTo("half.pgm", "P5 4 2 255\n" + QByteArray::fromHex("ff010101 01ff0101"));
        const Run traced("design half.pgm --size 2 --crop 0,0,2,2 --par 1 --story Once --json -o "
                         "traced.lightsout");
        QCOMPARE(traced.rows("target"), "10/01");
        QCOMPARE(Run("solve traced.lightsout --json")["length"], 1);
        QCOMPARE(readPuzzleFile(contentOf("traced.lightsout"))->puzzles[0].caption.story, "Once");
        const Run hidden("design half.pgm --reveal --par 4 --json -o hidden.lightsout");
        QVERIFY(hidden["par"] == 4 && hidden["code"].isUndefined());
        QCOMPARE(hidden.rows("board").count('1'), 7);
    }

    void whatCannotBeIsRefusedWithItsCause() {
        const std::initializer_list<std::pair<const char*, const char*>> cases{
            {"generate --size 3 --par 1 --count 10 -o no.lightsout", "Only 9 different"},
            {"generate --par 5-3", "rising range"},
            {"generate -o no.pdf", "Give that to render"},
            {"generate --par 14-16 -o no.lightsout", "16"},
            {"generate --count 1001 -o no.lightsout", "1000"},
            {"solve pack.lightsout --puzzle 14", "from 1 to 13"},
            {"render pack.lightsout --all --per-page 13 -o no.pdf", "from 1 to 12"},
            {"render pack.lightsout --all -o no.png", "one puzzle"},
            {"render pack.lightsout --per-page 2 -o no.pdf", "give --all"},
            {"render pack.lightsout --solution -o no.html", "web page"}};
        for (const auto& [command, cause] : cases) {
            const Run run(command);
            QVERIFY2(run.status == 2 && run.error.contains(cause), qPrintable(command + run.error));
        }
        QVERIFY(QDir().entryList({"no.*"}).isEmpty());
        const Run stuck("render 10000/00000/00000/00000/00000 -o stuck.html");
        QVERIFY(stuck.status == 1 && stuck.error.contains("cannot be won") &&
                QFile::exists("stuck.html"));
    }
};

QTEST_GUILESS_MAIN(TestPacks)
#include "test_packs.moc"
