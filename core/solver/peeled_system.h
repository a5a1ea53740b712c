#pragma once

#include "core/solver/factorization.h"
#include "core/solver/peeling.h"

#include <stop_token>

namespace lightsout {

/// Factorises a system by eliminating what peeling left over.
std::unique_ptr<Factorization> factorize(Equations equations, Peeling peeling,
                                         const std::stop_token& stop);

} // namespace lightsout
