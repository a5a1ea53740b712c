#include "app/quit_signals.h"

#include <QCoreApplication>

#include <array>
#include <csignal>
#include <unistd.h>

namespace lightsout {
namespace {

constexpr std::array quitSignals{SIGTERM, SIGHUP, SIGINT};

// A signal handler may not call Qt, so it wakes the event loop through a pipe.
std::array<int, 2> wakingPipe{};
volatile std::sig_atomic_t receivedSignal = 0;

void onQuitSignal(int number) {
    if (receivedSignal == 0 && write(wakingPipe[1], "!", 1) == 1)
        receivedSignal = number;
}

/// Sets the handler of the quit signals. A signal that is ignored, as under nohup, stays so.
void handleQuitSignals(void (*handler)(int)) {
    for (const int number : quitSignals)
        if (std::signal(number, handler) == SIG_IGN)
            std::signal(number, SIG_IGN);
}

} // namespace

QuitSignals::QuitSignals() {
    if (pipe(wakingPipe.data()) != 0)
        return;
    notifier_.setSocket(wakingPipe[0]);
    notifier_.setEnabled(true);
    // Unlike quit(), exit() asks no window, and also ends the loop of an open dialog.
    QObject::connect(&notifier_, &QSocketNotifier::activated, [] { QCoreApplication::exit(); });
    handleQuitSignals(onQuitSignal);
}

QuitSignals::~QuitSignals() {
    handleQuitSignals(SIG_DFL);
    if (receivedSignal != 0)
        std::raise(receivedSignal);
}

} // namespace lightsout
