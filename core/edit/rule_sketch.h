#pragma once

#include "core/board/rules.h"

namespace lightsout {

/// Rules being edited, which may contradict themselves, and the small board that edits them.
class RuleSketch {
public:
    enum class Tool { Try, Pattern, Holes, Locks, Links };

    struct Pad {
        Rules rules;
        Board board;
        std::optional<int> ring{};
        bool hasButtons = false; // a click presses, and does not set a single tile
    };

    RuleSketch() { clearTrial(); }

    const RuleSpec& spec() const { return spec_; }
    void setSpec(RuleSpec spec);
    const std::optional<Error>& fault() const { return fault_; }
    /// The last rules that were valid.
    const Rules& rules() const { return rules_; }

    Tool tool() const { return tool_; }
    void setTool(Tool tool);
    Pad pad() const;
    /// The spec that a click on the pad asks for, or nullopt if the click only changed the pad.
    std::optional<RuleSpec> click(int tile, bool secondary);

    bool canReachFurther() const;
    void reachFurther() { stencilSide_ = stencil().size().width + 2; }

    /// The tile whose links are on show.
    int linked() const { return linked_; }
    bool canPressLinked() const;
    /// Steps linked() to the next tile, skipping holes. Direction 0 only moves it off a hole.
    void stepLinked(int direction);

private:
    Board stencil() const;
    bool isHole(int tile) const { return spec_.shape && (*spec_.shape)[tile] == 0; }
    void clearTrial();

    RuleSpec spec_;
    Rules rules_;
    std::optional<Error> fault_;
    Tool tool_ = Tool::Try;
    Board trial_;
    int stencilSide_ = 5;
    int linked_ = 0;
};

} // namespace lightsout
