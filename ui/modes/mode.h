#pragma once

#include "core/formats/backup.h"
#include "core/play/source.h"
#include "ui/intake/incoming.h"
#include "ui/look/look.h"
#include "ui/storage/progress_book.h"
#include "ui/tasks/day_clock.h"
#include "ui/tasks/speaker.h"

#include <QBoxLayout>
#include <QWidget>

namespace lightsout {

enum class ModeId { Play, Levels, Design, Solve, Learn };

/// What the menus and keys can ask of a mode.
enum class Command {
    New,
    NewGame,
    Previous,
    Save,
    SaveAs,
    Share,
    Undo,
    Redo,
    Copy,
    Nudge,
    Hint,
    Solution,
    Pencil,
    Settle,
    Fill,
    Counts,
    Try,
    GoBack,
    Pause,
    Restart,
    ToDesign,
    ToSolve
};

struct Context {
    Random random; // the seed of every deal and shuffle comes from here
    Notices notices{};
    Settings settings{notices};
    Look look{settings};
    ProgressBook book{notices};
    Speaker speaker{};
    DayClock days{};
};

/// One page of the window. Modes know nothing of each other: they hand puzzles over by signal.
class Mode : public QWidget {
    Q_OBJECT

public:
    enum class Reply { Taken, Refused, NotMine };

    /// The action for a command. Null if the mode has no such command.
    QAction* action(Command command) const;
    /// Takes a puzzle from another mode. Returns false if the user would rather keep what is there.
    virtual bool receive(const Source& /*source*/) { return true; }
    virtual Reply take(const Incoming& /*incoming*/) { return Reply::NotMine; }
    /// Takes the mode's part out of a backup, without losing anything that the mode holds.
    virtual void restore(Backup& /*backup*/) {}
    virtual bool mayClose() { return true; }
    /// Puts the widget under the side panel, where it covers nothing and leaves the board still.
    void showUnderPanel(QWidget* widget) { side_->addWidget(widget); }

signals:
    void handOver(lightsout::ModeId to, const lightsout::Source& source);
    void switchTo(lightsout::ModeId mode);
    void openRequested();
    void pasteRequested();

protected:
    /// Adds a command to the mode. `text` is for a button; the menus have their own.
    QAction* addCommand(Command command, const QString& text, const QString& iconName,
                        const std::function<void()>& run);
    void arrange(QBoxLayout* stage, QBoxLayout* panel);
    /// The words grow with the window, in steps, so that they keep up with the board.
    void resizeEvent(QResizeEvent* event) override;

private:
    std::map<Command, QAction*> actions_;
    QBoxLayout* side_ = nullptr;
    QWidget* panel_ = nullptr;
    double scale_ = 1;
};

} // namespace lightsout
