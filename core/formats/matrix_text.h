#pragma once

#include "core/algebra/rows.h"

#include <string>

namespace lightsout {

enum class MatrixStyle { Csv, Latex, NumPy };

/// An augmented matrix: its last column is the right-hand side.
std::string matrixText(const std::vector<ModRow>& rows, MatrixStyle style);

} // namespace lightsout
