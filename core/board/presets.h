#pragma once

#include "core/board/puzzle.h"

namespace lightsout {

/// Named rules with their goal. The window adds a title and a description in the user's language.
struct Preset {
    std::string_view name;
    RuleSpec spec;
    Goal goal = Goal::AllOff;
    /// The pattern to match. Without one, a new game makes its own.
    std::optional<Board> target{};
    std::string_view picture{};
    /// Play begins on a blank board and not on a scrambled one.
    bool blankStart = false;
    /// The game has other wiring each time. That of the spec is an example.
    bool wiringVaries = false;
};

const std::vector<Preset>& presets();
Result<Preset> presetNamed(std::string_view name);

/// The puzzle, which must be under the preset's rules, with its target and picture.
Puzzle withGoalOf(Puzzle puzzle, const Preset& preset);

/// The names of the pictures that come with the game.
const std::vector<std::string_view>& bundledPictures();

} // namespace lightsout
