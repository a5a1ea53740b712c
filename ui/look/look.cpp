#include "ui/look/look.h"

#include "ui/look/style.h"

#include <QApplication>
#include <QStyleHints>

namespace lightsout {

Look::Look(Settings& settings) : settings_(settings) {
    QApplication::setStyle("Fusion");
    // Qt's own words in Arabic or Hebrew would otherwise mirror a window that is in English.
    QApplication::setLayoutDirection(Qt::LeftToRight);
    followSystem();
    const auto applyIfOther = [this] {
        if (chosenTheme() != theme_)
            apply();
    };
    connect(&settings, &Settings::changed, this, applyIfOther);
    connect(&desktop_, &DesktopScheme::changed, this, applyIfOther);
#if QT_VERSION >= QT_VERSION_CHECK(6, 5, 0)
    connect(QApplication::styleHints(), &QStyleHints::colorSchemeChanged, this,
            &Look::followSystem);
#endif
}

void Look::followSystem() {
    QApplication::setPalette(QPalette()); // uncovers the system's own
    const QPalette system = QApplication::palette();
    systemIsDark_ = system.windowText().color().lightness() > system.window().color().lightness();
#if QT_VERSION >= QT_VERSION_CHECK(6, 5, 0)
    systemIsDark_ |= QApplication::styleHints()->colorScheme() == Qt::ColorScheme::Dark;
#endif
    apply();
}

void Look::beginStyling() {
    styling_ = true;
    qApp->setStyleSheet(styleSheetOf(theme_));
}

Theme Look::chosenTheme() const {
    const QString name = settings_.get(Settings::theme);
    if (name == "contrast")
        return Theme::highContrast();
    const bool isDark =
        name == "dark" || (name != "light" && desktop_.isDark().value_or(systemIsDark_));
    return isDark ? Theme::dark() : Theme::light();
}

void Look::apply() {
    theme_ = chosenTheme();
    QApplication::setPalette(paletteOf(theme_));
    if (styling_)
        qApp->setStyleSheet(styleSheetOf(theme_));
    emit changed();
}

} // namespace lightsout
