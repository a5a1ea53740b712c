#pragma once

#include "ui/paint/scene.h"

#include <QElapsedTimer>
#include <QObject>
#include <QTimer>

namespace lightsout {

/// Moves a Moment's animations on. Its timer runs only while something moves.
class Animator : public QObject {
    Q_OBJECT

public:
    explicit Animator(Moment& moment);

    void turn(int tile, int from);
    void celebrate();
    void finish();

signals:
    void tileMoved(int tile);
    void allMoved();

private:
    void tick();
    void start();

    Moment& moment_;
    QTimer timer_;
    QElapsedTimer clock_;
};

} // namespace lightsout
