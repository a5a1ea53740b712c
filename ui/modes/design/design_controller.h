#pragma once

#include "core/edit/design_answer.h"
#include "core/edit/design_kind.h"
#include "core/edit/layer.h"
#include "core/play/series.h"
#include "ui/modes/design/draft_keeper.h"
#include "ui/modes/design/start_dealer.h"
#include "ui/modes/mode.h"
#include "ui/tasks/inquiry.h"

namespace lightsout {

/// The draft, its file, and what the solver says about the puzzle in hand.
class DesignController : public QObject {
    Q_OBJECT

public:
    DesignController(Context& context, QObject* owner);

    const Draft& draft() const { return draft_; }
    const Puzzle& puzzle() const { return draft_.puzzle(); }
    const DraftFile& file() const { return file_; }
    /// The answer for the current puzzle. Null until the solver has answered.
    const DesignAnswer* answer() const { return search_.answerTo(Question::of(puzzle())); }
    Background& search() { return search_; }
    void searchOn() { search_.persevere(isNoWorse); }
    Background& scrambler() { return scrambler_; }
    Background& dealer() { return dealer_; }

    bool showsPresses() const { return showsPresses_; }
    void setShowsPresses(bool shows);
    Layer layer() const { return layer_; }
    bool paints() const { return layer_ == Layer::Target || layer_ == Layer::Start; }
    void setLayer(Layer layer);
    Board layerBoard() const { return boardOnLayer(puzzle(), layer_); }
    void paint(const Board& board);
    int selected() const;
    void select(int position);
    void turnTo(int index);

    void stamp(const Pen& pen);

    void change(const std::function<void(Draft&)>& edit);
    /// Undoes an edit. Undo and Redo both show the puzzle and the layer that they change.
    void undo() { retrace(&Draft::undo); }
    void redo() { retrace(&Draft::redo); }
    /// Changes the puzzle in hand. A start that was dealt is dealt anew if the change calls for it.
    void edit(const Puzzle& puzzle, Draft::Merge merge = Draft::Merge::Alone);
    /// Begins the puzzle in hand afresh as another kind, and keeps its words.
    void setKind(DesignKind kind);
    /// Appends a blank painting to the pack.
    void addBlank();
    /// Deals these pictures in rising difficulty, and appends them to the pack.
    void addPictures(std::vector<Puzzle> pictures);
    /// Appends puzzles to the pack. Returns false, with a notice, if the pack has no room.
    bool addAll(const std::vector<Puzzle>& puzzles);
    void addSeries(const Series& series);
    /// Makes an edit, or posts its error as a notice. tryRules does likewise for new rules.
    void tryEdit(const Result<Puzzle>& puzzle, Draft::Merge merge = Draft::Merge::Alone);
    void tryRules(const RuleSpec& spec, Draft::Merge merge = Draft::Merge::Alone);
    std::optional<Puzzle> mended(Mend mend) const;
    void setDifficulty(Difficulty difficulty);
    void startDark();
    void startByHand();
    /// Whether the start is the designer's to paint: it is neither dealt nor left dark.
    bool hasStartByHand() const;
    bool isLogic() const;
    void setLogic(bool isLogic);
    /// Deals new wires that leave one solution, and a start with this par.
    void dealWiring(int par);
    /// Hides the drawing until the win. A start that would spell it out is scrambled.
    void setHidesGoal(bool hides);

    void startNew();
    void load(const Pack& pack, const DraftFile& file = {});
    /// Asks before puzzles from outside show what they hide. Those of the draft are no secret.
    bool mayShow(Pack pack) const;
    /// Takes the draft of a backup. False if that would replace other work, even work that is
    /// undone.
    bool restore(const Pack& pack);
    bool save(const QString& path);

    void copyCode();
    /// Saves the draft now, and returns whether it will be there at the next start.
    bool isKept() { return keeper_.flush(); }

signals:
    void changed();

private:
    void retrace(void (Draft::*step)());
    /// Solves a pack that was given away, and posts `done` with a warning if a puzzle is flawed.
    void review(const Pack& pack, const QString& done);
    void dealStart(const Puzzle& wanted, bool placesLocks);
    void amend(const Puzzle& puzzle);
    SavedDraft saved() const;

    Context& context_;
    Draft draft_;
    DraftFile file_;
    Layer layer_ = Layer::Target;
    int selected_ = 0;

    bool showsPresses_ = false;
    Inquiry<Question, DesignAnswer> search_{this, answerForDesign};
    StartDealer scrambler_{context_, draft_, this};
    Background dealer_{this};
    Background review_{this};
    DraftKeeper keeper_{context_, [this] { return saved(); }};
};

} // namespace lightsout
