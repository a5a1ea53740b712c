#include "core/formats/saved_work.h"

#include "core/formats/puzzle_file.h"

namespace lightsout {

QJsonObject draftToJson(const SavedDraft& draft, PackKeeper& keeper) {
    return {{"pack", keeper.put(draft.pack)},
            {"index", draft.index},
            {"path", draft.path},
            {"modified", draft.modified}};
}

std::optional<SavedDraft> draftFromJson(const QJsonObject& json, PackKeeper& keeper) {
    const std::shared_ptr<const Pack> pack = keeper.take(json["pack"].toObject());
    if (!pack)
        return std::nullopt;
    return SavedDraft{SharedPack::of(pack), json["index"].toInt(), json["modified"].toBool(true),
                      json["path"].toString()};
}

QJsonObject boardToJson(const SavedBoard& board) {
    return {{"pack", packToJson({.puzzles = {board.puzzle, board.setUp}})},
            {"any_color", board.anyColor},
            {"done", QString::fromStdString(board.done.text())}};
}

std::optional<SavedBoard> boardFromJson(const QJsonObject& json) {
    const Result<Pack> pack = packFromJson(json["pack"].toObject());
    if (!pack)
        return std::nullopt;
    // Version 1 has one puzzle, which serves as both.
    return SavedBoard{pack->puzzles.front(), pack->puzzles.back(), json["any_color"].toBool(),
                      Board::fromRows(json["done"].toString().toStdString()).value_or(Board())};
}

} // namespace lightsout
