#pragma once

#include <QColor>

namespace lightsout {

/// The colours that differ between themes. The marks on tiles have their own, in brushwork.h.
struct Theme {
    QColor window;
    QColor panel;
    QColor control;
    QColor line;
    QColor text;
    QColor quietText;
    QColor accent;
    QColor onAccent;
    QColor focus;
    QColor good;
    QColor warning;

    QColor plate;
    QColor unlit;
    QColor unlitEdge;
    QColor lit;
    bool glows = true;
    double paleness = 0; ///< how far tile colours fade to white, to save ink

    static Theme light();
    static Theme dark();
    static Theme highContrast();
    static Theme paper();
    static Theme worksheet();

    /// The colour of a tile. Each value is brighter than the last, so that they read in greyscale.
    QColor tile(int value, int colors) const;

    bool operator==(const Theme&) const = default;
};

QColor mixed(const QColor& from, const QColor& to, double share);
QColor faded(QColor color, double opacity);
/// Black or white, whichever reads better on this colour.
QColor inkOn(const QColor& ground);

} // namespace lightsout
