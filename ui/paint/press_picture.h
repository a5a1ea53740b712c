#pragma once

#include "ui/paint/scene.h"

namespace lightsout {

/// The one picture of a press: a dark board on which the rules' typical press has been made.
Scene pressPicture(const Rules& rules);
/// A press's picture cut to its pattern, with a dot on the pressed tile. The plus and links have
/// none.
std::optional<Scene> pressShape(const Rules& rules);
/// The shape of a press for an export, which shows it only if no sentence can describe it.
std::optional<Scene> pressDiagram(const Rules& rules);

} // namespace lightsout
