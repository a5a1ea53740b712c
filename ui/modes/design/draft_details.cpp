#include "ui/modes/design/draft_details.h"

#include "core/board/limits.h"
#include "core/formats/characters.h"
#include "ui/words/wording.h"

#include <QLineEdit>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QValidator>

namespace lightsout {
namespace {

/// QLineEdit's own limit counts an emoji as two or more, and may cut one in half.
class TitleLength : public QValidator {
public:
    using QValidator::QValidator;

    /// What was just put in, before the caret, gives way to what was there.
    State validate(QString& text, int& caret) const override {
        if (cutToLength(text, limits::titleLength) == text)
            return Acceptable;
        const QString after = text.mid(caret);
        const QString before =
            cutToLength(text.left(caret), limits::titleLength - countCharacters(after));
        text = cutToLength(before + after, limits::titleLength);
        caret = static_cast<int>(before.size());
        return Acceptable;
    }
};

QLineEdit* makeField(const QString& name) {
    auto* field = new QLineEdit;
    field->setPlaceholderText(name);
    field->setAccessibleName(name);
    field->setValidator(new TitleLength(field));
    return field;
}

} // namespace

DraftDetails::DraftDetails(DesignController& design)
    : design_(design), title_(makeField(tr("Title"))), author_(makeField(tr("Author"))),
      message_(new QPlainTextEdit), packTitle_(makeField(tr("Name of the pack"))),
      puzzles_(new QListWidget) {
    setLayout(
        column({new Fold(tr("Start"), makeStart()), new Fold(tr("Title and message"), makeWords()),
                new Fold(tr("Pack"), makePack())},
               2));
}

QWidget* DraftDetails::makeStart() {
    QSpinBox* par = makeSpinBox(tr("Par"), 1, 9'999);
    par->setValue(7);
    QPushButton* blank = onClick(makeButton(tr("Blank")), [this] {
        Puzzle puzzle = design_.puzzle();
        puzzle.start = puzzle.rules.blank();
        design_.edit(puzzle);
    });
    QPushButton* paint = onClick(makeButton(tr("Paint it")),
                                 [this] { design_.setLayer(DesignController::Layer::Start); });
    QPushButton* scramble = onClick(makeButton(tr("Scramble to par")), [this, par] {
        par->interpretText();
        design_.scramble(par->value());
    });
    connect(anyColor_, &QCheckBox::clicked, this, [this](bool on) {
        const Puzzle& puzzle = design_.puzzle();
        design_.edit({puzzle.rules, puzzle.start, puzzle.rules.blank(), {}, puzzle.caption, on});
        design_.setLayer(on ? DesignController::Layer::Start : DesignController::Layer::Target);
    });
    return boxed(column({row({blank, paint}), row({{scramble, 1}, par}), anyColor_}));
}

QWidget* DraftDetails::makeWords() {
    message_->setPlaceholderText(tr("A message for the winner"));
    message_->setAccessibleName(message_->placeholderText());
    message_->setTabChangesFocus(true);
    message_->setFixedHeight(lines(4.5));
    connect(title_, &QLineEdit::textEdited, this,
            [this](const QString& text) { setWords(&Caption::title, text, Draft::Merge::Title); });
    connect(author_, &QLineEdit::textEdited, this, [this](const QString& text) {
        setWords(&Caption::author, text, Draft::Merge::Author);
    });
    connect(message_, &QPlainTextEdit::textChanged, this, [this] {
        setWords(&Caption::message, cutToLength(message_->toPlainText(), limits::messageLength),
                 Draft::Merge::Message);
    });
    return boxed(column({title_, author_, message_}));
}

QWidget* DraftDetails::makePack() {
    puzzles_->setAccessibleName(tr("Puzzles in the pack"));
    puzzles_->setFixedHeight(lines(7));
    puzzles_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    connect(puzzles_, &QListWidget::currentRowChanged, this, [this](int index) {
        design_.change([=](Draft& draft) { draft.select(std::max(0, index)); });
    });
    connect(packTitle_, &QLineEdit::textEdited, this, [this](const QString& text) {
        design_.change([&](Draft& draft) { draft.rename(text.toStdString()); });
    });
    onClick(add_, [this] {
        design_.setLayer(DesignController::Layer::Target);
        design_.change([](Draft& draft) {
            draft.add({.rules = draft.puzzle().rules,
                       .caption = {.author = draft.puzzle().caption.author}});
        });
    });
    onClick(remove_, [this] { design_.change(&Draft::remove); });
    const auto mover = [this](const QString& name, const QString& iconName, int step) {
        return onClick(makeIconButton(name, iconName), [this, step] {
            design_.change([=](Draft& draft) { draft.move(draft.index() + step); });
        });
    };
    return boxed(column({packTitle_, puzzles_,
                         row({add_, remove_, nullptr, mover(tr("Move up"), "up", -1),
                              mover(tr("Move down"), "down", 1)})}));
}

void DraftDetails::setWords(std::string Caption::* field, const QString& text, Draft::Merge merge) {
    Puzzle puzzle = design_.puzzle();
    puzzle.caption.*field = text.toStdString();
    design_.edit(puzzle, merge);
}

void DraftDetails::refresh() {
    const Draft& draft = design_.draft();
    const Caption& caption = draft.puzzle().caption;
    anyColor_->setChecked(draft.puzzle().anyColor);
    // Setting the same text again would move the caret.
    for (const auto& [field, text] : {std::pair{title_, &caption.title},
                                      {author_, &caption.author},
                                      {packTitle_, &draft.title()}})
        if (field->text().toStdString() != *text)
            field->setText(QString::fromStdString(*text));
    if (message_->toPlainText().toStdString() != caption.message) {
        const QSignalBlocker quiet(message_);
        message_->setPlainText(QString::fromStdString(caption.message));
        message_->moveCursor(QTextCursor::End);
    }

    const QSignalBlocker quiet(puzzles_);
    while (puzzles_->count() > draft.count())
        delete puzzles_->takeItem(draft.count());
    for (int index = 0; index < draft.count(); ++index) {
        const Puzzle& puzzle = draft.at(index);
        const QString name = puzzle.caption.title.empty()
                                 ? rulesText(puzzle.rules)
                                 : QString::fromStdString(puzzle.caption.title);
        (index < puzzles_->count() ? puzzles_->item(index) : new QListWidgetItem(puzzles_))
            ->setText(QString::number(index + 1) + ". " + name);
    }
    puzzles_->setCurrentRow(draft.index());
    add_->setEnabled(draft.count() < limits::puzzlesInPack);
    remove_->setEnabled(draft.count() > 1);
}

} // namespace lightsout
