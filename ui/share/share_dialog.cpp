#include "ui/share/share_dialog.h"

#include "core/formats/share_code.h"
#include "core/generate/hidden_drawing.h"
#include "ui/export/worksheets.h"
#include "ui/look/question.h"
#include "ui/share/sharing.h"
#include "ui/words/answer_words.h"
#include "ui/words/error_text.h"

#include <QSpinBox>

namespace lightsout {
namespace {

constexpr double workPerPuzzle = 5e9;

SolvedPack solveAll(const std::shared_ptr<const Pack>& pack, Workbench& bench) {
    return SolvedPack::of(*pack, bench.limits(workPerPuzzle));
}

} // namespace

ShareDialog::ShareDialog(const Look& look, Settings& settings, Notices& notices, Pack pack,
                         int index, QWidget* parent)
    : QDialog(parent), look_(look), notices_(notices),
      one_(std::make_shared<const Pack>(Pack{.puzzles = {withDrawingHidden(pack.puzzles[index])}})),
      all_(std::make_shared<const Pack>(withDrawingsHidden(std::move(pack)))),
      solving_(this, solveAll),
      scope_(new Segments(
          {tr("All %n puzzles", nullptr, static_cast<int>(all_->puzzles.size())), tr("This one")})),
      perPage_(makeSpinBox(tr("To a page"), 1, WorksheetOptions::mostPerPage)),
      perPageRow_(boxed(labelled(tr("To a page"), perPage_))) {
    setWindowTitle(tr("Share"));
    perPage_->setValue(WorksheetOptions().perPage);
    const int chosenPaper = settings.get(Settings::paper);
    paper_->setCurrent(chosenPaper < 0 ? static_cast<int>(localPaper()) : std::min(chosenPaper, 1));
    if (const Puzzle& puzzle = one_->puzzles[0]; puzzle.start.isBlank() &&
                                                 puzzle.picture.isEmpty() &&
                                                 !puzzle.hidesGoal()) // the start shows nothing
        subject_->setCurrent(static_cast<int>(Subject::Target));
    QBoxLayout* ways = column(
        {makeWay(Way::WebPage, tr("Web page"), "phone",
                 tr("Anyone, on a phone or a computer. One file that plays offline.")),
         makeWay(Way::File, tr("Puzzle file"), "file",
                 tr("People who have this game. They can edit it too.")),
         makeWay(Way::Code, tr("Share code"), "copy",
                 tr("People who have this game. It fits in a chat, but holds no photo.")),
         makeWay(Way::Paper, tr("Paper"), "print", tr("Anyone with a pencil. A PDF to print.")),
         makeWay(Way::Image, tr("Image"), "image", tr("Anyone, to look at.")), nullptr},
        10);
    onClick(give_, [this] {
        if (give())
            accept();
    });
    QWidget* side = makeSidePanel(ways);
    setRole(side, "");
    setLayout(
        row({side,
             {boxed(column({scope_,
                            row({perPageRow_, hasKey_, paper_, {subject_, 3}, {format_, 2}}, 14),
                            {preview_, 1},
                            warning_,
                            progress_,
                            row({nullptr, onClick(makeButton(tr("Cancel")), [this] { reject(); }),
                                 give_})},
                           10),
                    "", 16),
              1}},
            0));
    give_->setDefault(true);
    ways_.button(0)->setChecked(true);
    resize(parent->window()->size().boundedTo({lines(48), lines(35)}));

    connect(&solving_, &Background::changed, this, &ShareDialog::refresh);
    connect(&ways_, &QButtonGroup::idClicked, this, &ShareDialog::refresh);
    for (Segments* choice : {scope_, subject_, paper_})
        connect(choice, &Segments::chosen, this, &ShareDialog::refresh);
    connect(paper_, &Segments::chosen, this,
            [&settings](int paper) { settings.set(Settings::paper, paper); });
    connect(perPage_, &QSpinBox::valueChanged, this, &ShareDialog::refresh);
    refresh();
}

QLayout* ShareDialog::makeWay(Way way, const QString& name, const QString& iconName,
                              const QString& who) {
    QPushButton* button = makeButton(name, iconName, "choice");
    button->setCheckable(true);
    button->setAccessibleDescription(who);
    ways_.addButton(button, static_cast<int>(way));
    QLabel* line = makeLabel(who, "quiet");
    line->setContentsMargins(10, 0, 0, 0);
    return column({button, line}, 2);
}

const std::shared_ptr<const Pack>& ShareDialog::chosen() const {
    return all_->puzzles.size() == 1 || (takesPacks() && scope_->current() == 0) ? all_ : one_;
}

SolvedPack ShareDialog::chosenSoFar() const {
    const SolvedPack* solved = solving_.answerTo(chosen());
    return solved ? *solved : SolvedPack::unsolved(*chosen());
}

const Export* ShareDialog::exported() const {
    const QString image = format_->current() == 0 ? "png" : "svg";
    return exportFor(way() == Way::WebPage ? "html"
                     : way() == Way::Paper ? "pdf"
                     : way() == Way::Image ? image
                                           : "");
}

ExportOptions ShareDialog::options() const {
    return {static_cast<Subject>(subject_->current()), static_cast<Paper>(paper_->current()),
            hasKey_->isChecked(),
            chosen()->puzzles.size() > 1 ? std::optional(perPage_->value()) : std::nullopt};
}

QImage ShareDialog::preview() const {
    const SolvedPack pack = chosenSoFar();
    const Puzzle& first = pack.puzzles[0].puzzle;
    switch (way()) {
    case Way::WebPage:
        return phoneSketch(first, titleOf(pack));
    case Way::File:
        return fileSketch(first, titleOf(pack), look_.theme());
    case Way::Code: {
        const Result<std::string> code = shareCode(first);
        return code ? chatSketch(QString::fromStdString(*code), look_.theme()) : QImage();
    }
    case Way::Paper:
        return Sheet::firstPage(options().paper, pagesOf(pack, options()));
    case Way::Image:
        break;
    }
    return imageOf(sceneOf(pack.puzzles[0], options().subject));
}

void ShareDialog::refresh() {
    solving_.ask(chosen());
    const SolvedPack* solved = solving_.answerTo(chosen());
    scope_->setVisible(takesPacks() && all_->puzzles.size() > 1);
    perPageRow_->setVisible(way() == Way::Paper && chosen()->puzzles.size() > 1);
    hasKey_->setVisible(way() == Way::Paper);
    paper_->setVisible(way() == Way::Paper);
    subject_->setVisible(way() == Way::Image);
    format_->setVisible(way() == Way::Image);
    subject_->button(static_cast<int>(Subject::Solution))
        ->setEnabled(solved && solved->puzzles[0].solution());
    preview_->setImage(preview());
    progress_->refresh();

    const bool isRefused = way() == Way::Code && !shareCode(one_->puzzles[0]);
    const bool needsSolutions = exported() && exported()->needsSolutions;
    say(warning_, isRefused ? errorText(shareCode(one_->puzzles[0]).error())
                  : solved  ? firstFlawText(*solved)
                            : QString());
    give_->setText(way() == Way::Code ? tr("Copy") : tr("Save…"));
    give_->setEnabled(!isRefused && (solved || !needsSolutions));
}

bool ShareDialog::give() {
    if (const SolvedPack* solved = solving_.answerTo(chosen());
        solved && solved->firstFlawed() &&
        ask(this, tr("Share it anyway?"), firstFlawText(*solved), {tr("Share it anyway")}) != 0)
        return false;
    if (way() == Way::Code)
        return copyShareCode(one_->puzzles[0], notices_);
    if (const Export* kind = exported()) {
        const SolvedPack pack = chosenSoFar();
        const QString path =
            askPath(this, titleOf(pack).toStdString(), kind->ending.toUpper(), kind->ending);
        return !path.isEmpty() &&
               tellIfFailed(saveExport(kind->make(pack, options()), path, notices_));
    }
    const QString path = askPuzzlePath(this, *chosen());
    return !path.isEmpty() && tellIfFailed(savePack(*chosen(), path, notices_));
}

/// The dialog stays open with its choices, and covers the notice, so it repeats what went wrong.
bool ShareDialog::tellIfFailed(bool isSaved) {
    if (const Notice* refusal = notices_.current(); refusal && !isSaved)
        say(warning_, refusal->text);
    return isSaved;
}

} // namespace lightsout
