#pragma once

#include <QCoreApplication>
#include <QLabel>

// What is drawn over the other game. Clicks pass through both, and neither takes the focus.

namespace lightsout {

/// The ring on the tile to press. Its window has the ring's shape, so it needs no compositor.
class ScreenRing : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(lightsout::ScreenRing)

public:
    ScreenRing();

    void showAt(QPointF centre, double pitch);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    int thickness_ = 0;
};

/// A line that says that the screen is being watched, even while our own window is covered.
class ScreenBanner : public QLabel {
    Q_DECLARE_TR_FUNCTIONS(lightsout::ScreenBanner)

public:
    ScreenBanner();

    /// Stands at an edge of the screen, where a game has the fewest controls. `board` is empty
    /// while
    /// its place is not known.
    void showClearOf(const QRect& board, const QRect& screen, const QString& words);
};

} // namespace lightsout
