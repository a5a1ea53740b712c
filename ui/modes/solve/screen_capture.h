#pragma once

#include <QImage>
#include <QObject>

namespace lightsout {

/// Whether this program may look at the screen by itself. Wayland, for one, lets none do so.
bool canWatchScreen();
/// Whether a single capture can be asked of the desktop's portal, in place of watching.
bool capturesByPortal();

/// Asks the desktop's portal for one screenshot. The desktop lets the user choose what it shows.
class PortalCapture : public QObject {
    Q_OBJECT

public:
    using QObject::QObject;

    void ask();

signals:
    void captured(const QImage& image);
    /// The desktop has no such portal, or gave no image. A user who cancels is no failure.
    void failed();

private slots:
    void takeResponse(uint response, const QVariantMap& results);

private:
    /// Listens for the answer to a request, or with an empty path to none.
    void listenTo(const QString& request);

    QString request_;
    qint64 askedAt_ = 0; // in seconds since the epoch
};

} // namespace lightsout
