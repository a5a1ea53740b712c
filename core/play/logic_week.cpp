#include "core/play/logic_week.h"

#include "core/generate/logic.h"
#include "core/reason/explanation.h"

#include <algorithm>

// Changing anything in this file changes the puzzle of every date that has a theme.

namespace lightsout {
namespace {

using namespace std::chrono_literals;

constexpr Day firstThemedDay = 2027y / 1 / 11;
constexpr std::uint64_t seedOfFirstThemedDay = 0x7468656d65000000;

constexpr std::array shapes{"0110110/1111111/1111111/0111110/0011100/0001000",         // heart
                            "0001000/0011100/0111110/1111111/0111110/0011100/0001000", // diamond
                            "011110/111111/110011/110011/111111/011110",               // ring
                            "0011100/0011100/1111111/1111111/1111111/0011100/0011100", // cross
                            "0001000/0011100/0111110/1111111/0111110/0110110/0110110", // house
                            "1100011/1110111/1111111/0111110/1111111/0110110",         // butterfly
                            "0011100/0111110/1111111/1111111/0011100/0011100",         // toadstool
                            "1010101/1111111/0111110/0111110/0110110/0110110"};        // tower
constexpr std::array pictures{"fox", "lighthouse", "owl",    "balloon", "whale",    "rocket",
                              "cat", "teapot",     "cactus", "robot",   "toadstool"};

Recipe recipeFor(DailyTheme theme, std::size_t week) {
    RuleSpec spec{.size = {6, 6}};
    Recipe recipe{.difficulty = Difficulty::Medium, .logic = true};
    switch (theme) {
    case DailyTheme::Pairs:
        spec.size = {6, 5};
        break;
    case DailyTheme::Shape:
        spec.shape = Board::fromRows(shapes[week % shapes.size()]);
        spec.size = spec.shape->size();
        break;
    case DailyTheme::Hexagons:
        spec = {.size = {4, 4}, .grid = Grid::Hex};
        break;
    case DailyTheme::Triples:
        recipe.difficulty = Difficulty::Hard;
        break;
    case DailyTheme::Picture:
        spec.size = {7, 7};
        recipe.difficulty = Difficulty::Hard;
        recipe.picture = pictures[2 * week % pictures.size()];
        break;
    case DailyTheme::Chains:
        recipe.chains = true;
        break;
    case DailyTheme::ChainsAndPicture:
        spec.size = {7, 7};
        recipe.chains = true;
        recipe.picture = pictures[(2 * week + 1) % pictures.size()];
        break;
    }
    recipe.rules = *Rules::make(std::move(spec));
    recipe.goal = recipe.picture.empty() ? Goal::AllOff : Goal::Reveal;
    return recipe;
}

enum class Interest {
    Slight,        // a good step or two, and then a sweep
    GoodSteps,     // at least three steps take several lamps
    HardStepTwice, // the day's hardest kind of step is needed more than once
    Lasting        // so it is, and thought is still needed in the second half
};

Interest interestOf(const Deal& dealt, const Recipe& recipe) {
    const std::vector<Step> all =
        *explainWithChains(dealt.puzzle.rules, dealt.solution.presses, {.forSeeds = true});
    const std::span<const Step> steps = stepsToTheWin(all);
    const auto isGood = [](const Step& step) { return step.depth() > 1; };
    const auto isHard = [&](const Step& step) {
        return recipe.chains ? step.isChain() : step.depth() == logicDepth(recipe.difficulty);
    };
    const auto hardSteps = std::ranges::count_if(steps, isHard);
    if (!depthOf(all) || hardSteps == 0 || std::ranges::count_if(steps, isGood) < 3)
        return Interest::Slight;
    if (hardSteps < 2)
        return Interest::GoodSteps;
    return std::ranges::any_of(steps.subspan(steps.size() / 2), isGood) ? Interest::Lasting
                                                                        : Interest::HardStepTwice;
}

} // namespace

std::optional<DailyTheme> themeOf(Day day) {
    if (day < firstThemedDay)
        return std::nullopt;
    return static_cast<DailyTheme>((day - firstThemedDay).count() % 7);
}

Deal dealThemed(Day day) {
    const auto daysOn = static_cast<std::size_t>((day - firstThemedDay).count());
    const Recipe recipe = recipeFor(*themeOf(day), daysOn / 7);
    Random random(seedOfFirstThemedDay + daysOn);
    constexpr int triesForTheBest = 7; // few enough that a date is dealt well within a second
    Deal best;
    Interest most = Interest::Slight;
    for (int tries = 0;
         most != Interest::Lasting && (tries < triesForTheBest || most == Interest::Slight);
         ++tries) {
        const Result<Deal> dealt = dealLogic(recipe, random);
        if (const Interest interest = dealt ? interestOf(*dealt, recipe) : Interest::Slight;
            interest > most) {
            best = *dealt;
            most = interest;
        }
    }
    return best;
}

} // namespace lightsout
