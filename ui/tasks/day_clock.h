#pragma once

#include "core/play/source.h"

#include <QDateTime>
#include <QTimer>

namespace lightsout {

class DayClock : public QObject {
    Q_OBJECT

public:
    DayClock();

    Day today() const;
    /// Whether a win now is too late for this day's puzzle, with 15 minutes' grace after midnight.
    bool isPast(Day day) const;
    /// Makes the clock run on from this time, in place of the system's.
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
