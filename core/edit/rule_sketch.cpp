#include "core/edit/rule_sketch.h"

#include "core/board/limits.h"
#include "core/edit/rule_edits.h"

#include <algorithm>

namespace lightsout {
namespace {

/// The tiles of a spec with plain presses, and as many of its holes and locks as make sense.
Rules bareTiles(const RuleSpec& spec, const std::optional<Board>& locked = {}) {
    for (const RuleSpec& bare :
         {RuleSpec{.size = spec.size, .shape = spec.shape, .locked = locked, .grid = spec.grid},
          RuleSpec{.size = spec.size, .shape = spec.shape, .grid = spec.grid},
          RuleSpec{.size = spec.size, .grid = spec.grid}})
        if (const Result<Rules> rules = Rules::make(bare))
            return *rules;
    return {};
}

} // namespace

void RuleSketch::setSpec(RuleSpec spec) {
    if (spec == spec_)
        return;
    spec_ = std::move(spec);
    if (tool_ == Tool::Pattern && spec_.grid != Grid::Square)
        tool_ = Tool::Try;
    const Result<Rules> rules = Rules::make(spec_);
    fault_ = rules ? std::nullopt : std::optional(rules.error());
    if (rules)
        rules_ = *rules;
    linked_ = std::min(linked_, spec_.tileSize().area() - 1);
    stepLinked(0);
    clearTrial();
}

void RuleSketch::setTool(Tool tool) {
    tool_ = tool;
    clearTrial();
}

RuleSketch::Pad RuleSketch::pad() const {
    if (tool_ == Tool::Try && !fault_)
        return {rules_, trial_, std::nullopt, true};
    if (tool_ == Tool::Pattern) {
        const Rules grid = bareTiles({.size = stencil().size()});
        return {grid, stencil(), grid.layout().middleCell()};
    }
    const Rules tiles = bareTiles(spec_, tool_ == Tool::Locks ? spec_.locked : std::nullopt);
    Pad pad{tiles, tiles.filled(tool_ == Tool::Holes ? 1 : 0)};
    if (tool_ == Tool::Links) {
        pad.ring = linked_;
        if (!fault_)
            for (const int tile : rules_.reach(linked_))
                pad.board.set(tile, 1);
    }
    return pad;
}

std::optional<RuleSpec> RuleSketch::click(int tile, bool secondary) {
    switch (tool_) {
    case Tool::Pattern:
        stencilSide_ = stencil().size().width;
        return withStencilCellToggled(spec_, stencilSide_, tile);
    case Tool::Holes:
        return withHoleToggled(spec_, tile);
    case Tool::Locks:
        if (isHole(tile))
            break;
        return withLockToggled(spec_, tile);
    case Tool::Links:
        if (isHole(tile))
            break;
        if (!secondary)
            return withLinkToggled(spec_, linked_, tile);
        linked_ = tile;
        break;
    case Tool::Try:
        if (!fault_)
            rules_.press(trial_, tile);
    }
    return std::nullopt;
}

bool RuleSketch::canReachFurther() const {
    return tool_ == Tool::Pattern && stencil().size().width < limits::stencilSide;
}

bool RuleSketch::canPressLinked() const {
    const auto* links = std::get_if<Links>(&spec_.pattern);
    return !links || links->contains(linked_);
}

void RuleSketch::stepLinked(int direction) {
    const int area = spec_.tileSize().area();
    linked_ = modulo(linked_ + direction, area);
    for (int tried = 0; tried < area && isHole(linked_); ++tried)
        linked_ = modulo(linked_ + (direction < 0 ? -1 : 1), area);
}

Board RuleSketch::stencil() const {
    return stencilGrid(spec_.pattern, stencilSide_);
}

/// Resets the trial board to a single press, which shows what a press does.
void RuleSketch::clearTrial() {
    trial_ = rules_.blank();
    rules_.press(trial_, rules_.typicalPress());
}

} // namespace lightsout
