#pragma once

#include <QObject>

#include <optional>

namespace lightsout {

/// Whether the desktop prefers dark, by its settings portal. GNOME tells Qt in no other way.
class DesktopScheme : public QObject {
    Q_OBJECT

public:
    DesktopScheme();

    /// Nothing where there is no portal, or no preference.
    std::optional<bool> isDark() const { return isDark_; }

signals:
    void changed();

private slots:
    void ask();

private:
    std::optional<bool> isDark_;
};

} // namespace lightsout
