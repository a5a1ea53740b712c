#pragma once

#include "core/picture/lattice.h"

/// Where a board on a lattice ends.
namespace lightsout {

/// A well filled board has no empty line, so what lies beyond one is something else. Gives the well
/// filled parts, or if there is none, the whole.
std::vector<Lattice> splitAtEmptyLines(const Lattice& lattice);
/// Without outer lines that only happen to lie in step with the board, such as a row of buttons.
void trimStrays(Lattice& lattice, const Sampler& sampler);
/// The same on a lattice of hexagons, where strays are those that touch next to nothing.
void trimLoneHexagons(Lattice& lattice);
/// With cells and outer lines that look like the rest, though no blob was found there.
void addMissedTiles(Lattice& lattice, const Sampler& sampler);

struct Extent {
    NodeBox box;
    bool isSure = true;
};

/// Where unlit tiles look like what lies around the board, outer lines of them cannot be seen. Then
/// it takes a frame around the board, or its size, to tell how many there are.
Extent extentAmongPlain(const Lattice& lattice, const Sampler& sampler,
                        const std::vector<Color>& plain, std::optional<Size> size);

} // namespace lightsout
