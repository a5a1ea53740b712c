#pragma once

#include <QSocketNotifier>

namespace lightsout {

/// Makes SIGTERM, SIGHUP and SIGINT end the event loop, so that objects declared after the guard
/// are destroyed, and so saved. The signal then takes its usual course.
class QuitSignals {
public:
    QuitSignals();
    ~QuitSignals();

private:
    QSocketNotifier notifier_{QSocketNotifier::Read};
};

} // namespace lightsout
