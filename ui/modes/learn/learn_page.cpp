#include "ui/modes/learn/learn_page.h"

#include "ui/modes/learn/chase_lesson.h"
#include "ui/modes/learn/elimination_lesson.h"
#include "ui/modes/learn/map_lesson.h"
#include "ui/modes/learn/order_lesson.h"
#include "ui/modes/learn/quiet_lesson.h"
#include "ui/modes/learn/single_lesson.h"
#include "ui/words/wording.h"

namespace lightsout {

LearnPage::LearnPage(Context& context)
    : context_(context), learn_(context, this), chooser_(makeComboBox(tr("Lesson"), {})),
      objectionBox_(boxed(
          column({nullptr, objection_, row({nullptr, offer_, nullptr}), nullptr}, 16), "", 30)),
      rules_(new RulesEditor(context.look, &context.settings)) {
    const Look& look = context.look;
    addLesson(tr("Order does not matter"), new OrderLesson(look));
    addLesson(tr("Chase the lights"), new ChaseLesson(look));
    addLesson(tr("Quiet patterns"), new QuietLesson(look));
    addLesson(tr("Every picture?"), new SingleLesson(look));
    addLesson(tr("Elimination"), new EliminationLesson(look));
    addLesson(tr("The map of sizes"), new MapLesson(look));
    chooser_->setCurrentIndex(std::clamp(learn_.lesson(), 0, chooser_->count() - 1));
    objection_->setAlignment(Qt::AlignCenter);
    stages_->addWidget(objectionBox_);
    arrange(stages_, column({row({{chooser_, 1}, next_}, 2), notes_, nullptr, rules_}, 12));

    onClick(next_, [this] { chooser_->setCurrentIndex(chooser_->currentIndex() + 1); });
    onClick(offer_, [this] { learn_.setRules(objection()->instead); });
    connect(chooser_, &QComboBox::currentIndexChanged, &learn_, &LearnController::openLesson);
    connect(rules_, &RulesEditor::edited, &learn_, &LearnController::setRules);
    connect(&learn_, &LearnController::changed, this, &LearnPage::refresh);
    refresh();
}

void LearnPage::addLesson(const QString& title, Lesson* lesson) {
    lessons_.push_back(lesson);
    lesson->seed(context_.random.next());
    chooser_->addItem(QString("%1. %2").arg(lessons_.size()).arg(title));
    stages_->addWidget(lesson);
    notes_->addWidget(lesson->notes());
    connect(lesson, &Lesson::playRequested, this,
            [this](const Rules& rules) { emit handOver(ModeId::Play, learn_.gameUnder(rules)); });
}

Lesson* LearnPage::chosenLesson() const {
    return lessons_[chooser_->currentIndex()];
}

std::optional<Lesson::Objection> LearnPage::objection() const {
    if (learn_.rules().isOrdered())
        return Lesson::Objection{tr("These lessons rest on presses that can be made in any order, "
                                    "and under these rules they cannot.")};
    return learn_.study() ? chosenLesson()->objection(*learn_.study()) : std::nullopt;
}

void LearnPage::refresh() {
    rules_->setRules(learn_.rules());
    Lesson* chosen = chosenLesson();
    const std::optional<Lesson::Objection> against = objection();
    const bool applies = learn_.study() && !against;
    const bool awaitedLesson = objectionBox_->hasFocus();
    if (applies)
        chosen->begin(*learn_.study());
    for (Lesson* lesson : lessons_) {
        lesson->setVisible(applies && lesson == chosen);
        lesson->notes()->setVisible(applies && lesson == chosen);
    }
    setFocusProxy(applies ? static_cast<QWidget*>(chosen) : objectionBox_);
    if (awaitedLesson)
        setFocus();
    next_->setEnabled(chosen != lessons_.back());

    objectionBox_->setVisible(!applies);
    objection_->setText(against ? against->why : tr("Working…"));
    offer_->setVisible(against.has_value());
    if (against)
        offer_->setText(tr("Use classic %1").arg(rulesText(against->instead)));
}

} // namespace lightsout
