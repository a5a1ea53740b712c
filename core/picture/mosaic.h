#pragma once

#include "core/picture/lattice.h"

/// Upright boards with nothing between their tiles, so that tiles of one colour run together. All
/// that shows of them is straight edges, at multiples of one step.
namespace lightsout {

std::vector<Lattice> findMosaics(const Sampler& sampler);

} // namespace lightsout
