#include "ui/modes/solve/screen_watcher.h"

#include "core/picture/sampler.h"
#include "ui/modes/solve/watch_words.h"

#include <QGuiApplication>

namespace lightsout {
namespace {

// Pauses between two looks at the screen, in milliseconds.
constexpr int pauseAtRest = 160;
constexpr int pauseAfterChange = 60;
constexpr int pauseWhileLost = 500;

// Margins around the board, in cells.
constexpr double glanceMargin = 0.25;
constexpr double nearMargin = 0.6;

Answer shortestWay(const Question& question, Workbench& bench) {
    constexpr double work = 1.5e8;
    return answerTo(bench.solver(question.rules), question, bench.limits(work));
}

} // namespace

ScreenWatcher::ScreenWatcher(const Rules& setRules, QObject* owner)
    : QObject(owner), watch_(setRules), solving_(this, shortestWay) {
    connect(&timer_, &QTimer::timeout, this, &ScreenWatcher::tick);
    connect(&solving_, &Background::changed, this, &ScreenWatcher::catchUp);
    clock_.start();
    timer_.start(pauseAtRest); // by then our own board has left the window
}

void ScreenWatcher::aimAtNextColor() {
    watch_.aimAtNextColor();
    catchUp();
}

void ScreenWatcher::skipTile() {
    watch_.skipTile();
    catchUp();
}

void ScreenWatcher::takeOtherBoard() {
    search_.cancel();
    if (eye_ && screen_ && !isLost()) {
        watch_.loseSight(); // no glance is taken during a search
        seekOthers();
    } else {
        startOver();
    }
    catchUp();
}

void ScreenWatcher::tick() {
    const std::chrono::milliseconds time(clock_.restart());
    const std::clock_t before = std::exchange(processorTime_, std::clock());
    allowance_.pass(time, WorkAllowance::Seconds(processorTime_ - before) / CLOCKS_PER_SEC);
    watch_.pass(time);
    if (watch_.isIdle())
        return emit becameIdle();
    if (search_.isBusy())
        return;
    if (eye_ && !screen_) // it was unplugged
        loseSight();
    if (eye_ && screen_)
        glance();
    if (watch_.phase() == GameWatch::Phase::Seeking)
        triesNear_ ? seekNear() : seekEverywhere();
}

void ScreenWatcher::loseSight() {
    watch_.loseSight();
    triesNear_ = false;
    catchUp();
}

void ScreenWatcher::glance() {
    const ScreenPicture picture = ScreenPicture::of(screen_, areaAround(glanceMargin));
    if (picture.image.isNull())
        return loseSight();
    const bool isMoving = picture.image != lastPicture_;
    if (isMoving)
        lastGlance_ = eye_->glance(picture.forTilesOf(eye_->pitch()), picture.pointer);
    lastGlance_.glimpse.pointer = eye_->tileAt(picture.pointer);
    lastGlance_.glimpse.isMoving = isMoving;
    lastPicture_ = picture.image;

    const bool wasSteady = watch_.isSteady();
    const Board before = watch_.colors();
    watch_.see(lastGlance_.glimpse);
    if (!watch_.hasBoard())
        return meetAnew();
    if (watch_.isSteady()) {
        triesNear_ = true;
        plans_.clear();
    }
    if (watch_.isSteady() && !isMoving)
        eye_->settleOn(lastGlance_, watch_.colors());
    timer_.setInterval(watch_.isSteady() ? pauseAtRest : pauseAfterChange);
    if (watch_.isSteady() != wasSteady || watch_.colors() != before)
        catchUp();
}

void ScreenWatcher::meetAnew() {
    const ScreenPicture picture = ScreenPicture::of(screen_, areaAround(nearMargin));
    const std::optional<BoardEye::Found> found =
        picture.image.isNull() ? std::nullopt
                               : eye_->meetAnew(picture.forTilesOf(eye_->pitch()), picture.pointer);
    if (found)
        take(screen_, *found);
    else
        startOver();
    catchUp();
}

void ScreenWatcher::startOver() {
    watch_.forgetBoard();
    eye_.reset();
    allowance_ = {};
    triesNear_ = false;
    plans_.clear();
}

void ScreenWatcher::seekNear() {
    search_.run(
        [eye = *eye_,
         picture = ScreenPicture::of(screen_, areaAround(nearMargin))](Workbench& bench) {
            return picture.image.isNull() ? std::nullopt
                                          : eye.findAgain(picture.forTilesOf(eye.pitch()),
                                                          picture.pointer, bench.stop());
        },
        [this](const std::optional<BoardEye::Found>& found) {
            triesNear_ = false;
            // Another board in its place may reach past the area, so only the whole screen can
            // tell.
            if (found && found->board.isSameGame)
                take(screen_, *found);
            catchUp();
        });
}

void ScreenWatcher::seekEverywhere() {
    struct Job {
        int screen;
        ScreenPicture picture;
        std::vector<QRect> pieces;
    };
    timer_.setInterval(pauseWhileLost);
    if (allowance_.left().count() <= 0) // on a large screen, even a picture is costly
        return;
    std::vector<Job> jobs;
    for (int index = 0; QScreen * screen : QGuiApplication::screens()) {
        const ScreenPicture picture = ScreenPicture::of(screen, QRect({}, screen->size()));
        if (std::vector<QRect> pieces = piecesToSearch(picture, eye_, plans_[screen], allowance_);
            !pieces.empty())
            jobs.push_back({index, picture, std::move(pieces)});
        ++index;
    }
    if (jobs.empty())
        return;

    search_.run(
        [eye = eye_, jobs](Workbench& bench) {
            Boards boards;
            for (const auto& [screen, picture, pieces] : jobs)
                for (const BoardEye::Found& found :
                     searchScreen(picture, pieces, eye, bench.stop()))
                    boards.emplace_back(screen, found);
            return boards;
        },
        [this](const Boards& boards) {
            timer_.start(); // the pause counts from here, to leave the processor to the other game
            if (!boards.empty())
                take(QGuiApplication::screens().value(boards[0].first), boards[0].second);
            catchUp();
        });
}

void ScreenWatcher::seekOthers() {
    std::vector<ScreenPicture> pictures;
    for (QScreen* screen : QGuiApplication::screens())
        pictures.push_back(ScreenPicture::of(screen, QRect({}, screen->size())));
    const int own = static_cast<int>(QGuiApplication::screens().indexOf(screen_.data()));
    search_.run(
        [own, pictures, known = areaAround(glanceMargin)](Workbench& bench) {
            Boards boards;
            for (int screen = 0; screen < std::ssize(pictures); ++screen)
                if (!pictures[screen].image.isNull())
                    for (const BoardEye::Found& found : boardsBesides(
                             pictures[screen], screen == own ? known : QRect(), bench.stop()))
                        boards.emplace_back(screen, found);
            return boards;
        },
        [this, own](const Boards& boards) {
            if (boards.empty())
                return emit foundNoOtherBoard();
            const auto placeOf = [](int screen, const BoardEye& eye) {
                return BoardPlace{screen, eye.centreOf(0).x, eye.centreOf(0).y};
            };
            const std::vector<BoardPlace> places = mapped(
                boards, [&](const auto& board) { return placeOf(board.first, board.second.eye); });
            const auto& [screen, found] = boards[placeAfter(placeOf(own, *eye_), places)];
            take(QGuiApplication::screens().value(screen), found);
            catchUp();
        });
}

void ScreenWatcher::take(QScreen* screen, const BoardEye::Found& found) {
    screen_ = screen;
    eye_ = found.eye;
    watch_.find(found.board);
    allowance_.noteBoardFound();
    triesNear_ = true;
    lastPicture_ = {};
    plans_.clear();
    timer_.start(pauseAfterChange);
}

/// Starts whatever solving the watch lacks, and shows how it stands.
void ScreenWatcher::catchUp() {
    if (const Answer* answer = solving_.answerTo(watch_.question()))
        watch_.take(*answer);
    solving_.ask(watch_.question());
    const QRect screen = (screen_ ? screen_.data() : QGuiApplication::primaryScreen())->geometry();
    if (const std::optional<int> tile = watch_.ring()) {
        const Point centre = eye_->centreOf(*tile);
        ring_.showAt(QPointF(centre.x, centre.y) + screen.topLeft(), eye_->pitch());
    } else {
        ring_.hide();
    }
    const QRect board = eye_ && screen_ && !isLost()
                            ? areaAround(glanceMargin).translated(screen.topLeft())
                            : QRect();
    banner_.showClearOf(board, screen, bannerText(*this));
    emit changed();
}

} // namespace lightsout
