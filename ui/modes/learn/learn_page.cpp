#include "ui/modes/learn/learn_page.h"

#include "ui/modes/learn/chase_lesson.h"
#include "ui/modes/learn/derivation_lesson.h"
#include "ui/modes/learn/elimination_lesson.h"
#include "ui/modes/learn/forcing_lesson.h"
#include "ui/modes/learn/lesson_words.h"
#include "ui/modes/learn/map_lesson.h"
#include "ui/modes/learn/order_lesson.h"
#include "ui/modes/learn/quiet_lesson.h"
#include "ui/modes/learn/single_lesson.h"
#include "ui/words/rules_words.h"

namespace lightsout {

namespace {

Lesson* makeLesson(Topic topic, const Look& look) {
    switch (topic) {
    case Topic::Order:
        return new OrderLesson(look);
    case Topic::Forced:
        return new ForcingLesson(look);
    case Topic::Chase:
        return new ChaseLesson(look);
    case Topic::Elimination:
        return new EliminationLesson(look);
    case Topic::Quiet:
        return new QuietLesson(look);
    case Topic::Single:
        return new SingleLesson(look);
    case Topic::Map:
        return new MapLesson(look);
    default:
        return new DerivationLesson(look, topic);
    }
}

} // namespace

LearnPage::LearnPage(Context& context, LearnController& learn)
    : context_(context), learn_(learn), taskStage_(new TaskStage(context.look)),
      rules_(new RulesEditor(context.look, &context.settings)),
      otherRules_(new Fold(tr("Other rules"), rules_)) {
    for (const Topic topic : storyTopics)
        chooser_->addItem({}, static_cast<int>(topic));
    for (const Topic topic : sideTopics)
        chooser_->addItem({}, static_cast<int>(topic));
    chooser_->setMaxVisibleItems(chooser_->count());
    addStage(taskStage_);
    task_->setMinimumHeight(lines(2.4)); // so that the stage stays put when the task is done
    objection_->setAlignment(Qt::AlignCenter);
    stageColumn_->addWidget(objectionBox_);
    arrange(column({{stageColumn_, 1},
                    boxed(row({back_, {task_, 1}, tryTask_, next_, goOn_}, 10), "card", 8)},
                   10),
            column({chooser_, notes_, nullptr, otherRules_}, 12));

    for (QPushButton* button : {back_, next_, goOn_})
        onClick(button, [this, places = button == back_ ? -1 : 1] {
            learn_.openLesson(*topicAfter(learn_.topic(), places));
            setFocus();
        });
    onClick(tryTask_, [this] {
        learn_.setAtTask(!learn_.isAtTask());
        setFocus();
    });
    connect(&context.book, &ProgressBook::changed, this, &LearnPage::refreshTasks);
    onClick(offer_, [this] { learn_.setRules(usualRulesOf(learn_.topic())); });
    connect(chooser_, &QComboBox::currentIndexChanged, this,
            [this] { learn_.openLesson(static_cast<Topic>(chooser_->currentData().toInt())); });
    connect(rules_, &RulesEditor::edited, &learn_, &LearnController::setRules);
    connect(&learn_, &LearnController::changed, this, &LearnPage::refresh);
    refresh();
    if (const std::any exercise = learn_.takeExercise(); exercise.has_value())
        chosenLesson()->setExercise(exercise);
}

LearnPage::~LearnPage() {
    for (const Lesson* stage : stages_)
        if (!stage->isHidden() && objectionBox_->isHidden())
            learn_.keepExercise(stage->exercise());
}

bool LearnPage::receive(const Source& source) {
    learn_.openLesson(Topic::Chase);
    learn_.bring(source.puzzle());
    if (learn_.study() && !objection()) // the board may be the one that the lesson had already
        chosenLesson()->begin(*learn_.study());
    return true;
}

Lesson* LearnPage::lessonOn(Topic topic) {
    Lesson*& lesson = lessons_[topic];
    if (!lesson)
        addStage(lesson = makeLesson(topic, context_.look));
    return lesson;
}

void LearnPage::addStage(Lesson* lesson) {
    stages_.push_back(lesson);
    lesson->seed(context_.random.next());
    connect(lesson, &Lesson::taskDone, &learn_, &LearnController::noteTaskDone);
    stageColumn_->addWidget(lesson);
    notes_->addWidget(lesson->notes());
    connect(lesson, &Lesson::playRequested, this,
            [this](const Rules& rules) { emit handOver(ModeId::Play, learn_.gameUnder(rules)); });
}

Lesson* LearnPage::chosenLesson() {
    return learn_.isAtTask() ? taskStage_ : lessonOn(learn_.topic());
}

std::optional<QString> LearnPage::objection() {
    if (learn_.rules().isOrdered())
        return tr("This lesson rests on presses that can be made in any order, and under these "
                  "rules they cannot.");
    return learn_.study() ? chosenLesson()->objection(*learn_.study()) : std::nullopt;
}

void LearnPage::refreshTasks() {
    const QSignalBlocker quiet(chooser_);
    for (int index = 0; index < chooser_->count(); ++index) {
        const auto topic = static_cast<Topic>(chooser_->itemData(index).toInt());
        const QString title = wordsOf(topic).title;
        const QString text = index < std::ssize(storyTopics)
                                 ? QString("%1. %2").arg(index + 1).arg(title)
                                 : tr("Further: %1").arg(title);
        chooser_->setItemText(index, learn_.isDone(topic) ? "✓ " + text : text);
        if (topic == learn_.topic())
            chooser_->setCurrentIndex(index);
    }
    const bool isDone = learn_.isDone(learn_.topic());
    const bool hasNext = topicAfter(learn_.topic(), 1).has_value();
    task_->setText(
        (isDone ? tr("✓ Done: %1") : tr("Your task: %1")).arg(wordsOf(learn_.topic()).task));
    back_->setEnabled(topicAfter(learn_.topic(), -1).has_value());
    next_->setVisible(hasNext && !isDone);
    goOn_->setVisible(hasNext && isDone);
    tryTask_->setVisible(BoardTask::of(learn_.topic()).has_value());
    tryTask_->setText(learn_.isAtTask() ? tr("Back to the lesson") : tr("Try the task"));
}

void LearnPage::refresh() {
    refreshTasks();
    taskStage_->setTopic(learn_.topic());
    otherRules_->setVisible(!learn_.isAtTask() && takesOtherRules(learn_.topic()));
    rules_->setRules(learn_.rules());
    Lesson* chosen = chosenLesson();
    const std::optional<QString> against = objection();
    const bool applies = learn_.study() && !against;
    const bool awaitedLesson = objectionBox_->hasFocus();
    if (applies && learn_.isAtTask())
        chosen->begin(*learn_.study());
    else if (applies)
        chosen->resume(*learn_.study());
    for (Lesson* lesson : stages_) {
        lesson->setVisible(applies && lesson == chosen);
        lesson->notes()->setVisible(applies && lesson == chosen);
    }
    setFocusProxy(applies ? static_cast<QWidget*>(chosen) : objectionBox_);
    if (awaitedLesson)
        setFocus();

    objectionBox_->setVisible(!applies);
    objection_->setText(against ? *against : tr("Working…"));
    offer_->setVisible(against.has_value());
    offer_->setText(tr("Use classic %1").arg(rulesText(usualRulesOf(learn_.topic()))));
}

} // namespace lightsout
