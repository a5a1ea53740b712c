#include "tests/levels/candidates.h"

#include "core/algebra/ordering.h"
#include "core/coach/grade.h"
#include "core/coach/logic.h"
#include "core/generate/wiring.h"
#include "core/play/dealer.h"

#include <set>

namespace lightsout::test {
namespace {

constexpr int ruleVariants = 6;
constexpr int boardsPerVariant = 6'000;
constexpr std::size_t mostGraded = 600;
constexpr std::size_t mostKept = 6;

using Symmetries = std::vector<std::vector<int>>;

/// Random values on about so many of the positions, alike under up to two of the symmetries.
Board symmetricValues(const Rules& rules, const std::vector<int>& positions, int count,
                      const Symmetries& all, Random& random) {
    Symmetries chosen;
    for (int left = all.empty() ? 0 : random.between(1, 2); left > 0; --left)
        chosen.push_back(all[random.below(all.size())]);
    Board board = rules.blank();
    for (int tries = 0; board.sum() < count && tries < 4 * count; ++tries) {
        const int value = random.between(1, rules.colors() - 1);
        for (std::vector<int> open{positions[random.below(positions.size())]}; !open.empty();) {
            const int tile = open.back();
            open.pop_back();
            if (board[tile] != 0)
                continue;
            board.set(tile, value);
            for (const std::vector<int>& image : chosen)
                open.push_back(image[tile]);
        }
    }
    return board;
}

/// Symmetry, most of all from left to right; lamps in company; and neither nearly dark nor nearly
/// full.
double looksOf(const Puzzle& puzzle, const Symmetries& all) {
    const Rules& rules = puzzle.rules;
    const Layout& layout = rules.layout();
    const Board& board = puzzle.start;
    double looks = 0;
    for (const std::vector<int>& image : all) {
        if (std::ranges::all_of(rules.tiles(),
                                [&](int tile) { return board[tile] == board[image[tile]]; })) {
            const bool isUpright = std::ranges::all_of(rules.tiles(), [&](int tile) {
                return layout.nameOf(tile).row == layout.nameOf(image[tile]).row;
            });
            looks += isUpright ? 4 : 0.6;
        }
    }
    const std::vector<int> lit = board.nonZeroTiles();
    for (const int tile : lit)
        if (std::ranges::none_of(layout.neighbours(tile),
                                 [&](int other) { return board[other] != 0; }))
            looks -= 3.0 / static_cast<double>(lit.size());
    return looks - 6 * std::abs(static_cast<double>(lit.size()) / rules.tileCount() - 0.5);
}

Rules variantOf(const Rules& rules, const Wish& wish, Random& random) {
    if (wish.rewires)
        return *dealWiring(rules, random);
    if (!wish.depth)
        return rules;
    const Result<Deal> dealt =
        dealLogic({.rules = rules, .difficulty = static_cast<Difficulty>(*wish.depth - 1)}, random);
    return dealt ? dealt->puzzle.rules : rules;
}

/// Solvable starts of about the right par, made from symmetric presses and from symmetric lights in
/// turn.
std::vector<Puzzle> startsFor(Puzzle puzzle, int par, const Symmetries& all, Random& random) {
    const Rules& rules = puzzle.rules;
    Solver solver(rules);
    std::set<std::string> seen;
    std::vector<Puzzle> starts;
    for (int round = 0; round < boardsPerVariant; ++round) {
        puzzle.start =
            round % 2 == 0
                ? scrambled(rules, puzzle.target,
                            symmetricValues(rules, rules.pressableTiles(),
                                            random.between((par + 1) / 2, par), all, random))
                : symmetricValues(rules, rules.tiles(),
                                  random.between(1, rules.tileCount() * rules.colors() / 3 + 1),
                                  all, random);
        if (!seen.insert(puzzle.start.text()).second)
            continue;
        const auto free = solver.solve(puzzle.change(), {.work = 1e6});
        if (free && (rules.isOrdered() ? free->length() <= par
                     : puzzle.anyColor ? free->length() >= par
                                       : free->length() == par))
            starts.push_back(puzzle);
    }
    return starts;
}

} // namespace

std::string gradeTable(const Pack& pack) {
    std::string table;
    for (const Puzzle& level : pack.puzzles) {
        const std::optional<Grade> grade = gradeOf(level);
        table += pack.title + '\t' + level.caption.title + '\t';
        table += grade ? std::string(nameOf(grade->technique)) + '\t' + std::to_string(grade->par) +
                             '\t' + std::to_string(grade->effort)
                       : "none";
        table += !level.rules.isOrdered() && fallsToBlindChase(level) ? "\tblind\n" : "\n";
    }
    return table;
}

std::vector<Puzzle> findCandidates(const Puzzle& frame, const Wish& wish, Random& random) {
    const Symmetries all = symmetriesOf(frame.rules);
    const auto bestFirst = [&](const Puzzle& puzzle) { return -looksOf(puzzle, all); };
    std::vector<Puzzle> found;
    for (int variant = wish.depth || wish.rewires ? ruleVariants : 1; variant > 0; --variant) {
        Puzzle varied = frame;
        varied.rules = variantOf(frame.rules, wish, random);
        std::vector<Puzzle> starts = startsFor(varied, wish.par, all, random);
        sortBy(starts, bestFirst);
        const std::size_t enough = found.size() + mostKept;
        for (std::size_t index = 0;
             index < starts.size() && index < mostGraded && found.size() < enough; ++index) {
            const std::optional<Grade> grade = gradeOf(starts[index]);
            if (grade && grade->par == wish.par &&
                (wish.technique == "any" || wish.technique == nameOf(grade->technique)) &&
                (wish.par < 8 || wish.technique == "chase" || wish.technique == "trim" ||
                 !fallsToBlindChase(starts[index])))
                found.push_back(starts[index]);
        }
    }
    sortBy(found, bestFirst);
    found.resize(std::min(found.size(), mostKept));
    return found;
}

} // namespace lightsout::test
