#pragma once

#include "app/cli/command.h"
#include "core/formats/input.h"
#include "ui/intake/images.h"

// The options that several commands share, and how INPUT is read.
namespace lightsout::cli {

std::vector<Option> ruleOptions();
Option targetOption();
Option jsonOption();
/// --target, --on and --crop, followed by `more`.
std::vector<Option> inputOptions(const std::vector<Option>& more);

/// RULES, and --target and --on where the command has them.
Result<Choices> readChoices(const QCommandLineParser& parser);
/// INPUT: a file if there is one by that name, or else the argument itself.
Result<QByteArray> bytesOf(const QString& argument);
Result<Pack> puzzlesIn(const QByteArray& bytes, const QCommandLineParser& parser);
/// The puzzles of INPUT, or one that starts blank if there is none.
Result<Pack> readPuzzles(const QCommandLineParser& parser);

Option puzzleOption();
/// The one puzzle that --puzzle names, or without it the whole pack.
Result<Pack> withChosenPuzzle(Result<Pack> pack, const QCommandLineParser& parser);
/// The part that --crop names, or without it the whole image.
Result<QImage> cropped(const LoadedImage& loaded, const std::optional<QString>& crop);

bool outputIsInput(const QCommandLineParser& parser);

} // namespace lightsout::cli
