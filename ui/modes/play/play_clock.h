#pragma once

#include <QElapsedTimer>
#include <QTimer>

namespace lightsout {

/// The time spent on a puzzle. While it is stopped, nothing runs.
class PlayClock : public QObject {
    Q_OBJECT

public:
    PlayClock();

    int milliseconds() const;
    void reset(int milliseconds);
    void setRunning(bool running);

signals:
    void ticked();

private:
    void waitForNextSecond() { timer_.start(1'000 - milliseconds() % 1'000); }

    int banked_ = 0;
    QElapsedTimer since_;
    QTimer timer_;
};

} // namespace lightsout
