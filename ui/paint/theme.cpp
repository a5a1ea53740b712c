#include "ui/paint/theme.h"

#include <QFont>

#include <array>

namespace lightsout {

Theme Theme::light() {
    return {.window = QColor(0xf5f1ea),
            .panel = QColor(0xfffdf9),
            .control = QColor(0xe9e2d4),
            .line = QColor(0xd9d0c0),
            .text = QColor(0x24222b),
            .quietText = QColor(0x686372),
            .accent = QColor(0xffb833),
            .onAccent = QColor(0x2a1c00),
            .focus = QColor(0x1668c8),
            .good = QColor(0x1a7343),
            .warning = QColor(0xb4322b),
            .plate = QColor(0x2b2d42),
            .unlit = QColor(0x191a29),
            .unlitEdge = QColor(0x464963),
            .lit = QColor(0xffc94d)};
}

Theme Theme::dark() {
    return {.window = QColor(0x12131c),
            .panel = QColor(0x1a1c28),
            .control = QColor(0x292c3d),
            .line = QColor(0x33374b),
            .text = QColor(0xeeebe4),
            .quietText = QColor(0xa3a5b8),
            .accent = QColor(0xffc145),
            .onAccent = QColor(0x2a1c00),
            .focus = QColor(0x6fd3ff),
            .good = QColor(0x74dba0),
            .warning = QColor(0xff9288),
            .plate = QColor(0x2c2e45),
            .unlit = QColor(0x141521),
            .unlitEdge = QColor(0x3e415a),
            .lit = QColor(0xffc94d)};
}

Theme Theme::highContrast() {
    return {.window = Qt::black,
            .panel = Qt::black,
            .control = Qt::black,
            .line = Qt::white,
            .text = Qt::white,
            .quietText = Qt::white,
            .accent = QColor(0xffee00),
            .onAccent = Qt::black,
            .focus = QColor(0x00ffff),
            .good = QColor(0x66ff99),
            .warning = QColor(0xffaaaa),
            .plate = Qt::black,
            .unlit = Qt::black,
            .unlitEdge = Qt::white,
            .lit = QColor(0xffee00),
            .glows = false};
}

Theme Theme::paper() {
    Theme theme = light();
    theme.plate = theme.unlit = Qt::white;
    theme.unlitEdge = QColor(0x77737f);
    theme.lit = QColor(0xffb833);
    theme.glows = false;
    return theme;
}

Theme Theme::worksheet() {
    Theme theme = paper();
    theme.paleness = 0.42;
    return theme;
}

QColor Theme::tile(int value, int colors) const {
    if (value == 0)
        return unlit;
    const std::array<QRgb, 6> ramp{0x3f2f9e, 0x8a3fc4, 0xe0507e, 0x3fcfbd, 0x8fdf72, lit.rgb()};
    const double place = colors == 2   ? 5
                         : colors == 3 ? 3 * value - 1
                         : colors == 4 ? 2 * value - 1
                                       : 5.0 * (value - 1) / (colors - 2);
    const int below = std::min(static_cast<int>(place), 4);
    return mixed(mixed(ramp[below], ramp[below + 1], place - below), Qt::white, paleness);
}

QColor mixed(const QColor& from, const QColor& to, double share) {
    const auto mix = [=](int first, int second) {
        return qRound(first + (second - first) * share);
    };
    return {mix(from.red(), to.red()), mix(from.green(), to.green()), mix(from.blue(), to.blue())};
}

QColor faded(QColor color, double opacity) {
    color.setAlphaF(static_cast<float>(opacity));
    return color;
}

QColor inkOn(const QColor& ground) {
    return qGray(ground.rgb()) > 135 ? QColor(0x1b1405) : QColor(Qt::white);
}

} // namespace lightsout
