#pragma once

#include "core/board/rules.h"

// What one click in the rules editor does. The result may be rules that Rules::make refuses.
namespace lightsout {

/// The stencil on a square of at least this odd side. Other patterns give a plus.
Board stencilGrid(const Pattern& pattern, int side);
RuleSpec withStencilCellToggled(RuleSpec spec, int side, int cell);
/// The spec with a tile made a hole, or a hole a tile. A new hole loses its links.
RuleSpec withHoleToggled(RuleSpec spec, int tile);

RuleSpec withLockToggled(RuleSpec spec, int tile);
RuleSpec withoutLocks(RuleSpec spec);
/// The spec on another grid, at its usual size. Only rules that suit every grid are kept.
RuleSpec withGrid(const RuleSpec& spec, Grid grid);
/// The spec with another pattern. Links that it replaces take their levers and places along.
RuleSpec withPattern(RuleSpec spec, Pattern pattern);

/// The spec with its pattern spelled out as links, tile by tile.
RuleSpec withLinks(RuleSpec spec);
RuleSpec withLinkToggled(RuleSpec spec, int pressed, int reached);
RuleSpec withPressable(RuleSpec spec, int tile, bool pressable);

} // namespace lightsout
