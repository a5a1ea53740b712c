// Grades levels, and finds candidates for new ones.
//
//   levels grade FILE...
//   levels find TECHNIQUE PAR SEED [KEY=VALUE...]
//
// The keys are those of the rule flags, and preset, target (on or same), logic (a depth, for locks)
// and wiring (deal). It prints a puzzle file of the best-looking candidates.

#include "core/formats/input.h"
#include "core/formats/puzzle_file.h"
#include "tests/levels/candidates.h"

#include <QCoreApplication>
#include <QFile>

using namespace lightsout;

namespace {

int fail(const QString& cause) {
    std::fprintf(stderr, "levels: %s\n", qPrintable(cause));
    return 2;
}

int grade(const QStringList& paths) {
    for (const QString& path : paths) {
        QFile file(path);
        const Result<Pack> pack =
            readPuzzleFile(file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray());
        if (!pack)
            return fail(path + " is not a puzzle file");
        std::fputs(test::gradeTable(*pack).c_str(), stdout);
    }
    return 0;
}

int find(const QStringList& arguments) {
    Choices choices;
    test::Wish wish{.technique = arguments[0].toStdString(), .par = arguments[1].toInt()};
    for (const QString& argument : arguments.mid(3)) {
        const std::string key = argument.section('=', 0, 0).toStdString();
        const std::string value = argument.section('=', 1).toStdString();
        if (key == "preset" && presetNamed(value))
            choices.preset = *presetNamed(value);
        else if (key == "target")
            choices.goal = value == "same" ? Goal::Same : Goal::AllOn;
        else if (key == "logic")
            wish.depth = std::clamp(parseNumber(value).value_or(1), 1, 3);
        else if (key == "wiring")
            wish.rewires = true;
        else if (std::ranges::count(ruleKeys(), key) == 0 || choices.rules.set(key, value))
            return fail("cannot use " + argument);
    }
    const Result<Pack> blank = puzzlesOf({}, choices);
    if (!blank)
        return fail("these rules contradict each other");
    Random random(arguments[2].toULongLong());
    const Pack found{.puzzles = test::findCandidates(blank->puzzles[0], wish, random)};
    if (found.puzzles.empty())
        return fail("none found");
    std::fputs(writePuzzleFile(found).constData(), stdout);
    return 0;
}

} // namespace

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    const QStringList arguments = QCoreApplication::arguments();
    if (arguments.value(1) == "grade")
        return grade(arguments.mid(2));
    if (arguments.value(1) == "find" && arguments.size() >= 5)
        return find(arguments.mid(2));
    return fail("give grade FILE..., or find TECHNIQUE PAR SEED [KEY=VALUE...]");
}
