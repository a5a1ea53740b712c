#pragma once

#include "core/play/source.h"

#include <QDateTime>
#include <QTimer>

namespace lightsout {

/// The date where the player is, and a signal when it changes.
class DayClock : public QObject {
    Q_OBJECT

public:
    DayClock();

    Day today() const;
    /// Whether a win just now is too late for this day's puzzle. Someone who is in the middle of
    /// it at midnight has a quarter of an hour to finish.
    bool isPast(Day day) const;
    /// Goes on from another time than the system's.
    void setNow(const QDateTime& now);

signals:
    void dayChanged();

private:
    QDateTime now() const { return QDateTime::currentDateTime().addMSecs(aheadMilliseconds_); }
    void checkDay();

    qint64 aheadMilliseconds_ = 0;
    Day known_ = today();
    QTimer midnight_;
};

} // namespace lightsout
