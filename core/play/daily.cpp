#include "core/play/daily.h"

#include "core/generate/logic.h"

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

struct LogicDay {
    int side;
    Difficulty difficulty;
};

// Changing these, or the seed, changes the puzzle of every date.
constexpr std::array<LogicDay, 7> logicWeek{{{5, Difficulty::Easy},
                                             {6, Difficulty::Easy},
                                             {5, Difficulty::Medium},
                                             {6, Difficulty::Medium},
                                             {5, Difficulty::Hard},
                                             {6, Difficulty::Hard},
                                             {7, Difficulty::Expert}}};
constexpr std::uint64_t logicSeedOfDayZero = 0x6c6f676963000000;

Deal dealBeforeThemes(Day day) {
    const auto [side, difficulty] = logicWeek[std::chrono::weekday(day).iso_encoding() - 1];
    const Recipe recipe{
        .rules = *Rules::make({.size = {side, side}}), .difficulty = difficulty, .logic = true};
    Random random(logicSeedOfDayZero + day.time_since_epoch().count());
    Result<Deal> dealt = dealLogic(recipe, random);
    while (!dealt) // the search is bounded, so it can miss
        dealt = dealLogic(recipe, random);
    return std::move(*dealt);
}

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

Source dailyLogic(Day day) {
    Source source = Source::of((themeOf(day) ? dealThemed(day) : dealBeforeThemes(day)).puzzle,
                               Source::Kind::Daily);
    source.recipe.logic = true;
    source.day = day;
    return source;
}

Source openDaily(Daily daily, Day today) {
    Source source = daily.isLogic ? dailyLogic(daily.day) : dailyPuzzle(daily.day);
    source.isLate = daily.day < today;
    return source;
}

} // namespace lightsout
