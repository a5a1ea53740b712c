#include "ui/modes/solve/screenshot.h"

#include "core/algebra/cancellation.h"
#include "ui/services/board_finder.h"
#include "ui/services/images.h"

namespace lightsout {
namespace {

struct Finding {
    Result<Quad> corners;
    std::optional<Size> likelySize{};
};

Finding find(const QImage& image, const Rules& rules, const std::stop_token& stop) {
    Finding finding{findBoard(image, rules)};
    for (const int side : {5, 3, 4, 6, 7, 8, 9, 10}) {
        throwIfStopped(stop);
        if (!finding.corners && !finding.likelySize &&
            findBoard(image, *Rules::make({.size = {side, side}})))
            finding.likelySize = {side, side};
    }
    return finding;
}

} // namespace

void Screenshot::load(const QImage& image, const Rules& rules) {
    clear();
    image_ = scaledDown(image, 2'560);
    pixels_ = pixelsOf(image_);
    rules_ = rules;
    const QRectF middle = partFor(image_.size(), rules.size());
    const double margin = std::min(middle.width(), middle.height()) / 8;
    corners_ = Quad::rectangle(middle.left() + margin, middle.top() + margin,
                               middle.right() - margin, middle.bottom() - margin);
    locate();
}

void Screenshot::clear() {
    search_.cancel();
    image_ = {};
    pixels_ = {};
    doubtful_ = {};
    placedByHand_ = false;
    failure_.reset();
    likelySize_.reset();
}

void Screenshot::setRules(const Rules& rules) {
    const RuleSpec before = std::exchange(rules_, rules).spec();
    if (isEmpty() || (before.size == rules.size() && before.colors == rules.colors() &&
                      before.shape == rules.spec().shape))
        return;
    doubtful_ = {};
    if (placedByHand_)
        readAgain();
    else
        locate();
}

void Screenshot::setCorners(const Quad& corners) {
    if (isEmpty() || !corners.isConvex())
        return;
    search_.cancel();
    corners_ = corners;
    placedByHand_ = true;
    failure_.reset();
    likelySize_.reset();
    readAgain();
}

void Screenshot::trust(int tile) {
    if (tile < doubtful_.area())
        doubtful_.set(tile, 0);
}

void Screenshot::locate() {
    search_.run([image = image_,
                 rules = rules_](Workbench& bench) { return find(image, rules, bench.stop()); },
                [this](const Finding& finding) {
                    likelySize_ = finding.likelySize;
                    failure_ =
                        finding.corners ? std::nullopt : std::optional(finding.corners.error());
                    if (finding.corners) {
                        corners_ = *finding.corners;
                        readAgain();
                    }
                    emit located();
                });
}

void Screenshot::readAgain() {
    const TileReading reading = readTiles(pixels_, corners_, rules_);
    doubtful_ = reading.doubtful;
    emit read(reading.board);
}

} // namespace lightsout
