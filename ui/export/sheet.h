#pragma once

#include "ui/paint/scene.h"
#include "ui/paint/theme.h"

#include <functional>

class QPainter;
class QTextLayout;

namespace lightsout {

enum class Paper { A4, Letter };

Paper localPaper();

/// Fills a frame on paper from the top down, and goes on to another page when it is full.
class Sheet {
public:
    static constexpr int inch = 150;

    struct Type {
        double points = 12;
        bool isBold = false;
        Qt::Alignment alignment = Qt::AlignHCenter;
        double inchesAfter = 0.1;
    };

    using Content = std::function<void(Sheet&)>;
    static QByteArray pdf(const QString& title, Paper paper, const Content& content);
    static QImage firstPage(Paper paper, const Content& content);

    const QRectF& rest() const { return rest_; }
    Sheet within(const QRectF& frame) const;
    void skip(double height) { rest_.setTop(rest_.top() + height); }
    void turnPage();
    /// Whether a preview has drawn its one page, so that nothing more would show.
    bool isPastPreview() const;
    /// Turns the page unless this height is left on it.
    void makeRoom(double height);

    double heightOf(const QString& text, const Type& type) const;
    void text(const QString& text, const Type& type);
    /// Prints a label, followed by a line to write on.
    void blank(const QString& label);
    /// Draws a faint line around a part of the page.
    void frame(const QRectF& part);
    /// `tally` gives each tile so many strokes, as someone who counts on paper would make.
    void board(const Scene& scene, double mostHeight, const Theme& theme, const Board& tally = {});

private:
    Sheet(QPainter& painter, const QRectF& page, std::function<void()> newPage);
    void layOut(QTextLayout& layout, const Type& type) const;
    QFont fontOf(const Type& type) const;

    QPainter* painter_;
    QRectF page_;
    QRectF rest_;
    std::function<void()> newPage_;
};

} // namespace lightsout
