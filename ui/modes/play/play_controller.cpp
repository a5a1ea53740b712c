#include "ui/modes/play/play_controller.h"

#include "core/formats/puzzle_file.h"
#include "core/play/dealer.h"
#include "ui/intake/images.h"
#include "ui/intake/remedies.h"
#include "ui/storage/level_packs.h"
#include "ui/storage/received_packs.h"

#include <algorithm>

namespace lightsout {
namespace {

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
    for (const Background* work :
         std::array<Background*, 4>{&search_, &proof_, &coach_, &cruxSearch_})
        connect(work, &Background::changed, this, &PlayController::catchUp);
    if (const std::optional<GameShelf::Entry> left = shelf_.current()) {
        resume(*left);
    } else {
        // This takes no time on 5x5, so the first screen need not wait for background work.
        const Recipe recipe{.difficulty = Difficulty::Easy};
        Solver solver(recipe.rules);
        const Deal first = *dealToPlay(recipe, solver, context.random, {});
        begin(Round(sourceOf(recipe, first)), first.solution);
        shelve();
    }
}

PlayController::~PlayController() {
    keep();
}

void PlayController::open(const Source& source) {
    if (!source.pack)
        return deal(source.recipe);
    if (source.kind == Source::Kind::Opened && source.pack != this->source().pack &&
        isWorthListing(*source.pack))
        packKeeper_.run(
            [pack = source.pack](Workbench& /*bench*/) { return keepReceivedPack(*pack); },
            [this](const std::optional<Error>& error) {
                if (error)
                    context_.notices.refuse(*error, tr("So this pack is not listed in Levels."));
            });
    leave(source.kind == Source::Kind::Playtest);
    const std::string identity = identityOf(source.puzzle());
    begin(Round::reopening(source, context_.book.progress().attemptAt(identity), hasWon(source)));
    shelve();
}

/// An image, or a text that needs mending or a question answered, is for Solve.
Mode::Reply PlayController::take(const Incoming& incoming) {
    if (!incoming.image.isNull())
        return Mode::Reply::NotMine;
    Result<Input> input = readInput(incoming.bytes);
    if (input ? input->doubt.has_value()
              : isQuestion(input.error().fault) || isMendable(input.error(), incoming.bytes))
        return Mode::Reply::NotMine;
    const QString assumed = input ? readingNotes(*input) : QString();
    Result<Pack> pack = showable(input ? puzzlesOf(std::move(*input)) : input.error());
    if (!pack) {
        context_.notices.refuse(pack.error());
        return Mode::Reply::Refused;
    }
    open(resumePack(std::move(*pack), context_.book.progress()));
    if (!assumed.isEmpty())
        context_.notices.post({assumed});
    return Mode::Reply::Taken;
}

Recipe PlayController::nextRecipe() const {
    return recipeAfter(source(), context_.settings.chosenDifficulty());
}

ModeId PlayController::goOn() {
    const Source left = source();
    if (left.kind == Source::Kind::Playtest) {
        backToPrevious();
        return ModeId::Design;
    }
    const std::optional<Source> next = puzzleAfter(left);
    if (!next && (left.kind == Source::Kind::Level || left.kind == Source::Kind::Daily))
        return ModeId::Levels;
    open(next.value_or(Source::toDeal(nextRecipe())));

    return ModeId::Play;
}

void PlayController::backToPrevious() {
    if (!hasPrevious())
        return;
    const GameShelf::Entry back = shelf_.takePrevious();
    leave(false, GameShelf::End::Far);
    resume(back);
    shelve();
}

void PlayController::restore(const SavedGames& games) {
    const bool isUntouched = game().history().empty() && source().kind != Source::Kind::Playtest;
    if (isUntouched && !hasPrevious() && source().kind != Source::Kind::Opened) {
        shelf_.addPrevious({source(), identity_}, GameShelf::End::Near);
        resume({games.current, identityOf(games.current.puzzle())});
    } else if (isUntouched) { // the backup may have moves for this very puzzle
        resume({source(), identity_});
    }
    shelve();
    shelf_.addRestored(games);
    emit changed();
}

void PlayController::translateLevel() {
    if (source().kind == Source::Kind::Level)
        guided_.change([](Round& round) {
            round.setSource(levelFor(round.source()).value_or(round.source()));
            return false;
        });
}

void PlayController::play(Move move) {
    this->move([move](Round& round) {
        if (amendsJoin(round.game(), move))
            round.undo();
        return round.play(move);
    });
}

bool PlayController::playAll(const std::vector<Move>& moves, bool continuesLastStep) {
    bool hasPlayed = false;
    move([&](Round& round) { return hasPlayed = round.playAll(moves, continuesLastStep); });
    return hasPlayed;
}

void PlayController::setPresent(bool present) {
    keep();
    isPresent_ = present;
    runClock();
}

bool PlayController::holdsTipBack() const {
    return !round().hasAskedTip() && tipGivesRouteAway(source());
}

void PlayController::askNudge() {
    if (holdsTipBack())
        adjust(&Round::askTip);
    else if (const std::optional<Tip> tip = guided_.tipToCarryOut())
        move([&](Round& round) { return round.carryOut(*tip); });
    else
        adjust(&Round::askNudge);
}

void PlayController::setPaused(bool isPaused) {
    watch_.stop();
    adjust([=](Round& round) { round.setPaused(isPaused); });
}

void PlayController::setOverlay(bool on) {
    if (!on)
        watch_.stop();
    adjust([=](Round& round) { round.setOverlay(on); });
}

void PlayController::showSolution(int index) {
    guided_.showSolution(index);
    emit changed();
}

void PlayController::setWatching(bool on) {
    const Guide* guide = guided_.guide();
    if (on && guide && guide->isWinnable())
        watch_.start(std::clamp(8'000 / (guide->shown().sum() + 1), 16, 420));
    else
        watch_.stop();
    setOverlay(round().showsOverlay() || on);
}

void PlayController::deal(const Recipe& recipe) {
    dealer_.run(
        [recipe, seed = context_.random.next()](Workbench& bench) {
            Random random(seed);
            return dealToPlay(recipe, bench.solver(recipe.rules), random, bench.stop());
        },
        [this, recipe](const Result<Deal>& dealt) {
            if (!dealt) {
                refused_ = recipe;
                return context_.notices.refuse(dealt.error());
            }
            // A deal that is always the same puzzle, such as Portrait, resumes where it was left.
            const Source source = sourceOf(recipe, *dealt);
            const std::string identity = identityOf(source.puzzle());
            leave(false);
            if (identity == identity_)
                context_.notices.moveOn();
            context_.settings.set(Settings::difficulty, static_cast<int>(recipe.difficulty));
            begin(Round::reopening(source, context_.book.progress().attemptAt(identity),
                                   hasWon(source)),
                  dealt->solution);
            shelve();
        });
    emit changed();
}

void PlayController::leave(bool willBeBack, GameShelf::End end) {
    dealer_.cancel();
    context_.notices.moveOn();
    if (source().kind == Source::Kind::Playtest)
        return;
    guided_.setMilliseconds(clock_.milliseconds());
    keep(round().attemptOnLeaving(willBeBack));
    if (willBeBack || round().isHalfPlayed())
        shelf_.addPrevious({source(), identity_}, end);
    if (round().isHalfPlayed() && source().kind == Source::Kind::Dealt && !willBeBack)
        emit leftHalfPlayed();
}

void PlayController::resume(const GameShelf::Entry& entry) {
    // A saved level is a copy, and an earlier release may have had it in another pack.
    const Source source = entry.source.kind == Source::Kind::Level
                              ? levelFor(entry.source).value_or(entry.source)
                              : entry.source;
    begin(Round(source, context_.book.progress().attemptAt(entry.identity), hasWon(source)));
}

void PlayController::begin(Round round, const std::optional<Solution>& known) {
    guided_ = GuidedRound(std::move(round), known);
    searching_.reset();
    proof_.cancel();
    identity_ = identityOf(game().puzzle());
    picture_ = imageOf(game().puzzle().picture);
    completedPack_ = hasEndedGift_ = false;
    refused_.reset();
    kept_ = context_.book.progress().attemptAt(identity_);
    clock_.reset(this->round().milliseconds());
    watch_.stop();
    if (const std::optional<int> pack = packOnPathOf(source()))
        context_.settings.set(Settings::pack, *pack);
    emit puzzleChanged();
    catchUp();
}

/// Makes the current game the one that the next start opens on.
void PlayController::shelve() {
    if (source().kind != Source::Kind::Playtest)
        shelf_.setCurrent({source(), identity_});
    emit changed();
}

void PlayController::move(const std::function<bool(Round&)>& step) {
    watch_.stop();
    isPresent_ = true;
    const int stood = game().standing();
    apply(step);
    if (game().standing() != stood)
        sound(game().isWon()              ? winTune(actsOfShow())
              : game().standing() > stood ? pressTune()
                                          : takeBackTune());
}

int PlayController::actsOfShow() const {
    if (!game().isWon())
        return 1;
    const int withoutStars = result().atPar() ? 3 : 2;
    return (round().earnsStars() ? std::max(1, result().stars()) : withoutStars) +
           (completedPack_ ? 1 : 0);
}

void PlayController::sound(const Tune& tune) {
    if (!context_.settings.get(Settings::muted))
        context_.speaker.play(tune, context_.settings.get(Settings::volume));
}

void PlayController::apply(const std::function<bool(Round&)>& step) {
    guided_.setMilliseconds(clock_.milliseconds());
    if (guided_.change(step)) {
        clock_.reset(round().milliseconds());
        keep();
    }
    catchUp();
}

/// Makes a change that is no move, and so cannot fail.
void PlayController::adjust(const std::function<void(Round&)>& change) {
    apply([&](Round& round) {
        change(round);
        return true;
    });
}

/// Starts whatever work the round now lacks, and shows how it stands. Call it after any change.
void PlayController::catchUp() {
    const std::optional<PlaySearch> wanted = guided_.wantedSearch();
    if (!wanted) {
        search_.cancel();
    } else if (!searching_ || !searching_->asksTheSameAs(*wanted)) {
        search_.run([wanted](Workbench& bench) { return wanted->run(bench); },
                    [this, wanted](const Answer& answer) {
                        guided_.take(*wanted, answer);
                        if (wanted->kind == PlaySearch::Kind::FromStart && guided_.par() &&
                            mayBeProvenLater(game().rules(), *guided_.par()) &&
                            !search_.wasHurried())
                            prove(false);
                    });
    }
    searching_ = wanted;
    coach_.ask(guided_.wantedHelp());
    if (const Coaching* coaching = coach_.answerTo(guided_.wantedHelp()))
        guided_.take(*coaching);
    if (const std::optional<Crux>* crux = cruxSearch_.answerTo(guided_.wantedCrux()))
        guided_.take(*crux);
    cruxSearch_.ask(guided_.wantedCrux());
    runClock();
    recordWin();
    emit changed();
}

void PlayController::prove(bool perseveres) {
    const PlaySearch proof = guided_.proof();
    proof_.run(
        [=](Workbench& bench) {
            if (perseveres)
                bench.persevere();
            return proof.run(bench);
        },
        [this, proof](const Answer& answer) { guided_.take(proof, answer); });
}

void PlayController::keep() {
    guided_.setMilliseconds(clock_.milliseconds());
    if (const std::optional<Attempt> attempt = round().attemptToKeep())
        keep(attempt);
}

void PlayController::keep(const std::optional<Attempt>& attempt) {
    context_.book.replaceAttempt(identity_, kept_, attempt);
    kept_ = attempt.value_or(Attempt());
}

bool PlayController::hasWon(const Source& source) const {
    return context_.book.progress().hasWon(source, identityOf(source.puzzle()));
}

void PlayController::recordWin() {
    if (std::optional<Score> score = guided_.claimScore()) {
        score->source.isLate |= context_.days.isPast(source().day);
        const bool isNew = context_.book.progress().stars(identity_) == 0;
        context_.book.edit([score, identity = identity_, day = context_.days.today()](
                               Progress& progress) { score->enterIn(progress, identity, day); });
        const auto isWon = [this](const Puzzle& puzzle) {
            return context_.book.progress().stars(identityOf(puzzle)) > 0;
        };
        completedPack_ |=
            isNew && source().count() > 1 && std::ranges::all_of(source().pack->puzzles, isWon);
        hasEndedGift_ = hasEndedGift_ || (source().hasFinale() &&
                                          std::ranges::all_of(source().pack->puzzles, isWon));
        keep();
    }
}

void PlayController::watchOnePress() {
    apply([this](Round& round) {
        const std::optional<int> tile = guided_.guide()->nextShownPress();
        const bool played = tile && round.play({Move::Kind::Watched, *tile});
        if (!played || round.game().isWon())
            watch_.stop();
        return played;
    });
}

} // namespace lightsout
