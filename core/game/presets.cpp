#include "core/game/presets.h"

namespace lightsout {
namespace {

/// A corner flips its 2x2 block, an edge its side of three, and the centre a plus.
Links merlinLinks() {
    return {{0, {0, 1, 3, 4}}, {1, {0, 1, 2}},       {2, {1, 2, 4, 5}},
            {3, {0, 3, 6}},    {4, {1, 3, 4, 5, 7}}, {5, {2, 5, 8}},
            {6, {3, 4, 6, 7}}, {7, {6, 7, 8}},       {8, {4, 5, 7, 8}}};
}

} // namespace

const std::vector<Preset>& presets() {
    static const std::vector<Preset> all{
        {.name = "classic", .spec = {}},
        {.name = "dragon-age",
         .spec = {},
         .goal = Goal::Reveal,
         .picture = "duke",
         .blankStart = true},
        {.name = "black-and-white", .spec = {}, .goal = Goal::Match, .blankStart = true},
        {.name = "mini", .spec = {.size = {4, 4}, .wrap = {true, true}}},
        {.name = "2000", .spec = {.colors = 3}},
        {.name = "deluxe", .spec = {.size = {6, 6}}},
        {.name = "deluxe-x", .spec = {.size = {6, 6}, .pattern = *patternNamed("x")}},
        {.name = "merlin",
         .spec = {.size = {3, 3}, .pattern = merlinLinks()},
         .goal = Goal::Match,
         .target = Board::fromRows("111/101/111")},
        {.name = "knight", .spec = {.pattern = *patternNamed("knight")}, .goal = Goal::AllOn},
        {.name = "alien-tiles",
         .spec = {.size = {7, 7}, .colors = 4, .pattern = Lines{}},
         .goal = Goal::AllOn},
        {.name = "ring",
         .spec = {.size = {3, 3}, .shape = Board::fromRows("111/101/111")},
         .goal = Goal::AllOn},
        {.name = "linked-cubes", .spec = {.size = {5, 1}, .colors = 4}, .goal = Goal::AllOn},
    };
    return all;
}

Result<Preset> presetNamed(std::string_view name) {
    std::string known;
    for (const Preset& preset : presets()) {
        if (preset.name == name)
            return preset;
        known.append(known.empty() ? "" : ", ").append(preset.name);
    }
    return Error(Fault::UnknownPreset, name, known);
}

Puzzle withGoalOf(Puzzle puzzle, const Preset& preset) {
    puzzle.target = targetFor(preset.goal, puzzle.rules, preset.target);
    puzzle.picture = {std::string(preset.picture)};
    return puzzle;
}

const std::vector<std::string_view>& bundledPictures() {
    static const std::vector<std::string_view> names{
        "duke",   "lighthouse", "fox",    "owl",    "balloon", "whale",
        "rocket", "cat",        "teapot", "cactus", "robot",   "toadstool"};
    return names;
}

} // namespace lightsout
