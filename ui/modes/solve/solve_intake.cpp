#include "ui/modes/solve/solve_intake.h"

#include "core/board/limits.h"
#include "core/edit/drawing.h"
#include "core/edit/rule_edits.h"
#include "ui/intake/images.h"
#include "ui/words/error_text.h"
#include "ui/words/rules_words.h"

namespace lightsout {

bool SolveIntake::take(const Incoming& incoming) {
    Choices choices = incoming.choices.value_or(Choices());
    choices.mayGuess = true;
    if (!incoming.choices)
        choices.preset.spec = solve_.copied().setUp.rules.spec();
    if (incoming.image.isNull())
        return readText(incoming.bytes, choices);

    return startAfresh([&](CopiedBoard& copied) {
        if (const Result<Pack> blank = puzzlesOf({}, choices); blank && incoming.choices)
            copied.setUp = blank->puzzles[0];
        copied.takeImage(incoming.image);
    });
}

bool SolveIntake::takeWhole(const Puzzle& puzzle) {
    return load({.puzzles = {puzzle}}, 0, {.isWhole = true});
}

void SolveIntake::clear() {
    load({.puzzles = {{solve_.copied().setUp.rules}}}, 0, {});
}

bool SolveIntake::readText(const QByteArray& bytes, const Choices& choices) {
    const Result<Input> input = readInput(bytes, choices);
    // The grid in force may be that of the last game.
    if (const Choices square{.rules = {.colors = choices.colors()}, .mayGuess = true};
        !input && input.error().fault == Fault::RowsFitNoGrid && readInput(bytes, square)) {
        notices_.post({errorText(input.error()), false, tr("Read it as a square board"),
                       [=, this] { readText(bytes, square); }, true});
        return true;
    }
    if (!input && isQuestion(input.error().fault)) {
        ask(input.error(), bytes, choices);
        return true;
    }
    Result<Pack> pack = input ? puzzlesOf(*input, choices) : input.error();
    // The holes or links in force may have been made for another size.
    if (input && !pack && pack.error().fault == Fault::CannotResize)
        pack = puzzlesOf(*input, {.rules = {.colors = choices.colors(), .grid = choices.grid()}});
    pack = showable(std::move(pack));
    if (!pack) {
        notices_.refuse(pack.error());
        return false;
    }
    const bool namesGoal = input->boards.empty() || !input->targets.empty() || choices.goal ||
                           choices.target || choices.preset.goal != Goal::AllOff;
    const bool isTaken = load(*pack, 0, {namesGoal, input->guessedOn});
    if (isTaken && input->doubt)
        ask(*input->doubt, bytes, choices);
    return isTaken;
}

void SolveIntake::ask(const Error& question, const QByteArray& bytes, Choices choices) {
    QString answer;
    if (question.fault == Fault::ValueNeedsColors) {
        const int value = parseNumber(question.details[1]).value_or(limits::mostColors);
        if (value >= limits::mostColors)
            return notices_.refuse(question);
        choices.rules.colors = value + 1;
        answer = tr("Use %n colours", nullptr, value + 1);
    } else if (question.fault == Fault::RowsOfOtherGrid) {
        choices.rules.set("grid", question.details.front());
        choices.preset.spec = withGrid({}, *choices.rules.grid); // it is another game than the last
        answer = tr("Read as: %1").arg(gridTitle(*choices.rules.grid));
    } else if (const Result<Size> size = parseSize(question.details.back())) {
        choices.rules.size = *size;
        answer = tr("Read as %1").arg(sizeText(*size));
    }
    notices_.post(
        {errorText(question), false, answer, [=, this] { readText(bytes, choices); }, true});
}

bool SolveIntake::load(const Pack& pack, int index, const Reading& reading) {
    const Puzzle& puzzle = pack.puzzles[index];
    const bool isTaken = startAfresh([&](CopiedBoard& copied) {
        if (reading.isWhole)
            copied.takeWhole(puzzle);
        else
            copied.takeBoard(puzzle.rules, puzzle.start);
        copied.guessedOn = reading.guessedOn;
    });
    if (const int count = static_cast<int>(pack.puzzles.size()); isTaken && count > 1)
        notices_.post({tr("This is board %1 of %2.").arg(index + 1).arg(count), false,
                       tr("Next board"), [=, this] { load(pack, (index + 1) % count, reading); },
                       true});
    return isTaken;
}

/// Takes a new board, and offers the last one's rules, since both may come from one game.
bool SolveIntake::startAfresh(const std::function<void(CopiedBoard&)>& take) {
    const CopiedBoard last = solve_.copied();
    notices_.moveOn();
    if (!solve_.change(take))
        return false;
    solve_.setView(SolveController::View::Screenshot); // if there is one

    const CopiedBoard& now = solve_.copied();
    const Rules left = last.puzzle.rules;
    const bool wentBack = left != last.setUp.rules && now.puzzle.rules == now.setUp.rules;
    const bool couldFit = now.screenshot || !left.check(now.puzzle.start);
    if (wentBack && couldFit && left != now.puzzle.rules)
        notices_.post(
            {tr("The last board’s own rules were not kept."), false, tr("Use them"),
             [this, left] { solve_.change([&](CopiedBoard& copied) { copied.setRules(left); }); }});
    return true;
}

} // namespace lightsout
