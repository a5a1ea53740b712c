#pragma once

#include "ui/paint/scene.h"

namespace lightsout {

/// The one picture of a press: a dark board on which the rules' typical press has been made.
Scene pressPicture(const Rules& rules);
/// A picture of a press, cut to the pattern. Only for a pattern with no name to describe it by.
std::optional<Scene> pressDiagram(const Rules& rules);

} // namespace lightsout
