#pragma once

#include "ui/paint/scene.h"

#include <QElapsedTimer>
#include <QObject>
#include <QTimer>

namespace lightsout {

/// Advances the animations in a board's Effects. The timer runs only while something moves.
class Animator : public QObject {
    Q_OBJECT

public:
    explicit Animator(Effects& effects);

    void turn(int tile, int from);
    void celebrate(double milliseconds);
    void finish();

signals:
    void tileMoved(int tile);
    void allMoved();

private:
    void tick();
    void start();

    Effects& effects_;
    double celebrationMilliseconds_ = 1;
    QTimer timer_;
    QElapsedTimer clock_;
};

} // namespace lightsout
