#pragma once

#include "ui/paint/geometry.h"
#include "ui/paint/scene.h"
#include "ui/paint/theme.h"

#include <QPainter>

namespace lightsout {

/// Whether all wires show, as they do if they are few and have room. Otherwise one press's do.
bool showsAllWires(const Rules& rules);
/// Whether wires between tiles may arch over the edge of the board.
bool hasArchedWires(const Rules& rules);
/// The colour of a press's wires, and of its knob if it is a lever.
QColor wireColor(const Rules& rules, int position, const Theme& theme);

void paintWiresUnder(QPainter& painter, const Scene& scene, const Geometry& geometry,
                     const Theme& theme, const Effects& effects);
/// Paints the pointed-at wires, unless they lie under the tiles, and whatever is being dragged.
void paintWiresOver(QPainter& painter, const Scene& scene, const Geometry& geometry,
                    const Theme& theme, const Effects& effects);

} // namespace lightsout
