#include "ui/look/desktop_scheme.h"

#ifdef QT_DBUS_LIB
#include <QDBusConnection>
#include <QDBusMessage>
#include <QDBusPendingCallWatcher>
#include <QDBusVariant>
#endif

namespace lightsout {

#ifdef QT_DBUS_LIB

namespace {

constexpr const char* portal = "org.freedesktop.portal.Desktop";
constexpr const char* portalPath = "/org/freedesktop/portal/desktop";
constexpr const char* portalSettings = "org.freedesktop.portal.Settings";
constexpr const char* schemeGroup = "org.freedesktop.appearance";
constexpr const char* schemeKey = "color-scheme";

std::optional<bool> isDarkIn(const QDBusMessage& reply) {
    enum Preference { None, Dark, Light };
    QVariant value = reply.arguments().value(0);
    while (value.metaType() == QMetaType::fromType<QDBusVariant>()) // Read wraps it twice
        value = value.value<QDBusVariant>().variant();
    const uint preference = reply.type() == QDBusMessage::ReplyMessage ? value.toUInt() : 0;
    return preference == Dark || preference == Light ? std::optional(preference == Dark)
                                                     : std::nullopt;
}

} // namespace

DesktopScheme::DesktopScheme() {
    QDBusConnection::sessionBus().connect({}, portalPath, portalSettings, "SettingChanged",
                                          {schemeGroup, schemeKey}, {}, this, SLOT(ask()));
    ask();
}

/// Asks the portal without waiting, since a portal may take seconds to start.
void DesktopScheme::ask() {
    QDBusMessage read = QDBusMessage::createMethodCall(portal, portalPath, portalSettings, "Read");
    read << schemeGroup << schemeKey;
    connect(new QDBusPendingCallWatcher(QDBusConnection::sessionBus().asyncCall(read), this),
            &QDBusPendingCallWatcher::finished, this, [this](QDBusPendingCallWatcher* call) {
                call->deleteLater();
                const std::optional<bool> isDark = isDarkIn(call->reply());
                if (std::exchange(isDark_, isDark) != isDark)
                    emit changed();
            });
}

#else

DesktopScheme::DesktopScheme() = default;
void DesktopScheme::ask() {}

#endif

} // namespace lightsout
