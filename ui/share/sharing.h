#pragma once

#include "core/board/puzzle.h"
#include "ui/words/notices.h"

class QWidget;

// Giving a puzzle away, from whichever mode shows it.
namespace lightsout {

bool copyShareCode(const Puzzle& puzzle, Notices& notices);
/// Where to save a file that is named after the title. Empty if the user cancels.
QString askPath(QWidget* parent, const std::string& title, const QString& kind,
                const QString& ending);
/// Says whether that worked, and offers to open it if the system may know how.
bool saveExport(const QByteArray& bytes, const QString& path, Notices& notices);

QString askPuzzlePath(QWidget* parent, const Pack& pack);
bool savePack(const Pack& pack, const QString& path, Notices& notices);
bool savePuzzleFile(const QByteArray& bytes, const QString& path, Notices& notices);

} // namespace lightsout
