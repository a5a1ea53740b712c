#pragma once

#include <QObject>

#include <optional>

namespace lightsout {

/// Reads the desktop's dark preference from its portal. GNOME tells Qt in no other way.
class DesktopScheme : public QObject {
    Q_OBJECT

public:
    DesktopScheme();

    /// The desktop's preference. Nullopt where there is no portal, or no preference.
    std::optional<bool> isDark() const { return isDark_; }

signals:
    void changed();

private slots:
    void ask();

private:
    std::optional<bool> isDark_;
};

} // namespace lightsout
