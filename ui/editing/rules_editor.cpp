#include "ui/editing/rules_editor.h"

#include "core/board/limits.h"
#include "core/game/drawing.h"
#include "core/game/rule_edits.h"
#include "ui/words/error_text.h"
#include "ui/words/wording.h"

namespace lightsout {
namespace {

// The entries of the pattern box.
constexpr std::array<std::string_view, 5> patternNames{"plus", "x", "square", "knight", "line"};
constexpr int ownPattern = 5;
constexpr int linksPattern = 6;

} // namespace

RulesEditor::RulesEditor(const Look& look, bool offersPresets)
    : preset_(makeComboBox(tr("Game"), {})), width_(makeSpinBox(tr("Columns"), 1, limits::side)),
      height_(makeSpinBox(tr("Rows"), 1, limits::side)),
      colors_(makeSpinBox(tr("Colours"), limits::fewestColors, limits::mostColors)),
      pattern_(makeComboBox(tr("Pattern"), {tr("Plus"), tr("Diagonals"), tr("Square"), tr("Knight"),
                                            tr("Row and column"), tr("Own pattern"), tr("Links")})),
      wrap_(makeComboBox(tr("Wrap"), {tr("None"), tr("Left meets right"), tr("Top meets bottom"),
                                      tr("Both ways")})),
      pad_(new RulePad(look, sketch_)), status_(makeLabel({}, "quiet")) {
    for (const Preset& preset : presets())
        preset_->addItem(presetTitle(preset.name));
    preset_->setPlaceholderText(tr("Own rules"));
    QWidget* presetRow = boxed(labelled(tr("Game"), preset_));
    QWidget* sizes = boxed(row({{width_, 1}, new QLabel("×"), {height_, 1}}));
    QWidget* more =
        boxed(column({labelled(tr("Colours"), colors_), labelled(tr("Pattern"), pattern_),
                      labelled(tr("Wrap"), wrap_), pad_}));
    setLayout(column({presetRow, labelled(tr("Size"), sizes), status_,
                      new Fold(tr("More rules"), more, !offersPresets)}));
    presetRow->setVisible(offersPresets);

    for (QSpinBox* side : {width_, height_})
        connect(side, &QSpinBox::valueChanged, this,
                [this] { edit(resized(sketch_.spec(), {width_->value(), height_->value()})); });
    connect(colors_, &QSpinBox::valueChanged, this, [this](int colors) {
        RuleSpec spec = sketch_.spec();
        spec.colors = colors;
        edit(spec);
    });
    connect(wrap_, &QComboBox::activated, this, [this](int index) {
        RuleSpec spec = sketch_.spec();
        spec.wrap = {index % 2 == 1, index / 2 == 1};
        edit(spec);
    });
    connect(pattern_, &QComboBox::activated, this, &RulesEditor::choosePattern);
    connect(pad_, &RulePad::edited, this, &RulesEditor::edit);
    connect(&counting_, &Background::changed, this, &RulesEditor::showStatus);
    connect(preset_, &QComboBox::activated, this, [this](int index) {
        edit(presets()[index].spec);
        emit presetChosen(presets()[index]);
    });
    showSpec({});
}

void RulesEditor::setRules(const Rules& rules) {
    if (rules != sketch_.rules())
        showSpec(rules.spec());
}

void RulesEditor::choosePattern(int index) {
    RuleSpec spec = sketch_.spec();
    if (index == linksPattern)
        spec = withLinks(spec);
    else if (index != ownPattern)
        spec.pattern = *patternNamed(patternNames[index]);
    else if (!std::holds_alternative<Stencil>(spec.pattern))
        spec.pattern = plusPattern();
    using Tool = RuleSketch::Tool;
    sketch_.setTool(index == linksPattern ? Tool::Links
                    : index == ownPattern ? Tool::Pattern
                                          : Tool::Try);
    edit(spec);
}

void RulesEditor::edit(RuleSpec spec) {
    showSpec(std::move(spec));
    if (isValid())
        emit edited(Rules(sketch_.rules()));
}

void RulesEditor::showSpec(RuleSpec changed) {
    const bool wasValid = isValid();
    sketch_.setSpec(std::move(changed));
    const RuleSpec& spec = sketch_.spec();
    for (const auto& [box, value] : {std::pair{width_, spec.size.width},
                                     {height_, spec.size.height},
                                     {colors_, spec.colors}}) {
        const QSignalBlocker quiet(box);
        box->setValue(value);
    }
    const auto named = std::ranges::find(patternNames, nameOf(spec.pattern)) - patternNames.begin();
    pattern_->setCurrentIndex(
        std::holds_alternative<Links>(spec.pattern) ? linksPattern : static_cast<int>(named));
    wrap_->setCurrentIndex(spec.wrap.x + 2 * spec.wrap.y);
    wrap_->setEnabled(std::holds_alternative<Stencil>(spec.pattern));
    pad_->refresh();
    showPreset();

    if (isValid() != wasValid)
        emit validityChanged(isValid());
    counting_.ask(isValid() ? std::optional(sketch_.rules()) : std::nullopt);
    showStatus();
}

void RulesEditor::showStatus() {
    const HugeCount* oneIn = counting_.answerTo(sketch_.rules());
    setRole(status_, isValid() ? "quiet" : "bad");
    status_->setText(!isValid() ? errorText(*sketch_.fault())
                     : oneIn    ? solvableText(*oneIn)
                                : tr("Counting the boards…"));
}

void RulesEditor::showPreset() {
    // Several presets share their rules, so the chosen one stays while it fits.
    if (preset_->currentIndex() >= 0 && presets()[preset_->currentIndex()].spec == sketch_.spec())
        return;
    const auto found = std::ranges::find(presets(), sketch_.spec(), &Preset::spec);
    preset_->setCurrentIndex(
        found == presets().end() ? -1 : static_cast<int>(found - presets().begin()));
}

} // namespace lightsout
