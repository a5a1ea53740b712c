#pragma once

#include "ui/paint/scene.h"

namespace lightsout {

/// The one picture of a press: a dark board on which the rules' typical press has been made.
Scene pressPicture(const Rules& rules);
/// That picture for a pattern with no name, which no sentence can describe. It is cut to the
/// pattern, and has a dot on the pressed tile.
std::optional<Scene> pressDiagram(const Rules& rules);

} // namespace lightsout
