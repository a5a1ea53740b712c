#pragma once

#include "core/board/rules.h"

namespace lightsout::test {

/// Finds what lamps force by trying every way to make the open presses that reach them.
class Forcing {
public:
    Forcing(Rules rules, Board needs);

    void decide(int tile, int presses);
    /// The one count for this tile with which all these lamps can come right, if there is just one.
    std::optional<int> forced(const std::vector<int>& lamps, int tile) const;
    /// That force any open tile; 0 if no three do.
    int fewestLamps() const;

private:
    std::map<int, int> allForcedBy(const std::vector<int>& lamps) const;

    Rules rules_;
    Board needs_;
    std::map<int, std::vector<int>> open_; // each open press, and what it reaches
};

} // namespace lightsout::test
