#include "ui/modes/play/play_controller.h"

#include "core/formats/puzzle_file.h"

namespace lightsout {
namespace {

constexpr int firstPar = 3;

Result<Deal> dealFrom(std::uint64_t seed, const Recipe& recipe, Solver& solver,
                      const std::stop_token& stop = {}) {
    Generator generator(solver, stop);
    Random random(seed);
    return deal(recipe, solver, generator, random);
}

bool isDealt(const Source& source) {
    return source.kind == Source::Kind::Dealt;
}

Source sourceOf(const Recipe& recipe, const Deal& dealt) {
    Source source = Source::of(dealt.puzzle, Source::Kind::Dealt);
    source.recipe = recipe;
    return source;
}

} // namespace

PlayController::PlayController(Context& context, QObject* owner)
    : QObject(owner), context_(context), shelf_(context.book, context.notices) {
    connect(&watch_, &QTimer::timeout, this, &PlayController::watchOnePress);
    connect(&dealer_, &Background::changed, this, &PlayController::changed);
    connect(&adviser_, &Adviser::changed, this, [this] {
        recordWin();
        emit changed();
    });

    if (shelf_.current()) {
        resume(*shelf_.current());
    } else { // a newcomer's first board is a gentle one
        Solver solver{Rules()};
        const Deal first = *dealFrom(context.random.next(), {.par = firstPar}, solver);
        begin(sourceOf({.difficulty = Difficulty::Easy}, first), {}, first.solution);
    }
}

PlayController::~PlayController() {
    keep();
}

Win PlayController::result() const {
    return {game_.pressCount(), adviser_.par() ? adviser_.par()->length() : 0,
            clock_.milliseconds() / 1'000, helped_};
}

void PlayController::open(const Source& source) {
    if (!source.pack)
        return deal(source.recipe);
    leave(source.kind == Source::Kind::Playtest);
    const Attempt kept = context_.book.progress().attemptAt(identityOf(source.puzzle()));
    const bool resumes =
        source.kind != Source::Kind::Playtest && !kept.replay(source.puzzle()).isWon();
    begin(source, resumes ? kept : Attempt());
}

Recipe PlayController::nextRecipe() const {
    if (isDealt(source_))
        return source_.recipe.next();
    const Puzzle& puzzle = game_.puzzle();
    return Recipe{.rules = puzzle.rules,
                  .goal = puzzle.goal(),
                  .picture = puzzle.picture.name,
                  .difficulty = context_.settings.chosenDifficulty()}
        .next();
}

void PlayController::backToPrevious() {
    if (!hasPrevious())
        return;
    const GameShelf::Entry back = shelf_.takePrevious();
    leave(false, GameShelf::End::Far);
    resume(back);
}

void PlayController::resume(const GameShelf::Entry& entry) {
    begin(entry.source, context_.book.progress().attemptAt(entry.identity));
}

void PlayController::play(Move move) {
    const Attempt before{.played = game_.isWon() ? game_.played() : 0,
                         .milliseconds = clock_.milliseconds(),
                         .helped = helped_ || beforeReplay_.helped};
    watch_.stop();
    if (!game_.play(move))
        return emit changed();
    if (before.played > 0) { // a restart after a win is a fresh attempt
        beforeReplay_ = before;
        helped_ = counted_ = overlay_ = false;
        clock_.reset(0);
    }
    moved();
}

void PlayController::undo() {
    watch_.stop();
    if (!game_.undo())
        return;
    if (beforeReplay_.played > 0 && game_.isWon()) {
        helped_ |= beforeReplay_.helped;
        counted_ = true;
        clock_.reset(beforeReplay_.milliseconds);
    }
    moved();
}

void PlayController::redo() {
    watch_.stop();
    if (game_.redo())
        moved();
}

void PlayController::setPresent(bool present) {
    const bool begun = game_.pressCount() > 0 || clock_.milliseconds() > 0;
    clock_.setRunning(present && begun && !game_.isWon());
    keep();
}

void PlayController::askHint() {
    if (game_.isWon())
        return;
    wantsHint_ = helped_ = true;
    chaseStep_.reset();
    if (context_.settings.get(Settings::chaseHints) && canChase(game_.rules())) {
        if (!chaser_)
            chaser_.emplace(game_.rules(), game_.puzzle().target);
        chaseStep_ = chaser_->next(game_.board());
    }
    keep();
    emit changed();
}

std::optional<int> PlayController::hint() const {
    const Guide* guide = adviser_.guide();
    if (!wantsHint_ || !guide || !guide->isWinnable())
        return std::nullopt;
    return chaseStep_ ? chaseStep_->tile : guide->nextPress();
}

void PlayController::setOverlay(bool on) {
    overlay_ = on;
    helped_ |= on && !game_.isWon();
    if (!on)
        watch_.stop();
    keep();
    emit changed();
}

void PlayController::setWatching(bool on) {
    const Guide* guide = adviser_.guide();
    if (on && guide && guide->isWinnable())
        watch_.start(std::clamp(8'000 / (guide->shown().sum() + 1), 16, 420));
    else
        watch_.stop();
    setOverlay(overlay_ || on);
}

void PlayController::deal(const Recipe& recipe) {
    dealer_.run(
        [recipe, seed = context_.random.next()](Workbench& bench) {
            return dealFrom(seed, recipe, bench.solver(recipe.rules), bench.stop());
        },
        [this, recipe](const Result<Deal>& dealt) {
            if (!dealt)
                return context_.notices.refuse(dealt.error());
            leave(false);
            context_.settings.set(Settings::difficulty, static_cast<int>(recipe.difficulty));
            begin(sourceOf(recipe, *dealt), {}, dealt->solution);
        });
    emit changed();
}

void PlayController::leave(bool keepsInReach, GameShelf::End end) {
    dealer_.cancel();
    context_.notices.moveOn();
    if (source_.kind == Source::Kind::Playtest)
        return;
    const bool halfPlayed = game_.played() > 0 && !game_.isWon();
    const bool inReach = halfPlayed || keepsInReach;
    // Leafing away and back must not erase help that was taken before the first press.
    const bool mayComeBack = !isDealt(source_) && !game_.isWon() && isBegun();
    keep(inReach || mayComeBack ? std::optional(attempt()) : std::nullopt);
    if (inReach)
        shelf_.addPrevious({source_, identity_}, end);
    if (halfPlayed && isDealt(source_) && !keepsInReach)
        emit leftHalfPlayed();
}

void PlayController::begin(const Source& source, const Attempt& attempt,
                           const std::optional<Solution>& known) {
    source_ = source;
    identity_ = identityOf(source.puzzle());
    kept_ = context_.book.progress().attemptAt(identity_);
    game_ = attempt.replay(source.puzzle());
    clock_.reset(attempt.milliseconds);
    helped_ = attempt.helped;
    counted_ = attempt.counted;
    beforeReplay_ = {};
    wantsHint_ = overlay_ = false;
    chaser_.reset();
    chaseStep_.reset();
    watch_.stop();
    adviser_.begin(known);
    const bool isRestored = shelf_.current() && &source == &shelf_.current()->source;
    if (source.kind != Source::Kind::Playtest && !isRestored)
        shelf_.setCurrent({source_, identity_});
    emit puzzleChanged();
    emit changed();
}

Attempt PlayController::attempt() const {
    Attempt now{game_.history(), game_.played(), clock_.milliseconds(), helped_, counted_};
    // The moves of an earlier win are left out, or undoing back to it would count it afresh.
    if (const int won = beforeReplay_.played;
        won > 0 && now.played > won && now.moves[won].kind == Move::Kind::Restart) {
        now.moves.erase(now.moves.begin(), now.moves.begin() + won + 1);
        now.played -= won + 1;
    }
    return now;
}

void PlayController::keep() {
    if (source_.kind != Source::Kind::Playtest && isBegun())
        keep(attempt());
}

void PlayController::keep(const std::optional<Attempt>& attempt) {
    context_.book.replaceAttempt(identity_, kept_, attempt);
    kept_ = attempt.value_or(Attempt());
}

void PlayController::moved() {
    wantsHint_ = false;
    chaseStep_.reset();
    helped_ |= overlay_ && !game_.isWon();
    adviser_.follow();
    setPresent(true);
    recordWin();
    emit changed();
}

void PlayController::recordWin() {
    if (!game_.isWon() || game_.pressCount() == 0 || !adviser_.par() ||
        source_.kind == Source::Kind::Playtest)
        return;
    const bool counts = !std::exchange(counted_, true);
    context_.book.edit(
        [source = source_, identity = identity_, win = result(), counts](Progress& progress) {
            progress.record(source, identity, win);
            if (counts)
                progress.tallies[kindOfGame(source)].add(win);
        });
    keep();
}

void PlayController::watchOnePress() {
    const std::optional<int> tile = firstPress(adviser_.guide()->shown());
    if (!tile || !game_.play({Move::Kind::Press, *tile}) || game_.isWon())
        watch_.stop();
    moved();
}

} // namespace lightsout
