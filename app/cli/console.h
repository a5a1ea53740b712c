#pragma once

#include <QStringList>

namespace lightsout::cli {

/// While it lives, the standard streams carry bytes unchanged, and a terminal shows them as UTF-8.
/// Only Windows needs telling.
class Console {
public:
    Console();
    ~Console(); // NOLINT(performance-trivially-destructible): not on Windows

private:
    [[maybe_unused]] unsigned usualCodePage_ = 0;
};

/// With every character, where `argv` has only those of the system's code page.
QStringList argumentsOf(int argc, char** argv);

} // namespace lightsout::cli
