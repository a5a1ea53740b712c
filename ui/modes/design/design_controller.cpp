#include "ui/modes/design/design_controller.h"

#include "core/board/limits.h"
#include "core/edit/free_board.h"
#include "core/edit/rule_edits.h"
#include "core/edit/scrambling.h"
#include "core/formats/puzzle_file.h"
#include "core/generate/hidden_drawing.h"
#include "core/generate/logic.h"
#include "ui/modes/design/photo_album.h"
#include "ui/modes/spoiler.h"
#include "ui/share/sharing.h"
#include "ui/words/answer_words.h"
#include "ui/words/wiring_words.h"

namespace lightsout {
namespace {

constexpr double reviewWork = 2e8;

const QStringList layerNames{"goal", "start", "wiring", "pack"}; // in the order of Layer

/// One of our paintings on Easy. That takes no time on 5x5, so it needs no background work.
Puzzle firstDesign(Starter painting, std::uint64_t seed) {
    Workbench bench;
    Random random(seed);
    return dealtToDifficulty(withPainting({}, starter(painting)), false, random, bench)->puzzle;
}

} // namespace

DesignController::DesignController(Context& context, QObject* owner)
    : QObject(owner), context_(context) {
    const std::optional<SavedDraft> saved = keeper_.load();
    const bool isEmptyPage = saved && saved->path.isEmpty() && !saved->modified &&
                             Draft::sharing(saved->pack, 0).pack() == Draft().pack();
    if (!saved || isEmptyPage) {
        draft_ = Draft({.puzzles = {firstDesign(Starter::Fox, 0)}});
    } else {
        draft_ = Draft::sharing(saved->pack, saved->index);
        draft_.setModified(saved->modified);
        file_ = {saved->path, saved->fileDigest};
        const qsizetype layer = layerNames.indexOf(saved->layer);
        layer_ = layer < 0 ? layerToShow(puzzle()) : static_cast<Layer>(layer);
        forgetPhotosNotIn(draft_);
    }
    connect(&search_, &Background::changed, this, &DesignController::changed);
    connect(&scrambler_, &Background::changed, this, &DesignController::changed);
    connect(&scrambler_, &StartDealer::amended, this, &DesignController::amend);
    connect(&scrambler_, &StartDealer::dealt, this,
            [this](const Puzzle& dealt) { change([&](Draft& draft) { draft.edit(dealt); }); });
    connect(&dealer_, &Background::changed, this, &DesignController::changed);
    search_.ask(Question::of(puzzle()));
    scrambler_.replaceLeftStopgap();
}

void DesignController::setShowsPresses(bool shows) {
    showsPresses_ = shows;
    emit changed();
}

void DesignController::setLayer(Layer layer) {
    layer_ = layer;
    keeper_.noteLook();
    emit changed();
}

void DesignController::paint(const Board& board) {
    edit(withLayerPainted(puzzle(), layer_, board));
}

int DesignController::selected() const {
    const Rules& rules = puzzle().rules;
    return selected_ < rules.area() && !rules.isHole(selected_) ? selected_ : rules.tiles().front();
}

void DesignController::select(int position) {
    selected_ = position;
    emit changed();
}

void DesignController::turnTo(int index) {
    layer_ = layerToShow(draft_.at(index));
    change([=](Draft& draft) { draft.select(index); });
}

void DesignController::stamp(const Pen& pen) {
    if (pen.word.area() == 0)
        return;
    const Result<std::optional<Puzzle>> stamped = withWordsStamped(puzzle(), layer_, pen);
    if (!stamped)
        return context_.notices.refuse(stamped.error());
    if (*stamped)
        return edit(**stamped);
    context_.notices.post({tr("There is no room for that on a board of %1 by %1. Click to place it "
                              "over the drawing, or use shorter words.")
                               .arg(limits::side),
                           true});
}

void DesignController::change(const std::function<void(Draft&)>& edit) {
    const SharedPack before = draft_.shared();
    const int index = draft_.index();
    edit(draft_);
    if (draft_.shared().puzzles != before.puzzles || draft_.title() != before.title ||
        draft_.greetings() != before.greetings)
        keeper_.noteEdit();
    else
        keeper_.noteLook();
    const bool lacksLayer =
        layer_ == Layer::Start
            ? puzzle().dealtAs.has_value()
            : layer_ == Layer::Wiring && designKindOf(puzzle()) == DesignKind::Picture;
    if (lacksLayer)
        layer_ = Layer::Target;
    // What was begun or said about one puzzle must not carry over to the next.
    if (search_.ask(Question::of(puzzle())) || draft_.index() != index) {
        scrambler_.cancel();
        context_.notices.moveOn();
    }
    scrambler_.replaceLeftStopgap(); // as after Redo, or in another puzzle
    emit changed();
}

void DesignController::retrace(void (Draft::*step)()) {
    change([&](Draft& draft) { layer_ = lightsout::retrace(draft, step, layer_); });
}

void DesignController::edit(const Puzzle& puzzle, Draft::Merge merge) {
    Puzzle next = withDrawingHidden(puzzle);
    const bool isScrambled = next.start != puzzle.start && !next.dealtAs;
    next.anyColor &= next.target.isBlank(); // a drawn goal replaces "any one colour"
    const Layout& layout = next.rules.layout();
    const Puzzle& last = this->puzzle();
    const QString cutWires = cutWiresText(last.rules, next.rules);
    if (layout.extent() != last.rules.layout().extent() && !next.picture.encoded.empty() &&
        next.picture == last.picture)
        next.picture = framePhoto(photoBehind(next.picture), layout);
    const bool hasOtherTiles = layout != last.rules.layout();
    if (hasOtherTiles && next.goal() == Goal::Reveal && !last.start.isBlank() && !next.dealtAs)
        next.dealtAs = Difficulty::Easy; // a start for other tiles would not hide the picture
    const bool dealsAnew = needsNewStart(last, next);
    change([&](Draft& draft) { draft.edit(dealsAnew ? withStopgapStart(next) : next, merge); });
    if (dealsAnew && isLogic() && !hasOtherTiles) // locks that were set by hand stay
        scrambler_.replaceStopgap(false);
    if (isScrambled)
        context_.notices.post(
            {tr("That start would show the hidden drawing, so it was scrambled.")});
    if (!cutWires.isEmpty())
        context_.notices.post({cutWires, false, tr("Undo"), [this] { undo(); }, true});
}

void DesignController::setKind(DesignKind kind) {
    if (kind == designKindOf(puzzle()))
        return;
    const bool losesWork = !isUntouched(puzzle());
    Puzzle fresh = kind == DesignKind::Picture ? firstDesign(Starter::Blank, context_.random.next())
                                               : freshDesign(kind);
    fresh.caption = puzzle().caption;
    layer_ = kind == DesignKind::Door ? Layer::Wiring : Layer::Target;
    edit(fresh);
    if (losesWork)
        context_.notices.post({.text = tr("This puzzle begins afresh."),
                               .actionText = tr("Undo"),
                               .action = [this] { undo(); }});
}

void DesignController::addBlank() {
    Puzzle blank = firstDesign(Starter::Blank, context_.random.next());
    blank.caption.author = puzzle().caption.author;
    layer_ = Layer::Target;
    change([&](Draft& draft) { draft.add(blank); });
}

void DesignController::addPictures(std::vector<Puzzle> pictures) {
    for (Puzzle& each : pictures)
        each.caption.author = puzzle().caption.author;
    if (dealer_.isBusy())
        return context_.notices.post(
            {.text = tr("Puzzles are still being dealt. Add these when they are done."),
             .isRefusal = true});
    layer_ = pictures.size() > 1 ? Layer::Pack : layer_;
    dealer_.run(
        [pictures, seed = context_.random.next()](Workbench& bench) {
            Random random(seed);
            return risingInDifficulty(pictures, random, bench);
        },
        [this](const Result<std::vector<Puzzle>>& dealt) {
            if (!dealt)
                return context_.notices.refuse(dealt.error());
            addAll(*dealt);
        });
    emit changed();
}

bool DesignController::addAll(const std::vector<Puzzle>& puzzles) {
    const bool fits =
        (draft_.isBlank() ? 0 : draft_.count()) + std::ssize(puzzles) <= limits::puzzlesInPack;
    if (!fits) {
        context_.notices.refuse(Error(Fault::TooManyPuzzles, limits::puzzlesInPack));
        return false;
    }
    layer_ =
        puzzles.size() > 1 || layer_ == Layer::Pack ? Layer::Pack : layerToShow(puzzles.front());
    change([&](Draft& draft) {
        draft.select(draft.count() - 1);
        draft.addAll(puzzles);
    });
    return true;
}

void DesignController::addSeries(const Series& series) {
    dealer_.run(
        [series, taken = draft_.pack().puzzles, seed = context_.random.next()](Workbench& bench) {
            Random random(seed);
            return dealSeries(series, bench.solver(series.recipe.rules), random, taken,
                              bench.stop());
        },
        [this](const Result<std::vector<Deal>>& deals) {
            if (!deals)
                return context_.notices.refuse(deals.error());
            addAll(puzzlesOf(*deals));
        });
    emit changed();
}

void DesignController::tryEdit(const Result<Puzzle>& puzzle, Draft::Merge merge) {
    if (puzzle)
        edit(*puzzle, merge);
    else
        context_.notices.refuse(puzzle.error());
}

void DesignController::tryRules(const RuleSpec& spec, Draft::Merge merge) {
    const Result<Rules> rules = Rules::make(spec);
    tryEdit(rules ? Result<Puzzle>(underRules(puzzle(), *rules)) : rules.error(), merge);
    if (!rules)
        emit changed(); // so that the field that asked for them goes back
}

std::optional<Puzzle> DesignController::mended(Mend mend) const {
    return answer() ? lightsout::mended(puzzle(), *answer(), mend) : std::nullopt;
}

void DesignController::setDifficulty(Difficulty difficulty) {
    Puzzle wanted = puzzle();
    wanted.dealtAs = difficulty;
    dealStart(wanted, isLogic());
}

void DesignController::startDark() {
    scrambler_.cancel();
    layer_ = layer_ == Layer::Start ? Layer::Target : layer_;
    Puzzle dark = puzzle();
    dark.start = dark.rules.blank();
    dark.dealtAs.reset();
    edit(dark);
}

void DesignController::startByHand() {
    scrambler_.cancel();
    Puzzle own = puzzle();
    own.dealtAs.reset();
    edit(own);
    setLayer(Layer::Start);
}

bool DesignController::hasStartByHand() const {
    return !puzzle().dealtAs &&
           (layer_ == Layer::Start || (!puzzle().start.isBlank() && !isLogic()));
}

bool DesignController::isLogic() const {
    return isLogicDesign(puzzle());
}

void DesignController::setLogic(bool isLogic) {
    Puzzle wanted = puzzle();
    wanted.dealtAs = wanted.dealtAs.value_or(Difficulty::Easy);
    if (isLogic)
        dealStart(wanted, true);
    else
        edit(underRules(wanted, *Rules::make(withoutLocks(wanted.rules.spec()))));
}

void DesignController::dealWiring(int par) {
    scrambler_.dealWiring(par);
    emit changed();
}

void DesignController::setHidesGoal(bool hides) {
    RuleSpec spec = puzzle().rules.spec();
    spec.appearance.hidesDrawing = hides;
    Puzzle next = underRules(puzzle(), *Rules::make(spec));
    if (startShowsDrawing(next))
        next.dealtAs = next.dealtAs.value_or(Difficulty::Easy);
    edit(next);
}

void DesignController::dealStart(const Puzzle& wanted, bool placesLocks) {
    scrambler_.deal(wanted, placesLocks);
    emit changed();
}

void DesignController::amend(const Puzzle& puzzle) {
    draft_.amend(puzzle);
    keeper_.noteEdit();
    search_.ask(Question::of(puzzle));
}

void DesignController::startNew() {
    load({.puzzles = {firstDesign(Starter::Blank, context_.random.next())}});
}

void DesignController::load(const Pack& pack, const DraftFile& file) {
    file_ = file;
    layer_ = pack.puzzles.size() > 1 ? Layer::Pack : layerToShow(Draft(pack).puzzle());
    review_.cancel();
    scrambler_.cancel();
    const bool wasDealing = dealer_.isBusy();
    dealer_.cancel();
    context_.notices.moveOn();
    change([&](Draft& draft) { draft = Draft(pack); });
    if (wasDealing)
        context_.notices.post(
            {tr("The puzzles for the last pack were not dealt yet, and are dropped.")});
}

bool DesignController::mayShow(Pack pack) const {
    const SharedPack own = draft_.shared();
    std::erase_if(pack.puzzles, [&](Puzzle puzzle) {
        return std::ranges::any_of(own.puzzles, [&](const auto& each) {
            puzzle.dealtAs = each->dealtAs; // which a share code leaves out
            return *each == puzzle;
        });
    });
    return maySpoil(pack, Shows::Everything, context_.book.progress());
}

bool DesignController::restore(const Pack& pack) {
    if (draft_.isBlank() && !draft_.canUndo() && !draft_.canRedo() && file_.path.isEmpty()) {
        load(pack);
        change([](Draft& draft) { draft.setModified(true); });
        return true;
    }
    return draft_.pack() == pack;
}

bool DesignController::save(const QString& path) {
    const QByteArray bytes = writePuzzleFile(draft_.pack());
    if (!savePuzzleFile(bytes, path, context_.notices))
        return false;

    file_ = DraftFile::holding(bytes, path);
    keepPhotosFor(draft_, path);
    keeper_.noteEdit();
    context_.settings.addRecentFile(path);
    change([](Draft& draft) { draft.setModified(false); });
    review(draft_.pack(), tr("Saved."));
    return true;
}

void DesignController::copyCode() {
    if (copyShareCode(puzzle(), context_.notices))
        review({.puzzles = {puzzle()}}, tr("Code copied."));
}

void DesignController::review(const Pack& pack, const QString& done) {
    review_.run(
        [pack](Workbench& bench) {
            return firstFlawText(SolvedPack::of(pack, {.stop = bench.stop(), .work = reviewWork}));
        },
        [this, done](const QString& flaw) {
            if (!flaw.isEmpty())
                context_.notices.post({.text = done + ' ' + flaw, .isRefusal = true});
        });
}

SavedDraft DesignController::saved() const {
    return {.pack = draft_.shared(),
            .index = draft_.index(),
            .modified = draft_.isModified(),
            .path = file_.path,
            .fileDigest = file_.digest,
            .layer = layerNames[static_cast<int>(layer_)]};
}

} // namespace lightsout
