#include "core/copy/search_plan.h"

#include <algorithm>

namespace lightsout {
namespace {

constexpr WorkAllowance::Seconds pauseInAFilm{20};
constexpr WorkAllowance::Seconds leastLeftForPieces{3};
constexpr std::size_t scenesRemembered = 4;
constexpr int piecesAtATime = 3;
constexpr int leastPixelsOfAScene = 8; // more than a clock or a caret changes

} // namespace

void WorkAllowance::pass(Seconds time, Seconds work) {
    age_ += time;
    left_ = std::min(mostSaved_, left_ + shareOfACore * time - work);
}

SearchPlan::Search SearchPlan::next(const Pixels& sketch, int pieceCount,
                                    const WorkAllowance& allowance) {
    if (sketch.size != previous_.size)
        searched_.clear();
    const bool isNew = searched_.empty() || isNewScene(sketch);
    previous_ = sketch;
    Search search;
    if (allowance.left().count() <= 0)
        return search;
    piecesLeft_ = isNew ? pieceCount : std::min(piecesLeft_, pieceCount);
    search.takesWhole = isNew || (sketch.argb != searched_.back().argb &&
                                  allowance.age() - searchedAt_ >= pauseInAFilm);
    if (search.takesWhole) {
        searched_.push_back(sketch);
        if (searched_.size() > scenesRemembered)
            searched_.pop_front();
        searchedAt_ = allowance.age();
    }
    const int count = allowance.left() > leastLeftForPieces ? piecesAtATime : 0;
    for (; piecesLeft_ > 0 && std::ssize(search.pieces) < count; --piecesLeft_)
        search.pieces.push_back(nextPiece_++ % pieceCount);
    return search;
}

std::size_t placeAfter(const BoardPlace& own, const std::vector<BoardPlace>& others) {
    const auto turnOf = [&](const BoardPlace& place) { return std::pair(place < own, place); };
    return std::ranges::min_element(others, {}, turnOf) - others.begin();
}

bool SearchPlan::isNewScene(const Pixels& sketch) const {
    return std::ranges::all_of(searched_, [&](const Pixels& searched) {
        int settled = 0;
        for (std::size_t index = 0; index < sketch.argb.size(); ++index)
            if (sketch.argb[index] == previous_.argb[index] &&
                sketch.argb[index] != searched.argb[index])
                ++settled;
        return settled >= leastPixelsOfAScene;
    });
}

} // namespace lightsout
