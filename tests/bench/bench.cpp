// The figures that are measured within a process, one "name value" to a line. See run.

#include "core/play/daily.h"
#include "core/solver/solver.h"
#include "tests/support/driver.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QPainter>
#include <QTest>

#include <bit>
#include <fstream>
#include <m4ri/m4ri.h>

using namespace lightsout;
using namespace lightsout::test;

namespace {

/// The median of so many runs.
template <class Work>
double measure(int runs, const Work& work) {
    std::vector<double> seconds;
    for (int run = 0; run < runs; ++run) {
        QElapsedTimer timer;
        timer.start();
        work();
        seconds.push_back(static_cast<double>(timer.nsecsElapsed()) / 1e9);
    }
    std::ranges::sort(seconds);
    return seconds[seconds.size() / 2];
}

void report(const char* name, double value) {
    std::printf("%s %.9f\n", name, value);
}

void againstM4ri() {
    const Rules rules = rulesOf("size=200");
    Board presses;
    report("ours_200",
           measure(101, [&] { presses = Solver(rules).solve(rules.allOn())->presses; }));
    const int tiles = rules.area();
    mzd_t* matrix = nullptr;
    mzd_t* column = nullptr;
    report("m4ri_200", measure(1, [&] {
               matrix = mzd_init(tiles, tiles);
               column = mzd_init(tiles, 1);
               for (int tile = 0; tile < tiles; ++tile) {
                   mzd_write_bit(column, tile, 0, 1);
                   for (const int reached : rules.reach(tile))
                       mzd_write_bit(matrix, reached, tile, 1);
               }
               mzd_solve_left(matrix, column, 0, 0);
           }));
    for (int tile = 0; tile < tiles; ++tile) // this size has just one solution
        if (mzd_read_bit(column, tile, 0) != presses[tile])
            qFatal("M4RI disagrees");
    mzd_free(matrix);
    mzd_free(column);
}

#if defined(__x86_64__)
[[gnu::target("popcnt")]]
#endif
int grayWalk(const std::vector<BitRow>& basis, BitRow presses, unsigned steps) {
    int best = presses.size();
    const std::span<std::uint64_t> words = presses.words();
    for (unsigned step = 1; step < steps; ++step) {
        const std::span<const std::uint64_t> pattern = basis[std::countr_zero(step)].words();
        int length = 0;
        for (std::size_t index = 0; index < words.size(); ++index)
            length += std::popcount(words[index] ^= pattern[index]);
        best = std::min(best, length);
    }
    return best;
}

void againstGrayCode() {
    const Rules rules = rulesOf("size=39");
    const auto packed = [](const Board& board) {
        BitRow row(board.area());
        for (const int tile : board.nonZeroTiles())
            row.set(tile, 1);
        return row;
    };
    Solver solver(rules);
    std::vector<BitRow> basis;
    std::ranges::transform(solver.quietPatterns(), std::back_inserter(basis), packed);
    volatile int best = 0;
    report("gray_39", 64 * measure(1, [&] {
                          best =
                              grayWalk(basis, packed(*solver.anySolution(rules.allOn())), 1U << 26);
                      }));
}

void firstSolutions() {
    Random random(1);
    const auto firstSolution = [&](const Rules& rules, Solver::Method method) {
        const Board change = rules.afterPresses(rules.blank(), randomPresses(rules, random));
        return measure(1, [&] {
            if (!Solver(rules, {}, method).anySolution(change))
                qFatal("no solution");
        });
    };
    double slowest = 0;
    for (const char* wrap : {"none", "x", "y", "both"})
        slowest = std::max(slowest, firstSolution(rulesOf(QString("size=1000 wrap=") + wrap),
                                                  Solver::Method::Fastest));
    report("first_1000", slowest);

    slowest = 0;
    Rules hardest;
    for (int bits = 1; bits < 512; ++bits) {
        RuleSpec spec{.size = {100, 100},
                      .colors = 2 + bits % 9,
                      .wrap = {bits % 4 == 0, bits % 5 == 0},
                      .shape = Board({100, 100}, 1)};
        Board cells({3, 3});
        for (int cell = 0; cell < 9; ++cell)
            cells.set(cell, bits >> cell & 1);
        spec.pattern = Stencil{cells};
        for (int hole = std::array{0, 100, 1'000, 3'000}[random.below(4)]; hole > 0; --hole)
            spec.shape->set(random.below(10'000), 0);
        if (const double seconds = firstSolution(*Rules::make(spec), Solver::Method::Fastest);
            seconds > slowest) {
            slowest = seconds;
            hardest = *Rules::make(spec);
        }
    }
    report("first_100", slowest);
    report("plain_100", firstSolution(hardest, Solver::Method::PlainElimination));
}

void inTheWindow() {
    Driver game;
    const Rules rules = rulesOf("size=100");
    double slowestHint = 0;
    for (int difficulty = 0; difficulty < 4; ++difficulty) {
        game.play().open(
            Source::toDeal({.rules = rules, .difficulty = static_cast<Difficulty>(difficulty)}));
        game.settle();
        int tile = 0;
        slowestHint = std::max(slowestHint, measure(21, [&] {
                                   game.board()->activate(tile += 37);
                                   game.play().askHint();
                                   game.settle();
                               }));
    }
    report("hint_100", slowestHint);

    game.play().setOverlay(true);
    QTest::qWait(500);
    BoardView* board = game.board();
    int tile = 0;
    report("press_100", measure(201, [&] {
               board->activate(tile += 41);
               QCoreApplication::processEvents();
           }));
    const QPixmap from = game.window().grab();
    QPixmap to(from.size());
    report("copy_window", measure(201, [&] { QPainter(&to).drawPixmap(0, 0, from); }));
}

void quitting() {
    Driver game;
    const Rules rules = rulesOf("size=79");
    for (const ModeId mode : {ModeId::Play, ModeId::Solve})
        game.window().handOver(mode, Source::of({rules, rules.allOn()}));
    game.settle();
    game.play().searchOn();
    QTest::qWait(1'000);
    if (!game.play().proof().isBusy())
        qFatal("no long search is under way");
    report("quit", measure(1, [&] { game.quit(); }));
}

void manyGames() {
    Driver game;
    game.context().settings.set(Settings::animations, false);
    for (int played = 1; played <= 1'000; ++played) {
        game.play().open(Source::toDeal(Recipe::of(presets()[played % presets().size()])));
        game.settle();
        if (game.winByHints() < 0)
            qFatal("hints did not win");
        double pages = 0;
        std::ifstream("/proc/self/statm") >> pages >> pages; // the second is the resident size
        if (played == 100 || played == 1'000)
            report(played == 100 ? "mib_100" : "mib_1000", pages / 256);
    }
}

void dailies() {
    using namespace std::chrono_literals;
    double slowest = 0;
    for (Day day = 2027y / 1 / 11; day < Day(2030y / 1 / 11); ++day)
        slowest = std::max(slowest, measure(1, [=] { dailyLogic(day); }));
    report("daily", slowest);
}

} // namespace

int main(int argc, char** argv) {
    const QApplication application(argc, argv);
    const std::map<QString, void (*)()> parts{{"m4ri", againstM4ri},     {"gray", againstGrayCode},
                                              {"first", firstSolutions}, {"window", inTheWindow},
                                              {"quit", quitting},        {"games", manyGames},
                                              {"daily", dailies}};
    for (const auto& [name, run] : parts)
        if (argc == 1 || QCoreApplication::arguments().contains(name))
            run();
}
