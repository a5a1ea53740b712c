#pragma once

#include "core/picture/pixels.h"

#include <chrono>
#include <deque>

// When to search the screen for a board that is out of sight, and which of several to take.
//
// A search takes most of a second, and the other game needs the processor too. So a screen is
// searched when something new has come to rest on it, and only now and then while a film plays.

namespace lightsout {

/// The processor time that watching may use. Passing time earns it, and a few seconds can be saved.
class WorkAllowance {
public:
    using Seconds = std::chrono::duration<double>;
    static constexpr double shareOfACore = 0.035;

    void pass(Seconds time, Seconds work);
    /// A board whose look is known is found again with less work, so less is saved from here on.
    void noteBoardFound() { mostSaved_ = Seconds(5); }
    Seconds age() const { return age_; }
    Seconds left() const { return left_; }

private:
    Seconds age_{};
    Seconds mostSaved_{12};
    Seconds left_ = mostSaved_;
};

/// Says what to search next on one screen. The whole of it comes first. A board with all its tiles
/// alike is found only where it fills much of a picture, so smaller pieces follow, a few at a time.
/// That way a search in vain never holds up a better one for long.
class SearchPlan {
public:
    struct Search {
        bool takesWhole = false;
        std::vector<int> pieces{};
    };

    /// `sketch` is some thousands of the screen's pixels, evenly spread.
    Search next(const Pixels& sketch, int pieceCount, const WorkAllowance& allowance);

private:
    bool isNewScene(const Pixels& sketch) const;

    Pixels previous_;
    std::deque<Pixels> searched_; // the last few, so that something which blinks is new only once
    WorkAllowance::Seconds searchedAt_{};
    int piecesLeft_ = 0;
    int nextPiece_ = 0;
};

/// Where a board's first tile lies among the screens.
struct BoardPlace {
    int screen = 0;
    double x = 0;
    double y = 0;

    auto operator<=>(const BoardPlace&) const = default;
};

/// The index of the place that follows `own`, from left to right and then round again, so that
/// going on visits every board. `others` must not be empty.
std::size_t placeAfter(const BoardPlace& own, const std::vector<BoardPlace>& others);

} // namespace lightsout
