/* exported part, write, withPresses */
/* global unpack, urlOf, Play, BoardView, element, memory, Viewport, Tools, Nudger, taps */
/* global showTable, showMaps, showPath, scrollPathTo, showDedication, showFinale, openCellsAt */
/* global actionForKey, keysText */

/** @param {string} id */
function part(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/**
 * Sets the text of a part, and spares the browser its work if that is no change.
 * @param {string} id
 * @param {string} text
 */
function write(id, text) {
  if (part(id).textContent !== text) part(id).textContent = text;
}

/**
 * A sentence about so many presses, in the plural form that its language gives that number.
 * @param {Pack} pack
 * @param {string} sentence its name
 * @param {number} count
 */
function withPresses({ byCount }, sentence, count) {
  const plurals = new Intl.PluralRules(document.documentElement.lang);
  const form = plurals.select(count);
  const sample = Object.keys(byCount).find((each) => plurals.select(+each) === form) ?? "5";
  return byCount[sample][sentence].replace(sample, `${count}`);
}

/** One puzzle of a pack, with the words and buttons around its board. */
class Page {
  /**
   * @param {Pack} pack
   * @param {number} index
   */
  constructor(pack, index) {
    const puzzle = pack.puzzles[index];
    this.pack = pack;
    this.index = index;
    const { moves, seen } = memory.read(puzzle);
    this.play = new Play(puzzle, moves, seen);
    this.nudger = new Nudger(pack);
    /** @type {Spotlight} */
    this.spotlight = {};
    /** @type {number[]} */
    this.undone = [];
    memory.noteOpen(pack, index);
    this.view = new BoardView(
      part("board"), pack, puzzle,
      (cell, isSecondary) => this.tap(cell, isSecondary), (cell) => this.outlinedFor(cell),
    );
    this.viewport = new Viewport(part("viewport"), puzzle.plate, () => this.showZoom());
    this.tools = new Tools(part("tools"), pack, puzzle, () => this.advise());

    part("story").textContent = puzzle.story;
    part("tip").textContent = puzzle.tip;
    part("tip").classList.toggle("for-mouse", puzzle.tipNeedsMouse);
    part("score").classList.toggle("roomy", puzzle.takesTags);
    part("nudge").hidden = puzzle.steps.length === 0;
    part("figures").replaceChildren();
    for (const { caption, png } of puzzle.figures) {
      part("figures").appendChild(element("figure")).append(
        element("figcaption", { textContent: caption }),
        element("img", { src: `data:image/png;base64,${png}`, alt: caption }),
      );
    }
    this.listen();
    this.listPuzzles();
    scrollPathTo(part("path"), index);
    this.refresh();
    this.fit();
  }

  listen() {
    part("undo").onclick = () => this.undo();
    part("restart").onclick = () => this.move(Play.restart);
    part("settle").onclick = () => this.move(Play.settling);
    part("hint").onclick = () => this.hint();
    part("nudge").onclick = () => this.nudge();
    part("zoom").onclick = () => this.viewport.toggle();
    part("next").onclick = () => this.open(this.nextIndex());
    part("viewport").onclick = ({ target }) => {
      if (!this.viewport.isOverview || !(target instanceof Element)) return;
      this.viewport.zoomTo(target);
      taps.ignoreSecond();
    };
    window.onresize = () => this.fit();
    // WebKit may send no storage event, so the page also looks whenever the player comes back.
    window.onstorage = window.onfocus = document.onvisibilitychange = () => this.catchUp();
    document.onkeydown = (event) => {
      const action = actionForKey(this, event);
      if (action) event.preventDefault();
      action?.();
    };
  }

  /** @param {number} index */
  open(index) {
    const { view } = new Page(this.pack, index);
    view.focus(view.cursor);
    view.outline(null);
    window.scrollTo(0, 0);
    taps.ignoreSecond();
  }

  /** Shows what was played in another tab, so that the next press here builds on it. */
  catchUp() {
    const { moves, seen } = memory.read(this.play.puzzle);
    this.listPuzzles();
    if (moves.join() === this.play.moves.join() && !this.play.isWon) return;
    this.play = new Play(this.play.puzzle, moves, seen);
    this.undone = [];
    this.nudger.follow(this.play, true);
    this.refresh();
  }

  /**
   * What a press changes; or for a lamp that cannot be pressed, the open presses that change it.
   * @param {number} cell
   * @returns {number[]}
   */
  outlinedFor(cell) {
    const { play } = this;
    if (play.isWon) return [];
    if (play.canPress(cell) && this.tools.chosen === "press") return play.reachOf(cell);
    return play.puzzle.takesCrosses ? openCellsAt(play, cell) : [];
  }

  /**
   * @param {number} cell
   * @param {boolean} isSecondary
   */
  tap(cell, isSecondary) {
    const isByPointer = window.event instanceof MouseEvent && window.event.detail > 0;
    if (this.viewport.isOverview && (isByPointer || isSecondary)) return; // it zooms in
    const move = this.tools.moveAt(this.play, cell, isSecondary);
    // Whatever tool is in hand, a tap does what the ring or the blue cross asks for.
    if (cell === this.spotlight.ringed && !isSecondary) {
      this.move(cell);
    } else if (cell === this.spotlight.left) {
      this.move(Play.crossing(cell));
    } else if (!this.play.puzzle.cells[cell]?.effects) {
      this.view.outline(cell);
    } else if (move === cell && this.play.isCrossed(cell)) {
      this.advise(this.pack.words.crossed);
    } else {
      this.move(move);
    }
  }

  /** @param {number} move */
  move(move) {
    if (this.play.make(move)) {
      this.undone = [];
      this.moved();
    } else if (!this.play.isWon && this.play.puzzle.cells[move]?.effects) {
      this.refresh(this.pack.words.notNow);
    }
  }

  undo() {
    this.undone.push(...this.play.moves.slice(-1));
    this.play = new Play(this.play.puzzle, this.play.moves.slice(0, -1), this.play.seen);
    this.moved();
  }

  redo() {
    const move = this.undone.pop();
    if (move !== undefined && this.play.make(move)) this.moved();
  }

  /** @param {boolean} nudgesGoOn */
  moved(nudgesGoOn = false) {
    memory.write(this.play);
    this.nudger.follow(this.play, nudgesGoOn);
    this.refresh();
    if (!this.play.isWon) return;
    taps.ignoreSecond();
    this.listPuzzles();
    this.view.outline(null);
    this.view.celebrate();
    window.scrollTo(0, 0);
  }

  /** @returns {number | undefined} the cell to press */
  hint() {
    const hint = this.play.hint();
    if (!hint) return undefined;
    const ringed = hint.isShortest ? "shortestHint" : "otherHint";
    const sentence = hint.cell === undefined ? "undoHint" : ringed;
    this.nudger.putAway();
    this.refresh(withPresses(this.pack, sentence, hint.count), { ringed: hint.cell });
    this.reveal(hint.cell);
    return hint.cell;
  }

  /** @returns {number | undefined} the cell that it names, if it has come so far */
  nudge() {
    const moves = this.nudger.ask(this.play);
    if (moves.filter((move) => this.play.make(move)).length > 0) {
      this.undone = [];
      this.moved(true);
    } else {
      this.refresh();
    }
    const { ringed, left, outlined, lamps } = this.spotlight;
    const cell = ringed ?? left ?? outlined?.[0];
    this.reveal(cell ?? lamps?.[0][0]);
    return cell;
  }

  /** @param {number | undefined} cell */
  reveal(cell) {
    const tile = this.view.tiles.get(cell ?? -1);
    if (tile) this.viewport.reveal(tile.button);
  }

  /** @param {string} [text] to show under the buttons, where its length moves nothing */
  advise(text) {
    const idle = this.viewport.isOverview ? this.pack.words.tapToZoom : this.tools.advice;
    const said = text ?? this.nudger.rung?.text;
    write("advice", said ?? (this.play.isWon ? "" : idle));
    part("advice").classList.toggle("idle", said === undefined);
  }

  showZoom() {
    const { words } = this.pack;
    const { canZoom, isZoomed } = this.viewport;
    part("zoom").hidden = !canZoom;
    write("zoom", isZoomed ? words.zoomOut : words.zoomIn);
    write("keys", keysText(words, this.play.puzzle, canZoom));
    this.advise();
  }

  /** The next puzzle that is not solved, going round; -1 if there is none. */
  nextIndex() {
    const isOpen = this.pack.puzzles.map((puzzle) => !memory.read(puzzle).isSolved);
    const later = isOpen.indexOf(true, this.index + 1);
    return later >= 0 ? later : isOpen.indexOf(true);
  }

  listPuzzles() {
    showPath(part("path"), this.pack, this.index, (index) => this.open(index));
  }

  /**
   * @param {string} [remark] in place of the instruction
   * @param {Spotlight} spotlight
   */
  refresh(remark, spotlight = this.nudger.rung?.spotlight ?? {}) {
    const { play, pack } = this;
    const { answer, cells, instruction, message } = play.puzzle;
    const isWon = play.isWon;
    const isStuck = play.isOrdered && !cells.some((_, cell) => play.canPress(cell));
    const wasWon = part("game").classList.contains("won");
    part("game").classList.toggle("won", isWon);
    const task = answer.flaw || (isStuck ? pack.words.stuck : instruction);
    // A shorter line must not move the board from under a finger.
    part("status").style.minHeight = remark ? `${part("status").offsetHeight}px` : "";
    write("status", remark ?? task);
    if (isWon) this.showWin();
    write("message", isWon ? message : "");
    this.showTitle();
    showFinale(pack, isWon && this.nextIndex() < 0);
    this.showScore();
    part("settle").hidden = play.groupToSettle === undefined;
    write("restart", isWon ? pack.words.again : pack.words.restart);
    part("next").hidden = !isWon || this.nextIndex() < 0 || this.nextIndex() === this.index;
    // Not `disabled`, which would drop the keyboard's place.
    part("undo").setAttribute("aria-disabled", `${play.moves.length === 0}`);
    part("restart").setAttribute("aria-disabled", `${!play.isBegun}`);
    part("hint").setAttribute("aria-disabled", `${answer.par === null}`);
    showTable(part("table"), play);
    showMaps(part("maps"), play, (cell) => this.view.outline(cell));
    this.advise();
    this.spotlight = spotlight;
    this.view.show(play, spotlight);
    if (isWon !== wasWon) this.fit();
  }

  showTitle() {
    const { pack, play } = this;
    const title = play.isWon ? play.puzzle.wonTitle : play.puzzle.title;
    const packTitle = title && pack.puzzles.length > 1 ? pack.title : "";
    write("title", title || pack.title);
    const byline = [packTitle && `\u2068${packTitle}\u2069`, play.puzzle.byline];
    write("byline", byline.filter(Boolean).join(" · "));
  }

  /** A logic puzzle has one solution, so its depth says more than its par. */
  showScore() {
    const { answer, steps, showsLampStates } = this.play.puzzle;
    const depth = showsLampStates ? Math.max(0, ...steps.map(({ lamps }) => lamps.length)) : 0;
    const par = answer.par === null ? "–" : `${answer.isProven ? "" : "≤"}${answer.par}`;
    write("presses", `${this.play.score}`);
    write("measure", depth > 0 ? this.pack.words.depth : this.pack.words.par);
    write("par", [par, "1", "2", "3"][depth] ?? "4+");
  }

  showWin() {
    const { words, puzzles } = this.pack;
    const { par, isProven } = this.play.puzzle.answer;
    const score = this.play.score;
    const remarks = [
      par !== null && score > par && withPresses(this.pack, "overPar", par),
      isProven && score === par && this.play.puzzle.steps.length === 0 && words.atPar,
      puzzles.length > 1 && this.nextIndex() < 0 && words.packSolved,
    ];
    part("status").replaceChildren(
      withPresses(this.pack, "solved", score),
      element("small", { textContent: ` ${remarks.filter(Boolean).join(" ")}` }),
    );
  }

  /** The board takes what is left of the screen, down to the last button and room for a nudge. */
  fit() {
    const { isWon, puzzle } = this.play;
    const field = part("field");
    const isAlone = getComputedStyle(field).position === "fixed";
    const isBeside = field.offsetWidth < part("game").offsetWidth - 100;
    const forNudges = puzzle.takesCrosses && !isAlone && !isBeside && !isWon ? 104 : 0;
    const bottomOf = (/** @type {string} */ id) => part(id).getBoundingClientRect().bottom;
    // The button for zooming may wrap the row of buttons, and so take more room.
    for (let pass = 0; pass < 2; ++pass) {
      const board = part("viewport").getBoundingClientRect();
      const above = isAlone ? 0 : board.top + scrollY;
      const below = isAlone
        ? part("maps").offsetHeight
        : bottomOf(isBeside ? "stage" : "buttons") - board.bottom;
      this.viewport.fit(field.clientWidth, innerHeight - above - below - 12, forNudges, isWon);
      this.showZoom();
    }
  }
}

unpack(part("packed").textContent ?? "").then((pack) => {
  pack.sprites = pack.sprites.map((svg) => `data:image/svg+xml,${encodeURIComponent(svg)}`);
  pack.pictures = pack.pictures.map(urlOf);
  document.querySelectorAll("[data-word]").forEach((label) => {
    label.textContent = pack.words[label.getAttribute("data-word") ?? ""];
  });
  part("board").setAttribute("aria-label", pack.words.board);
  part("path").setAttribute("aria-label", pack.title);
  part("no-script").remove();
  taps.listen();
  showDedication(pack, (isByTap) => {
    if (isByTap) taps.ignoreSecond();
    return new Page(pack, memory.openPuzzle(pack));
  });
});
