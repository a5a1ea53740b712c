#pragma once

#include "core/formats/json_document.h"
#include "core/game/progress.h"

// What the game keeps between runs, as resources/manual/formats.md describes it. A reader gives
// nothing for damaged content, so that the file is set aside and not half read.
namespace lightsout {

constexpr JsonFormat stateFormat{"lightsout-state", 1};

QJsonObject sourceToJson(const Source& source);
std::optional<Source> sourceFromJson(const QJsonObject& json);

QJsonObject progressToJson(const Progress& progress);
std::optional<Progress> progressFromJson(const QJsonObject& json);

} // namespace lightsout
