#include "tests/support/program.h"
#include "tests/support/runner.h"
#include "tests/support/samples.h"

#include <QDirIterator>
#include <QProcess>
#include <QRegularExpression>
#include <QTemporaryDir>

using namespace lightsout::test;

class TestManual : public QObject {
    Q_OBJECT

private slots:
    void pages_data() {
        QTest::addColumn<QString>("page");
        QStringList pages{"README.md", "core/README.md", "ui/README.md", "tests/README.md"};
        for (const QString& name : QDir(SOURCE_DIR "/resources/manual").entryList({"*.md"}))
            pages << "resources/manual/" + name;
        for (const QString& page : pages)
            QTest::newRow(qPrintable(page)) << page;
    }

    /// Runs each "$ lightsout" line in a shell, and expects the lines under it in its output.
    void pages() {
        if (!isUnix)
            QSKIP("the examples are for a POSIX shell");
        QFETCH(QString, page);
        const QString text = sourceFile(page);
        QCOMPARE(text.left(2), "# ");
        const QTemporaryDir folder;
        writeTo(folder.filePath("portrait.svg"), sourceFile("resources/pictures/duke.svg"));
        for (const auto& example :
             QRegularExpression(R"(^\$ (.*lightsout .*)\n((?:[^$`\n].*\n|\n)*))",
                                QRegularExpression::MultilineOption)
                 .globalMatch(text)) {
            QProcess shell;
            shell.setWorkingDirectory(folder.path());
            shell.start("sh",
                        {"-c",
                         "program=$0; lightsout() { \"$program\" \"$@\"; }; " + example.captured(1),
                         PROGRAM});
            QVERIFY(shell.waitForFinished(patience.count()));
            const QString output = shell.readAllStandardOutput() + shell.readAllStandardError();
            QVERIFY2(shell.exitCode() == 0, qPrintable(example.captured(1) + '\n' + output));
            QVERIFY2(output.contains(example.captured(2).trimmed()),
                     qPrintable(example.captured(1) + '\n' + output));
        }
        for (const auto& link : QRegularExpression(R"(\]\(([^)#]+))").globalMatch(text))
            QVERIFY2(QFileInfo(SOURCE_DIR "/" + page).dir().exists(link.captured(1)),
                     qPrintable(link.captured(1)));
    }

    void everyOptionIsDocumented() {
        const QString manual =
            sourceFile("resources/manual/commands.md") + sourceFile("resources/manual/rules.md");
        const QString manPage = sourceFile("resources/linux/lightsout.6").replace("\\-", "-");
        for (const char* command : {"--help", "solve --help", "generate --help", "analyze --help",
                                    "explain --help", "design --help", "render --help"}) {
            const Run help(command);
            QCOMPARE(help.status, 0);
            QVERIFY(help.out.contains("--size"));
            for (const auto& option :
                 QRegularExpression("--[a-z-]+").globalMatch(QString(help.out))) {
                QVERIFY2(manual.contains(option.captured()), qPrintable(option.captured()));
                QVERIFY2(manPage.contains(option.captured()), qPrintable(option.captured()));
            }
        }
        QVERIFY(Run("--help").out.contains("--puzzle"));
        QVERIFY(Run("--version").out.startsWith("lightsout 2."));
    }
};

REGISTER_TEST(TestManual, QCoreApplication)
#include "test_manual.moc"
