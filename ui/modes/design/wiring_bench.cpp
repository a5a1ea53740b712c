#include "ui/modes/design/wiring_bench.h"

#include "core/board/limits.h"
#include "core/edit/drawing.h"
#include "core/edit/free_board.h"
#include "ui/words/wiring_words.h"

#include <QLineEdit>

namespace lightsout {

using Kind = WiringTool::Kind;

WiringBench::WiringBench(DesignController& design, BoardView* board)
    : design_(design), tool_(new WiringTool(board)),
      lamps_(makeSpinBox(tr("Lamps"), 1, limits::freeTiles)),
      levers_(makeSpinBox(tr("Levers"), 0, limits::levers)),
      states_(makeSpinBox(tr("States"), limits::fewestColors, limits::mostColors)),
      faces_(makeComboBox(tr("Look"), facesTexts())),
      lampsRow_(boxed(labelled(tr("Lamps"), lamps_))), name_(new QLineEdit) {
    addTool(Kind::Wire, tr("Wire"), "wire", Qt::Key_W);
    addTool(Kind::Move, tr("Move"), "move", Qt::Key_M);
    addTool(Kind::AddLamp, tr("Add a lamp"), "lamp", Qt::Key_A);
    addTool(Kind::AddLever, tr("Add a lever"), "lever", Qt::Key_L);
    addTool(Kind::Remove, tr("Remove"), "eraser", Qt::Key_E);
    kinds_.button(0)->setChecked(true);
    amounts_->setAccessibleName(tr("Amount"));

    name_->setAccessibleName(tr("Name"));
    QSpinBox* par = makeSpinBox(tr("Par to deal"), 1, 999);
    par->setValue(3);
    QPushButton* deal = onClick(makeButton(tr("Deal wiring, par")), [this, par] {
        par->interpretText();
        design_.dealWiring(par->value());
    });
    deal->setToolTip(
        tr("New wires that leave one solution, and a start that takes so many presses"));
    setLayout(column({lampsRow_, labelled(tr("Levers"), levers_), labelled(tr("States"), states_),
                      labelled(tr("Look"), faces_), name_, changesItself_, row({{deal, 1}, par}),
                      isSecret_, table_}));
    connectTool();
    connectFields();
}

QString WiringBench::advice() const {
    switch (static_cast<Kind>(kinds_.checkedId())) {
    case Kind::Wire:
        return tr("Drag a wire, or press Space on each end. Again cuts it");
    case Kind::Move:
        return tr("Drag a lamp or a lever to its place");
    case Kind::AddLamp:
    case Kind::AddLever:
        return tr("Click where it should stand");
    case Kind::Remove:
        break;
    }
    return tr("Click a lamp or a lever to remove it");
}

void WiringBench::refresh() {
    const bool isInUse = design_.layer() == Layer::Wiring;
    tool_->setKind(isInUse ? std::optional(static_cast<Kind>(kinds_.checkedId())) : std::nullopt);
    setVisible(isInUse);
    tools_->setVisible(isInUse);
    amounts_->setVisible(isInUse && rules().colors() > 2);
    if (!isInUse)
        return;

    // With few states, some amounts are the same as others.
    amounts_->button(1)->setVisible(rules().colors() > 3);
    amounts_->button(3)->setVisible(rules().colors() > 4);
    if (amounts_->button(amounts_->current())->isHidden())
        amounts_->setCurrent(0);
    const RuleSpec& spec = rules().spec();
    for (const auto& [box, value] : {std::pair{lamps_, spec.size.width},
                                     {levers_, static_cast<int>(rules().levers().size())},
                                     {states_, spec.colors}}) {
        const QSignalBlocker quiet(box);
        box->setValue(value);
    }
    faces_->setCurrentIndex(static_cast<int>(spec.appearance.faces));
    const bool hasLampCount = rules().isFree() && spec.size.height == 1;

    lampsRow_->setVisible(hasLampCount);

    const int selected = design_.selected();
    name_->setPlaceholderText(tr("A name for %1").arg(thingName(rules(), selected)));
    if (name_->text().trimmed() != ownName(rules(), selected)) // setText would move the caret
        name_->setText(ownName(rules(), selected));
    changesItself_->setVisible(rules().isTile(selected) && !rules().isLocked(selected));
    changesItself_->setChecked(std::ranges::count(rules().reach(selected), selected) > 0);
    isSecret_->setVisible(rules().hasLinks());
    isSecret_->setChecked(rules().hidesWires());
    table_->setRules(rules());
}

void WiringBench::addTool(Kind kind, const QString& name, const QString& iconName, Qt::Key key) {
    QPushButton* button = makeToolButton(name, iconName, key);
    kinds_.addButton(button, static_cast<int>(kind));
    tools_->layout()->addWidget(button);
}

void WiringBench::connectTool() {
    connect(&kinds_, &QButtonGroup::idClicked, this, &WiringBench::toolChanged);
    connect(tool_, &WiringTool::selected, &design_, &DesignController::select);
    connect(tool_, &WiringTool::wired, this, [this](int from, int to) {
        if (rules().isLever(to)) // drawn from the lamp's end
            std::swap(from, to);
        if (!rules().isLever(to))
            design_.tryRules(withDraggedWire(rules(), from, to, amount()));
    });
    connect(tool_, &WiringTool::moved, this, [this](int position, Spot to) {
        design_.tryEdit(withMoved(design_.puzzle(), position, to));
    });
    connect(tool_, &WiringTool::lampAdded, this,
            [this](Spot at) { design_.tryEdit(withLampAt(design_.puzzle(), at)); });
    connect(tool_, &WiringTool::leverAdded, this,
            [this](Spot at) { design_.tryEdit(withLeverAt(design_.puzzle(), at)); });
    connect(tool_, &WiringTool::removed, this,
            [this](int position) { design_.tryEdit(withRemoved(design_.puzzle(), position)); });
}

void WiringBench::connectFields() {
    connect(lamps_, &QSpinBox::valueChanged, this,
            [this](int count) { design_.tryRules(resized(rules().spec(), {count, 1})); });
    connect(levers_, &QSpinBox::valueChanged, this,
            [this](int count) { design_.tryRules(withLeverCount(rules().spec(), count)); });
    connect(states_, &QSpinBox::valueChanged, this, [this](int count) {
        RuleSpec spec = rules().spec();
        spec.colors = count;
        design_.tryRules(spec);
    });
    connect(faces_, &QComboBox::activated, this, [this](int index) {
        RuleSpec spec = rules().spec();
        spec.appearance.faces = static_cast<Faces>(index);
        design_.tryRules(spec);
    });
    connect(name_, &QLineEdit::textEdited, this, [this](const QString& name) {
        RuleSpec spec = rules().spec();
        spec.appearance.names[rules().keyOf(design_.selected())] = name.toStdString();
        design_.tryRules(spec, Draft::Merge::Name);
    });
    isSecret_->setToolTip(tr("The player sees what a press does only after making it"));
    connect(isSecret_, &QCheckBox::clicked, this, [this](bool on) {
        RuleSpec spec = rules().spec();
        spec.appearance.hidesWires = on;
        design_.tryRules(spec);
    });
    connect(changesItself_, &QCheckBox::clicked, this, [this](bool on) {
        const int lamp = design_.selected();
        design_.tryRules(
            withWire(rules().spec(), lamp, lamp, on ? amount() : rules().amount(lamp, lamp)));
    });
}

int WiringBench::amount() const {
    return rules().colors() > 2 ? std::array{1, 2, -1, -2}[amounts_->current()] : 1;
}

} // namespace lightsout
