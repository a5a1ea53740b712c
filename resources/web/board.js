/* exported BoardView, element */
/* global lampStatesOf */

/** A larger board has no glow and no light show, and is laid out in blocks. */
const mostCellsInShow = 900;
/** The browser repaints only the blocks in which something has changed. */
const cellsInBlock = 50;

/**
 * @typedef {object} Spotlight where a hint or a nudge points
 * @property {number} [ringed]
 * @property {number} [left] the cell to leave alone
 * @property {number[]} [outlined]
 * @property {number[]} [ruledOut] cells that earlier steps leave alone, and that have no cross
 * @property {[cell: number, letter: string][]} [lamps]
 * @property {[cell: number, label: string][]} [reaches]
 */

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

/**
 * Puts tiles in a box of their own, with room around them for what their sprites overhang.
 * @param {{cell: Cell, button: HTMLElement}[]} tiles
 */
function blockOf(tiles) {
  const edges = (/** @type {number} */ axis) => tiles.map(({ cell }) => cell.box[axis]);
  const [left, top] = [0, 1].map((axis) => Math.min(...edges(axis)) - 0.25);
  const [right, foot] = [0, 1].map((axis) => Math.max(...edges(axis)) + 1.5);
  const block = element("div", { className: "block" });
  place(block, [left, top, right - left, foot - top]);
  for (const { cell: { box }, button } of tiles) {
    place(block.appendChild(button), [box[0] - left, box[1] - top, box[2], box[3]]);
  }
  return block;
}

/** Shows a puzzle as buttons, each a stack of sprites, and turns input on them into presses. */
class BoardView {
  /**
   * @param {HTMLElement} board
   * @param {Pack} pack
   * @param {Puzzle} puzzle
   * @param {(cell: number, isSecondary: boolean) => void} onPress
   * @param {(cell: number) => number[]} outlinedFor the cells to outline while one is pointed at
   */
  constructor(board, pack, puzzle, onPress, outlinedFor) {
    this.board = board;
    this.pack = pack;
    this.puzzle = puzzle;
    this.outlinedFor = outlinedFor;
    this.isLarge = puzzle.cells.length > mostCellsInShow;
    /** @type {Map<number, {cell: Cell, button: HTMLButtonElement, face?: Face, shown?: string}>} */
    this.tiles = new Map();
    /** @type {HTMLElement[]} */
    this.outlines = [];
    /** @type {number[]} the cells that carry a part of the spotlight */
    this.spotlit = [];
    /** The sprites that are the board's background. */
    this.ground = "";
    this.whole = element("div", { id: "whole", hidden: true });
    place(this.whole, puzzle.tiles);
    place(board, [0, 0, puzzle.plate[2], puzzle.plate[3]]);
    if (puzzle.picture !== undefined) {
      board.style.setProperty("--picture", `url("${pack.pictures[puzzle.picture]}")`);
      board.style.setProperty("--picture-size", `${puzzle.tiles[2]}em ${puzzle.tiles[3]}em`);
    }
    board.replaceChildren(this.whole);
    puzzle.cells.forEach((cell, index) => cell && this.addTile(cell, index, onPress));
    const tiles = [...this.tiles.values()];
    if (!this.isLarge) board.append(...tiles.map(({ button }) => button));
    while (this.isLarge && tiles.length > 0) board.append(blockOf(tiles.splice(0, cellsInBlock)));
    this.cursor = puzzle.cells.findIndex(Boolean);
    this.moveCursor(this.cursor);
  }

