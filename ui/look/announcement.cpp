#include "ui/look/announcement.h"

#include <QAccessibleWidget>
#include <QTimer>
#include <QWidget>

namespace lightsout {

#if QT_VERSION >= QT_VERSION_CHECK(6, 8, 0)

void announce(QWidget* source, const QString& text) {
    QAccessibleAnnouncementEvent event(source, text);
    QAccessible::updateAccessibility(&event);
}

#else

// Older Qt drops alerts, but Orca speaks a new notification, so we show one of no size.
namespace {

constexpr QLatin1StringView notificationName("notification");
constexpr int millisecondsToRead = 3'000;

QAccessibleInterface* asNotification(const QString& /*className*/, QObject* object) {
    return object->objectName() == notificationName
               ? new QAccessibleWidget(qobject_cast<QWidget*>(object), QAccessible::Notification)
               : nullptr;
}

} // namespace

void announce(QWidget* source, const QString& text) {
    if (!QAccessible::isActive())
        return;
    QAccessible::installFactory(asNotification);
    delete source->window()->findChild<QWidget*>(notificationName, Qt::FindDirectChildrenOnly);
    auto* notification = new QWidget(source->window());
    notification->setObjectName(notificationName);
    notification->setAccessibleName(text);
    notification->setFixedSize(0, 0);
    notification->show();
    QTimer::singleShot(millisecondsToRead, notification, &QObject::deleteLater);
}

#endif

} // namespace lightsout
