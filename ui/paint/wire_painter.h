#pragma once

// The wires of a board that has a wiring table.

#include "ui/paint/geometry.h"
#include "ui/paint/scene.h"
#include "ui/paint/theme.h"

#include <QPainter>

namespace lightsout {

/// Where there are few, and room between the tiles. Otherwise only those of one press show.
bool showsAllWires(const Rules& rules);
/// Whether wires between tiles may arch over the edge of the board.
bool hasArchedWires(const Rules& rules);
/// Of a press's wires, and of its knob if it is a lever.
QColor wireColor(const Rules& rules, int position, const Theme& theme);

void paintWiresUnder(QPainter& painter, const Scene& scene, const Geometry& geometry,
                     const Theme& theme, const Effects& effects);
/// The wires that are pointed at, if they do not lie under the tiles, and what is being dragged.
void paintWiresOver(QPainter& painter, const Scene& scene, const Geometry& geometry,
                    const Theme& theme, const Effects& effects);

} // namespace lightsout
