#pragma once

#include "ui/look/desktop_scheme.h"
#include "ui/paint/theme.h"
#include "ui/storage/settings.h"

namespace lightsout {

/// Keeps the application's theme in step with the settings and the system.
class Look : public QObject {
    Q_OBJECT

public:
    explicit Look(Settings& settings);

    const Theme& theme() const { return theme_; }
    bool animates() const { return settings_.get(Settings::animations); }
    void followSystem();
    /// Applies the style sheet. Call it after building the first page, or each nesting restyles it.
    void beginStyling();

signals:
    void changed();

private:
    Theme chosenTheme() const;
    void apply();

    Settings& settings_;
    DesktopScheme desktop_;
    bool styling_ = false;
    bool systemIsDark_ = false;
    Theme theme_;
};

} // namespace lightsout
