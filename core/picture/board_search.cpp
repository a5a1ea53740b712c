#include "core/picture/board_search.h"

#include "core/algebra/cancellation.h"
#include "core/algebra/echelon.h"
#include "core/algebra/ordering.h"
#include "core/picture/board_beyond.h"
#include "core/picture/board_extent.h"
#include "core/picture/lattice_edits.h"
#include "core/picture/mosaic.h"
#include "core/picture/picture_faces.h"
#include "core/picture/placement.h"

#include <cmath>
#include <future>

namespace lightsout {
namespace {

using Kind = Placement::Kind;

constexpr std::size_t mostLattices = 30;
constexpr int mostCellsRead = 12'000; // beyond this, only small lattices are looked at
constexpr double leastMerit = 0.15;
constexpr double sureMerit = 0.33;
constexpr double clarityOfOneColor = 0.3;
constexpr double sureForm = 0.5;
constexpr double denseCover = 0.85;
constexpr double clarityOfPicture = 0.7;
constexpr double plainContrast = 45;
constexpr double boldStrength = 110;

struct Contender {
    Sighting sighting;
    double cellArea = 0;
    bool showsStates = false;
    bool isMosaic = false;
    bool isPicture = false;
    bool isBlankAndDense = false; // its tiles are all alike, and nearly touch
};

/// From 0 to 1: how plainly the tiles fall into states, and blobs were found for each of them.
double clarityOf(const Placement& placement, bool hasHoles, int colors) {
    const std::vector<int> cells =
        hasHoles ? placement.sampleOf({Kind::Member, Kind::Other})
                 : placement.sampleOf({Kind::Member, Kind::Other, Kind::Bare});
    const ColorGroups groups = placement.groupsOf(cells, colors);
    double sure = 0;
    std::vector<double> sizes(groups.count());
    std::vector<double> unexplained(groups.count());
    for (int index = 0; index < std::ssize(cells); ++index) {
        sure += groups.isInDoubt(index) ? 0 : 1.0 / static_cast<double>(cells.size());
        ++sizes[groups.groupOf[index]];
        unexplained[groups.groupOf[index]] += placement.kindOf(cells[index]) == Kind::Other ? 1 : 0;
    }
    double worst = 0;
    for (int group = 0; group < groups.count(); ++group)
        worst = std::max(worst, unexplained[group] / sizes[group]);
    const double balance =
        std::min(1.0, 0.6 + 4 * std::ranges::min(sizes) / static_cast<double>(cells.size()));
    return std::max(clarityOfOneColor,
                    std::min({1.0, groups.clarity / 9, 0.3 + groups.contrast() / plainContrast}) *
                        sure * sure * balance) *
           (1 - 0.5 * worst);
}

/// From 0 to 1: how much of its cell a tile spans.
double coverOf(const Lattice& lattice) {
    const auto& [node, blob] = *lattice.members.begin();
    return std::min(1.0, blob.size() / lattice.view().unitAt(node.point()));
}

/// A score for how much a lattice looks like a board, apart from its colours.
double formOf(const Lattice& lattice, const Placement& placement, Size image) {
    const double members = placement.count(Kind::Member);
    const double explained =
        (members + 0.75 * placement.count(Kind::Bare) + 0.5 * placement.count(Kind::Other)) /
        placement.cellCount();
    const double evidence = std::min(1.0, (members - 3) / 6) *
                            std::pow(std::min(members, 100.0) / 25, members < 25 ? 0.3 : 0.15);

    const auto strengthOf = [](const auto& member) { return member.second.strength; };
    const double strength = quantileOf(mapped(lattice.members, strengthOf), 4, 5);
    const double boldness =
        lattice.isMosaic ? 0.85 : std::sqrt(std::min(1.0, strength / boldStrength));
    const bool isNarrow = std::min(lattice.box().size().width, lattice.box().size().height) < 3;
    return explained * explained * evidence *
           std::pow(std::min(0.6, placement.area() / image.area()), 0.2) *
           std::pow(placement.squareness(), 2) * (0.7 + 0.3 * coverOf(lattice)) *
           (isNarrow ? 0.5 : 1) * boldness;
}

/// Bare cells are holes if the others show both states, and otherwise they are the unlit tiles.
bool findHoles(Placement& placement, const Sampler& sampler, int colors) {
    const std::vector<int> members = placement.sampleOf({Kind::Member});
    const ColorGroups groups = placement.groupsOf(members, colors);
    // Where many cells are bare, tiles that differ only by a symbol or a shadow are all lit.
    const auto rimOf = [&](int cell) { return placement.lookOf(cell).zones[TileLook::Rim]; };
    const auto odd = std::ranges::count_if(
        members, [&](int cell) { return !areAlike(rimOf(cell), rimOf(members[0])); });
    const bool rimsDiffer = std::min(odd, std::ssize(members) - odd) > 1;
    const bool isMostlyBare = 5 * placement.count(Kind::Bare) > placement.cellCount();
    const bool showsAllStates = (rimsDiffer || !isMostlyBare) && groups.count() > 1 &&
                                groups.count() <= std::max(colors, 4) &&
                                groups.contrast() > plainContrast;
    if (showsAllStates)
        placement.doubtHiddenHoles(members, groups, sampler);
    const std::vector<int> bare = placement.sampleOf({Kind::Bare});
    const auto isLikeATile = [&](int cell) {
        return std::ranges::any_of(groups.colors, [&](const Color& color) {
            return distanceBetween(color, placement.lookOf(cell).zones[TileLook::Centre]) < 8;
        });
    };
    const auto alike = std::ranges::count_if(bare, isLikeATile);
    // A few patches of ground may pass for a state. Under a shadow they match only some bare cells.
    const auto inFirstGroup = std::ranges::count(groups.groupOf, 0);
    const bool hasRareState =
        groups.count() == 2 &&
        6 * std::min(inFirstGroup, std::ssize(members) - inFirstGroup) < std::ssize(members);
    const bool isGroundAState = hasRareState && isMostlyBare && alike > 0;
    return showsAllStates && 2 * alike < std::ssize(bare) && !isGroundAState;
}

std::optional<Contender> candidateOf(Lattice lattice, bool isHexagonal, const Sampler& sampler,
                                     const SearchHints& hints) {
    if (hints.size && !isHexagonal && !lattice.isMosaic)
        keepBestPart(lattice, *hints.size, sampler);
    const std::optional<Overlay> overlay =
        isHexagonal ? hexagonsOver(lattice) : squaresOver(lattice.box());
    std::optional<Placement> placement =
        overlay ? Placement::of(lattice, *overlay, sampler) : std::nullopt;
    if (!placement)
        return std::nullopt;
    const auto picture =
        hints.colors == 2 ? findPictureFaces(sampler, placement->corners(), placement->rules(false))
                          : std::nullopt;
    const bool isPicture = picture && !picture->mayBeLamps && !lattice.isMosaic &&
                           5 * placement->count(Kind::Member) >= 3 * placement->cellCount() &&
                           4 * picture->doubtful.sum() < placement->cellCount();
    const bool isOfLamps = !lattice.isMosaic && !isPicture;
    const bool hasHoles = isOfLamps && findHoles(*placement, sampler, hints.colors);
    const auto line = isOfLamps && !isHexagonal ? placement->emptyOuterLine() : std::vector<int>();
    if (!line.empty()) {
        for (const int cell : line)
            lattice.members.erase(overlay->nodes[cell]);
        return candidateOf(std::move(lattice), false, sampler, hints);
    }
    bool hasSureEdges = !isHexagonal || placement->count(Kind::Member) == placement->cellCount();
    if (!isHexagonal && !isPicture &&
        (lattice.isMosaic || (placement->count(Kind::Bare) > 1 && !hasHoles))) {
        std::vector<Color> plain =
            lattice.isMosaic
                ? placement->groupsOf(placement->sampleOf({Kind::Member}), hints.colors).colors
                : std::vector<Color>();
        for (const int cell : placement->sampleOf({Kind::Bare}))
            plain.push_back(placement->lookOf(cell).gap);
        const Extent extent = extentAmongPlain(lattice, sampler, plain, hints.size);
        hasSureEdges = extent.isSure;
        if (placement = Placement::of(lattice, squaresOver(extent.box), sampler); !placement)
            return std::nullopt;
    }
    const bool runsOffImage =
        std::ranges::count_if(placement->corners().corners,
                              [&](Point corner) { return !sampler.contains(corner); }) > 1;
    hasSureEdges &= lattice.isMosaic ? placement->squareness() > 0.97
                                     : !runsOffImage || 10 * placement->count(Kind::Member) >
                                                            9 * placement->cellCount();
    hasSureEdges &= !picture || !lattice.isMosaic; // faces that run together show no edge
    const double clarity =
        isPicture ? clarityOfPicture : clarityOf(*placement, hasHoles, hints.colors);
    const double form = formOf(lattice, *placement, sampler.size());
    Sighting sighting{placement->rules(hasHoles), placement->corners(), hasSureEdges,
                      clarity * form};
    // Tiles that are all alike have no states to tell that they are a board, so their form must.
    const bool isBlankBoard =
        form > sureForm && !runsOffImage &&
        placement->count(Kind::Member) == placement->cellCount() &&
        placement->groupsOf(placement->sampleOf({Kind::Member}), hints.colors).areAllAlike();
    if (sighting.merit < sureMerit && !isBlankBoard)
        sighting.unsureTiles = sighting.rules.tiles();
    else if (!isPicture && 4 * placement->count(Kind::Other) <
                               placement->cellCount()) // many are a state that has no outline
        sighting.unsureTiles = placement->strangeCells();
    return Contender{std::move(sighting),
                     placement->area() / placement->cellCount(),
                     clarity > clarityOfOneColor,
                     lattice.isMosaic,
                     isPicture,
                     isBlankBoard && coverOf(lattice) > denseCover};
}

/// The boards in a lattice, turned upright and cut to where each ends.
std::vector<UprightLattice> boardsIn(const Lattice& lattice, const Sampler& sampler) {
    UprightLattice whole = upright(lattice);
    if (whole.isHexagonal) {
        trimLoneHexagons(whole.lattice);
        return {whole};
    }
    std::vector<UprightLattice> boards;
    for (Lattice& part : splitAtEmptyLines(whole.lattice)) {
        trimStrays(part, sampler);
        if (part.members.size() >= 4 && !boards.emplace_back(upright(part)).isHexagonal)
            addMissedTiles(boards.back().lattice, sampler);
    }
    return boards;
}

/// The boards in the most promising lattices, without duplicates.
std::vector<UprightLattice> tidied(std::vector<Lattice> lattices, const Sampler& sampler,
                                   const std::stop_token& stop) {
    sortBy(lattices, [](const Lattice& lattice) {
        const auto members = static_cast<double>(lattice.members.size());
        return -std::min(members, 25.0) * members / lattice.box().size().area() *
               std::sqrt(lattice.members.begin()->second.size());
    });
    std::vector<UprightLattice> tidy;
    for (std::size_t index = 0;
         index < lattices.size() && index < 4 * mostLattices && tidy.size() < mostLattices;
         ++index) {
        throwIfStopped(stop);
        for (UprightLattice& next : boardsIn(lattices[index], sampler)) {
            const auto isSame = [&](const UprightLattice& known) {
                const auto isClose = [](const auto& first, const auto& second) {
                    return lengthOf(first.second.centre - second.second.centre) <
                           0.15 * first.second.size() + 1;
                };
                return std::ranges::equal(known.lattice.members, next.lattice.members, isClose);
            };
            if (std::ranges::none_of(tidy, isSame))
                tidy.push_back(std::move(next));
        }
    }
    return tidy;
}

bool holdsMiddleOf(const Quad& outer, const Quad& inner) {
    for (int corner = 0; corner < 4; ++corner)
        if (crossOf(outer.corners[(corner + 1) % 4] - outer.corners[corner],
                    inner.at(0.5, 0.5) - outer.corners[corner]) < 0)
            return false;
    return true;
}

bool overlap(const Sighting& first, const Sighting& second) {
    return holdsMiddleOf(first.corners, second.corners) ||
           holdsMiddleOf(second.corners, first.corners);
}

/// A board of one colour scores low, and what lies within it must not be preferred. Glowing tiles
/// leave dark spots where the gaps cross, which make lattices of their own, alone or with the
/// tiles.
bool isDetailOfBlank(const Contender& detail, const Contender& blank) {
    const Sighting& seen = detail.sighting;
    const bool isDoubtful = std::ssize(seen.unsureTiles) >= seen.rules.tileCount();
    const bool isFiner = detail.cellArea < 0.8 * blank.cellArea;
    const bool isSmaller =
        detail.cellArea * seen.rules.area() < 0.9 * blank.cellArea * blank.sighting.rules.area();
    return blank.isBlankAndDense && !detail.isPicture && (isDoubtful || isFiner || isSmaller) &&
           overlap(seen, blank.sighting);
}

/// Whether a lattice runs along the diagonals of the image, as do the tiles of one colour on a
/// chessboard.
bool isDiagonal(const Contender& contender) {
    const Quad& quad = contender.sighting.corners;
    const Point top = quad.at(1, 0) - quad.at(0, 0);
    return std::min(std::abs(top.x), std::abs(top.y)) > 0.6 * lengthOf(top);
}

/// Whether a fine lattice is just the floor, dithering or gaps of a fair coarse one.
bool isTextureOf(const Contender& fine, const Contender& coarse) {
    if (isDetailOfBlank(fine, coarse))
        return true;
    if (isDiagonal(coarse) && !isDiagonal(fine) && fine.cellArea > 0.4 * coarse.cellArea)
        return false;
    const double least = fine.sighting.unsureTiles.empty() ? sureMerit : 0.25;
    const double needed = fine.isMosaic && !coarse.isMosaic
                              ? leastMerit
                              : std::max(least, 0.45 * fine.sighting.merit);
    return !fine.isPicture && fine.cellArea < 0.6 * coarse.cellArea && coarse.showsStates &&
           coarse.sighting.merit > needed && overlap(fine.sighting, coarse.sighting);
}

/// Whether `other` is nearly as good a board in the same place, but ends elsewhere. One that merely
/// lacks some of the tiles of a board without holes is no rival, and nor is a wholly doubtful one
/// to a sure blank board, whose merit is always low.
bool rivals(const Contender& other, const Contender& best) {
    const Rules& own = best.sighting.rules;
    const bool isWhole = own.tileCount() == own.area() && best.sighting.unsureTiles.empty();
    const bool isLesser = other.sighting.rules.area() <= own.area() ||
                          (!best.showsStates && std::ssize(other.sighting.unsureTiles) >=
                                                    other.sighting.rules.tileCount());
    const double share = isWhole && isLesser ? 0.97 : 0.7;
    const bool isShifted =
        lengthOf(other.sighting.corners.at(0.5, 0.5) - best.sighting.corners.at(0.5, 0.5)) >
        0.4 * std::sqrt(best.cellArea);
    return (other.sighting.rules.layout() != own.layout() || isShifted) &&
           other.sighting.merit > share * best.sighting.merit &&
           std::abs(std::log(other.cellArea / best.cellArea)) < 0.4 &&
           overlap(other.sighting, best.sighting);
}

} // namespace

std::vector<Sighting> searchForBoards(const Pixels& pixels, const SearchHints& hints,
                                      const std::stop_token& stop) {
    const Sampler sampler(pixels);
    std::future<std::vector<Lattice>> mosaics =
        std::async(std::launch::async, findMosaics, std::cref(sampler));
    std::vector<UprightLattice> lattices =
        tidied(findLattices(BlobField(pixels, sampler, stop), stop), sampler, stop);
    for (Lattice& mosaic : mosaics.get())
        lattices.push_back({std::move(mosaic)});

    std::vector<Contender> candidates;
    int cellsRead = 0;
    for (const auto& [lattice, isHexagonal] : lattices) {
        throwIfStopped(stop);
        const int cells = lattice.box().size().area();
        if (cellsRead > mostCellsRead && cells > 150)
            continue;
        cellsRead += cells;
        if (std::optional<Contender> candidate = candidateOf(lattice, isHexagonal, sampler, hints);
            candidate && candidate->sighting.merit >= leastMerit)
            candidates.push_back(std::move(*candidate));
    }
    sortBy(candidates, [](const Contender& candidate) { return -candidate.sighting.merit; });
    std::vector<Sighting> boards;
    for (const Contender& candidate : candidates)
        if (std::ranges::none_of(
                candidates,
                [&](const Contender& other) { return isTextureOf(candidate, other); }) &&
            std::ranges::none_of(boards, [&](const Sighting& better) {
                return overlap(better, candidate.sighting);
            }))
            boards.emplace_back(candidate.sighting).hasSureEdges &= std::ranges::none_of(
                candidates, [&](const Contender& other) { return rivals(other, candidate); });
    for (Sighting& board : boards) {
        board.goesOn = board.rules.spec().grid == Grid::Square &&
                       goesOn(sampler, board.corners, board.rules.layout());
        board.hasSureEdges &= !board.goesOn;
    }
    return boards;
}

} // namespace lightsout
