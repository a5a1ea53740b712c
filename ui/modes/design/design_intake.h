#pragma once

#include "ui/modes/design/design_controller.h"

namespace lightsout {

/// Takes text into Design, and returns whether it did. A bare board becomes a drawing. Pasted or
/// dropped puzzles join the pack; opened ones replace it, if `mayDropDraft` agrees.
bool takeIntoDesign(const Incoming& text, DesignController& design, Notices& notices,
                    const std::function<bool()>& mayDropDraft);

} // namespace lightsout
