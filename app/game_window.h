#pragma once

#include "ui/shell/main_window.h"

#include <QRandomGenerator>

namespace lightsout {

/// The whole game, wired together: what the modes share, and the window that holds them.
class GameWindow {
public:
    explicit GameWindow(std::uint64_t seed = QRandomGenerator::global()->generate64());

    Context& context() { return context_; }
    MainWindow& window() { return window_; }

private:
    Context context_;
    MainWindow window_;
};

} // namespace lightsout
