#pragma once

#include "ui/export/export.h"
#include "ui/words/notices.h"

class QWidget;

// Giving a puzzle away, from whichever mode shows it.
namespace lightsout {

bool copyShareCode(const Puzzle& puzzle, Notices& notices);
/// Asks what to draw and where.
void exportWithDialog(QWidget* parent, const PuzzleToExport& exported, Notices& notices);

/// Empty if the user cancels.
QString askPuzzlePath(QWidget* parent, const Pack& pack);
bool savePack(const Pack& pack, const QString& path, Notices& notices);

} // namespace lightsout
