#pragma once

// The classic rectangle, in time linear in the tiles.
//
// Let u act on a row of presses by adding its left and right neighbours, and let p(0) = 1,
// p(1) = u, p(n + 1) = u p(n) + p(n - 1). Then p(n) turns the first tile of a row into tile n, and
// p(W) turns it into nothing, so rows are the polynomials in u modulo p(W). Chasing obeys the same
// recurrence in u + 1: presses x in the top row leave g x in the bottom row, where g is p(H) taken
// at u + 1. Dividing by g needs only Euclid's algorithm, and the degree of gcd(g, p(W)) is the
// nullity.

#include "core/solver/factorization.h"

#include <memory>

namespace lightsout {

std::unique_ptr<Factorization> factorizeClassic(Size size);

} // namespace lightsout
