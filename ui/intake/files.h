#pragma once

#include "core/board/error.h"

#include <QByteArray>
#include <QString>

#include <optional>

namespace lightsout {

/// "-" is standard input. Reading stops at the limit for the kind of content that it begins with.
Result<QByteArray> readFile(const QString& path);

/// Replaces the file in one step, or leaves it as it was. A FIFO or a device is written to.
std::optional<Error> writeFile(const QString& path, const QByteArray& bytes);

} // namespace lightsout
