#pragma once

#include "core/board/rules.h"

// What one click in the rules editor does. The result may be rules that Rules::make refuses.
namespace lightsout {

/// The stencil on a square of at least this odd side. Other patterns give a plus.
Board stencilGrid(const Pattern& pattern, int side);
RuleSpec withStencilCellToggled(RuleSpec spec, int side, int cell);
/// A new hole loses its links.
RuleSpec withHoleToggled(RuleSpec spec, int tile);

RuleSpec withLockToggled(RuleSpec spec, int tile);
RuleSpec withoutLocks(RuleSpec spec);
/// At the grid's usual size. Only what has a meaning on every grid stays.
RuleSpec withGrid(const RuleSpec& spec, Grid grid);
/// In place of links, whose levers and places go with them.
RuleSpec withPattern(RuleSpec spec, Pattern pattern);

/// The same presses, spelled out tile by tile.
RuleSpec withLinks(RuleSpec spec);
RuleSpec withLinkToggled(RuleSpec spec, int pressed, int reached);
RuleSpec withPressable(RuleSpec spec, int tile, bool pressable);

} // namespace lightsout
