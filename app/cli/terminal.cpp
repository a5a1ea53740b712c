#include "app/cli/terminal.h"

#include "ui/words/answer_words.h"

#include <atomic>
#include <csignal>
#include <unistd.h>

namespace lightsout::cli {
namespace {

// A signal handler may do no more than set a flag, so a thread watches the flag.
std::atomic<bool> interrupted = false;

void onInterrupt(int /*signal*/) {
    interrupted = true;
    std::signal(SIGINT, SIG_DFL);
}

} // namespace

Terminal::Terminal() : interruption_([] { return interrupted.load(); }) {
    std::signal(SIGINT, onInterrupt);
}

Terminal::~Terminal() {
    std::signal(SIGINT, SIG_DFL);
    clearProgress();
}

void Terminal::report(const SearchProgress& progress) {
    if (isatty(STDERR_FILENO) == 0)
        return;
    QString text = progressText(progress) + ' ' + Text::tr("Ctrl+C takes it.");
    if (progress.share)
        text += ' ' + Text::tr("Proof: %1%").arg(qRound(100 * *progress.share));
    std::fprintf(stderr, "\r%s\x1b[K", text.toUtf8().constData());
    showsProgress_ = true;
}

void Terminal::clearProgress() {
    if (std::exchange(showsProgress_, false))
        std::fputs("\r\x1b[K", stderr);
}

} // namespace lightsout::cli
