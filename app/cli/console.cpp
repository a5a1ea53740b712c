#include "app/cli/console.h"

#ifdef Q_OS_WIN
#include <fcntl.h>
#include <io.h>
#include <qt_windows.h>
#include <shellapi.h>
#endif

namespace lightsout::cli {

#ifdef Q_OS_WIN

Console::Console() : usualCodePage_(GetConsoleOutputCP()) {
    for (FILE* stream : {stdin, stdout})
        _setmode(_fileno(stream), _O_BINARY);
    SetConsoleOutputCP(CP_UTF8);
    const HANDLE errors = GetStdHandle(STD_ERROR_HANDLE);
    if (DWORD mode = 0; GetConsoleMode(errors, &mode)) // for the line of progress
        SetConsoleMode(errors, mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
}

Console::~Console() {
    SetConsoleOutputCP(usualCodePage_);
}

QStringList argumentsOf(int argc, char** /*argv*/) {
    wchar_t** words = CommandLineToArgvW(GetCommandLineW(), &argc);
    QStringList arguments;
    for (int word = 0; word < argc; ++word)
        arguments << QString::fromWCharArray(words[word]);
    LocalFree(words);
    return arguments;
}

#else

Console::Console() = default;
Console::~Console() = default;

QStringList argumentsOf(int argc, char** argv) {
    QStringList arguments;
    for (int word = 0; word < argc; ++word)
        arguments << QString::fromLocal8Bit(argv[word]);
    return arguments;
}

#endif

} // namespace lightsout::cli
