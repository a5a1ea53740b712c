#pragma once

#include "ui/paint/theme.h"

#include <QPalette>

namespace lightsout {

QPalette paletteOf(const Theme& theme);
/// resources/style.qss, with the theme's colours and sizes that follow the font.
QString styleSheetOf(const Theme& theme);

} // namespace lightsout
