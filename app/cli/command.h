#pragma once

#include "core/answer/answer.h"
#include "core/board/error.h"

#include <QCommandLineParser>

namespace lightsout::cli {

enum ExitStatus { Done = 0, NoSolution = 1, BadInput = 2, NoVerdict = 3, Interrupted = 130 };

struct Option {
    QStringList names;
    QString valueName; // empty for a switch
    QString help;
};

struct Command {
    QString name; // empty for the window
    QString usage;
    QString summary;
    std::vector<Option> options;
    int mostArguments = 0;
    /// It paints or shows a window, so it needs an application object with fonts.
    bool paints = false;
    int (*run)(const QCommandLineParser&) = nullptr;
};

Command solveCommand();
Command explainCommand();
Command generateCommand();
Command analyzeCommand();
Command designCommand();
Command renderCommand();

/// Returns the exit status. The help of the command with no name lists `all`.
int parseAndRun(const Command& command, const std::vector<Command>& all, QStringList arguments);

/// Both print the cause to standard error, and return BadInput.
int fail(const QString& cause);
int fail(const Error& error);
/// The error in words, followed by the option that would mend it, if there is one.
QString withWayOut(const Error& error);
/// Done, NoSolution or NoVerdict.
int statusOf(const Answer& answer);
void note(const QString& text);

} // namespace lightsout::cli
