#include "core/board/limits.h"
#include "tests/support/program.h"
#include "tests/support/runner.h"

#include <QProcess>
#include <QTemporaryDir>
#include <QtEndian>

using namespace lightsout;
using namespace lightsout::test;

namespace {

QByteArray pack(int puzzles, const QByteArray& extra = {}) {
    const QByteArray puzzle = "{\"rules\":{},\"start\":[\"1\"],\"target\":[\"0\"]" + extra + '}';
    return "{\"format\":\"lightsout\",\"version\":1,\"puzzles\":[" +
           (puzzle + ',').repeated(puzzles - 1) + puzzle + "]}";
}

QByteArray padded(const QByteArray& text, std::size_t bytes) {
    return text + QByteArray(static_cast<qsizetype>(bytes) - text.size(), ' ');
}

QByteArray linked(int links) {
    QByteArray list;
    for (int link = 0; link < links; ++link)
        list += (link % 100 == 0 ? ';' + QByteArray::number(link / 100 + 1) + ':' : ",") +
                QByteArray::number(link % 100 + 1);
    const QByteArray rows = '"' + (QByteArray(100, '0') + '/').repeated(100).chopped(1) + '"';
    return "{\"format\":\"lightsout\",\"version\":1,\"puzzles\":[{\"rules\":{\"links\":\"" + list +
           "\"},\"start\":" + rows + ",\"target\":" + rows + "}]}";
}

/// Links on the largest board, where every tile starts at 1 and must end at 0.
QByteArray litWithLinks(const QByteArray& links, int colors) {
    const auto rows = [](char digit) {
        return '"' + (QByteArray(limits::side, digit) + '/').repeated(limits::side).chopped(1) +
               '"';
    };
    return "{\"format\":\"lightsout\",\"version\":1,\"puzzles\":[{\"rules\":{\"colors\":" +
           QByteArray::number(colors) + ",\"links\":\"" + links + "\"},\"start\":" + rows('1') +
           ",\"target\":" + rows('0') + "}]}";
}

/// Lets every tile but the first be pressed, and reach the same tiles.
QByteArray otherPressesReach(const QByteArray& tiles) {
    QByteArray links;
    for (int tile = 2; tile <= limits::side * limits::side; ++tile)
        links += ';' + QByteArray::number(tile) + ':' + tiles;
    return links;
}

QByteArray oneLitCorner(int width, int height) {
    QByteArray rows = (QByteArray(width, '0') + '\n').repeated(height);
    rows[width - 1] = '1';
    return rows;
}

/// A one-bit BMP, black but for its last rows.
QByteArray bitmap(int width, int height) {
    const int stride = (width + 31) / 32 * 4;
    QByteArray file("BM");
    for (const int field :
         {62 + stride * height, 0, 62, 40, width, height, 0x10001, 0, 0, 0, 0, 2, 0, 0, 0xffffff}) {
        const auto little = qToLittleEndian(field);
        file.append(reinterpret_cast<const char*>(&little), 4);
    }
    return file + QByteArray(stride * (height / 2), '\0') +
           QByteArray(stride * (height - height / 2), '\xff');
}

} // namespace

