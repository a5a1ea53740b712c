#include "ui/editing/rule_pad.h"

#include "core/board/limits.h"
#include "core/game/rule_edits.h"
#include "ui/words/wording.h"

#include <QCheckBox>

namespace lightsout {
namespace {

Scene flatScene(const Board& board, const std::optional<Board>& shape = {}) {
    const Result<Rules> shaped = Rules::make({.size = board.size(), .shape = shape});
    return {.rules = shaped ? *shaped : *Rules::make({.size = board.size()}),
            .board = board,
            .flat = true};
}

int middleOf(Size size) {
    return size.tileAt(size.width / 2, size.height / 2);
}

} // namespace

RulePad::RulePad(const Look& look)
    : tabs_(new Segments({tr("Try"), tr("Pattern"), tr("Holes"), tr("Links")})),
      view_(new BoardView(look, BoardView::Input::Pick)), help_(makeLabel({}, "quiet")),
      wider_(makeButton(tr("Reach further"), "plus")),
      pressable_(new QCheckBox(tr("Can be pressed"))),
      linkControls_(boxed(
          row({onClick(makeIconButton(tr("Previous tile"), "left"), [this] { stepPressed(-1); }),
               nullptr, pressable_, nullptr,
               onClick(makeIconButton(tr("Next tile"), "right"), [this] { stepPressed(1); })}))) {
    view_->setAccessibleName(tr("Rules preview"));
    view_->setFixedHeight(lines(10));
    setLayout(column({tabs_, view_, help_, wider_, linkControls_}));
    connect(tabs_, &Segments::chosen, this, &RulePad::refresh);
    connect(view_, &BoardView::activated, this, &RulePad::pick);
    connect(pressable_, &QCheckBox::clicked, this,
            [this](bool on) { emit edited(withPressable(spec_, pressed_, on)); });
    onClick(wider_, [this] {
        stencilSide_ = view_->scene().rules.size().width + 2;
        refresh();
    });
    refresh();
}

void RulePad::setSpec(const RuleSpec& spec) {
    if (std::exchange(spec_, spec) == spec)
        return;
    pressed_ = std::min(pressed_, spec.size.area() - 1);
    stepPressed(0);
}

void RulePad::showTab(Tab tab) {
    tabs_->setCurrent(tab);
    refresh();
}

void RulePad::pick(int tile, bool secondary) {
    Scene scene = view_->scene();
    if (tabs_->current() == PatternTab) {
        stencilSide_ = scene.rules.size().width;
        emit edited(withStencilCellToggled(spec_, stencilSide_, tile));
    } else if (tabs_->current() == HolesTab) {
        emit edited(withHoleToggled(spec_, tile));
    } else if (tabs_->current() == TryTab) {
        scene.rules.press(scene.board, tile);
        view_->setScene(scene);
    } else if (scene.rules.isTile(tile) && secondary) {
        pressed_ = tile;
        refresh();
    } else if (scene.rules.isTile(tile)) {
        emit edited(withLinkToggled(spec_, pressed_, tile));
    }
}

/// Passes over holes; with no direction, moves only if it stands on one.
void RulePad::stepPressed(int direction) {
    const int area = spec_.size.area();
    pressed_ = modulo(pressed_ + direction, area);
    for (int tried = 0; tried < area && spec_.shape && (*spec_.shape)[pressed_] == 0; ++tried)
        pressed_ = modulo(pressed_ + (direction < 0 ? -1 : 1), area);
    refresh();
}

void RulePad::refresh() {
    Scene scene = flatScene(Board(spec_.size));
    if (tabs_->current() == PatternTab) {
        scene = flatScene(stencilGrid(spec_.pattern, stencilSide_));
        scene.hint = middleOf(scene.rules.size());
        help_->setText(tr("Click the tiles that a press on the ringed one changes."));
    } else if (tabs_->current() == HolesTab) {
        scene = flatScene(spec_.shape.value_or(Board(spec_.size, 1)), spec_.shape);
        help_->setText(tr("Click a tile to make it a hole, and again to bring it back."));
    } else if (tabs_->current() == LinksTab) {
        scene = linksScene();
        pressable_->setChecked(!std::holds_alternative<Links>(spec_.pattern) ||
                               std::get<Links>(spec_.pattern).contains(pressed_));
        help_->setText(
            tr("Click the tiles that the ringed one changes. Right-click to move the ring."));
    } else if (const Result<Rules> rules = Rules::make(spec_)) {
        scene = {*rules};
        rules->press(scene.board, middleOf(spec_.size));
        help_->setText(pressText(*rules));
    }
    wider_->setVisible(tabs_->current() == PatternTab &&
                       scene.rules.size().width < limits::stencilSide);
    linkControls_->setVisible(tabs_->current() == LinksTab);
    view_->setScene(std::move(scene), false);
}

Scene RulePad::linksScene() const {
    Scene scene = flatScene(Board(spec_.size), spec_.shape);
    scene.hint = pressed_;
    if (const Result<Rules> rules = Rules::make(spec_))
        for (const int tile : rules->reach(pressed_))
            scene.board.set(tile, 1);
    return scene;
}

} // namespace lightsout
