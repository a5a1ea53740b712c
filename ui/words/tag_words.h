#pragma once

#include "core/coach/tip.h"
#include "ui/words/wording.h"

// What the coach says about tags and chains. The tip's lamp is "@1", for the caller to letter.
namespace lightsout {

/// Where to look, as a question that gives nothing away.
QString tagQuestionText(const Tip& tip);
QString tagReasonText(const Tip& tip, const Game& game);
/// Says that the player's presses and crosses contradict a group of their tags.
QString clashText(int group, bool isTrying);

} // namespace lightsout
