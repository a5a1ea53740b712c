#include "app/display.h"

#include "app/cli/command.h"
#include "ui/words/wording.h"

#include <QApplication>

#include <algorithm>
#include <array>
#include <span>

namespace lightsout::cli {
namespace {

bool namesDisplay([[maybe_unused]] std::span<char*> words) {
#ifdef Q_OS_LINUX
    const auto isSet = [](const char* name) { return !qEnvironmentVariableIsEmpty(name); };
    const auto choosesOne = [](std::string_view word) {
        return word == "-platform" || word == "--platform" || word == "-display" ||
               word == "--display";
    };
    return std::ranges::any_of(std::array{"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"},
                               isSet) ||
           std::ranges::any_of(words, choosesOne);
#else
    return true;
#endif
}

/// Prints Qt's start-up warnings. Its fatal message would advise reinstalling and abort.
void reportStartUp(QtMsgType type, const QMessageLogContext& /*context*/, const QString& text) {
    if (type == QtFatalMsg)
        std::_Exit(failWithoutDisplay());
    if (type != QtInfoMsg)
        note(text);
}

} // namespace

std::unique_ptr<QCoreApplication> startOffscreen(int& argc, char** argv) {
#ifndef Q_OS_WIN // Windows always has a display, and has fonts only with it
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qunsetenv("QT_QPA_PLATFORMTHEME"); // a desktop's theme may want its display
#endif
    return std::make_unique<QGuiApplication>(argc, argv);
}

std::unique_ptr<QCoreApplication> startOnDisplay(int& argc, char** argv) {
    if (!namesDisplay({argv, argv + argc}))
        return startOffscreen(argc, argv); // bad input is still named first
    const QtMessageHandler usual = qInstallMessageHandler(reportStartUp);
    auto application = std::make_unique<QApplication>(argc, argv);
    qInstallMessageHandler(usual);
    return application;
}

int failWithoutDisplay() {
    return fail(Text::tr("There is no display for the window. “lightsout --help” lists the "
                         "commands that need none."));
}

} // namespace lightsout::cli
