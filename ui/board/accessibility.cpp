#include "ui/board/accessibility.h"

#include "ui/board/board_view.h"
#include "ui/words/rules_words.h"
#include "ui/words/step_words.h"
#include "ui/words/wiring_words.h"

#include <QAccessibleWidget>
#include <QPointer>
#include <QWindow>

namespace lightsout {
namespace {

class AccessibleTile : public QAccessibleInterface, public QAccessibleActionInterface {
public:
    AccessibleTile(BoardView* view, int tile) : view_(view), tile_(tile) {}

    int tile() const { return tile_; }
    bool isValid() const override {
        return view_ && tile_ < rules().area() && !rules().isHole(tile_);
    }
    QObject* object() const override { return nullptr; }
    QWindow* window() const override { return view_ ? view_->window()->windowHandle() : nullptr; }
    QAccessibleInterface* parent() const override {
        return QAccessible::queryAccessibleInterface(view_);
    }
    QAccessibleInterface* child(int /*index*/) const override { return nullptr; }
    QAccessibleInterface* childAt(int /*x*/, int /*y*/) const override { return nullptr; }
    int childCount() const override { return 0; }
    int indexOfChild(const QAccessibleInterface* /*child*/) const override { return -1; }
    QAccessible::Role role() const override {
        return isLever() ? QAccessible::Button : QAccessible::CheckBox;
    }
    void setText(QAccessible::Text /*kind*/, const QString& /*text*/) override {}

    QString text(QAccessible::Text kind) const override {
        if (isLever() && kind == QAccessible::Name)
            return Text::tr("Lever %1").arg(letterOf(rules().keyOf(tile_)));
        if (isValid() && kind == QAccessible::Name)
            return tileName(rules().layout(), tile_);
        return isValid() && kind == QAccessible::Description ? description() : QString();
    }

    QRect rect() const override {
        return isValid() ? view_->placement().cell(tile_).toRect().translated(
                               view_->mapToGlobal(QPoint()))
                         : QRect();
    }

    QAccessible::State state() const override {
        QAccessible::State state;
        state.invalid = !isValid();
        if (state.invalid)
            return state;
        state.checkable = !isLever();
        state.focusable = true;
        state.checked = view_->scene().board[tile_] != 0;
        state.focused = view_->hasFocus() && view_->cursorTile() == tile_;
        state.invisible = !view_->isVisible();
        state.offscreen = !view_->placement().cell(tile_).intersects(view_->rect());
        return state;
    }

    void* interface_cast(QAccessible::InterfaceType type) override {
        return type == QAccessible::ActionInterface ? static_cast<QAccessibleActionInterface*>(this)
                                                    : nullptr;
    }
    QStringList actionNames() const override { return {pressAction(), setFocusAction()}; }
    QStringList keyBindingsForAction(const QString& /*name*/) const override { return {}; }
    void doAction(const QString& name) override {
        if (isValid() && name == pressAction())
            view_->activate(tile_);
        if (isValid() && name == setFocusAction()) {
            view_->setFocus();
            view_->moveCursor(tile_);
        }
    }

private:
    const Rules& rules() const { return view_->scene().rules; }
    bool isLever() const { return isValid() && rules().isLever(tile_); }

    QString description() const {
        const Scene& scene = view_->scene();
        QStringList parts;
        if (!ownName(scene.rules, tile_).isEmpty() || (hasNumberedTiles(scene.rules) && !isLever()))
            parts << thingName(scene.rules, tile_);
        if (valueIn(scene.unseen, tile_) != 0 ||
            (scene.hidesWiresOf(tile_) && scene.rules.canPress(tile_)))
            parts << Text::tr("not seen yet");
        else if (scene.rules.hasLinks() && scene.rules.canPress(tile_))
            parts << Text::tr("wired to %1").arg(effectText(scene.rules, tile_));
        if (scene.rules.canPress(tile_) && !scene.canPressNow(tile_))
            parts << Text::tr("not now");
        if (scene.rules.colors() > 2 && !isLever())
            parts << Text::tr("value %1").arg(scene.board[tile_]);
        if (scene.goal.area() > 0 && scene.goal[tile_] != scene.board[tile_])
            parts << Text::tr("goal %1").arg(scene.goal[tile_]);
        if (!scene.rules.canPress(tile_))
            parts << (scene.rules.isLocked(tile_) ? Text::tr("locked") : Text::tr("fixed"));
        if (const int times = valueIn(scene.standing, tile_))
            parts << (times == 1 ? Text::tr("pressed")
                                 : Text::tr("pressed %1").arg(timesText(times)));
        if (valueIn(scene.marks, tile_) != 0)
            parts << Text::tr("marked");
        if (const int tag = scene.tags.at(tile_))
            parts
                << (tag > 0 ? Text::tr("tag %1") : Text::tr("tag %1 opposite")).arg(std::abs(tag));
        if (valueIn(scene.settled, tile_) != 0)
            parts << Text::tr("settled");
        if (valueIn(scene.stuck, tile_) != 0)
            parts << Text::tr("stuck");
        if (scene.showsCountAt(tile_))
            parts << Text::tr("open tiles: %1").arg(scene.openTiles[tile_]);
        if (valueIn(scene.plan, tile_) != 0)
            parts << Text::tr("planned");
        if (valueIn(scene.tried, tile_) != 0)
            parts << Text::tr("on trial");
        if (scene.hint == tile_)
            parts << Text::tr("hint");
        if (const int times = valueIn(scene.presses, tile_))
            parts << Text::tr("press %1").arg(times);
        if (const QString steps = scene.stepsAt(tile_); !steps.isEmpty())
            parts << Text::tr("step %1").arg(steps);
        if (const int weight = valueIn(scene.witness, tile_))
            parts << Text::tr("weight %1").arg(weight);
        if (valueIn(scene.suspects, tile_) != 0)
            parts << Text::tr("suspect");
        return (parts + spotlightWords(scene.spotlight)).join(", ");
    }

