#pragma once

#include "core/board/error.h"

#include <QByteArray>
#include <QString>

#include <optional>

namespace lightsout {

/// Text in the encoding that its BOM names, or else UTF-8, with every line ending in \n. The first
/// release also read UTF-16 without a BOM, and Latin-1, so those stay.
QString decodeText(const QByteArray& bytes);

/// Refuses brackets that nest beyond the limit. Those between double quotes do not count.
std::optional<Error> checkNesting(QStringView text);

} // namespace lightsout
