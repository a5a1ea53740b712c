#pragma once

#include "core/answer/solved_pack.h"
#include "ui/paint/scene.h"

/// Which board of a puzzle an image or a drawing shows.
namespace lightsout {

enum class Subject { Board, Target, Solution };

Scene sceneOf(const SolvedPuzzle& solved, Subject subject);
/// Drops a puzzle's picture: on paper, lit tiles are easier to work with and take less ink.
SolvedPuzzle withoutPicture(SolvedPuzzle solved);
/// The user's own title, or the name of the game if that is empty.
QString titleOr(const std::string& title);
/// The title of a pack, or of its only puzzle, on one line.
QString titleOf(const SolvedPack& pack);

QImage imageOf(const Scene& scene);
QByteArray pngOf(const QImage& image);
QByteArray svgOf(const Scene& scene, const QString& title);

} // namespace lightsout