class TestLimits : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { QVERIFY(QDir::setCurrent(folder_.path())); }

    void sizes() {
        const auto check = [](const QString& flags, int side) {
            QCOMPARE(Run(qPrintable(flags.arg(side))).status, 0);
            QVERIFY(Run(qPrintable(flags.arg(side + 1))).error.contains("too large"));
        };
        check("analyze --size %1 --colors 10 --pattern knight --wrap both", limits::side);
        check("analyze --size %1x200 --wrap both", limits::wrappedSide);
        check("generate --size %1x20 --par 5", limits::wrappedSide);
        check("solve --size %1x300 --target on --time-limit 0.1", limits::classicSide);
        const auto stencil = [](int side) {
            return Run({"analyze", "--pattern",
                        (QString(side, '1') + '/').repeated(side).chopped(1)})
                .status;
        };
        QCOMPARE(stencil(limits::stencilSide), 0);
        QCOMPARE(stencil(limits::stencilSide + 2), 2);
    }

    void generatingAtTheHardestSizes_data() {
        QTest::addColumn<QString>("flags");
        QTest::addColumn<int>("par");
        QTest::newRow("too many quiet patterns to search") << "--size 639" << 1;
        QTest::newRow("many presses there") << "--size 639" << 20'000;
        QTest::newRow("the most quiet patterns") << "--size 992 --wrap both" << 5;
    }
    void generatingAtTheHardestSizes() {
        QFETCH(QString, flags);
        QFETCH(int, par);
        const Run run(
            qPrintable(QString("generate %1 --par %2 --seed 1 --json").arg(flags).arg(par)), {},
            {.memory = 400 * mebibyte});
        QVERIFY2(run.status == 0, qPrintable(run.error));
        QCOMPARE(run["par"].toInt(), par);
        // A press lights at most five tiles, so fewer presses cannot make this board.
        QVERIFY(run.rows("board").count('1') > 5LL * (par - 1));
    }

    void difficultiesDifferBeyondTheSearch() {
        const auto par = [](const QString& difficulty) {
            return Run({"generate", "--size", "639", "--difficulty", difficulty, "--json"})["par"]
                .toInt();
        };
        const int easy = par("easy");
        QVERIFY(easy > 0);
        QVERIFY(easy < par("expert"));
    }

    /// Making them all would take hours.
    void generatingEndsWhenItsOutputFails() {
        if (!isUnix)
            QSKIP("it needs a device that is full");
        const Run run("generate --size 1000 --par 1 --count 100000", {},
                      {.outputFile = "/dev/full"});
        QCOMPARE(run.status, 2);
        QVERIFY(run.error.contains("could not be written"));
    }

    void theTimeLimitCountsFromTheStartAndCoversEverySearch() {
        const QByteArray boards = QByteArray(25, '1') + '\n' + QByteArray(20, '0') + "11000\n";
        const auto check = [&](const Run& run, bool proven) {
            QCOMPARE(run.status, 1);
            const QList<QJsonObject> answers = run.answers();
            QCOMPARE(answers.size(), 2);
            QCOMPARE(answers[0]["shortest"], proven);
            QCOMPARE(answers[0]["solutions_ranked"], proven);
            QCOMPARE(answers[1]["nearest_proven"], proven);
        };
        check(Run("solve - --size 5 --all --json --time-limit 0", boards), true);
        check(Run("solve - --size 5 --all --json --time-limit 0.5", boards,
                  {.inputDelay = std::chrono::milliseconds(500)}),
              false);
    }

    /// With the limit for each of them, these would outlast the run.
    void aPackSharesOneTimeLimit() {
        const QByteArray boards = (QByteArray(79 * 79, '1') + '\n').repeated(400);
        const Run run("solve - --size 79 --json --time-limit 1", boards);
        QCOMPARE(run.status, 0);
        QCOMPARE(run.out.count("\"shortest\":false"), 400);
    }

    void text() {
        compare(padded("1 1\n1 0\n", limits::textBytes),
                padded("1 1\n1 0\n", limits::textBytes + 1), "4 MiB");
        const auto lines = [](int count) { return "11\n10\n" + QByteArray(count - 2, '\n'); };
        compare(lines(limits::textLines), lines(limits::textLines + 1), "lines");
        const auto nested = [](int depth) {
            return QByteArray(depth - 1, '[') + "[1,1],[1,0]" + QByteArray(depth - 1, ']');
        };
        compare(nested(limits::nesting), nested(limits::nesting + 1), "nested");
        QVERIFY(!isUnix || Run("solve /dev/zero").error.contains("64 MiB"));
    }

    void puzzleFiles() {
        compare(padded(pack(1), limits::fileBytes), padded(pack(1), limits::fileBytes + 1),
                "64 MiB");
        compare(pack(limits::puzzlesInPack), pack(limits::puzzlesInPack + 1), "too many");
        compare(linked(limits::links), linked(limits::links + 1), "links");
        const auto message = [](int length) {
            return pack(1, ",\"message\":\"" + QByteArray(length, 'm') + '"');
        };
        compare(message(limits::messageLength), message(limits::messageLength + 1), "longer");
        const auto picture = [](std::size_t bytes) {
            return pack(1,
                        ",\"picture\":{\"data\":\"" + padded("\x89PNG", bytes).toBase64() + "\"}");
        };
        compare(picture(limits::pictureBytes), picture(limits::pictureBytes + 1), "4 MiB");
    }

    /// One quiet pattern on the most tiles: the largest board that is searched.
    void theLargestSearch() {
        if (isSanitized)
            QSKIP("too slow under a sanitizer");
        QCOMPARE(Run("solve --size 9998x9997 --target on --all --time-limit 0 --json", {},
                     {.outputFile = "out"})
                     .status,
                 0);
        QVERIFY(contentOf("out").contains("\"shortest\":true"));
        QCOMPARE(Run("solve - --time-limit 0 --json", oneLitCorner(9'998, 9'997),
                     {.outputFile = QProcess::nullDevice()})
                     .status,
                 1);
    }

    /// Only the last of this board's 4,096 invariants has a weight in the top right corner.
    void theHardestWitness() {
        if (isSanitized)
            QSKIP("too slow under a sanitizer");
        QCOMPARE(Run("solve - --json", oneLitCorner(5'119, 5'119),
                     {.outputFile = QProcess::nullDevice()})
                     .status,
                 1);
    }

    void tilesThatNoPressReachesCostNoBoards() {
        const Run run("solve - --json", litWithLinks("1:1,2", 6), {.memory = 64 * mebibyte});
        QCOMPARE(run.status, 1);
        QVERIFY(run["nearest_proven"].toBool());
        QCOMPARE(run.rows("nearest").count('1'), limits::side * limits::side - 2);
    }

    void pressesThatReachNothingCostNoBoards() {
        QByteArray file = litWithLinks("1:1" + otherPressesReach(""), 6);
        file.replace(QByteArray(limits::side, '1'), QByteArray(limits::side, '0'));
        file.replace("\"start\":\"0", "\"start\":\"1");
        const Run run("solve - --json", file, {.memory = 64 * mebibyte});
        QCOMPARE(run.status, 0);
        QCOMPARE(run["length"].toInt(), 5);
        QVERIFY(run["shortest"].toBool());
    }

    void images() {
        writeTo("image", bitmap(12'000, 10'000));
        QCOMPARE(Run("design image --reveal -o out").status, 0);
        writeTo("image", bitmap(12'001, 10'000));
        QVERIFY(Run("design image --reveal -o out").error.contains("120 megapixels"));
    }

    void theMemoryCapIsImposed() {
        if (!capsMemory)
            QSKIP("memory cannot be capped here");
        const char* command = "solve --size 6000 --target on";
        QCOMPARE(Run(command, {}, {.outputFile = QProcess::nullDevice()}).status, 0);
        QVERIFY(Run(command, {}, {.memory = 100 * mebibyte, .outputFile = QProcess::nullDevice()})
                    .status != 0);
    }

private:
    static void compare(const QByteArray& within, const QByteArray& beyond, const char* cause) {
        writeTo("input", within);
        const Run accepted("solve input --json");
        QVERIFY2(accepted.status == 0, qPrintable(accepted.error + cause));
        writeTo("input", beyond);
        const Run refused("solve input --json");
        QVERIFY2(refused.status == 2, qPrintable(refused.error + cause));
        QVERIFY2(refused.error.contains(cause), qPrintable(refused.error + cause));
    }

    QTemporaryDir folder_;
};

REGISTER_TEST(TestLimits, QCoreApplication)
#include "test_limits.moc"
