/* exported openCellsAt, lampStatesOf */

// What follows for the lamps from the player's own marks, as in core/game/lamp_states.h.

/**
 * @param {Play} play
 * @param {number} lamp
 * @returns {number[]} the open cells that are known to reach it
 */
function openCellsAt(play, lamp) {
  const cells = [...play.puzzle.cells.keys()];
  return cells.filter((cell) => play.isOpen(cell) && play.reachOf(cell).includes(lamp));
}

/**
 * @param {Play} play
 * @returns {("settled" | "stuck" | "")[]} for each cell; empty if the puzzle shows no such states
 */
function lampStatesOf(play) {
  const { cells, showsLampStates, states, targets } = play.puzzle;
  if (!showsLampStates || play.isWon) return [];
  const reachedBy = (/** @type {(cell: number) => boolean} */ isMeant) =>
    new Set([...cells.keys()].filter(isMeant).flatMap((cell) => play.reachOf(cell)));
  const open = reachedBy((cell) => play.isOpen(cell));
  // With a third colour, a tile that has been pressed may be pressed again.
  const mayChange = reachedBy((cell) => play.standing[cell] % (states - 1) > 0);
  return cells.map((cell, lamp) => {
    if (!cell || cell.isLever || open.has(lamp)) return "";
    if (play.values[lamp] === Number(targets[0][lamp])) return "settled";
    return mayChange.has(lamp) ? "" : "stuck";
  });
}
