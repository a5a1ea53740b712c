#pragma once

#include "core/coach/trimming.h"
#include "core/play/round.h"
#include "core/play/tools.h"
#include "ui/paint/scene.h"
#include "ui/tasks/inquiry.h"

namespace lightsout {

/// What the player has in hand to work on a round with: a tool, and while trimming a quiet pattern.
class Workings : public QObject {
    Q_OBJECT

public:
    Workings(const Game& game, QObject* owner);

    /// Puts the tool and the pattern down. Call it for each new puzzle.
    void begin();
    /// Finds the quiet patterns if they are wanted now. Call it after every move.
    void follow();

    PlayTool tool() const { return tool_; }
    void setTool(PlayTool tool);
    /// Whether the board shows what the plan would make of it, and not the game.
    bool showsPlan() const;

    int patternCount() const;
    /// The pattern that lies over the presses, from 1. 0 for none.
    int pattern() const { return pattern_; }
    void stepPattern(int step);
    std::optional<Trim> trim() const;

    /// Adds the player's notes, and whatever they are trying out.
    void addTo(Scene& scene) const;

signals:
    void changed();

private:
    std::optional<Rules> rulesToTrim() const;

    const Game& game_;
    PlayTool tool_ = PlayTool::Press;
    int pattern_ = 0;
    Inquiry<Rules, std::vector<Board>> patterns_;
};

} // namespace lightsout
