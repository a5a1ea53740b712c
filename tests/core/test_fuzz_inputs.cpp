#include "tests/fuzz/targets.h"
#include "tests/support/program.h"
#include "tests/support/runner.h"

#include <QDir>

using namespace lightsout::test;

class TestFuzzInputs : public QObject {
    Q_OBJECT

private slots:
    void keptInputsAndEveryCutOfThem() {
        for (const auto& [name, target] : fuzzTargets()) {
            const QFileInfoList files =
                QDir(SOURCE_DIR "/tests/fuzz/inputs/" + name).entryInfoList(QDir::Files);
            QVERIFY2(!files.isEmpty(), name);
            for (const QFileInfo& file : files)
                for (QByteArray bytes = contentOf(file.filePath()); !bytes.isEmpty(); bytes.chop(1))
                    QVERIFY2(target(bytes), qPrintable(file.filePath()));
        }
    }
};

REGISTER_TEST(TestFuzzInputs, QCoreApplication)
#include "test_fuzz_inputs.moc"
