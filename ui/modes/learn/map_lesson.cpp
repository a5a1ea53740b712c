#include "ui/modes/learn/map_lesson.h"

#include "core/algebra/cancellation.h"
#include "core/learn/tasks.h"
#include "ui/modes/learn/lesson_words.h"
#include "ui/words/answer_words.h"
#include "ui/words/rules_words.h"

#include <QSpinBox>

namespace lightsout {

MapLesson::MapLesson(const Look& look) : map_(new SizeMap(look)) {
    arrange(map_,
            {makeLabel(tr("The nullity is the number of free presses. Where it is 0, every "
                          "board has exactly one solution. The brighter a cell, the fewer boards "
                          "can be solved, and the more solutions each has.")),
             makeLabel(tr("Widths run across and heights down. Click a cell to play that size.")),
             makeAnswerField()});
    connect(map_, &SizeMap::cursorMoved, this, &MapLesson::describeCursor);
    connect(map_, &SizeMap::chosen, this, [this](Size size) {
        RuleSpec spec = rules().spec();
        spec.size = size;
        if (const Result<Rules> sized = Rules::make(spec))
            emit playRequested(*sized);
    });
}

std::optional<QString> MapLesson::objection(const Study& study) const {
    if (study.rules.isTiedToSize())
        return tr(
            "Holes, locks and links belong to one size, so there are no other sizes to compare.");
    if (!study.rules.layout().grid())
        return tr("The map has a place for each width and height, so it needs a square grid.");
    if (!study.nullity)
        return tr("The nullity is defined for a prime number of colours, and %1 is not prime.")
            .arg(study.rules.colors());
    return std::nullopt;
}

void MapLesson::restart() {
    map_->clear(rules().grid());
    filling_.run(
        [this, rules = rules()](Workbench& bench) {
            for (int longest = 1; longest <= SizeMap::side; ++longest) { // small sizes first
                std::vector<std::pair<Size, int>> found;
                for (int other = 1; other <= longest; ++other) {
                    throwIfStopped(bench.stop());
                    for (const Size size : {Size{longest, other}, Size{other, longest}})
                        found.emplace_back(size, nullityAt(rules, size, bench.stop()));
                }
                bench.post([this, found] {
                    for (const auto& [size, nullity] : found)
                        map_->setValue(size, nullity);
                    describeCursor();
                });
            }
            return true;
        },
        [](bool /*done*/) {});
}

QLayout* MapLesson::makeAnswerField() {
    QSpinBox* side = makeSpinBox(tr("Side"), 1, SizeMap::side);
    side->setMinimumWidth(lines(5));
    QPushButton* check = onClick(makeButton(tr("Check")), [this, side] {
        const Size size{side->value(), side->value()};
        const bool isRight = isQuietestSquare(size.width, SizeMap::side);
        tell((isRight ? tr("Right: classic %1 has nullity %2, and no square here has more.") + ' ' +
                            wordsOf(Topic::Map).moral
                      : tr("Classic %1 has nullity %2, and another square has more. The squares "
                           "lie along the diagonal."))
                 .arg(sizeText(size))
                 .arg(nullityAt(Rules(), size)));
        if (isRight)
            emit taskDone();
    });
    return row({{makeLabel(tr("Task: n =")), 1}, side, check});
}

void MapLesson::describeCursor() {
    const Size size = map_->cursorSize();
    const std::optional<int> nullity = map_->value(size);
    if (!nullity)
        return tell(tr("%1 is still being worked out.").arg(sizeText(size)));
    HugeCount oneIn;
    oneIn.multiply(rules().colors(), *nullity);
    tell(tr("%1 has nullity %2.").arg(sizeText(size)).arg(*nullity) + '\n' + solvableText(oneIn));
}

} // namespace lightsout
