#pragma once

#include "core/copy/shot_game.h"

#include <set>

namespace lightsout {

/// What is known of a watched game's rules. They begin as a guess, which each press checks. If the
/// guess fails, they are learned anew, a tile at a time.
///
/// The screen shows colours, and the rules speak of values. With more than two colours, the order
/// in which a press steps through them has to be found first.
class WatchedRules {
public:
    explicit WatchedRules(Rules guess = {});

    /// While they are being learned, these are still the rules that failed.
    const Rules& rules() const { return rules_; }

    bool knowsOrder() const { return !values_.empty(); }
    /// Takes a change of colours for a press, in which each tile that changed went one step on.
    void learnOrder(const Board& before, const Board& after);
    /// valueOf() and valuesOf() need the order to be known.
    int valueOf(int color) const { return values_[color]; }
    Board valuesOf(Board colors) const;

    /// The presses that make a change of values: one tile, or two that were pressed in haste.
    /// Nullopt if the change is not as expected.
    std::optional<Board> pressesBehind(const Board& change) const;
    /// Notes that presses did what the rules say.
    void confirm(const Board& presses);
    bool isConfirmed(int tile) const { return confirmed_.contains(tile); }

    /// `suspect` is the tile that seemed to break the rules. It is asked for first, and if it keeps
    /// to them after all, nothing more is asked.
    void beginLearning(std::optional<int> suspect = {});
    void endLearning() { unseen_.clear(); }
    bool isLearning() const { return !unseen_.empty(); }
    /// Whether the rules were seen tile by tile, and not guessed.
    bool areLearned() const { return areLearned_; }
    int unseenCount() const { return static_cast<int>(unseen_.size()); }
    /// The tile whose press would teach most. The order must be unknown, or learning under way.
    int tileToTry(const Board& colors) const;
    void learn(int tile, const Board& change);

private:
    void finishLearning();

    Rules rules_;
    ColorKey order_;
    std::vector<int> values_; // by colour
    std::set<int> confirmed_;
    std::optional<int> suspect_;
    std::set<int> unseen_;
    std::map<int, Board> effects_; // of the tiles that have been seen
    bool areLearned_ = false;
};

} // namespace lightsout