    QStringList spotlightWords(const Spotlight& spot) const {
        QStringList parts;
        if (const auto lamp = std::ranges::find(spot.lamps, tile_); lamp != spot.lamps.end())
            parts << Text::tr("lamp %1").arg(
                view_->scene().lampNames({static_cast<int>(lamp - spot.lamps.begin())}));
        if (std::ranges::count(spot.area, tile_) > 0)
            parts << Text::tr("outlined");
        if (spot.reaches.contains(tile_))
            parts << Text::tr("changes %1").arg(view_->scene().lampsReachedBy(tile_));
        if (spot.leave == tile_ || std::ranges::count(spot.ruledOut, tile_) > 0)
            parts << Text::tr("leave alone");
        return parts;
    }

    QPointer<BoardView> view_;
    int tile_;
};

class AccessibleBoard : public QAccessibleWidget {
public:
    explicit AccessibleBoard(BoardView* view) : QAccessibleWidget(view, QAccessible::Grouping) {}
    ~AccessibleBoard() override {
        for (const auto& [tile, id] : ids_)
            QAccessible::deleteAccessibleInterface(id);
    }

    /// A board in a mode that is not showing has no tiles to offer.
    int childCount() const override {
        return view()->isVisible() ? static_cast<int>(tiles().size()) : 0;
    }
    QAccessibleInterface* child(int index) const override {
        return index >= 0 && index < childCount() ? at(tiles()[index]) : nullptr;
    }
    QAccessibleInterface* focusChild() const override {
        return view()->hasFocus() ? at(view()->cursorTile()) : nullptr;
    }

    QAccessibleInterface* childAt(int x, int y) const override {
        const std::optional<int> tile = view()->tileAt(view()->mapFromGlobal(QPoint(x, y)));
        return tile ? at(*tile) : nullptr;
    }

    int indexOfChild(const QAccessibleInterface* child) const override {
        const auto* tile = dynamic_cast<const AccessibleTile*>(child);
        return tile && tile->isValid()
                   ? static_cast<int>(std::ranges::lower_bound(tiles(), tile->tile()) -
                                      tiles().begin())
                   : -1;
    }

    QAccessibleInterface* at(int tile) const {
        if (view()->scene().rules.isHole(tile))
            return nullptr;
        if (!ids_.contains(tile))
            ids_[tile] = QAccessible::registerAccessibleInterface(new AccessibleTile(view(), tile));
        return QAccessible::accessibleInterface(ids_[tile]);
    }

    bool isKnown(int tile) const { return ids_.contains(tile); }

private:
    BoardView* view() const { return static_cast<BoardView*>(object()); }

    const std::vector<int>& tiles() const {
        if (tiles_.empty() || listedFor_ != view()->scene().rules) {
            listedFor_ = view()->scene().rules;
            tiles_ = listedFor_.tilesAndLevers();
        }
        return tiles_;
    }

    // The tiles' interfaces, made on demand: few people need them, and there can be 10,000.
    mutable std::map<int, QAccessible::Id> ids_;
    mutable Rules listedFor_;
    mutable std::vector<int> tiles_;
};

QAccessibleInterface* makeInterface(const QString& /*className*/, QObject* object) {
    auto* view = qobject_cast<BoardView*>(object);
    return view ? new AccessibleBoard(view) : nullptr;
}

AccessibleBoard* listenedTo(BoardView* view) {
    return QAccessible::isActive()
               ? dynamic_cast<AccessibleBoard*>(QAccessible::queryAccessibleInterface(view))
               : nullptr;
}

} // namespace

void makeTilesAccessible(BoardView* view) {
    QAccessible::installFactory(makeInterface);
    QObject::connect(view, &BoardView::tileChanged, view, [view](int tile) {
        const AccessibleBoard* board = listenedTo(view);
        if (!board || !board->isKnown(tile) || !board->at(tile))
            return;
        QAccessible::State changed;
        changed.checked = true;
        QAccessibleStateChangeEvent state(board->at(tile), changed);
        QAccessible::updateAccessibility(&state);
        QAccessibleEvent description(board->at(tile), QAccessible::DescriptionChanged);
        QAccessible::updateAccessibility(&description);
    });
}

void announceCursor(BoardView* view) {
    const AccessibleBoard* board = listenedTo(view);
    if (board && board->focusChild()) {
        QAccessibleEvent event(board->focusChild(), QAccessible::Focus);
        QAccessible::updateAccessibility(&event);
    }
}

} // namespace lightsout
