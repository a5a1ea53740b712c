#pragma once

#include "core/algebra/huge_count.h"
#include "core/answer/answer.h"
#include "core/answer/solved_pack.h"
#include "core/board/puzzle.h"
#include "core/play/progress.h"
#include "core/solver/chase.h"
#include "core/solver/solver.h"

#include <QCoreApplication>

// Phrases that the window and the commands share.
namespace lightsout {

/// Translates for code that is not in a QObject.
struct Text {
    Q_DECLARE_TR_FUNCTIONS(lightsout::Text)
};

/// A user's words as part of a line of ours. Right-to-left text is fenced off, so that it does not
/// take along what stands beside it.
QString isolated(const QString& words);

QString pressesText(int count);
QString tilesText(int count);
QString timeText(int seconds);
QString sizeText(Size size);
/// "5×5", or on another grid "size 4".
QString sizeText(const Rules& rules);
// Two of the goals, as a list names them.
QString sameText(const Rules& rules);
QString allOffText(const Rules& rules);
/// "Row 2, column 3"
QString tileName(const Layout& layout, int tile);
/// The same, or the number or name that the tile or lever shows.
QString placeName(const Rules& rules, int position);

struct ListedPress {
    int position;
    int times;
};
/// One by one in ordered play, and otherwise in reading order.
std::vector<ListedPress> listOfPresses(const Solution& solution);
/// "Row 2, column 3, twice"
QString stepText(const Rules& rules, ListedPress press);
/// "Hexagon"
QString gridTitle(Grid grid);
/// Exact while it is short, and else a power of ten.
QString countText(const HugeCount& count);
QString solvableText(const HugeCount& oneIn);
/// "5×5, 3 colours, wrapped"
QString rulesText(const Rules& rules);
/// In the order of Difficulty.
QStringList difficultyTexts();

QString goalText(const Puzzle& puzzle);
QString locksText();
QString needsSquaresText();
/// For an image of Flip whose tiles have drawings other than crosses.
QString flipShapesText();
/// "with help", "flawless first try". Empty if there is nothing to add to a win.
QString mannerText(const Win& win);
/// What a press does, in one sentence.
QString pressText(const Rules& rules);
/// The goal and all the rules, for someone who has only a sheet or a page to go by.
QString instructionText(const Puzzle& puzzle);
/// "cannot be won"
QString flawText(Flaw flaw);
/// "Puzzle 3 cannot be won." Empty if no puzzle has a flaw.
QString firstFlawText(const SolvedPack& pack);
/// "Easy: 2 of 25 tiles show at the start."
QString concealmentText(const Puzzle& puzzle, Difficulty difficulty);
/// Which tiles can be pressed. Empty where any can.
QString movesText(const Rules& rules);
/// "Bring every tile to 2.", for the colour that was found nearest.
QString colorText(const Rules& rules, int value);
/// Why this press is next.
QString chaseText(const ChaseStep& step, const Rules& rules);
/// Its length, and whether that is proven.
QString solutionText(const Solution& solution);
QString progressText(const SearchProgress& progress);
/// Why there is no solution, or that none was found.
QString failureText(const Puzzle& puzzle, const Answer& answer);
/// Why the marked tiles prove that the target cannot be reached from this board.
QString witnessText(const Board& witness, const Board& board, const Board& target, int colors);

} // namespace lightsout
