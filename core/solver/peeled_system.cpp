#include "core/solver/peeled_system.h"

#include "core/algebra/cancellation.h"
#include "core/algebra/echelon.h"

#include <algorithm>

namespace lightsout {
namespace {

/// Removes the seeds that are in no equation, which elimination need not carry, and returns them.
std::vector<int> takeIdleSeeds(const Equations& equations, Peeling& peeling) {
    const auto isIdle = [&](int seed) { return equations.byUnknown[seed].empty(); };
    std::vector<int> idle;
    std::ranges::copy_if(peeling.seeds, std::back_inserter(idle), isIdle);
    std::erase_if(peeling.seeds, isIdle);
    return idle;
}

/// Each row of the small system belongs to a seed. Its first part says what the seed adds to each
/// leftover equation, and its second part records which seeds elimination has mixed into it.
template <class Row>
class PeeledSystem : public Factorization {
public:
    PeeledSystem(Equations equations, Peeling peeling, const std::stop_token& stop)
        : equations_(std::move(equations)), peeling_(std::move(peeling)),
          idle_(takeIdleSeeds(equations_, peeling_)),
          seedCount_(static_cast<int>(peeling_.seeds.size())),
          leftoverCount_(static_cast<int>(peeling_.leftover.size())) {
        image_ = eliminate(seedRows(stop), sequence(leftoverCount_), {.stop = stop});
        kernel_ = eliminate(std::move(image_.rest), sequence(seedCount_, leftoverCount_),
                            {.clearAbove = true, .stop = stop});
    }

    std::optional<Board> solve(const Board& change) const override {
        for (int tile = 0; tile < change.area(); ++tile)
            if (change[tile] != 0 && equations_.byEquation[tile].empty())
                return std::nullopt;

        const Row mix = bestSeeds(change);
        for (int index = 0; index < leftoverCount_; ++index)
            if (mix[index] != 0)
                return std::nullopt;
        return Board(equations_.size, chase(mix, change));
    }

    Board leftover(const Board& change) const override {
        Values presses = chase(bestSeeds(change), change);
        // The chase may have left a helper's equation unmet, and only a tile can be left over.
        for (int helper = change.area(); helper < std::ssize(presses); ++helper)
            presses[helper] = modulo(presses[helper] + excess(helper, presses, change), modulus());
        Board rest(change.size());
        for (int tile = 0; tile < rest.area(); ++tile)
            rest.set(tile, modulo(-excess(tile, presses, change), modulus()));
        return rest;
    }

    std::vector<int> kernelOrders() const override {
        std::vector<int> orders(kernel_.depth() + idle_.size(), modulus());
        for (int level = 0; level < kernel_.depth(); ++level)
            orders[level] = kernel_.order(level);
        return orders;
    }

    Board kernelVector(int index) const override {
        Board vector(equations_.size);
        if (index < kernel_.depth())
            return {equations_.size, chase(kernel_.rows[index], vector)};
        vector.set(idle_[index - kernel_.depth()], 1);
        return vector;
    }

    std::vector<Board> kernelVectors(int count, const std::stop_token& stop) const override {
        if (modulus() != 2 || count > kernel_.depth())
            return Factorization::kernelVectors(count, stop);
        std::vector<Board> vectors(count);
        for (int first = 0; first < count; first += lanes) {
            const int batch = std::min(lanes, count - first);
            const std::vector<Lanes> values = chaseInLanes(first, batch);
            for (int lane = 0; lane < batch; ++lane) {
                throwIfStopped(stop);
                Board& vector = vectors[first + lane] = Board(equations_.size);
                std::ranges::transform(std::span(values).first(vector.area()),
                                       vector.values().begin(),
                                       [lane](Lanes bits) { return bits >> lane & 1; });
            }
        }
        return vectors;
    }

    Board kernelSum(const std::vector<int>& times, int /*modulus*/) const override {
        Row mix = emptyRow();
        for (int level = 0; level < kernel_.depth(); ++level)
            mix.add(kernel_.rows[level], times[level]);
        Board sum(equations_.size, chase(mix, Board(equations_.size)));
        for (int index = 0; index < std::ssize(idle_); ++index)
            sum.set(idle_[index], times[kernel_.depth() + index]);
        return sum;
    }

    std::vector<int> idleUnknowns() const override { return idle_; }

private:
    using Values = std::vector<std::uint8_t>;
    using Lanes = std::uint32_t;
    static constexpr int lanes = 32;

