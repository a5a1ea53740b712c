#pragma once

#include "core/answer/answer.h"
#include "core/answer/diagnosis.h"
#include "core/answer/question.h"
#include "ui/modes/mode.h"
#include "ui/modes/solve/copied_board.h"
#include "ui/tasks/inquiry.h"
#include "ui/words/wording.h"

#include <deque>

namespace lightsout {

/// The copied board with its history, its solution, and how much of that has been pressed.
class SolveController : public QObject {
    Q_OBJECT
public:
    enum class View { Board, Goal, Screenshot };

    struct Asked {
        Question question;
        Board doubts;

        bool operator==(const Asked&) const = default;
    };

    struct Finding : Answer {
        std::optional<Board> mendedStart{};      ///< by changing tiles that are in doubt
        std::vector<std::string_view> presets{}; // under which it could be solved
    };

    /// `mayDropWiring` is asked before any change that would lose wiring that was taught.
    SolveController(Context& context, QObject* owner, std::function<bool()> mayDropWiring);

    const CopiedBoard& copied() const { return history_[position_]; }
    const Rules& rules() const { return copied().puzzle.rules; }
    /// With the colour that was picked for it, if the aim is any one colour.
    Puzzle puzzle() const;

    /// Null until the present board is known and the solver has answered for it.
    const Finding* answer() const { return search_.answerTo(asked()); }
    std::optional<Solution> solution() const;
    Background& search() { return search_; }
    void searchOn() { search_.persevere(isNoWorse); }
    /// Null unless the screenshot was searched in vain.
    const GridAnswer* missingGrid() const { return gridSearch_.answerTo(gridQuestion()); }

    bool offers(View view) const;
    /// The board, where the view that was chosen is no longer offered.
    View view() const { return view_; }
    void setView(View view);
    /// What strokes change in this view.
    Board paintedBoard() const { return view_ == View::Goal ? puzzle().target : board(); }
    /// The tile is the last of the stroke.
    void paint(const Board& board, int tile);

    /// One undo step, unless it changes nothing. False if the user turned it down.
    bool change(const std::function<void(CopiedBoard&)>& edit);
    bool canUndo() const { return position_ > 0; }
    bool canRedo() const { return position_ + 1 < std::ssize(history_); }
    void undo() { step(canUndo() ? -1 : 0); }
    void redo() { step(canRedo() ? 1 : 0); }

    /// The board after the steps that are ticked off.
    Board board() const;
    Board pressesLeft() const;
    /// In ordered play, the tiles of those.
    std::vector<int> orderLeft() const;
    /// A step is an index into listOfPresses(). In ordered play, the steps before it go with it.
    std::vector<bool> ticks() const;
    std::optional<int> nextStep() const;
    void tick(int step, bool done);
    void untickAll();
    QString asText() const;

signals:
    void changed();
    /// Before `changed`, whenever the answer has come or gone.
    void answerChanged();

private:
    std::optional<Asked> asked() const;
    std::optional<GridQuestion> gridQuestion() const;
    bool isOnlyKnownHere(const Rules& rules) const;
    void step(int direction);
    void dropOldImages();
    void examine();
    void takeAnswer();
    void takeGrid();
    void keep();
    StateFile::Writer snapshot() const;

    Notices& notices_;
    const Settings& settings_;
    std::function<bool()> mayDropWiring_;
    std::deque<CopiedBoard> history_{1};
    int position_ = 0;
    Board done_;
    bool isHalfTaught_ = false; // when the answer was last worded
    View view_ = View::Board;
    Inquiry<Asked, Finding> search_;
    Inquiry<GridQuestion, GridAnswer> gridSearch_{this, locateGrid};
    Store store_;
};

} // namespace lightsout
