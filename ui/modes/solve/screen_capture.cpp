#include "ui/modes/solve/screen_capture.h"

#include <QGuiApplication>
#include <QPainter>
#include <QScreen>
#include <QTimer>
#include <QWidget>

namespace lightsout {
namespace {

constexpr int millisecondsToVanish = 500;

QImage allScreens() {
    const QRect desktop = QGuiApplication::primaryScreen()->virtualGeometry();
    QImage image(desktop.size() * qGuiApp->devicePixelRatio(), QImage::Format_RGB32);
    image.fill(Qt::black);
    QPainter painter(&image);
    painter.setWindow(desktop);
    for (QScreen* screen : QGuiApplication::screens())
        painter.drawPixmap(screen->geometry(), screen->grabWindow());
    painter.end();
    return image;
}

} // namespace

bool canCaptureScreen() {
    const QString platform = QGuiApplication::platformName();
    return platform == "windows" ||
           (platform == "xcb" && qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY"));
}

void captureScreen(QWidget* window, const std::function<void(const QImage&)>& done) {
    const Qt::WindowStates states = window->windowState();
    window->setWindowState(states | Qt::WindowMinimized);
    QTimer::singleShot(millisecondsToVanish, window, [=] {
        const QImage image = allScreens();
        window->setWindowState(states | Qt::WindowActive);
        window->activateWindow();
        done(image);
    });
}

} // namespace lightsout
