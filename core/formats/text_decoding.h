#pragma once

#include "core/board/error.h"

#include <QByteArray>
#include <QString>

#include <optional>

namespace lightsout {

/// UTF-8, UTF-16 or UTF-32, with or without a BOM, and else Latin-1. Every line then ends in \n.
QString decodeText(const QByteArray& bytes);

/// Refuses brackets that nest beyond the limit. Those between double quotes do not count.
std::optional<Error> checkNesting(QStringView text);

} // namespace lightsout
