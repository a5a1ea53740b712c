#pragma once

#include "core/play/source.h"

#include <QDate>

namespace lightsout {

inline QDate dateOf(Day day) {
    return QDate(1970, 1, 1).addDays(day.time_since_epoch().count());
}

inline Day dayOf(QDate date) {
    return Day(std::chrono::days(dateOf({}).daysTo(date)));
}

} // namespace lightsout
