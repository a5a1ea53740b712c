#pragma once

#include "ui/modes/play/play_controller.h"

namespace lightsout {

/// Takes a game's obvious steps one after another, at a pace that can be followed. Together they
/// are one step for Undo. Whatever else the player does ends the run.
class Filler : public QObject {
public:
    Filler(PlayController& play, QObject* owner);

    bool canStart() const;
    /// Without animation, all the steps are taken at once.
    void start(bool animates);
    void stop();
    /// The lamp that forced the latest step of a run that is under way.
    std::optional<int> lamp() const {
        return timer_.isActive() ? std::optional(lamp_) : std::nullopt;
    }

private:
    bool takeStep(bool isFirst);
    void goOn();

    PlayController& play_;
    QTimer timer_;
    int lamp_ = 0;
    int played_ = 0; // the moves that stood after the latest step
};

} // namespace lightsout