  /**
   * @param {Cell} cell
   * @param {number} index
   * @param {(cell: number, isSecondary: boolean) => void} onPress
   */
  addTile(cell, index, onPress) {
    const className = this.pack.looks[cell.look].isRound ? "round" : "";
    const button = element("button", { className, tabIndex: -1 });
    place(button, cell.box);
    button.onclick = () => onPress(index, false);
    button.oncontextmenu = (event) => {
      event.preventDefault();
      onPress(index, true);
    };
    button.onfocus = () => this.moveCursor(index);
    button.onpointerenter = (event) => event.pointerType === "mouse" && this.outline(index);
    button.onpointerleave = button.onblur = () => this.outline(null);
    this.tiles.set(index, { cell, button });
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
   * Redraws the tiles that look different now, and no others.
   * @param {Play} play
   * @param {Spotlight} spotlight
   */
  show(play, spotlight) {
    const { puzzle, pack } = this;
    const isWon = play.isWon;
    const lampStates = lampStatesOf(play);
    const { ringed, left, outlined = [], ruledOut = [], lamps = [], reaches = [] } = spotlight;
    const labelled = [...lamps, ...reaches].map(([cell]) => cell);
    const spotlit = [ringed, left, ...outlined, ...ruledOut, ...labelled];
    const redrawn = new Set([...this.spotlit, ...spotlit]);
    this.spotlit = spotlit.flatMap((cell) => cell ?? []);
    for (const [index, tile] of this.tiles) {
      const value = isWon && puzzle.surprise ? Number(puzzle.surprise[index]) : play.values[index];
      const standing = isWon && !tile.cell.isLever ? 0 : play.standing[index];
      const tag = isWon ? 0 : play.tagAt(index);
      const isCrossed = !isWon && play.isCrossed(index);
      const isUnseen = play.isUnseen(index);
      const isUsable = !isWon && play.canPress(index);
      const flags = +isUsable + 2 * +isWon + 4 * +isCrossed + 8 * +isUnseen;
      const lamp = lampStates[index] ?? "";
      const shown = `${value + 16 * (standing + 16 * (tag + 3 + 8 * flags))}${lamp}`;
      if (shown === tile.shown && !redrawn.has(index)) continue;
      const look = pack.looks[tile.cell.look];
      const face = (isWon || play.isDue(index) ? look.ready : look.waiting)[value];
      const hasTurned = tile.button.dataset.value !== String(value);
      const state = { value, standing, tag, lamp, isCrossed, isUnseen, isWon };
      this.paint(tile.cell, tile.button, face, state, hasTurned ? tile.face : undefined);
      this.describe(tile.cell, tile.button, state, this.pointAt(index, face, spotlight));
      tile.button.setAttribute("aria-disabled", String(!isUsable));
      Object.assign(tile, { face, shown });
    }
    this.showWires(play);
    const hidesWhole = !isWon || puzzle.picture === undefined;
    if (this.whole.hidden !== hidesWhole) this.whole.hidden = hidesWhole;
  }

  /** @param {Play} play */
  showWires(play) {
    const { cells, ground, hidesWires } = this.puzzle;
    const known = hidesWires ? cells.filter((_, cell) => !play.isUnseen(cell)) : [];
    const layers = [...known.flatMap((cell) => cell?.wires ?? []), ground];
    if (layers.join() === this.ground) return;
    this.ground = layers.join();
    const urls = layers.map((sprite) => `url("${this.pack.sprites[sprite]}")`);
    this.board.style.backgroundImage = urls.join();
  }

  /**
   * Adds a cell's part of the spotlight.
   * @param {number} index
   * @param {Face} face
   * @param {Spotlight} spotlight
   * @returns {string[]} the same in words
   */
  pointAt(index, face, { ringed, left, outlined, ruledOut = [], lamps = [], reaches = [] }) {
    const { words, marks } = this.pack;
    const letter = lamps.find(([cell]) => cell === index)?.[1];
    const reach = reaches.find(([cell]) => cell === index)?.[1];
    // Beside tiles that are outlined, an outlined lamp would pass for one of them.
    const isOutlined = outlined ? outlined.includes(index) : letter !== undefined;
    this.tiles.get(index)?.button.append(
      ...this.layer(index === ringed ? face.hint : index === left ? marks.leave : null, "ring"),
      ...this.layer(ruledOut.includes(index) ? marks.leave : null, "faint"),
      ...(isOutlined ? [element("b")] : []),
      ...(letter ? [element("span", { className: "letter", textContent: letter })] : []),
      ...(reach ? [element("span", { className: "reach", textContent: reach })] : []),
    );
    const lamp = letter ? words.lamp.replace("%1", letter) : "";
    return [
      index === ringed ? words.isHinted : "",
      index === left ? words.isLeft : "",
      outlined?.includes(index) ? words.isOutlined : "",
      lamp,
      reach ?? "",
    ];
  }

  /**
   * @typedef {object} State
   * @property {number} value
   * @property {number} standing
   * @property {number} tag
   * @property {"settled" | "stuck" | ""} lamp
   * @property {boolean} isCrossed
   * @property {boolean} isUnseen
   * @property {boolean} isWon
   */

  /**
   * @param {Cell} cell
   * @param {HTMLElement} button
   * @param {Face} face
   * @param {State} state
   * @param {Face | undefined} before the face that it turns from
   */
  paint(cell, button, face, { standing, tag, lamp, isCrossed, isUnseen, isWon }, before) {
    const turnsFrom = this.isLarge ? undefined : before;
    const isCard = turnsFrom && (turnsFrom.window || face.window);
    const isTaken = standing > 0 || isCrossed || cell.isLever || cell.number;
    const marks = isCrossed ? face.cross : face.marks[standing];
    button.replaceChildren(
      ...this.layer(this.isLarge || lamp === "settled" ? null : face.glow, "glow"),
      ...this.body(cell, face, isCard ? "arriving" : ""),
      ...(turnsFrom ? this.body(cell, turnsFrom, isCard ? "leaving" : "fading") : []),
      ...this.layer(isWon && !cell.isLever ? null : marks, ""),
      ...this.layer(this.pack.marks.tags[tag + 3], isTaken ? "aside" : ""),
      ...this.layer(lamp ? face[lamp] : null, "state"),
    );
    const texts = { number: cell.number, label: cell.label, unseen: isUnseen && "?" };
    for (const [className, text] of Object.entries(texts)) {
      if (text) button.append(element("span", { className, textContent: `${text}` }));
    }
  }

  /**
   * @param {Cell} cell
   * @param {HTMLElement} button
   * @param {State} state
   * @param {string[]} spotlight
   */
  describe(cell, button, { value, standing, tag, lamp, isCrossed, isUnseen }, spotlight) {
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
      isCrossed && words.isMarked,
      isUnseen && words.isUnseen,
      tag !== 0 && (tag > 0 ? words.tag : words.opposite).replace("%1", `${Math.abs(tag)}`),
      lamp === "settled" && words.isSettled,
      lamp === "stuck" && words.isStuck,
      ...spotlight,
    ];
    button.dataset.value = String(value);
    button.setAttribute("aria-label", parts.filter(Boolean).join(", "));
    if (!cell.isLever) button.setAttribute("aria-pressed", String(value !== 0));
  }

  /** @param {number | null} index the cell that is pointed at */
  outline(index) {
    this.outlines.splice(0).forEach((outline) => outline.remove());
    for (const other of index === null ? [] : this.outlinedFor(index)) {
      const tile = this.tiles.get(other);
      const outlines = this.layer(tile?.face?.outline, "outline");
      tile?.button.append(...outlines);
      this.outlines.push(...outlines);
    }
  }

  /** A sheen runs from the middle outwards. A picture needs no such show. */
  celebrate() {
    if (this.puzzle.picture !== undefined || this.isLarge) return;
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
