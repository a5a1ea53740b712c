#pragma once

#include "core/board/puzzle.h"
#include "ui/words/notices.h"

class QWidget;

namespace lightsout {

bool copyShareCode(const Puzzle& puzzle, Notices& notices);
/// Asks where to save a file, and suggests a name from the title. Empty if the user cancels.
QString askPath(QWidget* parent, const std::string& title, const QString& kind,
                const QString& ending);
/// Saves an exported file, posts whether that worked, and offers to open it.
bool saveExport(const QByteArray& bytes, const QString& path, Notices& notices);

QString askPuzzlePath(QWidget* parent, const Pack& pack);
bool savePack(const Pack& pack, const QString& path, Notices& notices);
bool savePuzzleFile(const QByteArray& bytes, const QString& path, Notices& notices);

} // namespace lightsout
