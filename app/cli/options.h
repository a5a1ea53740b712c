#pragma once

#include "app/cli/command.h"
#include "core/formats/input.h"

// The options that several commands share, and how INPUT is read.
namespace lightsout::cli {

std::vector<Option> ruleOptions();
Option targetOption();
Option jsonOption();
/// --target, --on and those for an image, followed by `more`.
std::vector<Option> inputOptions(const std::vector<Option>& more);

/// RULES, and --target and --on where the command has them.
Result<Choices> readChoices(const QCommandLineParser& parser);
/// INPUT: a file if there is one by that name, or else the argument itself.
Result<QByteArray> bytesOf(const QString& argument);
/// For an image, `doubtful` gets a 1 for each tile whose reading is in doubt.
Result<Pack> puzzlesIn(const QByteArray& bytes, const QCommandLineParser& parser,
                       std::optional<Board>* doubtful = nullptr);
/// The puzzles of INPUT, or one that starts blank if there is none.
Result<Pack> readPuzzles(const QCommandLineParser& parser,
                         std::optional<Board>* doubtful = nullptr);

Option puzzleOption();
/// The one puzzle that --puzzle names, or without it the whole pack.
Result<Pack> withChosenPuzzle(Result<Pack> pack, const QCommandLineParser& parser);

bool outputIsInput(const QCommandLineParser& parser);

} // namespace lightsout::cli
