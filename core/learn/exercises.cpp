#include "core/learn/exercises.h"

#include "core/answer/guide.h"
#include "core/generate/generator.h"

#include <algorithm>

namespace lightsout {
namespace {

bool isSwap(const RowOperation& step) {
    return step.kind == RowOperation::Kind::Swap;
}

Board exampleBoard(const Study& study) {
    return scrambled(study.rules, study.rules.blank(), study.example);
}

void raiseTile(const Rules& rules, Board& board, int tile) {
    if (rules.isTile(tile))
        board.set(tile, (board[tile] + 1) % rules.colors());
}

} // namespace

bool OrderExercise::press(int tile) {
    if (!rules_.canPress(tile))
        return false;
    order_.push_back(tile);
    made_ = pressCount();
    return true;
}

void OrderExercise::shuffle(Random& random) {
    const std::vector<int> before = order_;
    random.shuffle(order_);
    if (order_ == before)
        std::ranges::rotate(order_, order_.begin() + 1);
    made_ = 0;
}

Board OrderExercise::standing() const {
    Board presses = rules_.blank();
    for (const int tile : std::span(order_).first(made_))
        raiseTile(rules_, presses, tile);
    return presses;
}

bool PressReplay::pressOne() {
    const std::optional<int> tile = firstPress(left_);
    if (tile) {
        left_.set(*tile, left_[*tile] - 1);
        rules_.press(board_, *tile);
    }
    return tile.has_value();
}

QuietExercise::QuietExercise(Study study, Part part)
    : study_(std::move(study)),
      part_(part == Part::Parities && study_.invariants.empty() ? Part::Patterns : part),
      start_(part_ == Part::Solutions ? exampleBoard(study_)
                                      : study_.brought.value_or(exampleBoard(study_))),
      taken_(study_.quietPatterns.size()), made_(study_.rules.blank()) {
    taken_[0] = part_ == Part::Patterns ? 1 : 0;
}

const std::vector<Board>& QuietExercise::listed() const {
    return part_ == Part::Parities ? study_.invariants : study_.quietPatterns;
}

void QuietExercise::takeAgain(int pattern) {
    taken_[pattern] = (taken_[pattern] + 1) % study_.rules.colors();
    rewind();
}

Board QuietExercise::presses() const {
    Board sum = part_ == Part::Solutions ? study_.example : study_.rules.blank();
    for (std::size_t pattern = 0; pattern < taken_.size(); ++pattern)
        for (int time = 0; time < taken_[pattern]; ++time)
            sum = added(sum, study_.quietPatterns[pattern], study_.rules.colors());
    return sum;
}

bool QuietExercise::pressOne() {
    const std::optional<int> tile = firstPress(pressesLeft());
    if (tile)
        raiseTile(study_.rules, made_, *tile);
    return tile.has_value();
}

void QuietExercise::paint(int tile) {
    raiseTile(study_.rules, start_, tile);
}

int QuietExercise::remainder(int invariant) const {
    return weightedSum(study_.invariants[invariant], start_, study_.rules.colors());
}

std::optional<int> QuietExercise::firstFailedTest() const {
    for (int invariant = 0; invariant < std::ssize(study_.invariants); ++invariant)
        if (remainder(invariant) != 0)
            return invariant;
    return std::nullopt;
}

EliminationExercise::EliminationExercise(const Study& study)
    : rules_(study.rules), board_(study.brought.value_or(exampleBoard(study))), trace_(traced()) {}

void EliminationExercise::paint(int tile) {
    raiseTile(rules_, board_, tile);
    trace_ = traced();
    solution_ = 0;
    goTo(step_);
}

void EliminationExercise::goTo(int step) {
    step_ = std::clamp(step, 0, lastStep());
}

bool EliminationExercise::operate(RowOperation operation) {
    if (operation.factor % rules_.colors() == 0 ||
        (operation.kind != RowOperation::Kind::Scale && operation.row == operation.other))
        return false;
    operation.column = chosenByHand;
    trace_.branch(step_++, operation);
    // A drag can only add, so once just the order of the rows is left, that is done for the
    // learner.
    if (std::all_of(trace_.steps().begin() + step_, trace_.steps().end(), isSwap))
        step_ = lastStep();
    return true;
}

bool EliminationExercise::isReducedByHand() const {
    const auto isByHand = [](const RowOperation& step) { return step.column == chosenByHand; };
    return hasEnded() && std::ranges::any_of(trace_.steps(), isByHand) &&
           std::ranges::all_of(trace_.steps(), [&](const RowOperation& step) {
               return isByHand(step) || isSwap(step);
           });
}

EliminationTrace EliminationExercise::traced() const {
    return {rules_, difference(board_, rules_.blank(), rules_.colors())};
}

} // namespace lightsout
