#pragma once

#include "core/board/board.h"
#include "core/board/error.h"

#include <QJsonArray>
#include <QJsonObject>

namespace lightsout {

/// Every JSON file of ours says what it is, and in which version.
struct JsonFormat {
    const char* name;
    int version;

    QByteArray write(QJsonObject content) const;
    /// Refuses other formats and newer versions.
    Result<QJsonObject> read(const QByteArray& bytes) const;
};

QJsonArray rowsToJson(const Board& board);
std::optional<Board> rowsFromJson(const QJsonValue& value);

} // namespace lightsout
