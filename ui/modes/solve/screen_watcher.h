#pragma once

#include "ui/modes/solve/screen_marks.h"
#include "ui/modes/solve/screen_search.h"
#include "ui/tasks/inquiry.h"

#include <QElapsedTimer>
#include <QPointer>
#include <QScreen>
#include <QTimer>

#include <ctime>

namespace lightsout {

/// Joins a GameWatch to the screen, the clock and background work. It watches for as long as it
/// lives, and keeps nothing of what it sees.
class ScreenWatcher : public QObject {
    Q_OBJECT

public:
    ScreenWatcher(const Rules& setRules, QObject* owner);

    const GameWatch& watch() const { return watch_; }
    /// Null until a board has been found.
    const BoardEye* eye() const { return eye_ ? &*eye_ : nullptr; }
    /// Whether the board is nowhere near where it was, or has never been found.
    bool isLost() const { return watch_.phase() == GameWatch::Phase::Seeking && !triesNear_; }

    void aimAtNextColor();
    void skipTile();
    /// Goes on to the next board on the screens, from left to right. The watch stays as it is if
    /// there is none. A board that is lost is given up.
    void takeOtherBoard();

signals:
    void changed();
    void becameIdle();
    void foundNoOtherBoard();

private:
    using Boards =
        std::vector<std::pair<int, BoardEye::Found>>; // each with the index of its screen

    void tick();
    void loseSight();
    void glance();
    void meetAnew();
    void startOver();
    void seekNear();
    void seekEverywhere();
    void seekOthers();
    void take(QScreen* screen, const BoardEye::Found& found);
    void catchUp();
    QRect areaAround(double margin) const {
        return areaOf(*eye_, margin) & QRect({}, screen_->size());
    }

    GameWatch watch_;
    std::optional<BoardEye> eye_;
    QPointer<QScreen> screen_;
    QImage lastPicture_;
    BoardEye::Glance lastGlance_;
    bool triesNear_ = false;
    std::map<const QScreen*, SearchPlan> plans_;
    WorkAllowance allowance_;
    std::clock_t processorTime_ = std::clock();

    QTimer timer_;
    QElapsedTimer clock_;
    Background search_{this};
    Inquiry<Question, Answer> solving_;
    ScreenRing ring_;
    ScreenBanner banner_;
};

} // namespace lightsout
