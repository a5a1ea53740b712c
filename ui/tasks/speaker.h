#pragma once

#include "ui/tasks/tones.h"

#include <QThread>

namespace lightsout {

/// Plays tunes if the sound module is installed. That is loaded for the first tune, on a thread of
/// its own, so that a slow sound server holds up no press.
class Speaker : public QObject {
    Q_OBJECT

public:
    Speaker() = default;
    ~Speaker() override;

    static bool isInstalled();
    void play(const Tune& tune);

signals:
    void asked(const lightsout::Tune& tune);

private:
    QThread thread_;
    QObject* player_ = nullptr; // lives on that thread, and ends with it
};

} // namespace lightsout
