#include "ui/modes/sharing.h"

#include "core/formats/puzzle_file.h"
#include "core/formats/share_code.h"
#include "ui/intake/files.h"
#include "ui/look/controls.h"
#include "ui/words/wording.h"

#include <QClipboard>
#include <QFileDialog>
#include <QGuiApplication>
#include <QRegularExpression>

namespace lightsout {
namespace {

QString askPath(QWidget* parent, const std::string& title, const QString& kind,
                const QString& ending) {
    QString name = QString::fromStdString(title)
                       .replace(QRegularExpression(R"([^\p{L}\p{N}]+)"), " ")
                       .trimmed();
    QFileDialog dialog(parent, Text::tr("Save"), {}, QString("%1 (*.%2)").arg(kind, ending));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(ending);
    dialog.selectFile((name.isEmpty() ? Text::tr("puzzle") : name.left(60)) + '.' + ending);
    return dialog.exec() == QDialog::Accepted ? dialog.selectedFiles().value(0) : QString();
}

bool report(const std::optional<Error>& error, const QString& path, Notices& notices) {
    if (error)
        notices.refuse(*error);
    else
        notices.post({Text::tr("Saved “%1”.").arg(QFileInfo(path).fileName())});
    return !error;
}

} // namespace

bool copyShareCode(const Puzzle& puzzle, Notices& notices) {
    const Result<std::string> code = shareCode(puzzle);
    if (!code) {
        notices.refuse(code.error());
        return false;
    }
    QGuiApplication::clipboard()->setText(QString::fromStdString(*code));
    notices.post({Text::tr("Share code copied. Anyone can paste it into their game.")});
    return true;
}

void exportWithDialog(QWidget* parent, const PuzzleToExport& exported, Notices& notices) {
    QDialog dialog(parent);
    dialog.setWindowTitle(Text::tr("Export"));
    auto* format =
        new Segments({Text::tr("PNG image"), Text::tr("SVG drawing"), Text::tr("PDF sheet")});
    auto* subject = new Segments({Text::tr("Board"), Text::tr("Goal"), Text::tr("Solution")});
    subject->button(static_cast<int>(Subject::Solution))->setEnabled(exported.solution.has_value());
    if (exported.puzzle.start.isBlank()) // there would be nothing to see
        subject->setCurrent(static_cast<int>(Subject::Target));
    constexpr int pdf = 2;
    QObject::connect(format, &Segments::chosen, subject,
                     [=](int index) { subject->setEnabled(index != pdf); });
    QPushButton* accept =
        onClick(makeButton(Text::tr("Export…"), "save", "primary"), [&] { dialog.accept(); });
    dialog.setLayout(column(
        {format, subject,
         makeLabel(Text::tr("An image or a drawing shows one board. A sheet has the puzzle on one "
                            "page and its solution on the next."),
                   "quiet"),
         row({nullptr, onClick(makeButton(Text::tr("Cancel")), [&] { dialog.reject(); }), accept})},
        12));
    dialog.layout()->setContentsMargins(16, 16, 16, 16);
    accept->setDefault(true);
    if (dialog.exec() != QDialog::Accepted)
        return;
    const QString ending = QStringList{"png", "svg", "pdf"}.at(format->current());
    const QString path = askPath(parent, exported.puzzle.caption.title, ending.toUpper(), ending);
    if (!path.isEmpty())
        report(exportPuzzle(exported, static_cast<Subject>(subject->current()), path), path,
               notices);
}

QString askPuzzlePath(QWidget* parent, const Pack& pack) {
    return askPath(parent, pack.title.empty() ? pack.puzzles[0].caption.title : pack.title,
                   Text::tr("Lights Out puzzles"), "lightsout");
}

bool savePack(const Pack& pack, const QString& path, Notices& notices) {
    const QByteArray bytes = writePuzzleFile(pack);
    if (const std::optional<Error> tooLarge = checkJsonSize(bytes)) // it would not open again
        return report(tooLarge, path, notices);
    return report(writeFile(path, bytes), path, notices);
}

} // namespace lightsout
