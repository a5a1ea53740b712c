#include "core/game/rule_sketch.h"

#include "core/board/limits.h"
#include "core/game/rule_edits.h"

#include <algorithm>

namespace lightsout {
namespace {

RuleSketch::Pad flatPad(const Board& board, const std::optional<Board>& shape = {}) {
    const Result<Rules> shaped = Rules::make({.size = board.size(), .shape = shape});
    return {shaped ? *shaped : *Rules::make({.size = board.size()}), board};
}

} // namespace

void RuleSketch::setSpec(RuleSpec spec) {
    if (spec == spec_)
        return;
    spec_ = std::move(spec);
    const Result<Rules> rules = Rules::make(spec_);
    fault_ = rules ? std::nullopt : std::optional(rules.error());
    if (rules)
        rules_ = *rules;
    linked_ = std::min(linked_, spec_.size.area() - 1);
    stepLinked(0);
    clearTrial();
}

void RuleSketch::setTool(Tool tool) {
    tool_ = tool;
    clearTrial();
}

RuleSketch::Pad RuleSketch::pad() const {
    if (tool_ == Tool::Try)
        return fault_ ? flatPad(Board(spec_.size)) : Pad{rules_, trial_, std::nullopt, true};
    if (tool_ == Tool::Holes)
        return flatPad(spec_.shape.value_or(Board(spec_.size, 1)), spec_.shape);
    if (tool_ == Tool::Locks) {
        const Result<Rules> locked =
            Rules::make({.size = spec_.size, .shape = spec_.shape, .locked = spec_.locked});
        return locked ? Pad{*locked, locked->blank()} : flatPad(Board(spec_.size), spec_.shape);
    }
    if (tool_ == Tool::Pattern) {
        Pad pad = flatPad(stencil());
        pad.ring = pad.rules.layout().middleCell();
        return pad;
    }
    Pad pad = flatPad(Board(spec_.size), spec_.shape);
    pad.ring = linked_;
    if (!fault_)
        for (const int tile : rules_.reach(linked_))
            pad.board.set(tile, 1);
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
    const int area = spec_.size.area();
    linked_ = modulo(linked_ + direction, area);
    for (int tried = 0; tried < area && isHole(linked_); ++tried)
        linked_ = modulo(linked_ + (direction < 0 ? -1 : 1), area);
}

Board RuleSketch::stencil() const {
    return stencilGrid(spec_.pattern, stencilSide_);
}

/// With one press made, to show what a press does.
void RuleSketch::clearTrial() {
    trial_ = rules_.blank();
    rules_.press(trial_, rules_.layout().middleCell());
}

} // namespace lightsout
