#pragma once

#include "core/answer/solved_pack.h"
#include "ui/paint/scene.h"

/// One board of a puzzle, as an image or a drawing.
namespace lightsout {

enum class Subject { Board, Target, Solution };

Scene sceneOf(const SolvedPuzzle& solved, Subject subject);
/// On paper, lit tiles are easier to work with than pieces of a picture, and take less ink.
SolvedPuzzle withoutPicture(SolvedPuzzle solved);
/// The user's own, or else the name of the game.
QString titleOr(const std::string& title);
/// That of the pack, or of its only puzzle, on one line.
QString titleOf(const SolvedPack& pack);

QImage imageOf(const Scene& scene);
QByteArray pngOf(const QImage& image);
QByteArray svgOf(const Scene& scene, const QString& title);

} // namespace lightsout
