#pragma once

#include "ui/paint/theme.h"

#include <QPalette>

// A theme as Qt's widgets take it.
namespace lightsout {

QPalette paletteOf(const Theme& theme);
/// resources/style.qss, with the theme's colours and sizes that follow the font.
QString styleSheetOf(const Theme& theme);

} // namespace lightsout
