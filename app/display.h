#pragma once

#include <QCoreApplication>

#include <memory>

// Qt aborts when it finds no display, so every application object with fonts is made here.

namespace lightsout::cli {

/// Starts Qt with fonts but no display, for drawing into files.
std::unique_ptr<QCoreApplication> startOffscreen(int& argc, char** argv);

/// Starts a QApplication if there is a display, which takes Qt's own options, such as -style, out
/// of the arguments. A display that is named but does not answer ends the program.
std::unique_ptr<QCoreApplication> startOnDisplay(int& argc, char** argv);

/// Reports on standard error that there is no display, and returns the exit status.
int failWithoutDisplay();

} // namespace lightsout::cli
