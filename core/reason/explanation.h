#pragma once

#include "core/reason/deduction.h"

namespace lightsout {

/// A step for every tile that can be pressed, which together make `solution`. Each has the fewest
/// lamps, and where no three force anything it is a choice. Throws Cancelled at a stop.
Result<std::vector<Step>> explain(const Rules& rules, const Board& solution,
                                  const SearchLimits& limits = {});
/// Explains with chains too: with two colours, a chain is taken before a choice.
Result<std::vector<Step>> explainWithChains(const Rules& rules, const Board& solution,
                                            const SearchLimits& limits = {});

/// The steps up to the last press. The board is won by then, so nobody needs the rest.
std::span<const Step> stepsToTheWin(std::span<const Step> steps);

/// The most lamps that any step needs. Nullopt if some step is a choice.
std::optional<int> depthOf(const std::vector<Step>& steps);

} // namespace lightsout
