#include "ui/modes/design/draft_details.h"

#include "core/board/limits.h"
#include "core/formats/characters.h"
#include "ui/modes/design/text_fields.h"
#include "ui/words/wording.h"

#include <QLineEdit>
#include <QPlainTextEdit>
#include <QValidator>

namespace lightsout {
DraftDetails::DraftDetails(Context& context, DesignController& design)
    : notices_(context.notices), design_(design), title_(makeTitleField(tr("Title"))),
      author_(makeTitleField(tr("Author"))),
      story_(makePassageField(tr("A story, shown before play"))),
      message_(makePassageField(tr("A message for the winner"))) {
    setLayout(column({new Fold(tr("Title, story and message"), makeWords())}));
}

QWidget* DraftDetails::makeWords() {
    connect(title_, &QLineEdit::textEdited, this,
            [this](const QString& text) { setWords(&Caption::title, text, Draft::Merge::Title); });
    connect(author_, &QLineEdit::textEdited, this, [this](const QString& text) {
        setWords(&Caption::author, text, Draft::Merge::Author);
    });
    for (const auto& [field, words, merge] :
         {std::tuple{story_, &Caption::story, Draft::Merge::Story},
          {message_, &Caption::message, Draft::Merge::Message}})
        connect(field, &QPlainTextEdit::textChanged, this,
                [this, field = field, words = words, merge = merge] {
                    setWords(words, textThatFits(*field, notices_), merge);
                });
    return boxed(column({title_, author_, story_, message_}));
}

void DraftDetails::setWords(std::string Caption::* field, const QString& text, Draft::Merge merge) {
    Puzzle puzzle = design_.puzzle();
    puzzle.caption.*field = text.toStdString();
    design_.edit(puzzle, merge);
}

void DraftDetails::refresh() {
    const Caption& caption = design_.puzzle().caption;
    title_->setPlaceholderText(design_.puzzle().picture.isEmpty() && !design_.puzzle().hidesGoal()
                                   ? tr("Title")
                                   : tr("Title, shown on winning"));
    showText(title_, caption.title);
    showText(author_, caption.author);
    showText(story_, caption.story);
    showText(message_, caption.message);
}

} // namespace lightsout
