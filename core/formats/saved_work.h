#pragma once

#include "core/edit/teaching.h"
#include "core/formats/pack_keeper.h"

// What Design and Solve keep between runs. Their readers give nullopt for damaged content.

namespace lightsout {

struct SavedDraft {
    SharedPack pack;
    int index = 0;
    bool modified = false;
    QString path{};       // the draft's puzzle file
    QString fileDigest{}; // a digest of the file as it was last read or written
    QString layer{};      // the layer that was on show
    QString stamp{};      // differs for each edit by each running copy
};

QJsonObject draftToJson(const SavedDraft& draft, PackKeeper& keeper);
std::optional<SavedDraft> draftFromJson(const QJsonObject& json, PackKeeper& keeper);

struct SavedBoard {
    Puzzle puzzle;
    Puzzle setUp; // the rules and goal that the user chose
    bool anyColor = false;
    Board done{}; // presses that are ticked off
    std::optional<Teaching> teaching{};
    std::string game{}; // the preset that was chosen, since several have the same rules
};

QJsonObject boardToJson(const SavedBoard& board);
std::optional<SavedBoard> boardFromJson(const QJsonObject& json);

} // namespace lightsout
