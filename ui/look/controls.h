#pragma once

#include <QAction>
#include <QBoxLayout>
#include <QButtonGroup>
#include <QComboBox>
#include <QLabel>
#include <QPushButton>
#include <QSpinBox>

// The small parts that every page is built from. A role is a selector in resources/style.qss.
namespace lightsout {

void setRole(QWidget* widget, const char* role);
/// So many lines of text, in pixels: layouts grow with the font.
int lines(double count);

/// Always plain text, and wrapped.
QLabel* makeLabel(const QString& text = {}, const char* role = "");
/// Hides the label when there is nothing to say.
void say(QLabel* label, const QString& text);
/// For a label that changes at every press: new text moves nothing else unless it needs more lines.
QWidget* withoutRelayout(QLabel* label);
/// For a tooltip, which Qt would otherwise take for HTML if it looked like it.
QString plainTip(const QString& text);

/// A click leaves the keyboard where it was, which is usually on the board.
QPushButton* makeButton(const QString& text, const QString& iconName = {}, const char* role = "");
QPushButton* buttonFor(QAction* action, const char* role = "");
QPushButton* makeIconButton(const QString& name, const QString& iconName);
/// One that stays down, and that a key chooses while it is in view.
QPushButton* makeToolButton(const QString& name, const QString& iconName, Qt::Key key);
/// While it is disabled, its tooltip says why.
void setUsable(QWidget* widget, bool isUsable, const QString& whyNot);

template <class Action>
QPushButton* onClick(QPushButton* button, Action action) {
    QObject::connect(button, &QPushButton::clicked, button, [action] { action(); });
    return button;
}

QSpinBox* makeSpinBox(const QString& name, int lowest, int highest);
QComboBox* makeComboBox(const QString& name, const QStringList& items);

/// A widget, a layout, or nullptr for stretch.
struct Item {
    Item(QWidget* content, int share = 0) : widget(content), stretch(share) {}
    Item(QLayout* content, int share = 0) : layout(content), stretch(share) {}
    Item(std::nullptr_t) {}

    QWidget* widget = nullptr;
    QLayout* layout = nullptr;
    int stretch = 1;
};
QBoxLayout* row(std::initializer_list<Item> items, int spacing = 6);
QBoxLayout* column(std::initializer_list<Item> items, int spacing = 6);
QFrame* boxed(QLayout* layout, const char* role = "", int margin = 0);
QLayout* labelled(const QString& text, QWidget* field);
int sidePanelWidth();
/// It scrolls where the window is too low.
QWidget* makeSidePanel(QBoxLayout* content);

/// A heading that shows and hides what is under it.
class Fold : public QWidget {
    Q_OBJECT

public:
    Fold(const QString& title, QWidget* content, bool open = false);
    void setOpen(bool open) { heading_->setChecked(open); }

private:
    QPushButton* heading_;
};

/// One choice among a few, side by side.
class Segments : public QFrame {
    Q_OBJECT

public:
    explicit Segments(const QStringList& choices);
    int current() const { return group_.checkedId(); }
    void setCurrent(int index) { group_.button(index)->setChecked(true); }
    QAbstractButton* button(int index) const { return group_.button(index); }

signals:
    void chosen(int index);

private:
    QButtonGroup group_;
};

} // namespace lightsout
