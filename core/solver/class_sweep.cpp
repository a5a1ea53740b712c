#include "core/solver/class_sweep.h"

#include "core/solver/wide_steps.h"

#include <numeric>

namespace lightsout {
namespace {

constexpr std::size_t mostPartnerBytes = 300'000'000;

/// The partners by shared bits and then by weight, laid out so that eight are counted at once.
class Partners {
public:
    Partners(const Sweep& sweep, const std::vector<ClassEntry>& entries)
        : lightest_(sweep.partners.table.lightest()),
          weightCount_(sweep.heaviestPartner - lightest_ + 1),
          wordCount_(static_cast<int>(sweep.other.start.words().size())),
          starts_((weightCount_ << sweep.sharedBits) + 1), entries_(entries.size()),
          octets_((entries.size() / Octet::size + 1) * (wordCount_ + 1)) {
        const PairSide& side = sweep.partners;
        const auto groupOf = [&](ClassEntry entry) {
            return (entry.number >> side.ownBits) * weightCount_ + entry.weight - lightest_;
        };
        for (const ClassEntry entry : entries)
            ++starts_[groupOf(entry)];
        std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
        std::vector<Octet> sum(side.rest.octetCount());
        for (ClassEntry entry : entries) {
            const int index = --starts_[groupOf(entry)];
            entry.number %= std::uint64_t{1} << side.ownBits;
            entries_[index] = entry;
            side.rest.write(entry.number, sum);
            Octet* eight = &octets_[index / Octet::size * (wordCount_ + 1)];
            eight[0].words[index % Octet::size] = entry.weight;
            for (int word = 0; word < wordCount_; ++word)
                eight[1 + word].words[index % Octet::size] =
                    wordAt(sum, word) ^ sweep.other.start.words()[word];
        }
    }

    /// The index of the first partner with these shared bits and at least this weight.
    int firstFrom(std::uint64_t shared, int weight) const {
        return starts_[shared * weightCount_ + std::clamp(weight - lightest_, 0, weightCount_)];
    }
    /// The weights of the eight partners around an index, and then each of their words.
    std::span<const Octet> eightAround(int index) const {
        return std::span(octets_).subspan(index / Octet::size * (wordCount_ + 1), wordCount_ + 1);
    }
    std::uint64_t numberAt(int index) const { return entries_[index].number; }

private:
    int lightest_;
    int weightCount_;
    int wordCount_;
    std::vector<int> starts_;
    std::vector<ClassEntry> entries_;
    std::vector<Octet> octets_;
};

/// Collects a sweep's partners. Nullopt if the budget ends, or they would not fit in memory.
std::optional<Partners> gatherPartners(const Sweep& sweep, Budget& budget) {
    const ClassTable& table = sweep.partners.table;
    const Weights weights{0, sweep.heaviestPartner};
    const std::size_t most =
        mostPartnerBytes / (sweep.other.start.bytes() + 3 * sizeof(ClassEntry));
    struct Share {
        std::vector<ClassEntry> room;
        std::span<const ClassEntry> found;
    };
    std::vector<ClassEntry> all;
    const bool isWhole = table.count(weights) <= static_cast<double>(most) &&
                         onAllCores(
                             table.turnsFor(weights), budget, Share(),
                             [&](std::uint64_t turn, Share& share) {
                                 share.found = table.read(weights, turn, share.room);
                             },
                             [&](const Share& share) {
                                 if (all.size() <= most)
                                     all.insert(all.end(), share.found.begin(), share.found.end());
                             });
    if (!isWhole || all.size() > most)
        return std::nullopt;
    return Partners(sweep, all);
}

/// One thread's part of a sweep. Visitors come in groups, so a partner is fetched once a group.
class Searcher {
public:
    Searcher(const Sweep& sweep, const Partners& partners, Meeting toBeat)
        : best(toBeat), sweep_(sweep), partners_(partners),
          octets_(groupSize * sweep.visitors.rest.octetCount()) {}

