#include "core/solver/parity_classes.h"

namespace lightsout {

std::vector<ClassMap> parityClassesOf(const Rules& rules) {
    const Grid grid = rules.spec().grid;
    const bool isHoneycomb = grid == Grid::Hex || grid == Grid::Triangle;
    const std::vector<int> lengths = rules.layout().rowLengths();
    const auto classOf = [](int first, int second) {
        return static_cast<std::uint8_t>((first & 1) | (second & 1) << 1);
    };
    ClassMap straight;
    ClassMap diagonal; // for a pattern such as x, which keeps to one colour of a chessboard
    for (int row = 0; row < std::ssize(lengths); ++row) {
        // Among hexagons a column slants, and the rows are centred.
        const int first = isHoneycomb ? -(lengths[row] + row - lengths[0]) / 2 : 0;
        for (int column = first; column < first + lengths[row]; ++column) {
            straight.push_back(classOf(column, row));
            diagonal.push_back(classOf((column + row) >> 1, (column - row) >> 1));
        }
    }
    straight.resize(rules.area()); // levers may be in any class
    diagonal.resize(rules.area());
    return {straight, diagonal};
}

} // namespace lightsout
