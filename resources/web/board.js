/* exported BoardView, element */

const leastCellPixels = 24;
const mostCellPixels = 150;
const mostCellsInShow = 900;

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 */
function element(tag, properties = {}) {
  return Object.assign(document.createElement(tag), properties);
}

/**
 * @param {HTMLElement} part
 * @param {Box} box
 */
function place(part, [left, top, width, height]) {
  part.style.cssText = `left:${left}em;top:${top}em;width:${width}em;height:${height}em`;
}

/** Shows a puzzle as buttons, each a stack of sprites, and turns input on them into presses. */
class BoardView {
  /**
   * @param {HTMLElement} board
   * @param {Pack} pack
   * @param {Puzzle} puzzle
   * @param {(cell: number) => void} onPress
   */
  constructor(board, pack, puzzle, onPress) {
    this.board = board;
    this.pack = pack;
    this.puzzle = puzzle;
    /** @type {Map<number, {cell: Cell, button: HTMLButtonElement, face?: Face, shown?: string}>} */
    this.tiles = new Map();
    this.whole = element("div", { id: "whole", hidden: true });
    place(this.whole, puzzle.tiles);
    place(board, [0, 0, puzzle.plate[2], puzzle.plate[3]]);
    board.style.backgroundImage = `url("${pack.sprites[puzzle.ground]}")`;
    if (puzzle.picture !== undefined) {
      board.style.setProperty("--picture", `url("${pack.pictures[puzzle.picture]}")`);
      board.style.setProperty("--picture-size", `${puzzle.tiles[2]}em ${puzzle.tiles[3]}em`);
    }
    board.replaceChildren(this.whole);
    puzzle.cells.forEach((cell, index) => cell && this.addTile(cell, index, onPress));
    this.cursor = puzzle.cells.findIndex(Boolean);
    this.moveCursor(this.cursor);
  }

  /**
   * @param {Cell} cell
   * @param {number} index
   * @param {(cell: number) => void} onPress
   */
  addTile(cell, index, onPress) {
    const className = this.pack.looks[cell.look].isRound ? "round" : "";
    const button = element("button", { className, tabIndex: -1 });
    place(button, cell.box);
    button.onclick = () => onPress(index);
    button.onfocus = () => this.moveCursor(index);
    button.onpointerenter = (event) => event.pointerType === "mouse" && this.outline(index);
    button.onpointerleave = button.onblur = () => this.outline(null);
    this.tiles.set(index, { cell, button });
    this.board.append(button);
  }

  /** @param {number} index the one tile that Tab stops at */
  moveCursor(index) {
    this.tiles.get(this.cursor)?.button.setAttribute("tabindex", "-1");
    this.tiles.get(index)?.button.setAttribute("tabindex", "0");
    this.cursor = index;
  }

  /** @param {number} index */
  focus(index) {
    this.tiles.get(index)?.button.focus();
    this.outline(index);
  }

  /** @param {number} direction an index into a cell's arrows */
  step(direction) {
    this.focus(this.cursor + (this.puzzle.cells[this.cursor]?.arrows[direction] ?? 0));
  }

  /**
   * A board that would have tiles too small to touch scrolls instead.
   * @param {number} width
   * @param {number} height
   * @param {boolean} isWon
   */
  fit(width, height, isWon) {
    const fitting = Math.min(width / this.puzzle.plate[2], height / this.puzzle.plate[3]);
    const pixels = Math.min(Math.max(fitting, isWon ? 1 : leastCellPixels), mostCellPixels);
    this.board.style.fontSize = `${Math.floor(pixels)}px`;
  }

