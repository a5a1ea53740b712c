#include "core/formats/saved_work.h"

#include "core/formats/puzzle_file.h"

namespace lightsout {
namespace {

QJsonObject teachingToJson(const Teaching& teaching) {
    QJsonArray seen;
    for (const int position : teaching.seen)
        seen.append(position + 1);
    return {{"stage", static_cast<int>(teaching.stage)},
            {"seen", seen},
            {"pressed", teaching.pressed + 1},
            {"before", QString::fromStdString(teaching.before.text())}};
}

std::optional<Teaching> teachingFromJson(const QJsonValue& json, const Rules& rules) {
    const auto positionOf = [&](const QJsonValue& value) {
        return std::clamp(value.toInt(), 1, rules.area()) - 1;
    };
    Teaching teaching{static_cast<Teaching::Stage>(std::clamp(json["stage"].toInt(), 0, 2)),
                      {},
                      positionOf(json["pressed"]),
                      Board::fromRows(json["before"].toString().toStdString()).value_or(Board())};
    const QJsonArray seen = json["seen"].toArray();
    for (const auto& position : seen)
        teaching.seen.insert(positionOf(position));
    const bool fits = rules.isFree() &&
                      (teaching.stage != Teaching::Stage::Changes || !rules.check(teaching.before));
    return json.isObject() && fits ? std::optional(teaching) : std::nullopt;
}

} // namespace

QJsonObject draftToJson(const SavedDraft& draft, PackKeeper& keeper) {
    return {{"pack", keeper.put(draft.pack)},
            {"index", draft.index},
            {"path", draft.path},
            {"modified", draft.modified},
            {"file_digest", draft.fileDigest},
            {"layer", draft.layer},
            {"stamp", draft.stamp}};
}

std::optional<SavedDraft> draftFromJson(const QJsonObject& json, PackKeeper& keeper) {
    const std::shared_ptr<const Pack> pack = keeper.take(json["pack"].toObject());
    if (!pack)
        return std::nullopt;
    return SavedDraft{SharedPack::of(pack),           json["index"].toInt(),
                      json["modified"].toBool(true),  json["path"].toString(),
                      json["file_digest"].toString(), json["layer"].toString(),
                      json["stamp"].toString()};
}

QJsonObject boardToJson(const SavedBoard& board) {
    return {{"pack", packToJson({.puzzles = {board.puzzle, board.setUp}})},
            {"any_color", board.anyColor},
            {"done", QString::fromStdString(board.done.text())},
            {"game", QString::fromStdString(board.game)},
            {"teaching", board.teaching ? teachingToJson(*board.teaching) : QJsonValue()}};
}

std::optional<SavedBoard> boardFromJson(const QJsonObject& json) {
    const Result<Pack> pack = packFromJson(json["pack"].toObject());
    if (!pack)
        return std::nullopt;
    // Version 1 has one puzzle, which serves as both.
    return SavedBoard{pack->puzzles.front(),
                      pack->puzzles.back(),
                      json["any_color"].toBool(),
                      Board::fromRows(json["done"].toString().toStdString()).value_or(Board()),
                      teachingFromJson(json["teaching"], pack->puzzles.front().rules),
                      json["game"].toString().toStdString()};
}

} // namespace lightsout
