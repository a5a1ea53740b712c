#pragma once

#include "ui/editing/painting.h"
#include "ui/look/controls.h"

class QLineEdit;

namespace lightsout {

/// The buttons that choose a pen. Its three strips are placed by the page.
class ToolBox : public QObject {
    Q_OBJECT

public:
    ToolBox(const Look& look, Painting& painting, QWidget* page);

    QLayout* tools() const { return tools_; }
    QLayout* mirrors() const { return mirrors_; }
    /// The strip with the colour box, if there are several colours, and the Word tool's field.
    QLayout* details() const { return details_; }
    void setRules(const Rules& rules);

signals:
    void wordEntered();

private:
    void addTool(Tool tool, const QString& name, const QString& iconName, Qt::Key key);
    void setColors(int colors);
    void paintSwatches();
    void choosePen();

    const Look& look_;
    Painting& painting_;
    int width_ = 0; // the board's width, at which words wrap
    int colors_ = 0;
    QButtonGroup toolButtons_;
    QPushButton* leftRight_;
    QPushButton* topBottom_;
    QComboBox* value_;
    QLineEdit* word_;
    QLayout* tools_;
    QLayout* mirrors_;
    QLayout* details_;
};

} // namespace lightsout