  /**
   * @param {Play} play
   * @param {number | undefined} hinted
   */
  show(play, hinted) {
    const isWon = play.isWon;
    for (const [index, tile] of this.tiles) {
      const look = this.pack.looks[tile.cell.look];
      const value = play.values[index];
      const face = (isWon || play.isDue(index) ? look.ready : look.waiting)[value];
      const standing = isWon && !tile.cell.isLever ? 0 : play.standing[index];
      const shown = [value, standing, play.canPress(index), isWon, index === hinted].join();
      if (shown === tile.shown) continue;
      const hasTurned = tile.button.dataset.value !== String(value);
      this.paint(tile.cell, tile.button, face, standing, hasTurned ? tile.face : undefined);
      this.describe(tile.cell, tile.button, value, standing, index === hinted);
      tile.button.setAttribute("aria-disabled", String(isWon || !play.canPress(index)));
      if (index === hinted) {
        tile.button.append(...this.layer(face.hint, "ring"));
        tile.button.scrollIntoView({ block: "nearest", inline: "nearest" });
      }
      Object.assign(tile, { face, shown });
    }
    this.whole.hidden = !isWon || this.puzzle.picture === undefined;
  }

  /**
   * @param {Cell} cell
   * @param {HTMLElement} button
   * @param {Face} face
   * @param {number} standing
   * @param {Face | undefined} before the face that it turns from
   */
  paint(cell, button, face, standing, before) {
    const isCard = before && (before.window || face.window);
    button.replaceChildren(
      ...this.layer(face.glow, "glow"),
      ...this.body(cell, face, isCard ? "arriving" : ""),
      ...(before ? this.body(cell, before, isCard ? "leaving" : "fading") : []),
      ...this.layer(face.marks[standing], ""),
    );
    for (const [className, text] of Object.entries({ number: cell.number, label: cell.label })) {
      if (text) button.append(element("span", { className, textContent: `${text}` }));
    }
  }

  /**
   * @param {Cell} cell
   * @param {HTMLElement} button
   * @param {number} value
   * @param {number} standing
   * @param {boolean} isHinted
   */
  describe(cell, button, value, standing, isHinted) {
    const words = this.pack.words;
    const light = value === 0 ? words.isOff : words.isOn;
    const state = this.puzzle.states > 2 ? words.hasValue.replace("%1", String(value)) : light;
    // All of it is in the label, since older versions of Safari do not pass on a description.
    const parts = [
      cell.name,
      cell.label,
      !cell.isLever && state,
      cell.isLocked && words.isLocked,
      standing > 0 && words.isPressed,
      isHinted && words.isHinted,
    ];
    button.dataset.value = String(value);
    button.setAttribute("aria-label", parts.filter(Boolean).join(", "));
    if (!cell.isLever) button.setAttribute("aria-pressed", String(value !== 0));
  }

  /** @param {number | null} index the tile whose press would change those that are outlined */
  outline(index) {
    this.board.querySelectorAll(".outline").forEach((outline) => outline.remove());
    if (index === null || this.tiles.get(index)?.button.matches("[aria-disabled=true]")) return;
    for (const offset of (this.puzzle.cells[index]?.effects ?? []).flatMap(({ to }) => to)) {
      const tile = this.tiles.get(index + offset);
      tile?.button.append(...this.layer(tile.face?.outline, "outline"));
    }
  }

  /** A sheen runs from the middle outwards. A picture needs no such show. */
  celebrate() {
    if (this.puzzle.picture !== undefined || this.tiles.size > mostCellsInShow) return;
    const [, , width, height] = this.puzzle.plate;
    for (const { cell, button, face } of this.tiles.values()) {
      const distance = Math.hypot(cell.box[0] + 0.5 - width / 2, cell.box[1] + 0.5 - height / 2);
      for (const flash of this.layer(face?.body, "flash")) {
        flash.style.animationDelay = `${0.15 + distance / Math.hypot(width, height)}s`;
        button.append(flash);
      }
    }
  }

  /**
   * @param {Cell} cell
   * @param {Face} face
   * @param {string} className
   * @returns {HTMLElement[]}
   */
  body(cell, face, className) {
    if (!face.window) return this.layer(face.body, className);
    const part = element("i", { className });
    const [left, top] = [0, 1].map((axis) => this.puzzle.tiles[axis] - cell.box[axis] + 0.25);
    part.style.cssText = `clip-path:${face.window};background-position:${left}em ${top}em`;
    return [part];
  }

  /**
   * @param {Sprite} sprite
   * @param {string} className
   */
  layer(sprite, className) {
    if (typeof sprite !== "number") return [];
    return [element("img", { src: this.pack.sprites[sprite], alt: "", className })];
  }
}
