#pragma once

#include "ui/services/notices.h"

#include <QJsonObject>
#include <QTimer>

namespace lightsout {

/// One file of saved state. It is replaced in one step, under a lock that other running copies
/// respect. A damaged file is set aside, and one from a newer version is never touched.
class Store : public QObject {
    Q_OBJECT

public:
    using Check = std::function<bool(const QJsonObject&)>;
    /// Gives the new content, from what is on disk just now.
    using Content = std::function<QJsonObject(const std::optional<QJsonObject>&)>;

    static QString dataPath(const QString& name);
    static QString configPath(const QString& name);

    Store(QString path, Check isIntact, Notices& notices);
    /// Flushes, so declare a Store after whatever its content reads.
    ~Store() override;

    std::optional<QJsonObject> load();
    void saveSoon(Content content);
    void flush();
    /// False if the last save did not reach the disk.
    bool isWorking() const { return !untouchable_ && !failed_; }

signals:
    void saved();

private:
    void setAside();

    QString path_;
    Check isIntact_;
    Notices& notices_;
    Content pending_;
    QTimer timer_;
    bool untouchable_ = false;
    bool failed_ = false;
};

} // namespace lightsout
