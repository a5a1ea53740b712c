#pragma once

#include "core/solver/budget.h"
#include "core/solver/watch.h"

namespace lightsout::cli {

/// Makes Ctrl+C end a search with its best so far, and a second Ctrl+C end the program.
class Terminal {
public:
    Terminal();
    ~Terminal();

    std::stop_token stop() const { return interruption_.stop(); }
    /// Shows a search's progress, if standard error is a terminal.
    void report(const SearchProgress& progress);
    void clearProgress();

private:
    Watch interruption_;
    bool showsProgress_ = false;
};

} // namespace lightsout::cli
