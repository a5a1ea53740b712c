#include "ui/board/wiring_table.h"

#include "ui/paint/scene.h"
#include "ui/words/wiring_words.h"

namespace lightsout {
namespace {

constexpr int mostLines = 126;
constexpr int longestLine = 500;

} // namespace

WiringTable::WiringTable(bool isOpen)
    : fold_(new Fold(tr("What each press changes"), boxed(lines_, "card", 8), isOpen)) {
    setLayout(column({fold_}));
    hide();
}

void WiringTable::setRules(const Rules& rules, const Board& unseen) {
    if (rules == rules_ && unseen == unseen_)
        return;
    rules_ = rules;
    unseen_ = unseen;
    const std::vector<int> presses = pressesInTable(rules);
    QStringList lines;
    for (const int position :
         std::span(presses).first(std::min<std::size_t>(presses.size(), mostLines))) {
        const QString effect =
            valueIn(unseen, position) != 0 ? tr("not seen yet") : effectText(rules, position);
        lines << thingName(rules, position) + ": " +
                     (effect.size() > longestLine ? effect.left(longestLine) + "…" : effect);
    }
    if (std::ssize(presses) > mostLines)
        lines << tr("Point at any other tile to see its wires.");
    while (lines_->count() > lines.size())
        delete lines_->itemAt(lines_->count() - 1)->widget();
    while (lines_->count() < lines.size())
        lines_->addWidget(makeLabel());
    for (int index = 0; index < lines.size(); ++index)
        static_cast<QLabel*>(lines_->itemAt(index)->widget())->setText(lines[index]);
    setHidden(presses.empty());
}

} // namespace lightsout
