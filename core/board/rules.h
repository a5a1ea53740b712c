#pragma once

#include "core/board/error.h"
#include "core/board/layout.h"
#include "core/board/pattern.h"

#include <memory>

namespace lightsout {

struct Wrap {
    bool x = false; // left meets right
    bool y = false; // top meets bottom

    bool any() const { return x || y; }
    bool operator==(const Wrap&) const = default;
};

/// Rules as someone asked for them, not yet checked. Code that must heed every rule unpacks all the
/// fields, so that a new one does not compile until it is handled there.
struct RuleSpec {
    Size size{5, 5};
    int colors = 2;
    Pattern pattern = plusPattern();
    Wrap wrap{};
    std::optional<Board> shape{};  // 1 is a tile, 0 a hole
    std::optional<Board> locked{}; // 1 is a tile that changes, but cannot be pressed

    bool operator==(const RuleSpec&) const = default;
};

/// Which tiles exist and what each press reaches. Always consistent, and cheap to copy.
class Rules {
public:
    /// The classic 5x5 board.
    Rules();
    static Result<Rules> make(RuleSpec spec);

    const RuleSpec& spec() const { return *spec_; }
    /// Of a Board under these rules. To place tiles, ask layout().
    Size size() const { return spec_->size; }
    Layout layout() const { return Layout(size()); }
    /// The rows and columns, for what works only on a square grid, such as chasing.
    Size grid() const { return layout().grid().value(); }
    int area() const { return size().area(); }
    int colors() const { return spec_->colors; }
    const Pattern& pattern() const { return spec_->pattern; }
    Wrap wrap() const { return spec_->wrap; }

    bool isTile(int position) const { return !spec_->shape || (*spec_->shape)[position] != 0; }
    bool isLocked(int position) const { return spec_->locked && (*spec_->locked)[position] != 0; }
    bool hasLocks() const { return spec_->locked.has_value(); }
    bool canPress(int position) const;
    int tileCount() const { return spec_->shape ? spec_->shape->sum() : area(); }
    int pressableCount() const;
    std::vector<int> pressableTiles() const;
    /// Every position that is not a hole.
    std::vector<int> tiles() const;

    /// Two colours and the plus pattern on a plain rectangle.
    bool isClassic() const;
    bool hasLinks() const { return std::holds_alternative<Links>(pattern()); }
    /// Whether some rule names tiles one by one, and so has no meaning at another size.
    bool isTiedToSize() const;
    /// Whether a press on a always reaches b exactly when a press on b reaches a.
    bool isSymmetric() const;
    bool fitsWindow() const;

    /// The distinct tiles that a press changes, in reading order.
    std::vector<int> reach(int tile) const;
    void reach(int tile, std::vector<int>& tiles) const;

    void press(Board& board, int tile, int times = 1) const;
    Board afterPresses(Board board, const Board& presses) const;

    Board blank() const { return Board(size()); }
    Board filled(int value) const;
    Board allOn() const { return filled(colors() - 1); }
    /// Why a board does not belong to these rules, if it does not.
    std::optional<Error> check(const Board& board) const;

    bool operator==(const Rules& other) const {
        return spec_ == other.spec_ || spec() == other.spec();
    }

private:
    explicit Rules(RuleSpec spec);

    std::shared_ptr<const RuleSpec> spec_;
};

} // namespace lightsout
