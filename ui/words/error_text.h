#pragma once

#include "core/board/error.h"

#include <QString>

namespace lightsout {

/// The cause of an error, in a sentence or two of plain text.
QString errorText(const Error& error);

/// Puts an error's details in place of %1, %2 and so on, each cut short and made printable.
QString withDetails(const QString& sentence, const Error& error);

} // namespace lightsout
