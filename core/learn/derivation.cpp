#include "core/learn/derivation.h"

#include "core/board/presets.h"

#include <algorithm>

namespace lightsout {
namespace {

constexpr int pressesToSeeParity = 4;

Puzzle darkenedFrom(const char* lights, const char* locked = nullptr) {
    const Board start = *Board::fromRows(lights);
    return {*Rules::make(
                {.size = start.size(), .locked = locked ? Board::fromRows(locked) : std::nullopt}),
            start};
}

} // namespace

std::optional<Derivation> Derivation::of(Topic topic) {
    using enum Ask;
    switch (topic) {
    case Topic::Equations:
        return Derivation(
            topic, darkenedFrom("100/011"),
            {{Tiles, 0}, {Need, 0}, {Tiles, 1}, {Need, 1}, {Tiles, 2}, {Need, 2}, {Win}});
    case Topic::Adding: // the locks leave rows of two and of three ones, and none of one
        return Derivation(topic, darkenedFrom("101/000", "001/100"),
                          {{RowOfTwo}, {SumOfOne}, {Win}});
    case Topic::FreePress: // five in a row have just one quiet pattern
        return Derivation(topic, darkenedFrom("10110"),
                          {{Elimination}, {EveryChoice}, {Look}, {QuietPattern}});
    case Topic::Contradiction: // its two ends disagree about the middle tile
        return Derivation(topic, darkenedFrom("10100"),
                          {{Sum, 1, 0}, {Sum, 3, 4}, {Sum, 3, 1}, {SomePresses}});
    case Topic::Portrait:
        return Derivation(
            topic, withGoalOf({}, *presetNamed("dragon-age")),
            {{Elimination}, {Rank}, {FreePresses}, {Solutions}, {EveryChoice}, {Win}});
    default:
        return std::nullopt;
    }
}

Derivation::Derivation(Topic topic, Puzzle puzzle, std::vector<Stage> stages)
    : topic_(topic), puzzle_(std::move(puzzle)), stages_(std::move(stages)),
      trace_(puzzle_.rules, puzzle_.change()), picked_(puzzle_.rules.blank()),
      standing_(puzzle_.rules.blank()) {
    stages_.push_back({Ask::Nothing});
}

bool Derivation::clickTile(int tile) {
    switch (stage().ask) {
    case Ask::Tiles:
        return pickTile(tile);
    case Ask::EveryChoice:
        return flipFreePress(tile);
    case Ask::QuietPattern:
        return press(tile) && goOnIf(standing_ == quietPattern());
    case Ask::SomePresses:
        return press(tile) && goOnIf(pressCount_ == pressesToSeeParity);
    case Ask::Win:
        return press(tile) && goOnIf(puzzle_.isWonBy(board()));
    default:
        return false;
    }
}

bool Derivation::clickRow(int row) {
    if (stage().ask != Ask::RowOfTwo || trace_.equationOf(matrix(), row).presses.sum() != 2)
        return false;
    rowInHand_ = row;
    return goOnIf(true);
}

bool Derivation::addRow(int other, int row) {
    if (stage().ask == Ask::Sum && other == stage().row) // a sum is the same either way round
        std::swap(other, row);
    if (other == row)
        return false;
    const bool isAskedFor =
        stage().ask == Ask::Elimination ||
        (stage().ask == Ask::SumOfOne && sumOf(other, row).presses.sum() == 1) ||
        (stage().ask == Ask::Sum && row == stage().row && other == stage().other);
    if (!isAskedFor)
        return false;
    trace_.branch(step_++, {.row = row, .other = other});
    rowInHand_ = row;
    return goOnIf(stage().ask != Ask::Elimination || step_ == std::ssize(trace_.steps()));
}

bool Derivation::answer(int number) {
    const auto free = static_cast<int>(trace_.freeColumns().size());
    switch (stage().ask) {
    case Ask::Need:
        if (number != trace_.equationOf(trace_.after(0), stage().row).need)
            return false;
        picked_ = puzzle_.rules.blank();
        return goOnIf(true);
    case Ask::Rank:
        return number == trace_.rank() && goOnIf(true);
    case Ask::FreePresses:
        return number == free && goOnIf(true);
    case Ask::Solutions:
        return number == 1 << free && goOnIf(true);
    default:
        return false;
    }
}

bool Derivation::clearColumn() {
    if (stage().ask != Ask::Elimination)
        return false;
    const std::vector<RowOperation>& steps = trace_.steps();
    const int column = steps[step_].column;
    clearingSteps_.clear();
    while (step_ < std::ssize(steps) && steps[step_].column == column)
        clearingSteps_.push_back(steps[step_++]);
    rowInHand_.reset();
    return goOnIf(step_ == std::ssize(steps));
}

EliminationTrace::State Derivation::matrix() const {
    EliminationTrace::State state = trace_.after(step_);
    if (isWriting())
        for (int column = 0; const int tile : trace_.presses())
            state.rows[stage().row].set(column++, picked_[tile]);
    return state;
}

int Derivation::writtenRows() const {
    return isWriting() ? stage().row : puzzle_.rules.tileCount();
}

std::optional<int> Derivation::rowInHand() const {
    return isWriting() ? stage().row : rowInHand_;
}

std::optional<int> Derivation::columnInHand() const {
    if (stage().ask != Ask::Elimination || step_ == 0 || rowInHand_)
        return std::nullopt;
    return trace_.steps()[step_ - 1].column;
}

EliminationTrace::Equation Derivation::sumOf(int other, int row) const {
    EliminationTrace::State state = matrix();
    apply({.row = row, .other = other}, state.rows);
    apply({.row = row, .other = other}, state.sums);
    return trace_.equationOf(state, row);
}

std::vector<int> Derivation::knownFreeColumns() const {
    return hasReached(Ask::Solutions) || hasReached(Ask::EveryChoice) ? trace_.freeColumns()
                                                                      : std::vector<int>();
}

std::vector<int> Derivation::tickedRows() const {
    std::vector<int> rows;
    const EliminationTrace::State state = matrix();
    for (int row = 0; topic_ == Topic::Equations && !isWriting() && row < writtenRows(); ++row)
        if (const EliminationTrace::Equation equation = trace_.equationOf(state, row);
            weightedSum(equation.presses, standing_, 2) == equation.need)
            rows.push_back(row);
    return rows;
}

Board Derivation::pressesToMake() const {
    if (found_.empty() || isDone())
        return {};
    return added(stage().ask == Ask::QuietPattern ? quietPattern() : trace_.solution(choice_),
                 standing_, 2);
}

bool Derivation::hasReached(Ask ask) const {
    return std::ranges::count(std::span(stages_).first(stageIndex_ + 1), ask, &Stage::ask) > 0;
}

bool Derivation::pickTile(int tile) {
    const Board reaching = trace_.equationOf(trace_.after(0), stage().row).presses;
    if (reaching[tile] == 0)
        return false;
    picked_.set(tile, 1);
    return goOnIf(picked_ == reaching);
}

bool Derivation::flipFreePress(int tile) {
    const std::vector<int> free = trace_.freeColumns();
    const auto chosen =
        std::ranges::find(free, tile, [this](int column) { return trace_.presses()[column]; });
    if (chosen == free.end())
        return false;
    choice_ ^= 1 << (chosen - free.begin());
    noteSolution();
    return goOnIf(found_.size() == std::size_t{1} << free.size());
}

bool Derivation::press(int tile) {
    if (!puzzle_.rules.canPress(tile))
        return false;
    standing_.set(tile, 1 - standing_[tile]);
    ++pressCount_;
    return true;
}

void Derivation::noteSolution() {
    if (const Board solution = trace_.solution(choice_); std::ranges::count(found_, solution) == 0)
        found_.push_back(solution);
}

bool Derivation::goOnIf(bool isComplete) {
    stageIndex_ += isComplete ? 1 : 0;
    if (isComplete && stage().ask == Ask::EveryChoice) {
        rowInHand_.reset();
        noteSolution();
    }
    return true;
}

} // namespace lightsout
