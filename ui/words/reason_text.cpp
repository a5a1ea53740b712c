#include "ui/words/reason_text.h"

#include "ui/words/wording.h"

#include <algorithm>

namespace lightsout {
namespace {

QString oneLampText(bool isWrong) {
    return isWrong ? Text::tr("%1 is wrong, and only one open tile can still flip it. So that tile "
                              "must be pressed.")
                   : Text::tr("%1 is right, and only one open tile can still flip it. So that tile "
                              "must be left alone.");
}

QString twoLampsText(int wrong) {
    const QString shared = Text::tr("Every open tile that flips %1 or %2 flips both, except one.");
    if (wrong == 1)
        return shared + ' ' +
               Text::tr("One lamp is wrong and one right. Flipping both never mends that, so the "
                        "exception must be pressed.");
    return shared + ' ' + (wrong == 0 ? Text::tr("Both are right.") : Text::tr("Both are wrong.")) +
           ' ' +
           Text::tr("The exception would put them out of step for good, so it must be left alone.");
}

QString threeLampsText(int wrong) {
    const QStringList counts{Text::tr("No lamp is wrong"), Text::tr("One lamp is wrong"),
                             Text::tr("Two lamps are wrong"), Text::tr("All three are wrong")};
    return Text::tr(
               "Every open tile that flips %1, %2 or %3 flips exactly two of them, except one.") +
           ' ' + counts[wrong] +
           (wrong % 2 == 1 ? Text::tr(", and flipping in pairs keeps that number odd. So the "
                                      "exception must be pressed.")
                           : Text::tr(". The exception would make that number odd for good, so it "
                                      "must be left alone."));
}

QString colorsText(const Step& step) {
    const QString verdict = step.presses == 0
                                ? Text::tr("It must be left alone.")
                                : Text::tr("It must be pressed %1.").arg(timesText(step.presses));
    if (step.depth() == 1)
        return Text::tr("Only one open tile still reaches %1.") + ' ' + verdict;
    return (step.depth() == 2
                ? Text::tr("Compare %1 with %2: all open tiles cancel out but one.")
                : Text::tr("Compare %1, %2 and %3: all open tiles cancel out but one.")) +
           ' ' + verdict;
}

} // namespace

QString reasonText(const Step& step, const QStringList& names, const std::vector<int>& needs,
                   int colors) {
    const int wrong = static_cast<int>(std::ranges::count(needs, 1));
    QString text = colors > 2          ? colorsText(step)
                   : step.depth() == 1 ? oneLampText(wrong == 1)
                   : step.depth() == 2 ? twoLampsText(wrong)
                                       : threeLampsText(wrong);
    for (const QString& name : names)
        text = text.arg(name);
    return text;
}

QString timesText(int count) {
    return count == 1   ? Text::tr("once")
           : count == 2 ? Text::tr("twice")
                        : Text::tr("%n times", nullptr, count);
}

} // namespace lightsout
