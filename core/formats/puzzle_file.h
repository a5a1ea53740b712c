#pragma once

#include "core/board/puzzle.h"
#include "core/formats/json_document.h"

// .lightsout files, as resources/manual/formats.md describes them.
namespace lightsout {

QByteArray writePuzzleFile(const Pack& pack);
/// Whether the text has a puzzle file in it, or the remains of one.
bool holdsPuzzleFile(const QString& text);
/// Reads a puzzle file, ignoring whatever surrounds it, such as a code fence or a chat.
Result<Pack> readPuzzleFile(const QByteArray& bytes);
Result<Pack> readPuzzleFileIn(const QString& text);

QJsonObject packToJson(const Pack& pack);
Result<Pack> packFromJson(const QJsonObject& json);

/// Checks the limits on a caption and a picture, which hold for share codes too.
std::optional<Error> checkExtras(const Puzzle& puzzle);

/// A short digest of rules, start, target and picture.
std::string identityOf(const Puzzle& puzzle);

} // namespace lightsout
