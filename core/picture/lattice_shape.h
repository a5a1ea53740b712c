#pragma once

#include "core/board/rules.h"
#include "core/picture/lattice.h"

namespace lightsout {

struct Overlay {
    RuleSpec spec;
    std::vector<Node> nodes; ///< the node of each cell
};

struct UprightLattice {
    Lattice lattice;          ///< its first axis points most nearly right, and its second down
    bool isHexagonal = false; ///< the second axis is a sixth of a turn from the first
};

UprightLattice upright(const Lattice& lattice);
Overlay squaresOver(NodeBox box);
/// The smallest hexagon or triangle that holds all the members.
std::optional<Overlay> hexagonsOver(const Lattice& lattice);

} // namespace lightsout
