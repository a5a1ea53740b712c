#pragma once

#include "core/solver/budget.h"

#include <thread>

namespace lightsout::cli {

/// While it lives, Ctrl+C ends a search with its best so far; a second Ctrl+C ends the program.
class Terminal {
public:
    Terminal();
    ~Terminal();

    std::stop_token stop() const { return stop_.get_token(); }
    /// Shows progress, if standard error is a terminal.
    void report(const SearchProgress& progress);
    void clearProgress();

private:
    std::stop_source stop_;
    bool showsProgress_ = false;
    std::jthread watcher_;
};

} // namespace lightsout::cli
