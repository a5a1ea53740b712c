#pragma once

#include "ui/paint/brushwork.h"

// The marks drawn over a tile. Every function fills a cell, gaps included, at any scale.

namespace lightsout::art {

/// The colour of a plain tile, on which a quiet mark needs no dark edge. Nullopt on a picture.
using Ground = std::optional<QColor>;

// The player's own marks are quiet.
/// Says that a tile was pressed, and not whether that was right.
void fingerprint(QPainter& painter, const QRectF& cell, Ground ground, std::optional<int> count);
void cross(QPainter& painter, const QRectF& cell, Ground ground);
/// A filled shape for each group, and the same hollow for its opposite side.
void groupTag(QPainter& painter, const QRectF& cell, int tag);
void planRing(QPainter& painter, const QRectF& cell, Ground ground);
/// The ground for a mark that was made since a checkpoint.
void trialDisc(QPainter& painter, const QRectF& cell);
void padlock(QPainter& painter, const QRectF& cell, Ground ground);
void goalRim(QPainter& painter, const QRectF& cell, const QColor& color, Form form);

// What the player's marks say of a lamp.
/// Lets a lamp that is finished sink into the plate.
void settledVeil(QPainter& painter, const QRectF& cell, const QColor& plate, Form form);
void stuckFlag(QPainter& painter, const QRectF& cell, Form form);
/// Draws how many open tiles reach a lamp. One and two stand out, as they force a step or a tag.
void openCount(QPainter& painter, const QRectF& corner, int count, Ground ground);

// The game's marks are light on dark, so they read on any tile and any picture.
void pressMark(QPainter& painter, const QRectF& cell, int times);
void witnessMark(QPainter& painter, const QRectF& cell, int weight, bool numbered);
/// Draws the steps of a sequence at which a tile is pressed, such as "2, 7".
void orderMark(QPainter& painter, const QRectF& cell, const QString& steps);
void suspectMark(QPainter& painter, const QRectF& cell, Form form);
void outline(QPainter& painter, const QRectF& cell, bool isDashed, Form form);
void focusCorners(QPainter& painter, const QRectF& cell);

// The coach's marks are blue. A wide ring leaves room for the tile's emblem.
void hintRing(QPainter& painter, const QRectF& cell, bool isWide = false);
void leaveAlone(QPainter& painter, const QRectF& cell, bool faint);
void spotlight(QPainter& painter, const QRectF& cell, Form form);
void lampLetter(QPainter& painter, const QRectF& cell, const QString& letter);
/// Draws the letters of the lamps that a tile's press reaches.
void reachTag(QPainter& painter, const QRectF& cell, const QString& letters);

} // namespace lightsout::art
