#pragma once

#include <QCoreApplication>

#include <memory>

// Qt aborts when it finds no display, so every application object with fonts is made here.

namespace lightsout::cli {

/// For drawing into files.
std::unique_ptr<QCoreApplication> startOffscreen(int& argc, char** argv);

/// A QApplication if there is a display. It takes Qt's own options, such as -session and -style,
/// out of the arguments. A display that is named but does not answer ends the program.
std::unique_ptr<QCoreApplication> startOnDisplay(int& argc, char** argv);

/// Says so on standard error, and returns the exit status.
int failWithoutDisplay();

} // namespace lightsout::cli
