#include "core/play/daily.h"

#include <array>

namespace lightsout {
namespace {

struct Weekday {
    int side;
    int par;
};

// Changing these, or the seed, changes the puzzle of every date.
constexpr std::array<Weekday, 7> week{{{5, 4}, {5, 6}, {5, 8}, {5, 10}, {5, 12}, {6, 14}, {7, 17}}};
constexpr std::uint64_t seedOfDayZero = 0x6c69676874730000;

} // namespace

const Win* Daily::resultIn(const Progress& progress) const {
    const std::map<Day, Win>& results = isLogic ? progress.dailyLogic : progress.daily;
    const auto found = results.find(day);
    return found == results.end() ? nullptr : &found->second;
}

Source dailyPuzzle(Day day) {
    const Weekday today = week[std::chrono::weekday(day).iso_encoding() - 1];
    const Recipe recipe{.rules = *Rules::make({.size = {today.side, today.side}}),
                        .par = today.par};
    Solver solver(recipe.rules);
    Generator generator(solver);
    Random random(seedOfDayZero + day.time_since_epoch().count());
    Source source =
        Source::of(deal(recipe, solver, generator, random)->puzzle, Source::Kind::Daily);
    source.day = day;
    return source;
}

} // namespace lightsout
