/* exported showTable, showMaps */
/* global element, drawCells */

/**
 * Lists what each press changes, as far as the player knows it.
 * @param {HTMLElement} list
 * @param {Play} play
 */
function showTable(list, play) {
  const { table } = play.puzzle;
  const lines = table.map(({ cell, text, unseen }) => (play.isUnseen(cell) ? unseen : text));
  if (lines.join("") === list.textContent) return;
  list.replaceChildren(...lines.map((textContent) => element("li", { textContent })));
}

/**
 * Draws a little map for each lever, of the lamps that it changes. A finger cannot hover, so a tap
 * on a map outlines those lamps on the board.
 * @param {HTMLElement} row
 * @param {Play} play
 * @param {(cell: number) => void} onPoint
 */
function showMaps(row, play, onPoint) {
  const { cells, table, needsMaps } = play.puzzle;
  const known = table.map(({ cell }) => play.isUnseen(cell)).join() + play.puzzle.id;
  if (row.dataset.known === known) return;
  row.dataset.known = known;
  const levers = needsMaps ? table.filter(({ cell }) => cells[cell]?.isLever) : [];
  row.replaceChildren(...levers.map(({ cell, text, unseen }) => {
    const reach = play.reachOf(cell);
    const map = drawCells(cells, 72, (lamp) => (reach.includes(lamp) ? "#ffc145" : "#4a4e68"));
    const button = element("button", { onclick: () => onPoint(cell) });
    button.append(map, cells[cell]?.name.slice(-1) ?? "");
    button.setAttribute("aria-label", play.isUnseen(cell) ? unseen : text);
    return button;
  }));
}
