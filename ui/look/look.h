#pragma once

#include "ui/look/theme.h"
#include "ui/services/settings.h"

namespace lightsout {

/// Keeps the application's theme in step with the settings and the system.
class Look : public QObject {
    Q_OBJECT

public:
    explicit Look(Settings& settings);

    const Theme& theme() const { return theme_; }
    bool animates() const { return settings_.get(Settings::animations); }
    void followSystem();

signals:
    void changed();

private:
    Theme chosenTheme() const;
    void apply();

    Settings& settings_;
    bool systemIsDark_ = false;
    Theme theme_;
};

} // namespace lightsout
