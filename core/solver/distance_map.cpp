#include "core/solver/distance_map.h"

#include "core/algebra/cancellation.h"

#include <algorithm>
#include <bit>
#include <numeric>

namespace lightsout {
namespace {

constexpr int bitsOfOffset = 6;

/// Moves each bit from its place to that place XOR `change`.
std::uint64_t permuted(std::uint64_t word, unsigned change) {
    static constexpr std::array<std::uint64_t, bitsOfOffset> lowerHalves{
        0x5555555555555555, 0x3333333333333333, 0x0f0f0f0f0f0f0f0f,
        0x00ff00ff00ff00ff, 0x0000ffff0000ffff, 0x00000000ffffffff};
    for (; change != 0; change &= change - 1) {
        const int bit = std::countr_zero(change);
        word = (word & lowerHalves[bit]) << (1 << bit) | (word >> (1 << bit) & lowerHalves[bit]);
    }
    return word;
}

} // namespace

DistanceMap::DistanceMap(OrderedPlay play, const Board& target)
    : play_(std::move(play)), goal_(play_.position(target, 0).board) {
    for (const OrderedPlay::Press& press : play_.presses()) {
        if (const auto [rest, presses] = reduce(press.flips); rest != 0) {
            pivots_.push_back({rest, presses | Number{1} << independent_.size()});
            independent_.push_back(press.flips);
        }
    }
    turnBit_ = std::max(static_cast<int>(independent_.size()), bitsOfOffset);
    for (const OrderedPlay::Press& press : play_.presses())
        strides_.push_back(strideOf(press));

    seen_.resize((play_.hasTurns() ? 2 : 1) << (turnBit_ - bitsOfOffset));
    next_.resize(seen_.size());
    Layer& goals = layers_.emplace_back();
    for (const Position goal : play_.goals(target)) {
        goals.indices.push_back(*numberOf(goal) >> bitsOfOffset);
        goals.words.push_back(seen_[goals.indices.back()] = 1);
    }
}

std::optional<std::vector<int>> DistanceMap::wayFrom(Position start, const std::stop_token& stop) {
    const std::optional<Number> number = numberOf(start);
    if (!number)
        return std::nullopt;
    int distance = 0;
    while (!layers_[distance].holds(*number))
        if (++distance > depth() && !addLayer(stop))
            return std::nullopt;

    std::vector<int> way;
    while (distance-- > 0) {
        const auto press = std::ranges::find_if(play_.presses(), [&](const auto& each) {
            return play_.allows(each, start) &&
                   layers_[distance].holds(*numberOf(play_.after(each, start)));
        });
        way.push_back(press->tile);
        start = play_.after(*press, start);
    }
    return way;
}

std::optional<DistanceMap::Position> DistanceMap::randomAt(int distance, Random& random,
                                                           const std::stop_token& stop) {
    while (depth() < distance)
        if (!addLayer(stop))
            return std::nullopt;
    const auto& [indices, words] = layers_[distance];
    const auto firstTurn = std::span(words).first(
        std::ranges::lower_bound(indices, Number{1} << (turnBit_ - bitsOfOffset)) -
        indices.begin());
    if (firstTurn.empty())
        return std::nullopt;
    const int word = random.below(firstTurn.size());
    Bits bits = words[word];
    for (int skipped = random.below(std::popcount(bits)); skipped > 0; --skipped)
        bits &= bits - 1;
    return positionOf(indices[word] << bitsOfOffset | std::countr_zero(bits));
}

bool DistanceMap::Layer::holds(Number number) const {
    const auto found = std::ranges::lower_bound(indices, number >> bitsOfOffset);
    return found != indices.end() && *found == number >> bitsOfOffset &&
           (words[found - indices.begin()] >> number % 64 & 1) != 0;
}

/// What the independent presses cannot make of these flips, and the presses that make the rest.
std::pair<DistanceMap::Bits, DistanceMap::Number> DistanceMap::reduce(Bits flips) const {
    Number presses = 0;
    for (const Pivot& pivot : pivots_) {
        if ((flips >> std::countr_zero(pivot.flips) & 1) != 0) {
            flips ^= pivot.flips;
            presses ^= pivot.presses;
        }
    }
    return {flips, presses};
}

std::optional<DistanceMap::Number> DistanceMap::numberOf(Position position) const {
    const auto [rest, presses] = reduce(position.board ^ goal_);
    return rest == 0 ? std::optional<Number>(presses | position.turn << turnBit_) : std::nullopt;
}

DistanceMap::Position DistanceMap::positionOf(Number number) const {
    Position position{goal_, static_cast<int>(number >> turnBit_)};
    for (std::size_t bit = 0; bit < independent_.size(); ++bit)
        position.board ^= (number >> bit & 1) != 0 ? independent_[bit] : 0;
    return position;
}

DistanceMap::Stride DistanceMap::strideOf(const OrderedPlay::Press& press) const {
    const auto isAllowed = [&](Number number) { return play_.allows(press, positionOf(number)); };
    Stride stride{*numberOf(play_.after(press, {goal_})), 0, 0};
    for (int offset = 0; offset < 64; ++offset)
        stride.allowed |= Bits{isAllowed(offset)} << offset;
    for (int bit = bitsOfOffset; bit <= turnBit_; ++bit)
        stride.test |= Number{isAllowed(1U << bit) != isAllowed(0)} << (bit - bitsOfOffset);
    return stride;
}

/// Adds the next layer of the search. False if no further position leads to the goal.
bool DistanceMap::addLayer(const std::stop_token& stop) {
    throwIfStopped(stop);
    const auto& [indices, words] = layers_.back();
    for (const auto [change, test, allowed] : strides_) {
        for (std::size_t entry = 0; entry < indices.size(); ++entry) {
            const Number index = indices[entry] ^ change >> bitsOfOffset;
            const Bits turnOver = -static_cast<Bits>(std::popcount(index & test) & 1);
            next_[index] |= permuted(words[entry], change % 64) & (allowed ^ turnOver);
        }
    }
    Layer layer;
    for (const Number index : wordsNear(layers_.back())) {
        if (const Bits fresh = next_[index] & ~seen_[index]; fresh != 0) {
            seen_[index] |= fresh;
            layer.indices.push_back(index);
            layer.words.push_back(fresh);
        }
    }
    if (layer.indices.empty())
        return false;
    layers_.push_back(std::move(layer));
    return true;
}

/// Word indices in rising order, including all that one press leads to from the layer.
std::vector<DistanceMap::Number> DistanceMap::wordsNear(const Layer& layer) const {
    std::vector<Number> near;
    if (32 * layer.indices.size() * strides_.size() > seen_.size()) {
        near.resize(seen_.size());
        std::iota(near.begin(), near.end(), 0);
        return near;
    }
    for (const Stride& stride : strides_)
        for (const Number index : layer.indices)
            near.push_back(index ^ stride.change >> bitsOfOffset);
    std::ranges::sort(near);
    return near;
}

} // namespace lightsout
