#pragma once

#include "core/board/error.h"

#include <QObject>
#include <QSet>

#include <functional>

namespace lightsout {

struct Notice {
    QString text{};
    bool isWarning = false; // it stays until it is dismissed
    QString actionText{};
    std::function<void()> action{};
    bool isRefusal = false; // it stays until the user moves on
};

/// Messages for the user that never interrupt: the newest is shown, and warnings wait their turn.
class Notices : public QObject {
    Q_OBJECT

public:
    void post(Notice notice);
    void warn(const QString& text) { post({text, true}); }

    void refuse(const Error& error, const QString& advice = {});
    /// One warning stands for all the files that cannot be saved, and goes when all can again.
    void savingFailed(const QString& path, const Error& error);
    void savingWorked(const QString& path);
    void dismiss();
    /// The user has gone on to something else, so only a warning still matters.
    void moveOn();

    const Notice* current() const { return waiting_.empty() ? nullptr : &waiting_.back(); }

signals:
    void changed();

private:
    std::vector<Notice> waiting_;
    QSet<QString> unsaved_;
    QString savingWarning_;
};

} // namespace lightsout