    /// The modulus, which is a constant for two colours to spare the chase its divisions.
    int modulus() const { return std::is_same_v<Row, BitRow> ? 2 : equations_.modulus; }
    /// What the other terms of an equation are multiplied by, to give an unknown with this amount.
    int factorFor(int amount) const {
        int factor = -amount; // right for 1 and -1
        while (modulo(factor * amount + 1, modulus()) != 0)
            ++factor;
        return factor;
    }

    Row emptyRow() const { return Row(leftoverCount_ + seedCount_, modulus()); }

    /// An equation's left side less its right side.
    int excess(int equation, const Values& values, const Board& change) const {
        int sum = equation < change.area() ? -change[equation] : 0;
        for (const auto term : equations_.byEquation[equation])
            sum += term.sign * values[term.index];
        return sum;
    }

    /// Chases with every seed at zero, then finds the seeds that cancel most of the excess.
    Row bestSeeds(const Board& change) const {
        Row mix = emptyRow();
        const Values trial = chase(mix, change);
        for (int index = 0; index < leftoverCount_; ++index)
            mix.set(index, modulo(excess(peeling_.leftover[index], trial, change), modulus()));
        image_.reduce(mix);
        return mix;
    }

    Values chase(const Row& mix, const Board& change) const {
        Values values(equations_.byUnknown.rowCount());
        for (int index = 0; index < seedCount_; ++index)
            values[peeling_.seeds[index]] = mix[leftoverCount_ + index];
        for (const auto& [equation, unknown] : peeling_.steps)
            values[unknown.index] =
                modulo(factorFor(unknown.sign) * excess(equation, values, change), modulus());
        return values;
    }

    /// With two colours one chase serves many kernel vectors, each in its own bit of every value.
    std::vector<Lanes> chaseInLanes(int first, int count) const {
        std::vector<Lanes> values(equations_.byUnknown.rowCount());
        for (int lane = 0; lane < count; ++lane)
            for (int seed = 0; seed < seedCount_; ++seed)
                values[peeling_.seeds[seed]] |=
                    Lanes(kernel_.rows[first + lane][leftoverCount_ + seed]) << lane;
        for (const auto& [equation, unknown] : peeling_.steps) {
            Lanes sum = 0;
            for (const auto term : equations_.byEquation[equation])
                sum ^= values[term.index];
            values[unknown.index] = sum;
        }
        return values;
    }

    /// Chases in symbols: each unknown is a combination of seeds, dropped after its last use.
    std::vector<Row> seedRows(const std::stop_token& stop) const {
        std::vector<Row> combinations(equations_.byUnknown.rowCount());
        std::vector<int> uses(combinations.size());
        const auto sumOfKnownTerms = [&](int equation, int factor) {
            throwIfStopped(stop);
            Row sum(seedCount_, modulus());
            for (const auto term : equations_.byEquation[equation]) {
                Row& known = combinations[term.index];
                if (known.size() != 0)
                    sum.add(known, modulo(term.sign * factor, modulus()));
                if (++uses[term.index] == std::ssize(equations_.byUnknown[term.index]))
                    known = Row();
            }
            return sum;
        };

        std::vector<Row> rows(seedCount_, emptyRow());
        for (int seed = 0; seed < seedCount_; ++seed) {
            rows[seed].set(leftoverCount_ + seed, 1);
            Row& itself = combinations[peeling_.seeds[seed]] = Row(seedCount_, modulus());
            itself.set(seed, 1);
        }
        for (const auto& [equation, unknown] : peeling_.steps)
            combinations[unknown.index] = sumOfKnownTerms(equation, factorFor(unknown.sign));
        for (int index = 0; index < leftoverCount_; ++index) {
            const Row sum = sumOfKnownTerms(peeling_.leftover[index], 1);
            for (int seed = 0; seed < seedCount_; ++seed)
                if (sum[seed] != 0)
                    rows[seed].set(index, sum[seed]);
        }
        return rows;
    }

    Equations equations_;
    Peeling peeling_;
    std::vector<int> idle_;
    int seedCount_;
    int leftoverCount_;
    Echelon<Row> image_;
    Echelon<Row> kernel_;
};

} // namespace

std::unique_ptr<Factorization> factorize(Equations equations, Peeling peeling,
                                         const std::stop_token& stop) {
    if (equations.modulus == 2)
        return std::make_unique<PeeledSystem<BitRow>>(std::move(equations), std::move(peeling),
                                                      stop);
    return std::make_unique<PeeledSystem<ModRow>>(std::move(equations), std::move(peeling), stop);
}

} // namespace lightsout
