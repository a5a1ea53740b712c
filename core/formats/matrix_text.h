#pragma once

#include "core/algebra/rows.h"

#include <string>

namespace lightsout {

enum class MatrixStyle { Csv, Latex, NumPy };

/// The text of an augmented matrix, whose last column is the right-hand side.
std::string matrixText(const std::vector<ModRow>& rows, MatrixStyle style);

} // namespace lightsout
