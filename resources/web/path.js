/* exported showPath, scrollPathTo, drawCells */
/* global element, memory */

/**
 * A small picture of a board's lamps.
 * @param {(Cell | null)[]} cells
 * @param {number} side the pixels of its longer side
 * @param {(cell: number) => string} colorOf
 */
function drawCells(cells, side, colorOf) {
  const lamps = cells.flatMap((cell, index) => (cell && !cell.isLever ? { ...cell, index } : []));
  const [left, top] = [0, 1].map((axis) => Math.min(...lamps.map(({ box }) => box[axis])));
  const [right, foot] = [0, 1].map((axis) => Math.max(...lamps.map(({ box }) => box[axis] + 1)));
  const pitch = side / Math.max(right - left, foot - top);
  const [width, height] = [right - left, foot - top].map((length) => Math.ceil(length * pitch));
  const canvas = element("canvas", { width, height });
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  for (const { box, index } of lamps) {
    const [x, y] = [box[0] - left + 0.07, box[1] - top + 0.07].map((length) => length * pitch);
    pen.fillStyle = colorOf(index);
    pen.fillRect(x, y, 0.86 * pitch, 0.86 * pitch);
  }
  return canvas;
}

/**
 * A puzzle's start. Once it is solved, its picture or its drawing, if it has one.
 * @param {Pack} pack
 * @param {Puzzle} puzzle
 * @param {boolean} isSolved
 */
function thumbnailOf(pack, { cells, colors, picture, start, surprise }, isSolved) {
  if (isSolved && picture !== undefined) {
    return element("img", { src: pack.pictures[picture], alt: "" });
  }
  const board = (isSolved && surprise) || start;
  return drawCells(cells, 96, (cell) => colors[Number(board[cell])]);
}

/**
 * Shows a pack as a path of thumbnails.
 * @param {HTMLElement} path
 * @param {Pack} pack
 * @param {number} current
 * @param {(index: number) => void} onChoice
 */
function showPath(path, pack, current, onChoice) {
  const { puzzles, words } = pack;
  path.hidden = puzzles.length === 1;
  if (path.hidden) return;
  puzzles.forEach((puzzle, index) => {
    const stop = /** @type {HTMLElement} */ (
      path.children[index] ?? path.appendChild(element("button")));
    const { isSolved } = memory.read(puzzle);
    const title = isSolved ? puzzle.wonTitle : puzzle.title;
    if (stop.dataset.solved !== `${isSolved}`) {
      const number = element("span", { textContent: isSolved ? "✓" : `${index + 1}` });
      stop.replaceChildren(thumbnailOf(pack, puzzle, isSolved), number);
    }
    const name = [`${words.puzzle} ${index + 1}`, title, isSolved && words.isWon];
    Object.assign(stop, { title, onclick: () => onChoice(index) });
    stop.dataset.solved = `${isSolved}`;
    stop.setAttribute("aria-label", name.filter(Boolean).join(", "));
    stop.setAttribute("aria-current", `${index === current}`);
  });
}

/**
 * @param {HTMLElement} path
 * @param {number} index
 */
function scrollPathTo(path, index) {
  const stop = path.children[index];
  if (!(stop instanceof HTMLElement)) return;
  path.scrollLeft = stop.offsetLeft + (stop.offsetWidth - path.clientWidth) / 2;
}
