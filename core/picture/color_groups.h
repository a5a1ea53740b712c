#pragma once

#include "core/picture/tile_look.h"

/// Sorting tiles into the states of a game, with nothing known about it.
///
/// Each zone of the tiles is tried as it is, less the shadow or the glare that the gaps show, and
/// by hue alone, for each number of groups. The way that sets the groups furthest apart for their
/// spread is believed. Other clear ways serve as a second opinion.
namespace lightsout {

struct ColorGroups {
    std::vector<int> groupOf{}; ///< for each tile
    std::vector<double>
        strays{}; ///< for each: its distance from its group, over that from the next
    std::vector<int> runnersUp{}; ///< for each: that next group
    std::vector<Color> colors{};  ///< of each group, as seen
    double clarity = 0; ///< about 4 for one smear of colour, and above 10 when plain to see
    int huesWhenLit =
        0; ///< if there are two groups, of which the first is plain and the other any colour

    int count() const { return static_cast<int>(colors.size()); }
    /// Between the two groups that are least alike.
    double contrast() const;
    bool isInDoubt(int tile) const { return strays[tile] > 0.4; }
};

/// `expected` is the number of groups that is likeliest.
ColorGroups groupByColor(const std::vector<TileLook>& tiles, int expected);

} // namespace lightsout
