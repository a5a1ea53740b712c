#include "ui/modes/solve/screen_capture.h"

#include <QDateTime>
#include <QFileInfo>
#include <QGuiApplication>
#include <QRandomGenerator>
#include <QUrl>

#ifdef QT_DBUS_LIB
#include <QDBusConnection>
#include <QDBusMessage>
#include <QDBusObjectPath>
#include <QDBusPendingCallWatcher>
#endif

namespace lightsout {

bool canWatchScreen() {
    const QString platform = QGuiApplication::platformName();
    return platform == "windows" ||
           (platform == "xcb" && qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY"));
}

void PortalCapture::takeResponse(uint response, const QVariantMap& results) {
    enum Response { Success, Cancelled };
    listenTo({});
    if (response == Cancelled)
        return;
    const QString path =
        response == Success ? QUrl(results["uri"].toString()).toLocalFile() : QString();
    const QImage image(path);
    if (image.isNull())
        return emit failed();
    // The portal hands the image over as a file, which would be left among the user's pictures.
    if (QFileInfo(path).lastModified().toSecsSinceEpoch() >= askedAt_ - 1)
        QFile::remove(path);
    emit captured(image);
}

#ifdef QT_DBUS_LIB

bool capturesByPortal() {
    const QString platform = QGuiApplication::platformName();
    return platform.startsWith("wayland") || (platform == "xcb" && !canWatchScreen());
}

void PortalCapture::ask() {
    // The answer may come before the call returns, so its path is worked out as the portal will.
    const QDBusConnection bus = QDBusConnection::sessionBus();
    const QString token = QString("lightsout%1").arg(QRandomGenerator::global()->generate());
    listenTo("/org/freedesktop/portal/desktop/request/" +
             bus.baseService().mid(1).replace('.', '_') + '/' + token);
    askedAt_ = QDateTime::currentSecsSinceEpoch();
    QDBusMessage call = QDBusMessage::createMethodCall(
        "org.freedesktop.portal.Desktop", "/org/freedesktop/portal/desktop",
        "org.freedesktop.portal.Screenshot", "Screenshot");
    call << QString() << QVariantMap{{"handle_token", token}, {"interactive", true}};
    connect(new QDBusPendingCallWatcher(bus.asyncCall(call), this),
            &QDBusPendingCallWatcher::finished, this, [this](QDBusPendingCallWatcher* watcher) {
                watcher->deleteLater();
                if (watcher->isError())
                    emit failed();
            });
}

void PortalCapture::listenTo(const QString& request) {
    constexpr const char* portal = "org.freedesktop.portal.Desktop";
    constexpr const char* interface = "org.freedesktop.portal.Request";
    const char* slot = SLOT(takeResponse(uint, QVariantMap));
    QDBusConnection bus = QDBusConnection::sessionBus();
    if (!request_.isEmpty())
        bus.disconnect(portal, request_, interface, "Response", this, slot);
    request_ = request;
    if (!request_.isEmpty())
        bus.connect(portal, request_, interface, "Response", this, slot);
}

#else

bool capturesByPortal() {
    return false;
}

void PortalCapture::ask() {
    emit failed();
}

void PortalCapture::listenTo(const QString& request) {
    request_ = request;
}

#endif

} // namespace lightsout