    void take(auto vectors, std::uint64_t turn, const std::stop_token& stop) {
        const int ownBits = sweep_.visitors.ownBits;
        for (const ClassEntry entry : sweep_.visitors.table.read(sweep_.ofVisitors, turn, room_)) {
            const int weight = entry.weight;
            const int begin =
                partners_.firstFrom(entry.number >> ownBits, sweep_.together.first - weight);
            const int end =
                partners_.firstFrom(entry.number >> ownBits, sweep_.together.last - weight + 1);
            for (std::uint64_t free = 0; begin < end && free >> sweep_.freeBits == 0; ++free) {
                const std::uint64_t number = entry.number | free << (ownBits + sweep_.sharedBits);
                sweep_.visitors.rest.write(number, octetsOf(group_.size()));
                group_.push_back({number, weight, begin, end});
                if (group_.size() < groupSize)
                    continue;
                meetGroup(vectors);
                if (stop.stop_requested())
                    return;
            }
        }
        meetGroup(vectors);
    }

    Meeting best;

private:
    static constexpr std::size_t groupSize = 32;
    static constexpr int partnersInCache = 64;

    struct Visitor {
        std::uint64_t number;
        int weight;
        int begin; // the range of the visitor's partners
        int end;
    };

    std::span<Octet> octetsOf(std::size_t visitor) {
        return std::span(octets_).subspan(visitor * sweep_.visitors.rest.octetCount());
    }

    void meetGroup(auto vectors) {
        int begin = std::numeric_limits<int>::max();
        int end = 0;
        for (const Visitor& visitor : group_) {
            begin = std::min(begin, visitor.begin - visitor.begin % Octet::size);
            end = std::max(end, visitor.end);
        }
        for (; begin < end; begin += partnersInCache) {
            for (std::size_t index = 0; index < group_.size(); ++index) {
                const Visitor& visitor = group_[index];
                const auto* words = reinterpret_cast<const std::uint64_t*>(octetsOf(index).data());
                for (int first = std::max(begin, visitor.begin - visitor.begin % Octet::size);
                     first < std::min(begin + partnersInCache, visitor.end); first += Octet::size)
                    meetEight(vectors, visitor, words, first);
            }
        }
        group_.clear();
    }

    void meetEight(auto vectors, const Visitor& visitor, const std::uint64_t* words, int first) {
        const std::span eight = partners_.eightAround(first);
        const int split = sweep_.other.firstWords;
        const int most = best.length - visitor.weight;
        Octet counts = eight[0];
        // Three classes are nearly always enough to rule out all eight.
        if (!addDifferences(vectors, counts, eight.subspan(1, split), words,
                            most - sweep_.other.lightestSecond) ||
            !addDifferences(vectors, counts, eight.subspan(1 + split), words + split, most))
            return;
        for (int index = std::max(first, visitor.begin);
             index < std::min(first + Octet::size, visitor.end); ++index)
            best = std::min(best, {visitor.weight + static_cast<int>(counts.words[index - first]),
                                   visitor.number, partners_.numberAt(index)});
    }

    const Sweep& sweep_;
    const Partners& partners_;
    std::vector<Visitor> group_;
    std::vector<Octet> octets_; // what each of the group does to the other pair
    std::vector<ClassEntry> room_;
};

} // namespace

SweepResult run(const Sweep& sweep, int length, double work, Budget& budget) {
    const std::optional<Partners> partners = gatherPartners(sweep, budget);
    if (!partners)
        return {};
    Turns turns = sweep.visitors.table.turnsFor(sweep.ofVisitors);
    turns.workEach += work / std::max(1.0, static_cast<double>(turns.count));
    const Meeting none{length - 1, ~std::uint64_t{0}, 0};
    Meeting best = none;
    const std::stop_token& stop = budget.stop();
    const bool isWhole = onAllCores(
        turns, budget, Searcher(sweep, *partners, none),
        [&](std::uint64_t turn, Searcher& searcher) {
            withWidestInstructions([&](auto vectors) { searcher.take(vectors, turn, stop); });
        },
        [&](Searcher& searcher) {
            searcher.best = best = std::min(best, searcher.best);
            if (best != none)
                budget.noteSaving(std::exchange(length, best.length) - best.length);
        });
    return {isWhole && !stop.stop_requested(), best == none ? std::nullopt : std::optional(best)};
}

} // namespace lightsout
