#include "ui/modes/learn/learn_page.h"

#include "ui/modes/learn/chase_lesson.h"
#include "ui/modes/learn/elimination_lesson.h"
#include "ui/modes/learn/map_lesson.h"
#include "ui/modes/learn/order_lesson.h"
#include "ui/modes/learn/quiet_lesson.h"
#include "ui/modes/learn/single_lesson.h"
#include "ui/services/wording.h"

namespace lightsout {

LearnPage::LearnPage(Context& context)
    : settings_(context.settings), chooser_(makeComboBox(tr("Lesson"), {})),
      objectionBox_(boxed(
          column({nullptr, objection_, row({nullptr, offer_, nullptr}), nullptr}, 16), "", 30)),
      rules_(new RulesEditor(context.look, true)) {
    const Look& look = context.look;
    addLesson(tr("Order does not matter"), new OrderLesson(look));
    addLesson(tr("Chase the lights"), new ChaseLesson(look));
    addLesson(tr("Quiet patterns"), new QuietLesson(look));
    addLesson(tr("Every picture?"), new SingleLesson(look));
    addLesson(tr("Elimination"), new EliminationLesson(look));
    addLesson(tr("The map of sizes"), new MapLesson(look));
    chooser_->setCurrentIndex(
        std::clamp(settings_.get(Settings::lesson), 0, chooser_->count() - 1));
    objection_->setAlignment(Qt::AlignCenter);
    stages_->addWidget(objectionBox_);
    arrange(stages_, column({row({{chooser_, 1}, next_}, 2), notes_, nullptr, rules_}, 12));

    onClick(next_, [this] { chooser_->setCurrentIndex(chooser_->currentIndex() + 1); });
    onClick(offer_, [this] { setRules(offered_); });
    connect(chooser_, &QComboBox::currentIndexChanged, this, &LearnPage::showLesson);
    connect(rules_, &RulesEditor::edited, this, &LearnPage::setRules);
    setRules({});
    showLesson();
}

void LearnPage::addLesson(const QString& title, Lesson* lesson) {
    lessons_.push_back(lesson);
    chooser_->addItem(QString("%1. %2").arg(lessons_.size()).arg(title));
    stages_->addWidget(lesson);
    notes_->addWidget(lesson->notes());
    connect(lesson, &Lesson::playRequested, this, [this](const Rules& rules) {
        emit handOver(ModeId::Play,
                      Source::toDeal({.rules = rules, .difficulty = settings_.chosenDifficulty()}));
    });
}

void LearnPage::setRules(const Rules& rules) {
    rules_->setRules(rules);
    studying_.run(
        [rules](Workbench& bench) {
            Random random(7); // the same example each time, so that a lesson can be followed twice
            return Study::of(bench.solver(rules), random, bench.stop());
        },
        [this](const Study& study) {
            const bool isFirst = !study_;
            study_ = study;
            showLesson();
            if (isFirst && isVisible())
                setFocus();
        });
}

void LearnPage::showLesson() {
    settings_.set(Settings::lesson, chooser_->currentIndex());
    Lesson* chosen = lessons_[chooser_->currentIndex()];
    const std::optional<Lesson::Objection> objection =
        study_ ? chosen->objection(*study_) : std::nullopt;
    const bool applies = study_ && !objection;
    if (applies)
        chosen->begin(*study_);
    for (Lesson* lesson : lessons_) {
        lesson->setVisible(applies && lesson == chosen);
        lesson->notes()->setVisible(applies && lesson == chosen);
    }
    setFocusProxy(applies ? static_cast<QWidget*>(chosen) : chooser_);
    next_->setEnabled(chosen != lessons_.back());
    objectionBox_->setVisible(objection.has_value());
    if (objection) {
        offered_ = objection->instead;
        objection_->setText(objection->why);
        offer_->setText(tr("Use classic %1").arg(rulesText(offered_)));
    }
}

} // namespace lightsout
