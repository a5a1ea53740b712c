#pragma once

// The grids that tiles can lie on. Each is one entry of gridKinds(), which says how its rows are
// written, where its cells are and which of them touch. That is all that the rules, the solver and
// the formats need. The window adds a title, and has code of its own for the solid cube; finding a
// grid in an image is written for each.

#include <array>
#include <optional>
#include <string_view>
#include <vector>

namespace lightsout {

/// A point, in widths of a cell from the top left of the board.
struct Spot {
    double x = 0;
    double y = 0;
    bool operator==(const Spot&) const = default;
};

enum class Grid { Square, Hex, Triangle, Ring, Cube };

/// The outline of a cell. A hexagon stands on a corner, and is one unit from side to side.
enum class CellShape { Square, Hexagon };

/// The cells of a grid, in reading order.
struct Mesh {
    std::vector<Spot> centres{};
    std::vector<std::vector<int>> touching{};
    std::vector<Spot> border{}; // a closed line through the outermost centres
    bool isHollow = false;      // no cell lies within the border
    bool operator==(const Mesh&) const = default;
};

struct GridKind {
    Grid grid;
    std::string_view name;
    CellShape cell;
    int leastSide;
    int usualSide;
    int mostSide;
    std::vector<int> (*rowLengths)(int side);
    Mesh (*mesh)(int side); // null for the square grid, which is never stored

    int cellCount(int side) const;
    std::optional<int> sideWith(int cells) const;
};

/// Every kind of grid, in the order of the Grid enum.
const std::vector<GridKind>& gridKinds();
const GridKind& kindOf(Grid grid);
/// The grid whose uneven rows have exactly these lengths.
std::optional<Grid> gridWithRows(const std::vector<int>& lengths);

/// A face of the cube from -1 to 1, where x points right, y down and z away from the viewer.
struct CubeFace {
    using Vector = std::array<int, 3>;
    int column; // the face's place in the net
    int row;
    Vector middle;
    Vector right; // the direction that points right when the face lies in the net
    Vector down;

    static constexpr double gap = 0.3; // between the faces of the net
    Spot cornerInNet(int side) const { return {column * (side + gap), row * (side + gap)}; }
};

const std::array<CubeFace, 6>& cubeFaces();

} // namespace lightsout
