#include "core/board/grids.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <numbers>
#include <numeric>

namespace lightsout {
namespace {

constexpr double ringSpacing = 1.25; // so that square tiles do not meet where the ring slants

std::vector<int> squareRows(int side) {
    std::vector<int> lengths(side, side);
    return lengths;
}

std::vector<int> hexRows(int side) {
    std::vector<int> lengths;
    for (int row = 1 - side; row < side; ++row)
        lengths.push_back(2 * side - 1 - std::abs(row));
    return lengths;
}

std::vector<int> triangleRows(int side) {
    std::vector<int> lengths(side);
    std::iota(lengths.begin(), lengths.end(), 1);
    return lengths;
}

std::vector<int> ringRows(int side) {
    return {side};
}

std::vector<int> cubeRows(int side) {
    std::vector<int> lengths(3 * side, side);
    std::fill_n(lengths.begin() + side, side, 4 * side);
    return lengths;
}

Mesh honeycomb(const std::vector<int>& lengths) {
    Mesh mesh;
    std::map<std::pair<int, int>, int> cellAt; // by row, and half cells from the middle
    std::vector<Spot> leftSide;
    for (int row = 0; row < std::ssize(lengths); ++row) {
        for (int half = 1 - lengths[row]; half < lengths[row]; half += 2) {
            cellAt[{row, half}] = static_cast<int>(mesh.centres.size());
            mesh.centres.push_back({half / 2.0, row * std::numbers::sqrt3 / 2});
        }
        mesh.border.push_back(mesh.centres.back());
        leftSide.push_back({-mesh.centres.back().x, mesh.centres.back().y});
    }
    mesh.border.insert(mesh.border.end(), leftSide.rbegin(), leftSide.rend());
    for (const auto& [place, cell] : cellAt) {
        std::vector<int>& touching = mesh.touching.emplace_back();
        for (const auto& [down, right] :
             {std::pair{-1, -1}, {-1, 1}, {0, -2}, {0, 2}, {1, -1}, {1, 1}})
            if (const auto other = cellAt.find({place.first + down, place.second + right});
                other != cellAt.end())
                touching.push_back(other->second);
    }
    return mesh;
}

Mesh hexMesh(int side) {
    return honeycomb(hexRows(side));
}

Mesh triangleMesh(int side) {
    return honeycomb(triangleRows(side));
}

/// A ring of cells, numbered clockwise from the top.
Mesh ringMesh(int count) {
    const double radius =
        std::max(1.5, ringSpacing / 2 / std::sin(std::numbers::pi / std::max(count, 2)));
    const auto around = [=](int index, int total) {
        const double angle = 2 * std::numbers::pi * index / total;
        return Spot{radius * std::sin(angle), -radius * std::cos(angle)};
    };
    Mesh mesh{.isHollow = true};
    for (int cell = 0; cell < count; ++cell) {
        mesh.centres.push_back(around(cell, count));
        mesh.touching.push_back({(cell + count - 1) % count, (cell + 1) % count});
    }
    for (int corner = 0, corners = std::max(count, 180); corner < corners; ++corner)
        mesh.border.push_back(around(corner, corners));
    return mesh;
}

/// The middles of a cell's four edges on the solid, in half cells from the middle of the cube.
std::array<CubeFace::Vector, 4> edgesOf(const CubeFace& face, int side, int column, int row) {
    const auto at = [&](int right, int down) {
        CubeFace::Vector point{};
        for (int axis = 0; axis < 3; ++axis)
            point[axis] = side * face.middle[axis] +
                          (2 * column + 1 - side + right) * face.right[axis] +
                          (2 * row + 1 - side + down) * face.down[axis];
        return point;
    };
    return {at(0, -1), at(-1, 0), at(1, 0), at(0, 1)};
}

std::vector<Spot> netBorder(int side) {
    const auto first = [=](int face) { return face * (side + CubeFace::gap) + 0.5; };
    const auto last = [=](int face) { return first(face) + side - 1; };
    return {{first(1), first(0)}, {last(1), first(0)}, {last(1), first(1)},  {last(3), first(1)},
            {last(3), last(1)},   {last(1), last(1)},  {last(1), last(2)},   {first(1), last(2)},
            {first(1), last(1)},  {first(0), last(1)}, {first(0), first(1)}, {first(1), first(1)}};
}

/// Cells lie as in the net, and touch where they share an edge on the solid.
Mesh cubeMesh(int side) {
    Mesh mesh{.border = netBorder(side)};
    std::map<CubeFace::Vector, std::vector<int>> cellsAtEdge;
    for (int row = 0; row < 3 * side; ++row) {
        for (const CubeFace& face : cubeFaces()) {
            for (int column = 0; column < side && face.row == row / side; ++column) {
                for (const CubeFace::Vector& edge : edgesOf(face, side, column, row % side))
                    cellsAtEdge[edge].push_back(static_cast<int>(mesh.centres.size()));
                const auto [left, top] = face.cornerInNet(side);
                mesh.centres.push_back({left + column + 0.5, top + row % side + 0.5});
            }
        }
    }
    mesh.touching.resize(mesh.centres.size());
    for (const auto& [edge, pair] : cellsAtEdge) {
        mesh.touching[pair[0]].push_back(pair[1]);
        mesh.touching[pair[1]].push_back(pair[0]);
    }
    return mesh;
}

} // namespace

int GridKind::cellCount(int side) const {
    const std::vector<int> lengths = rowLengths(side);
    return std::accumulate(lengths.begin(), lengths.end(), 0);
}

std::optional<int> GridKind::sideWith(int cells) const {
    int side = 1;
    // Search past the limit, to tell a board that is too large from one that is wrong.
    while (side < 2 * mostSide && cellCount(side) < cells)
        ++side;
    return cellCount(side) == cells ? std::optional(side) : std::nullopt;
}

const std::vector<GridKind>& gridKinds() {
    // The largest board of each grid has at most 10,000 cells.
    static const std::vector<GridKind> kinds{
        {Grid::Square, "square", CellShape::Square, 1, 5, 100, squareRows, nullptr},
        {Grid::Hex, "hex", CellShape::Hexagon, 1, 3, 58, hexRows, hexMesh},
        {Grid::Triangle, "triangle", CellShape::Hexagon, 1, 5, 140, triangleRows, triangleMesh},
        {Grid::Ring, "ring", CellShape::Square, 1, 8, 10'000, ringRows, ringMesh},
        {Grid::Cube, "cube", CellShape::Square, 2, 3, 40, cubeRows, cubeMesh},
    };
    return kinds;
}

const GridKind& kindOf(Grid grid) {
    return gridKinds()[static_cast<int>(grid)];
}

std::optional<Grid> gridWithRows(const std::vector<int>& lengths) {
    if (std::ranges::adjacent_find(lengths, std::not_equal_to()) == lengths.end())
        return std::nullopt;
    const int cells = std::accumulate(lengths.begin(), lengths.end(), 0);
    for (const GridKind& kind : gridKinds())
        if (const std::optional<int> side = kind.sideWith(cells);
            side && kind.rowLengths(*side) == lengths)
            return kind.grid;
    return std::nullopt;
}

const std::array<CubeFace, 6>& cubeFaces() {
    static const std::array<CubeFace, 6> faces{{
        {1, 0, {0, -1, 0}, {1, 0, 0}, {0, 0, -1}}, // top
        {0, 1, {-1, 0, 0}, {0, 0, -1}, {0, 1, 0}}, // left
        {1, 1, {0, 0, -1}, {1, 0, 0}, {0, 1, 0}},  // front
        {2, 1, {1, 0, 0}, {0, 0, 1}, {0, 1, 0}},   // right
        {3, 1, {0, 0, 1}, {-1, 0, 0}, {0, 1, 0}},  // back
        {1, 2, {0, 1, 0}, {1, 0, 0}, {0, 0, 1}},   // bottom
    }};
    return faces;
}

} // namespace lightsout
