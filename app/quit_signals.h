#pragma once

#include <QSocketNotifier>

namespace lightsout {

/// While it lives, SIGTERM, SIGHUP and SIGINT end the event loop, so that what is declared after
/// it is destroyed, and so saved. Then the signal takes its usual course.
class QuitSignals {
public:
    QuitSignals();
    ~QuitSignals();

private:
    QSocketNotifier notifier_{QSocketNotifier::Read};
};

} // namespace lightsout
