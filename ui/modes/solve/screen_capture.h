#pragma once

#include <QImage>

#include <functional>

class QWidget;

namespace lightsout {

/// Whether the screen can be captured. Wayland, for one, lets no program see the others.
bool canCaptureScreen();
/// Gets the window out of the way, takes all the screens as one image, and brings it back.
void captureScreen(QWidget* window, const std::function<void(const QImage&)>& done);

} // namespace lightsout
