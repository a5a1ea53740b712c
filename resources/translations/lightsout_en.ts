<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
<context>
    <name>lightsout::AnswerCard</name>
    <message numerus="yes">
        <source>This holds only if the image’s colours stand for just %n states.</source>
        <translation>
            <numerusform>This holds only if the image’s colours stand for just %n state.</numerusform>
            <numerusform>This holds only if the image’s colours stand for just %n states.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>lightsout::EliminationLesson</name>
    <message numerus="yes">
        <source>With %n colours, some numbers cannot be divided by, so elimination needs extra steps. It is plainest with a prime number of colours.</source>
        <translation>
            <numerusform>With %n colour, some numbers cannot be divided by, so elimination needs extra steps. It is plainest with a prime number of colours.</numerusform>
            <numerusform>With %n colours, some numbers cannot be divided by, so elimination needs extra steps. It is plainest with a prime number of colours.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The matrix has a row and a column for each tile, so beyond %n tiles it is too large to read.</source>
        <translation>
            <numerusform>The matrix has a row and a column for each tile, so beyond %n tile it is too large to read.</numerusform>
            <numerusform>The matrix has a row and a column for each tile, so beyond %n tiles it is too large to read.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The other %1, shaded, can be chosen freely, which gives %2 solutions. This one takes %n presses.</source>
        <translation>
            <numerusform>The other %1, shaded, can be chosen freely, which gives %2 solutions. This one takes %n press.</numerusform>
            <numerusform>The other %1, shaded, can be chosen freely, which gives %2 solutions. This one takes %n presses.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>lightsout::MatrixStage</name>
    <message numerus="yes">
        <source>%n lamps added up:  %1</source>
        <translation>
            <numerusform>%n lamp added up:  %1</numerusform>
            <numerusform>%n lamps added up:  %1</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>lightsout::OrderLesson</name>
    <message numerus="yes">
        <source>%n presses so far. Dots mark the tiles that you pressed. Try pressing one of them again.</source>
        <translation>
            <numerusform>%n press so far. A dot marks the tile that you pressed. Try pressing it again.</numerusform>
            <numerusform>%n presses so far. Dots mark the tiles that you pressed. Try pressing one of them again.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You made %n presses, but some cancelled. The dots alone make this board: %1.</source>
        <translation>
            <numerusform>You made %n press, but some cancelled. The dots alone make this board: %1.</numerusform>
            <numerusform>You made %n presses, but some cancelled. The dots alone make this board: %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Pressing a tile %n times undoes it. So a solution is just a small count for each tile.</source>
        <translation>
            <numerusform>Pressing a tile %n time undoes it. So a solution is just a small count for each tile.</numerusform>
            <numerusform>Pressing a tile %n times undoes it. So a solution is just a small count for each tile.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>lightsout::PlayPanel</name>
    <message numerus="yes">
        <source>%n presses left</source>
        <translation>
            <numerusform>%n press left</numerusform>
            <numerusform>%n presses left</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>At most %n presses left</source>
        <translation>
            <numerusform>At most %n press left</numerusform>
            <numerusform>At most %n presses left</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>lightsout::QuietLesson</name>
    <message numerus="yes">
        <source>After %n presses, the board is just as it was.</source>
        <translation>
            <numerusform>After %n press, the board is just as it was.</numerusform>
            <numerusform>After %n presses, the board is just as it was.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Cleared in %n presses. Tick a pattern for another way.</source>
        <translation>
            <numerusform>Cleared in %n press. Tick a pattern for another way.</numerusform>
            <numerusform>Cleared in %n presses. Tick a pattern for another way.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The dots clear this board in %n presses.</source>
        <translation>
            <numerusform>The dots clear this board in %n press.</numerusform>
            <numerusform>The dots clear this board in %n presses.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The dots are %n presses that cancel each other out.</source>
        <translation>
            <numerusform>The dot is %n press that changes nothing.</numerusform>
            <numerusform>The dots are %n presses that cancel each other out.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>lightsout::ReachCard</name>
    <message numerus="yes">
        <source>It needs no guess, but a chain of %n lamps.</source>
        <translation>
            <numerusform>It needs no guess, but a chain of %n lamp.</numerusform>
            <numerusform>It needs no guess, but a chain of %n lamps.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n tiles stand in the way</source>
        <translation>
            <numerusform>%n tile stands in the way</numerusform>
            <numerusform>%n tiles stand in the way</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Change %n tiles of the goal</source>
        <translation>
            <numerusform>Change %n tile of the goal</numerusform>
            <numerusform>Change %n tiles of the goal</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Light %n tiles at the start</source>
        <translation>
            <numerusform>Light %n tile at the start</numerusform>
            <numerusform>Light %n tiles at the start</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Change %n tiles at the start</source>
        <translation>
            <numerusform>Change %n tile at the start</numerusform>
            <numerusform>Change %n tiles at the start</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>lightsout::ShareDialog</name>
    <message numerus="yes">
        <source>All %n puzzles</source>
        <translation>
            <numerusform>All %n puzzle</numerusform>
            <numerusform>All %n puzzles</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>lightsout::SingleLesson</name>
    <message numerus="yes">
        <source>Lit here: the %1 of the %n tiles that can be changed alone. Click any tile.</source>
        <translation>
            <numerusform>Lit here: the %1 of the %n tile that can be changed alone. Click any tile.</numerusform>
            <numerusform>Lit here: the %1 of the %n tiles that can be changed alone. Click any tile.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>lightsout::SolveIntake</name>
    <message numerus="yes">
        <source>Each lamp has %n states, as on the last board.</source>
        <translation>
            <numerusform>Each lamp has %n state, as on the last board.</numerusform>
            <numerusform>Each lamp has %n states, as on the last board.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>lightsout::SolvePage</name>
    <message numerus="yes">
        <source>Use %n colours</source>
        <translation>
            <numerusform>Use %n colour</numerusform>
            <numerusform>Use %n colours</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The tiles show %n colours.</source>
        <translation>
            <numerusform>The tiles show %n colour.</numerusform>
            <numerusform>The tiles show %n colours.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>lightsout::SuspectsPane</name>
    <message numerus="yes">
        <source>Change %n tiles</source>
        <translation>
            <numerusform>Change %n tile</numerusform>
            <numerusform>Change %n tiles</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The %n tiles in dotted frames were hard to read. Check them first, and click any that is wrong.</source>
        <translation>
            <numerusform>The %n tile in a dotted frame was hard to read. Check it first, and click it if it is wrong.</numerusform>
            <numerusform>The %n tiles in dotted frames were hard to read. Check them first, and click any that is wrong.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>One slip at any of the %n tiles in dotted frames would explain it. Check each against your game, and click the one that differs.</source>
        <translation>
            <numerusform>One slip at any of the %n tile in dotted frames would explain it. Check each against your game, and click the one that differs.</numerusform>
            <numerusform>One slip at any of the %n tiles in dotted frames would explain it. Check each against your game, and click the one that differs.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Slips at the %n tiles in dotted frames together would explain it. Change them only if all differ from your game.</source>
        <translation>
            <numerusform>Slips at the %n tile in dotted frames together would explain it. Change them only if all differ from your game.</numerusform>
            <numerusform>Slips at the %n tiles in dotted frames together would explain it. Change them only if all differ from your game.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>lightsout::TaskStage</name>
    <message numerus="yes">
        <source>These %n numbered presses lit the board. Which of them still count? Press just those, each once, and no other.</source>
        <translation>
            <numerusform>These %n numbered presses lit the board. Which of them still count? Press just those, each once, and no other.</numerusform>
            <numerusform>These %n numbered presses lit the board. Which of them still count? Press just those, each once, and no other.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>lightsout::Text</name>
    <message numerus="yes">
        <source>The picture could not be reached, so it was mended by lighting %n tiles at the start.</source>
        <translation>
            <numerusform>The picture could not be reached, so it was mended by lighting %n tile at the start.</numerusform>
            <numerusform>The picture could not be reached, so it was mended by lighting %n tiles at the start.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The picture could not be reached, so it was mended by changing %n tiles.</source>
        <translation>
            <numerusform>The picture could not be reached, so it was mended by changing %n tile.</numerusform>
            <numerusform>The picture could not be reached, so it was mended by changing %n tiles.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Every step is forced. The longest chain has %n lamps.</source>
        <translation>
            <numerusform>Every step is forced. The longest chain has %n lamp.</numerusform>
            <numerusform>Every step is forced. The longest chain has %n lamps.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Nearest target that can be reached, %n tiles away:</source>
        <translation>
            <numerusform>Nearest target that can be reached, %n tile away:</numerusform>
            <numerusform>Nearest target that can be reached, %n tiles away:</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Nearest target that was found, %n tiles away; a nearer one may exist:</source>
        <translation>
            <numerusform>Nearest target that was found, %n tile away; a nearer one may exist:</numerusform>
            <numerusform>Nearest target that was found, %n tiles away; a nearer one may exist:</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The colour of %n tiles is in doubt. Check the board as it was read.</source>
        <translation>
            <numerusform>The colour of %n tile is in doubt. Check the board as it was read.</numerusform>
            <numerusform>The colour of %n tiles is in doubt. Check the board as it was read.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Solved in %n presses</source>
        <translation>
            <numerusform>Solved in %n press</numerusform>
            <numerusform>Solved in %n presses</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It can be done in %n presses.</source>
        <translation>
            <numerusform>It can be done in %n press.</numerusform>
            <numerusform>It can be done in %n presses.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Press the ring. The shortest way from here takes %n presses.</source>
        <translation>
            <numerusform>Press the ring. The shortest way from here takes %n press.</numerusform>
            <numerusform>Press the ring. The shortest way from here takes %n presses.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Press the ring. That way takes %n presses, and there may be a better one.</source>
        <translation>
            <numerusform>Press the ring. That way takes %n press, and there may be a better one.</numerusform>
            <numerusform>Press the ring. That way takes %n presses, and there may be a better one.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Undo %n presses to get back to a way that wins.</source>
        <translation>
            <numerusform>Undo %n press to get back to a way that wins.</numerusform>
            <numerusform>Undo %n presses to get back to a way that wins.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Use %n colours</source>
        <translation>
            <numerusform>Use %n colour</numerusform>
            <numerusform>Use %n colours</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n colours, from 1</source>
        <translation>
            <numerusform>%n colour, from 1</numerusform>
            <numerusform>%n colours, from 1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n puzzles joined the pack.</source>
        <translation>
            <numerusform>%n puzzle joined the pack.</numerusform>
            <numerusform>%n puzzles joined the pack.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n of your presses are mistakes.</source>
        <translation>
            <numerusform>%n of your presses is a mistake.</numerusform>
            <numerusform>%n of your presses are mistakes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n of your presses are in no shortest solution.</source>
        <translation>
            <numerusform>%n of your presses is in no shortest solution.</numerusform>
            <numerusform>%n of your presses are in no shortest solution.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You crossed out %n tiles that must be pressed.</source>
        <translation>
            <numerusform>You crossed out %n tile that must be pressed.</numerusform>
            <numerusform>You crossed out %n tiles that must be pressed.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You crossed out %n tiles that every shortest solution presses.</source>
        <translation>
            <numerusform>You crossed out %n tile that every shortest solution presses.</numerusform>
            <numerusform>You crossed out %n tiles that every shortest solution presses.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>After one of them, %n more tiles are forced.</source>
        <translation>
            <numerusform>After one of them, %n more tile is forced.</numerusform>
            <numerusform>After one of them, %n more tiles are forced.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Hints follow one solution of %n presses, not proven shortest.</source>
        <translation>
            <numerusform>Hints follow one solution of %n press, not proven shortest.</numerusform>
            <numerusform>Hints follow one solution of %n presses, not proven shortest.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The shortest way takes %n presses from here.</source>
        <translation>
            <numerusform>The shortest way takes %n press from here.</numerusform>
            <numerusform>The shortest way takes %n presses from here.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1, %n times</source>
        <translation>
            <numerusform>%1, %n time</numerusform>
            <numerusform>%1, %n times</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>1 of %n tiles shows at the start.</source>
        <translation>
            <numerusform>1 of %n tile shows at the start.</numerusform>
            <numerusform>1 of %n tiles shows at the start.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n tiles show at the start.</source>
        <translation>
            <numerusform>%1 of %n tile show at the start.</numerusform>
            <numerusform>%1 of %n tiles show at the start.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n times</source>
        <translation>
            <numerusform>%n time</numerusform>
            <numerusform>%n times</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n levers</source>
        <translation>
            <numerusform>%n lever</numerusform>
            <numerusform>%n levers</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n directions</source>
        <translation>
            <numerusform>%n direction</numerusform>
            <numerusform>%n directions</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n colours</source>
        <translation>
            <numerusform>%n colour</numerusform>
            <numerusform>%n colours</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n locks</source>
        <translation>
            <numerusform>%n lock</numerusform>
            <numerusform>%n locks</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n lamps</source>
        <translation>
            <numerusform>%n lamp</numerusform>
            <numerusform>%n lamps</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n runes</source>
        <translation>
            <numerusform>%n rune</numerusform>
            <numerusform>%n runes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n dials</source>
        <translation>
            <numerusform>%n dial</numerusform>
            <numerusform>%n dials</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n arrows</source>
        <translation>
            <numerusform>%n arrow</numerusform>
            <numerusform>%n arrows</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n wires were cut: with %1 states they would change nothing.</source>
        <translation>
            <numerusform>%n wire was cut: with %1 states it would change nothing.</numerusform>
            <numerusform>%n wires were cut: with %1 states they would change nothing.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n presses</source>
        <translation>
            <numerusform>%n press</numerusform>
            <numerusform>%n presses</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n tiles</source>
        <translation>
            <numerusform>%n tile</numerusform>
            <numerusform>%n tiles</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Press the ring. It takes %n presses.</source>
        <translation>
            <numerusform>Press the ring. It takes %n press.</numerusform>
            <numerusform>Press the ring. It takes %n presses.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The ringed tile needs %n more presses.</source>
        <translation>
            <numerusform>The ringed tile needs %n more press.</numerusform>
            <numerusform>The ringed tile needs %n more presses.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Learning the rules: %n tiles to go</source>
        <translation>
            <numerusform>Learning the rules: %n tile to go</numerusform>
            <numerusform>Learning the rules: %n tiles to go</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n presses left</source>
        <translation>
            <numerusform>%n press left</numerusform>
            <numerusform>%n presses left</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Row %1 was added to %n other rows, so that it alone has %2.</source>
        <translation>
            <numerusform>Row %1 was added to %n other row, so that it alone has %2.</numerusform>
            <numerusform>Row %1 was added to %n other rows, so that it alone has %2.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>lightsout::WatchStage</name>
    <message numerus="yes">
        <source>Nothing that is seen is kept or sent, and nothing is clicked for you. Watching stops when you press Esc here or leave Solve, and after %n minutes with no change.</source>
        <translation>
            <numerusform>Nothing that is seen is kept or sent, and nothing is clicked for you. Watching stops when you press Esc here or leave Solve, and after %n minute with no change.</numerusform>
            <numerusform>Nothing that is seen is kept or sent, and nothing is clicked for you. Watching stops when you press Esc here or leave Solve, and after %n minutes with no change.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>lightsout::WinBanner</name>
    <message numerus="yes">
        <source>The white dots win in %n presses.</source>
        <translation>
            <numerusform>The white dot wins in %n press.</numerusform>
            <numerusform>The white dots win in %n presses.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more clicks cancelled each other out, and do not count.</source>
        <translation>
            <numerusform>%n more click was cancelled out, and does not count.</numerusform>
            <numerusform>%n more clicks cancelled each other out, and do not count.</numerusform>
        </translation>
    </message>
</context>
</TS>
