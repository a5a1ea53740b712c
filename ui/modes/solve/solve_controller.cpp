#include "ui/modes/solve/solve_controller.h"

#include "core/formats/puzzle_file.h"
#include "ui/services/wording.h"

namespace lightsout {
namespace {

constexpr double searchWork = 2e9;

} // namespace

SolveController::SolveController(Context& context, QObject* owner)
    : QObject(owner), store_(
                          Store::dataPath("solve.json"),
                          [](const QJsonObject& json) {
                              return static_cast<bool>(packFromJson(json["pack"].toObject()));
                          },
                          context.notices) {
    Board done;
    if (const std::optional<QJsonObject> json = store_.load()) {
        done = Board::fromRows(json->value("done").toString().toStdString()).value_or(Board());
        history_ = Draft(*packFromJson(json->value("pack").toObject()));
        if (json->value("any_color").toBool())
            chosenAim_ = Aim::OneColor;
    }
    connect(&search_, &Background::gaveUp, this, &SolveController::changed);
    examine(done);
}

SolveController::Aim SolveController::aim() const {
    const Goal goal = history_.puzzle().goal();
    return chosenAim_.value_or(goal == Goal::AllOff  ? Aim::AllOff
                               : goal == Goal::Match ? Aim::Painted
                                                     : Aim::AllOn);
}

Puzzle SolveController::puzzle() const {
    Puzzle puzzle = history_.puzzle();
    if (answer_)
        puzzle.target = answer_->target;
    return puzzle;
}

const Solution* SolveController::solution() const {
    return answer_ && answer_->diagnosis.solution ? &*answer_->diagnosis.solution : nullptr;
}

void SolveController::setPuzzle(const Puzzle& puzzle) {
    if (puzzle.target != history_.puzzle().target && puzzle.rules == rules() &&
        chosenAim_ == Aim::OneColor)
        chosenAim_.reset();
    history_.edit({puzzle.rules, puzzle.start, puzzle.target});
    examine();
}

void SolveController::setBoard(const Board& board) {
    setPuzzle({rules(), board, history_.puzzle().target});
}

void SolveController::setTarget(const Board& target) {
    setPuzzle({rules(), history_.puzzle().start, target});
}

void SolveController::setAim(Aim aim) {
    const bool uniform = aim == Aim::AllOff || aim == Aim::AllOn;
    chosenAim_ = uniform ? std::nullopt : std::optional(aim);
    setTarget(!uniform             ? history_.puzzle().target
              : aim == Aim::AllOff ? rules().blank()
                                   : rules().allOn());
}

void SolveController::undo() {
    history_.undo();
    examine();
}

void SolveController::redo() {
    history_.redo();
    examine();
}

Board SolveController::board() const {
    return solution() ? rules().afterPresses(history_.puzzle().start, done_)
                      : history_.puzzle().start;
}

Board SolveController::pressesLeft() const {
    return solution() ? difference(done_, solution()->presses, rules().colors()) : rules().blank();
}

void SolveController::tick(int tile, bool done) {
    if (solution())
        done_.set(tile, done ? solution()->presses[tile] : 0);
    keep();
}

void SolveController::untickAll() {
    done_ = rules().blank();
    keep();
}

QString SolveController::asText() const {
    QStringList text{tr("Board as read: %1").arg(rulesText(rules()))};
    for (int row = 0; row < rules().size().height; ++row)
        text << QString::fromStdString(history_.puzzle().start.rowText(row));
    if (answer_)
        text << "" << (solution() ? solutionText(*solution()) : tr("There is no solution."));
    if (solution())
        for (const int tile : solution()->presses.nonZeroTiles())
            text << stepText(solution()->presses, tile);
    return text.join('\n') + '\n';
}

void SolveController::examine(const Board& done) {
    answer_.reset();
    done_ =
        done.size() == rules().size() && done.highest() < rules().colors() ? done : rules().blank();
    search_.run(
        [asked = history_.puzzle(), anyColor = aim() == Aim::OneColor](Workbench& bench) {
            Puzzle puzzle = asked;
            Solver& solver = bench.solver(puzzle.rules);
            EasiestColor color;
            if (anyColor) {
                color = easiestColor(solver, puzzle.start,
                                     bench.limits(searchWork / puzzle.rules.colors()));
                puzzle.target = puzzle.rules.filled(color.value);
            }
            Answer answer{
                puzzle.target, diagnose(solver, puzzle.change(), bench.limits(searchWork)), {}};
            if (answer.diagnosis.solution)
                answer.diagnosis.solution->shortest &= color.proven;
            else
                answer.presets = presetsThatSolve(puzzle);
            return answer;
        },
        [this](const Answer& answer) {
            answer_ = answer;
            for (const int tile :
                 done_.nonZeroTiles()) // ticks from the last run, on another solution
                if (!solution() || solution()->presses[tile] != done_[tile])
                    done_ = rules().blank();
            emit answered();
            emit changed();
        });
    keep();
}

void SolveController::keep() {
    store_.saveSoon([this](const auto& /*onDisk*/) {
        return QJsonObject{{"pack", packToJson(history_.pack())},
                           {"any_color", aim() == Aim::OneColor},
                           {"done", QString::fromStdString(done_.text())}};
    });
    emit changed();
}

} // namespace lightsout
