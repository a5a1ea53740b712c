#pragma once

#include "app/cli/command.h"
#include "core/formats/input.h"
#include "ui/intake/images.h"

/// A board from an image, for the commands.
namespace lightsout::cli {

/// The flags that say where in an image the board is, and what its colours mean.
struct ShotFlags {
    std::optional<QString> crop{};
    std::optional<QString> corners{};
    std::optional<QString> order{};
};

struct ShotBoard {
    Board board;
    Board doubtful;
};

/// What it finds of the grid goes into `choices`, and what the user should check to standard error.
Result<ShotBoard> readScreenshot(const QByteArray& bytes, Choices& choices, const ShotFlags& flags);

/// The part that --crop names, or without it the whole image.
Result<QImage> cropped(const LoadedImage& loaded, const std::optional<QString>& crop);

} // namespace lightsout::cli
