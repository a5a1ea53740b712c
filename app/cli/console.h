#pragma once

#include <QStringList>

namespace lightsout::cli {

/// Keeps the standard streams binary and the terminal in UTF-8 while it lives. For Windows only.
class Console {
public:
    Console();
    ~Console(); // NOLINT(performance-trivially-destructible): not on Windows

private:
    [[maybe_unused]] unsigned usualCodePage_ = 0;
};

/// The program's arguments in full Unicode, where `argv` holds only the system's code page.
QStringList argumentsOf(int argc, char** argv);

} // namespace lightsout::cli
