#pragma once

#include "core/formats/json_document.h"
#include "core/game/progress.h"

// What the game keeps between runs, as resources/manual/formats.md describes it. A reader gives
// nothing for damaged content, so that the file is set aside and not half read.
namespace lightsout {

constexpr JsonFormat stateFormat{"lightsout-state", 1};

/// The puzzle in Play, and the unfinished ones that can be found nowhere else, the latest last.
struct SavedGames {
    Source current;
    std::vector<Source> previous{};
};
QJsonObject gamesToJson(const SavedGames& games);
std::optional<SavedGames> gamesFromJson(const QJsonObject& json);

QJsonObject progressToJson(const Progress& progress);
std::optional<Progress> progressFromJson(const QJsonObject& json);

} // namespace lightsout
