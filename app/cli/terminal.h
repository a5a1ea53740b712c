#pragma once

#include "core/solver/budget.h"
#include "core/solver/watch.h"

namespace lightsout::cli {

/// While it lives, Ctrl+C ends a search with its best so far; a second Ctrl+C ends the program.
class Terminal {
public:
    Terminal();
    ~Terminal();

    std::stop_token stop() const { return interruption_.stop(); }
    /// Shows progress, if standard error is a terminal.
    void report(const SearchProgress& progress);
    void clearProgress();

private:
    Watch interruption_;
    bool showsProgress_ = false;
};

} // namespace lightsout::cli
