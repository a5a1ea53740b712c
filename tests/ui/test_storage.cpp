#include "core/board/limits.h"
#include "core/formats/puzzle_file.h"
#include "core/formats/saved_draft.h"
#include "core/formats/saved_state.h"
#include "tests/support/driver.h"
#include "tests/support/program.h"
#include "tests/support/runner.h"
#include "ui/modes/design/design_page.h"

#include <QApplication>
#include <QComboBox>
#include <QDir>
#include <QDirIterator>
#include <QJsonDocument>
#include <QProcess>

#include <csignal>

#ifdef Q_OS_UNIX
#include <sys/resource.h>
#endif

using namespace lightsout;
using namespace lightsout::test;

namespace {

const QStringList dataFiles{"game.json", "progress.json", "draft.json", "solve.json"};

void useEveryMode(Driver& game) {
    game.design().load({}); // a pattern, so that Design shows a board too
    for (const char* mode : {"Ctrl+1", "Ctrl+3", "Ctrl+4"}) {
        game.key(mode);
        game.click(0);
    }
}

int dismissWarnings(Driver& game) {
    int count = 0;
    for (Notices& notices = game.context().notices; notices.current(); notices.dismiss())
        ++count;
    return count;
}

void addWin(ProgressBook& book) {
    book.edit([](Progress& progress) { progress.tallies["classic"].add({.presses = 1}); });
}

DesignController& designOf(Driver& game) {
    return static_cast<DesignPage&>(game.window().mode(ModeId::Design)).controller();
}

Pack largePack(int count) {
    Pack pack{.puzzles = std::vector(count, Puzzle{rulesOf("size=100")})};
    for (int index = 0; index < count; ++index)
        pack.puzzles[index].rules.press(pack.puzzles[index].start, index);
    return pack;
}

QMap<QString, QDateTime> savedFiles() {
    QMap<QString, QDateTime> files;
    for (QDirIterator each(Store::dataPath({}), QDir::Files, QDirIterator::Subdirectories);
         each.hasNext();) {
        const QFileInfo file(each.next());
        files[file.filePath()] = file.lastModified();
    }
    return files;
}

/// The other end of killsDuringSaves: it saves without pause, and reports each save.
[[noreturn]] void saveUntilKilled() {
    Notices notices;
    for (;;) {
        {
            ProgressBook book(notices);
            addWin(book);
            book.replaceAttempt("padding", {}, Attempt{std::vector<Move>(20'000)});
        }
        std::puts("saved");
        std::fflush(stdout);
    }
}

} // namespace

class TestStorage : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() {
        if (qEnvironmentVariableIsSet("SAVE_UNTIL_KILLED"))
            saveUntilKilled();
    }

    void everythingComesBack() {
        Driver game;
        game.window().resize(720, 520);
        game.context().settings.set(Settings::theme, "dark");
        game.open({Rules(), Rules().allOn()});
        for (const int tile : {3, 4, 5})
            game.click(tile);
        game.key("Ctrl+Z");
        useEveryMode(game);
        game.key("Ctrl+1, Ctrl+Z, Ctrl+4");
        game.quit();

        game.start();
        QCOMPARE(game.window().size(), QSize(720, 520));
        QCOMPARE(game.context().look.theme(), Theme::dark());
        QCOMPARE(game.window().currentMode(), ModeId::Solve);
        QCOMPARE(game.scene().board.sum(), 1);
        game.designFromDark();
        QCOMPARE(game.scene().board.sum(), 1);
        game.key("Ctrl+1, Ctrl+Y");
        QCOMPARE(game.play().game().netPresses().nonZeroTiles(), (std::vector{0, 3, 4}));
    }

    void anUnfinishedDealOutlivesTheNextGameAndQuitting() {
        Driver game;
        game.click(0);
        const Board half = game.scene().board;
        game.key("Ctrl+N");
        game.quit();
        game.start();
        game.key("Alt+Left");
        QCOMPARE(game.scene().board, half);
        QVERIFY(game.play().game().canUndo());
    }

    void ticksAndTheLessonComeBack() {
        Driver game;
        game.key("Ctrl+5");
        game.choose("Lesson", "Quiet");
        game.key("Ctrl+4");
        game.paste("111/111/111");
        game.key("H, H");
        const Scene before = game.scene();
        game.quit();
        game.start();
        QCOMPARE(game.scene().board, before.board);
        QCOMPARE(game.scene().presses.sum(), 3);
        game.key("Ctrl+5");
        QCOMPARE(game.find<QComboBox>("Lesson")->currentText(), "Further: Quiet patterns");
    }

    void goingBackNeverBringsOlderMoves() {
        Driver game;
        const Puzzle first{Rules(), Rules().allOn()};
        game.open(first);
        game.click(0);
        game.open({rulesOf("size=3"), rows("111/111/111")});
        game.open(first);
        game.click(1);
        QVERIFY(!game.play().hasPrevious());
        game.key("Ctrl+N, Alt+Left");
        QCOMPARE(game.play().game().pressCount(), 2);
    }

    void aWinWithHelpIsNotCountedAgain() {
        Driver game;
        game.open({rulesOf("size=3"), rows("110/100/000")});
        QCOMPARE(game.winByHints(), 1);
        game.key("R");
        game.quit();
        game.start();
        game.key("Ctrl+Z");
        const Progress& progress = game.context().book.progress();
        QCOMPARE(progress.tallies.at("opened").wins, 1);
        QVERIFY(progress.best.begin()->second.helped);
    }

    void version1StillOpens() {
        Driver game;
        game.quit();
        for (const QString& name : dataFiles)
            writeTo(Store::dataPath(name), sourceFile("tests/samples/v1/" + name));
        writeTo(Store::configPath("settings.json"), sourceFile("tests/samples/v1/settings.json"));
        game.start();
        const Progress& progress = game.context().book.progress();
        QCOMPARE(game.scene().board, rows("111/101/000"));
        QCOMPARE(game.play().nextRecipe().difficulty, Difficulty::Hard);
        QVERIFY(game.play().game().canRedo());
        QVERIFY(game.play().result().helped);
        QCOMPARE(game.play().result().seconds, 61);
        QCOMPARE(progress.stars("00112233445566778899"), 3);
        QCOMPARE(progress.longestStreak(), 2);
        QCOMPARE(progress.tallies.at("classic"), (Tally{5, 3, 1, 20, 8}));
        QCOMPARE(game.context().look.theme(), Theme::highContrast());
        QVERIFY(!game.context().look.animates());
        game.designFromDark();
        QCOMPARE(game.scene().board, rows("10/01"));
        game.key("Ctrl+4");
        QCOMPARE(game.scene().board, rows("122")); // 012, with its first press ticked off
        game.key("Ctrl+5");
        QCOMPARE(game.find<QComboBox>("Lesson")->currentText(), "Further: Every picture?");
        QCOMPARE(dismissWarnings(game), 0);
        game.key("Ctrl+1, Alt+Left");
        QCOMPARE(game.scene().board, rows("11"));
    }

    void version2StillOpens() {
        Driver game;
        game.quit();
        const QDir samples(SOURCE_DIR "/tests/samples/v2/state");
        for (QDirIterator each(samples.path(), QDir::Files, QDirIterator::Subdirectories);
             each.hasNext();) {
            const QString path = Store::dataPath(samples.relativeFilePath(each.next()));
            QDir().mkpath(QFileInfo(path).path());
            writeTo(path, contentOf(each.filePath()));
        }
        game.start();
        game.designFromDark();
        QCOMPARE(game.scene().board, rows("110"));
        QCOMPARE(designOf(game).draft().at(0).target, rows("10/01"));
        game.key("Ctrl+4");
        QVERIFY(game.scene().rules.hasLinks());
        game.key("Ctrl+N");
        QCOMPARE(game.scene().rules, rulesOf("size=4"));
        QCOMPARE(dismissWarnings(game), 0);
    }

    void aDamagedFileIsSetAside() {
        Driver game;
        game.quit();
        for (const QByteArray damage :
             {"{\"format\": \"lightsout-st", R"({"format": "lightsout-state", "version": 1})"}) {
            for (const QString& name : dataFiles)
                writeTo(Store::dataPath(name), damage);
            game.start();
            useEveryMode(game);
            VERIFY_SAID(game, "set aside");
            QCOMPARE(dismissWarnings(game), 4);
            game.quit();
        }
        for (const QString& name : dataFiles) {
            QVERIFY(contentOf(Store::dataPath(name + ".damaged")).endsWith("-st"));
            QVERIFY(contentOf(Store::dataPath(name + ".damaged-2")).endsWith("1}"));
        }
    }

    void aNewerFileIsLeftUntouched() {
        Driver game;
        game.quit();
        const QByteArray newer = R"({"format": "lightsout-state", "version": 99, "more": true})";
        for (const QString& name : dataFiles)
            writeTo(Store::dataPath(name), newer);
        game.start();
        useEveryMode(game);
        VERIFY_SAID(game, "newer Lights Out");
        game.quit();
        for (const QString& name : dataFiles)
            QCOMPARE(contentOf(Store::dataPath(name)), newer);
    }

    void anUnwritableFolderGetsOneWarning() {
        Driver game;
        game.quit();
        QDir(game.home().path("data")).removeRecursively();
        writeTo(game.home().path("data"), "a file in the way, which stops even root");
        game.start();
        useEveryMode(game);
        EVENTUALLY_SAID(game, "not being saved");
        QTest::qWait(500);
        QCOMPARE(dismissWarnings(game), 1);
        game.key("Ctrl+1");
        QVERIFY(game.winByHints() >= 0);
        game.inNextDialog([&] { game.push("Cancel"); });
        QVERIFY(!game.window().close()); // the draft would be lost
    }

    void aFullDiskLeavesTheOldFileWhole() {
#ifdef Q_OS_UNIX
        const Home home;
        Notices notices;
        auto book = std::make_unique<ProgressBook>(notices);
        addWin(*book);
        book = std::make_unique<ProgressBook>(notices);
        const QByteArray before = contentOf(Store::dataPath("progress.json"));
        addWin(*book);

        rlimit usual{};
        getrlimit(RLIMIT_FSIZE, &usual);
        const rlimit tiny{150, usual.rlim_max};
        std::signal(SIGXFSZ, SIG_IGN);
        setrlimit(RLIMIT_FSIZE, &tiny);
        book.reset();
        setrlimit(RLIMIT_FSIZE, &usual);
        QVERIFY(notices.current());
        QVERIFY2(notices.current()->text.contains("File too large"),
                 qPrintable(notices.current()->text));
        QVERIFY(before.size() > 150);
        QCOMPARE(contentOf(Store::dataPath("progress.json")), before);
#else
        QSKIP("it needs a limit on the size of files");
#endif
    }

    void twoCopiesAddUp() {
        const Home home;
        Notices notices;
        {
            ProgressBook first(notices);
            ProgressBook second(notices);
            addWin(first);
            addWin(second);
            first.replaceAttempt("one", {}, Attempt{.milliseconds = 1});
            second.replaceAttempt("two", {}, Attempt{.milliseconds = 2});
        }
        const ProgressBook later(notices);
        QCOMPARE(later.progress().tallies.at("classic").wins, 2);
        QCOMPARE(later.progress().attempts.size(), 2U);
    }

    void anIdleCopyOverwritesNoMoves() {
        for (const char* lastKey : {"Ctrl+2", "Ctrl+N"}) {
            Driver game;
            game.open({Rules(), Rules().allOn()});
            game.click(0);
            game.quit();
            game.start();
            {
                GameWindow second;
                second.window().start();
                for (int tile = 1; tile <= 10; ++tile)
                    second.window().findChild<BoardView*>()->activate(tile);
            }
            game.key(lastKey);
            game.quit();
            game.start();
            game.open({Rules(), Rules().allOn()});
            QCOMPARE(game.play().game().pressCount(), 11);
        }
    }

    void anotherCopysUnfinishedDealStaysWithinReach() {
        Driver game;
        game.quit();
        game.start();
        Board half;
        {
            GameWindow second(2);
            second.window().start();
            auto* board = second.window().findChild<BoardView*>();
            const Board first = board->scene().board;
            second.window().mode(ModeId::Play).action(Command::New)->trigger();
            EVENTUALLY(board->scene().board != first);
            board->activate(0);
            half = board->scene().board;
        }
        game.key("Ctrl+N");
        game.quit();
        game.start();
        game.key("Alt+Left");
        QCOMPARE(game.scene().board, half);
    }

    void aChangeToALargePackCostsLittleToSave() {
        Driver game;
        const Source pack{Source::Kind::Opened, std::make_shared<const Pack>(largePack(40))};
        game.window().handOver(ModeId::Play, pack);
        game.window().handOver(ModeId::Design, pack);
        game.quit();
        const QMap<QString, QDateTime> before = savedFiles();

        game.start();
        game.push("Goal");
        game.click(0);
        game.key("Ctrl+1, PgDown");
        game.quit();
        qint64 written = 0;
        const QMap<QString, QDateTime> after = savedFiles();
        for (const QString& path : after.keys())
            written += before.value(path) == after[path] ? 0 : QFileInfo(path).size();
        QVERIFY2(written > 0, QByteArray::number(written));
        QVERIFY2(written < 50'000, QByteArray::number(written));

        game.start();
        QCOMPARE(*game.play().source().pack, *pack.pack);
        QCOMPARE(game.play().source().index, 1);
        game.designFromDark();
        Pack edited = *pack.pack;
        edited.puzzles[0].target.set(0, 1);
        QCOMPARE(designOf(game).draft().pack(), edited);
        game.inNextDialog([&] { game.push("Discard"); });
        game.key("Ctrl+N");
        game.quit();
        QVERIFY(QDir(Store::dataPath("draft.json.parts")).isEmpty());
    }

    void theLargestPackIsKeptAndSaved() {
        // As a file it fits only without indentation, and the first release kept it indented.
        Pack pack = largePack(limits::puzzlesInPack);
        for (Puzzle& puzzle : pack.puzzles)
            puzzle.picture.encoded = "\x89PNG" + std::string(32'500, 'p');
        const QByteArray released =
            QJsonDocument(
                {{"format", "lightsout-state"}, {"version", 1}, {"pack", packToJson(pack)}})
                .toJson();
        QVERIFY(checkJsonSize(released));

        const Home home;
        QDir().mkpath(Store::dataPath({}));
        writeTo(Store::dataPath("draft.json"), released);
        for (int run = 0; run < 2; ++run) {
            Context context{Random(1)};
            DesignController design(context, nullptr);
            QCOMPARE(design.draft().pack(), pack);
            QVERIFY(run == 1 || design.save(home.path("large.lightsout")));
            QVERIFY(design.isKept());
        }
        QVERIFY(!checkJsonSize(contentOf(home.path("large.lightsout"))));
        QVERIFY(!QFile::exists(Store::dataPath("draft.json.damaged")));
    }

    void theLastSaveOutwaitsAnEmptyLock() {
        const Home home;
        Notices notices;
        QDir().mkpath(Store::dataPath({}));
        writeTo(Store::dataPath("progress.json.lock"), {});
        {
            ProgressBook book(notices);
            addWin(book);
        }
        QCOMPARE(ProgressBook(notices).progress().tallies.size(), 1U);
    }

    void killsDuringSaves() {
        const Home home;
        qsizetype reported = 0;
        for (int round = 0; round < 20; ++round) {
            QProcess saver;
            saver.setEnvironment(QProcess::systemEnvironment() << "SAVE_UNTIL_KILLED=1");
            saver.start(QCoreApplication::applicationFilePath(), {"test_storage"});
            QByteArray output;
            while (!output.contains("saved") && saver.waitForReadyRead())
                output += saver.readAll();
            QTest::qSleep(1 + round);
            saver.kill();
            saver.waitForFinished();
            reported += (output + saver.readAll()).count("saved");

            Notices notices;
            const ProgressBook book(notices);
            QVERIFY(!notices.current());
            QVERIFY(book.progress().tallies.at("classic").wins >= reported);
        }
    }
};

REGISTER_TEST(TestStorage, QApplication)
#include "test_storage.moc"
