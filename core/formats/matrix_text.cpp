#include "core/formats/matrix_text.h"

namespace lightsout {
namespace {

std::string joined(const std::vector<ModRow>& rows, const char* betweenCells,
                   const char* betweenRows) {
    std::string text;
    for (const ModRow& row : rows) {
        text += text.empty() ? "" : betweenRows;
        for (int column = 0; column < row.size(); ++column)
            text.append(column == 0 ? "" : betweenCells).append(std::to_string(row[column]));
    }
    return text;
}

} // namespace

std::string matrixText(const std::vector<ModRow>& rows, MatrixStyle style) {
    if (style == MatrixStyle::Csv)
        return joined(rows, ",", "\n") + '\n';
    if (style == MatrixStyle::NumPy)
        return "np.array([[" + joined(rows, ", ", "],\n          [") + "]])\n";
    const std::string columns(rows.front().size() - 1, 'c');
    return "\\left[\\begin{array}{" + columns + "|c}\n" + joined(rows, " & ", " \\\\\n") +
           "\n\\end{array}\\right]\n";
}

} // namespace lightsout
