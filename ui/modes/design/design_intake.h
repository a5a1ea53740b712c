#pragma once

#include "ui/modes/design/design_controller.h"

namespace lightsout {

/// Board text is a drawing, which Undo takes back. Whole puzzles that are pasted or dropped join
/// the pack. Those that are opened replace it, if `mayDropDraft` agrees. False if nothing was
/// taken.
bool takeIntoDesign(const Incoming& text, DesignController& design, Notices& notices,
                    const std::function<bool()>& mayDropDraft);

} // namespace lightsout
