#include "ui/modes/design/design_controller.h"

#include "core/board/limits.h"
#include "core/formats/puzzle_file.h"
#include "ui/modes/sharing.h"

#include <QRandomGenerator>

namespace lightsout {
namespace {

constexpr double searchWork = 2e9;

} // namespace

DesignController::DesignController(Context& context, QObject* owner)
    : QObject(owner), context_(context),
      store_(
          Store::dataPath("draft.json"),
          [](const QJsonObject& json) {
              return static_cast<bool>(packFromJson(json["pack"].toObject()));
          },
          context.notices) {
    if (const std::optional<QJsonObject> json = store_.load()) {
        draft_ = Draft(*packFromJson(json->value("pack").toObject()), json->value("index").toInt());
        draft_.setModified(json->value("modified").toBool(true));
        path_ = json->value("path").toString();
    }
    connect(&search_, &Background::gaveUp, this, &DesignController::changed);
    examine();
}

void DesignController::setLayer(Layer layer) {
    layer_ = layer;
    emit changed();
}

void DesignController::paint(const Board& board) {
    Puzzle next = puzzle();
    (layer_ == Layer::Target ? next.target : next.start) = board;
    edit(next);
}

void DesignController::stamp(const Pen& pen) {
    const Size now = puzzle().rules.size();
    const auto side = [](int present, int needed) {
        return present >= needed ? present : std::min(needed + 2, limits::side);
    };
    const Size size{side(now.width, pen.word.size().width),
                    side(now.height, pen.word.size().height)};
    const Result<Rules> rules = Rules::make(resized(puzzle().rules.spec(), size));
    if (!rules)
        return context_.notices.refuse(rules.error());
    if (pen.word.size().width > size.width)
        return context_.notices.refuse(
            Error(Fault::BoardTooLarge, pen.word.size().text(), limits::side));
    Puzzle next = underRules(puzzle(), *rules);
    Board& board = layer_ == Layer::Target ? next.target : next.start;
    board =
        Stroke(*rules, board, pen, size.tileAt(size.width / 2, size.height / 2), false).result();
    edit(next);
}

void DesignController::change(const std::function<void(Draft&)>& edit) {
    edit(draft_);
    keep();
    examine();
    emit changed();
}

void DesignController::edit(const Puzzle& puzzle, Draft::Merge merge) {
    change([&](Draft& draft) { draft.edit(puzzle, merge); });
}

std::optional<Puzzle> DesignController::mended(Mend mend) const {
    if (!verdict_ || verdict_->diagnosis.solution)
        return std::nullopt;
    Puzzle next = puzzle();
    if (mend == Mend::Size)
        return verdict_->completeRules ? std::optional(underRules(next, *verdict_->completeRules))
                                       : std::nullopt;
    if (mend == Mend::Picture)
        next.target = nearestTarget(next, verdict_->diagnosis.obstacle);
    else
        next.start = nearestStart(next, verdict_->diagnosis.obstacle);
    return next;
}

void DesignController::scramble(int par) {
    search_.run(
        [rules = puzzle().rules, par](Workbench& bench) {
            Random random(QRandomGenerator::global()->generate64());
            return Generator(bench.solver(rules), bench.stop()).withPar(par, random);
        },
        [this](const Result<Board>& presses) {
            Puzzle next = puzzle();
            if (presses) {
                next.start = scrambled(next.rules, next.target, *presses);
                layer_ = Layer::Start;
            } else {
                context_.notices.refuse(presses.error());
            }
            examined_.reset(); // this job may have replaced an examination
            edit(next);
        });
    emit changed();
}

void DesignController::load(const Pack& pack, const QString& path) {
    path_ = path;
    layer_ = Layer::Target;
    change([&](Draft& draft) { draft = Draft(pack); });
}

bool DesignController::save(const QString& path) {
    if (!savePack(draft_.pack(), path, context_.notices))
        return false;
    path_ = path;
    context_.settings.addRecentFile(path);
    change([](Draft& draft) { draft.setModified(false); });
    review(draft_.pack(), tr("Saved, but %1"));
    return true;
}

void DesignController::copyCode() {
    if (copyShareCode(puzzle(), context_.notices))
        review({.puzzles = {puzzle()}}, tr("Code copied, but %1"));
}

void DesignController::review(const Pack& pack, const QString& done) {
    review_.run(
        [pack](Workbench& bench) {
            return std::ranges::find_if(
                       pack.puzzles,
                       [&](const Puzzle& puzzle) {
                           return puzzle.start == puzzle.target ||
                                  !bench.solver(puzzle.rules).anySolution(puzzle.change());
                       }) -
                   pack.puzzles.begin();
        },
        [this, pack, done](std::ptrdiff_t flawed) {
            if (flawed == std::ssize(pack.puzzles))
                return;
            const Puzzle& puzzle = pack.puzzles[flawed];
            const QString name =
                pack.puzzles.size() == 1 ? tr("this puzzle") : tr("puzzle %1").arg(flawed + 1);
            const QString flaw = puzzle.start == puzzle.target
                                     ? tr("%1 is won from the start.")
                                     : tr("%1 cannot be won until it is mended.");
            context_.notices.post({.text = done.arg(flaw.arg(name)), .isRefusal = true});
        });
}

bool DesignController::isKept() {
    store_.flush();
    return store_.isWorking();
}

void DesignController::examine() {
    const Puzzle bare{puzzle().rules, puzzle().start, puzzle().target};
    if (std::exchange(examined_, bare) == bare)
        return;
    verdict_.reset();
    search_.run(
        [bare](Workbench& bench) {
            Verdict verdict{
                diagnose(bench.solver(bare.rules), bare.change(), bench.limits(searchWork)),
                std::nullopt};
            if (!verdict.diagnosis.solution)
                verdict.completeRules = nearbyCompleteRules(bare.rules, bench.stop());
            return verdict;
        },
        [this](const Verdict& verdict) {
            verdict_ = verdict;
            emit changed();
        });
}

void DesignController::keep() {
    store_.saveSoon([this](const auto& /*onDisk*/) {
        return QJsonObject{{"pack", packToJson(draft_.pack())},
                           {"index", draft_.index()},
                           {"path", path_},
                           {"modified", draft_.isModified()}};
    });
}

} // namespace lightsout
