#include "ui/modes/solve/solve_controller.h"

#include "core/formats/saved_work.h"
#include "core/game/drawing.h"
#include "ui/words/wording.h"

namespace lightsout {
namespace {

constexpr double searchWork = 2e9;
constexpr std::size_t mostUndoSteps = 300;
constexpr std::size_t mostImages = 3;

SolveController::Answer answerFor(const SolveController::Asked& asked, Workbench& bench) {
    Puzzle puzzle{asked.question.rules, asked.question.start, asked.question.target};
    Solver& solver = bench.solver(puzzle.rules);
    EasiestColor color;
    if (asked.anyColor) {
        color =
            easiestColor(solver, puzzle.start, bench.limits(searchWork / puzzle.rules.colors()));
        puzzle.target = puzzle.rules.filled(color.value);
    }
    SolveController::Answer answer{
        puzzle.target, diagnose(solver, puzzle.change(), bench.limits(searchWork)), {}};
    if (answer.diagnosis.solution)
        answer.diagnosis.solution->shortest &= color.proven;
    else
        answer.presets = presetsThatSolve(puzzle);
    return answer;
}

qint64 imageKeyOf(const CopiedBoard& copied) {
    return copied.screenshot ? copied.screenshot->image.cacheKey() : 0;
}

/// Whether the user would see Undo do anything, on going back from one to the other.
bool differs(const CopiedBoard& first, const CopiedBoard& second) {
    return first.puzzle != second.puzzle || first.aim() != second.aim() ||
           first.isKnown() != second.isKnown() || imageKeyOf(first) != imageKeyOf(second);
}

} // namespace

SolveController::SolveController(Context& context, QObject* owner)
    : QObject(owner), notices_(context.notices), search_(this, answerFor),
      store_(Store::dataPath("solve.json"), context.notices, [this] { return snapshot(); }) {
    store_.load([this](const QJsonObject& json, PackKeeper& /*keeper*/) {
        const std::optional<SavedBoard> saved = boardFromJson(json);
        if (saved) {
            history_ = {{saved->puzzle, saved->setUp,
                         saved->anyColor ? std::optional(Aim::OneColor) : std::nullopt}};
            done_ = saved->done;
        }
        return saved.has_value();
    });
    if (rules().check(done_))
        done_ = rules().blank();
    connect(&search_, &Background::changed, this, &SolveController::takeAnswer);
    connect(&gridSearch_, &Background::changed, this, &SolveController::takeGrid);
    search_.ask(asked());
}

Puzzle SolveController::puzzle() const {
    Puzzle puzzle = copied().puzzle;
    if (answer())
        puzzle.target = answer()->target;
    return puzzle;
}

const Solution* SolveController::solution() const {
    const Answer* found = answer();
    return found && found->diagnosis.solution ? &*found->diagnosis.solution : nullptr;
}

bool SolveController::offers(View view) const {
    return view == View::Goal ? copied().aim() == Aim::Painted
                              : view == View::Board || copied().screenshot;
}

void SolveController::setView(View view) {
    view_ = offers(view) ? view : View::Board;
    emit changed();
}

void SolveController::paint(const Board& board, int tile) {
    change([&](CopiedBoard& copied) {
        if (view_ == View::Goal)
            copied.setTarget(board);
        else
            copied.setBoard(board, tile);
    });
}

void SolveController::useLikelySize() {
    if (const Result<Rules> sized =
            Rules::make(resized(rules().spec(), *missingGrid()->likelySize)))
        change([&](CopiedBoard& copied) { copied.setRules(*sized); });
}

void SolveController::change(const std::function<void(CopiedBoard&)>& edit) {
    CopiedBoard next = copied();
    edit(next);
    if (differs(next, copied())) {
        history_.resize(position_ + 1);
        history_.push_back(std::move(next));
        dropOldImages();
        if (history_.size() > mostUndoSteps + 1)
            history_.pop_front();
        position_ = static_cast<int>(history_.size()) - 1;
    } else {
        history_[position_] = std::move(next);
    }
    examine();
}

Board SolveController::board() const {
    return solution() ? rules().afterPresses(copied().puzzle.start, done_) : copied().puzzle.start;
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
        text << QString::fromStdString(copied().puzzle.start.rowText(row));
    if (answer())
        text << "" << (solution() ? solutionText(*solution()) : tr("There is no solution."));
    if (solution())
        for (const int tile : solution()->presses.nonZeroTiles())
            text << stepText(rules().layout(), solution()->presses, tile);
    return text.join('\n') + '\n';
}

std::optional<SolveController::Asked> SolveController::asked() const {
    if (!copied().isKnown())
        return std::nullopt;
    return Asked{Question::of(copied().puzzle), copied().aim() == Aim::OneColor};
}

std::optional<GridQuestion> SolveController::gridQuestion() const {
    if (copied().isKnown())
        return std::nullopt;
    return GridQuestion{copied().screenshot->image, rules()};
}

void SolveController::step(int direction) {
    position_ += direction;
    notices_.moveOn();
    examine();
}

/// Images are large, so the steps of older ones keep only the board that was read.
void SolveController::dropOldImages() {
    QSet<qint64> newer;
    for (auto index = std::ssize(history_) - 1; index >= 0; --index) {
        CopiedBoard& old = history_[index];
        if (old.screenshot && newer.size() < qsizetype{mostImages})
            newer.insert(imageKeyOf(old));
        if (!old.screenshot || newer.contains(imageKeyOf(old)))
            continue;
        if (old.isKnown())
            old.screenshot.reset();
        else
            history_.erase(history_.begin() + index);
    }
}

void SolveController::examine() {
    if (!offers(view_))
        view_ = View::Board;
    gridSearch_.ask(gridQuestion());
    if (search_.ask(asked()) || !copied().isKnown()) {
        done_ = rules().blank();
        emit answerChanged();
    }
    keep();
}

void SolveController::takeAnswer() {
    const auto isStepOfSolution = [this](int tile) {
        return solution() && solution()->presses[tile] == done_[tile];
    };
    // Ticks from the last run may have been on another solution.
    if (answer() && !std::ranges::all_of(done_.nonZeroTiles(), isStepOfSolution))
        done_ = rules().blank();
    emit answerChanged();
    emit changed();
}

/// The reading completes the step that brought the image or its rules.
void SolveController::takeGrid() {
    if (const GridAnswer* grid = gridSearch_.answerTo(gridQuestion()); grid && grid->corners)
        history_[position_].placeGrid(*grid->corners, Screenshot::Grid::Found);
    examine();
}

void SolveController::keep() {
    store_.saveSoon();
    emit changed();
}

StateFile::Writer SolveController::snapshot() const {
    const SavedBoard saved{copied().puzzle, copied().setUp, copied().aim() == Aim::OneColor, done_};
    return [saved](const auto& /*onDisk*/, PackKeeper& /*keeper*/) { return boardToJson(saved); };
}

} // namespace lightsout
