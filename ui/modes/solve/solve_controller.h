#pragma once

#include "core/game/diagnosis.h"
#include "core/game/draft.h"
#include "ui/modes/mode.h"
#include "ui/services/background.h"

namespace lightsout {

/// A board copied in from elsewhere, its solution, and how much of that has been pressed.
class SolveController : public QObject {
    Q_OBJECT

public:
    enum class Aim { AllOff, AllOn, OneColor, Painted };
    struct Answer {
        Board target;
        Diagnosis diagnosis;
        std::vector<std::string_view> presets; // under which it could be solved
    };

    SolveController(Context& context, QObject* owner);

    const Draft& history() const { return history_; }
    const Rules& rules() const { return history_.puzzle().rules; }
    Aim aim() const;
    /// With the colour that was picked for it, if the aim is any one colour.
    Puzzle puzzle() const;
    /// Null while the solver works.
    const Answer* answer() const { return answer_ ? &*answer_ : nullptr; }
    const Solution* solution() const;
    Background& search() { return search_; }

    void setPuzzle(const Puzzle& puzzle);
    void setBoard(const Board& board);
    void setTarget(const Board& target);
    void setAim(Aim aim);
    void undo();
    void redo();

    /// The board after the steps that are ticked off.
    Board board() const;
    Board pressesLeft() const;
    void tick(int tile, bool done);
    void untickAll();
    QString asText() const;

signals:
    void changed();
    void answered();

private:
    void examine(const Board& done = {});
    void keep();

    Draft history_;
    std::optional<Aim> chosenAim_; // where the target alone does not tell
    std::optional<Answer> answer_;
    Board done_;
    Background search_{this};
    Store store_;
};

} // namespace lightsout
