/* global unpack, urlOf, Play, BoardView, element, memory */

/** The second tap of a double tap comes sooner than this. */
const doubleTapMilliseconds = 600;

/** @param {string} id */
function part(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/**
 * The Latin letter of a key. On a keyboard for another script, that is the one in the same place.
 * @param {KeyboardEvent} event
 */
function letterOf({ key, code }) {
  return (/^[^ -~]$/.test(key) ? code.replace(/^Key/, "") : key).toLowerCase();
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
    this.play = new Play(puzzle, memory.read(puzzle).moves);
    /** @type {number[]} */
    this.undone = [];
    this.wonAt = -Infinity;
    memory.noteOpen(pack, index);
    this.view = new BoardView(part("board"), pack, puzzle, (cell) => this.move(cell));

    const packTitle = puzzle.title && pack.puzzles.length > 1 ? pack.title : "";
    part("title").textContent = puzzle.title || pack.title;
    const byline = [packTitle && `\u2068${packTitle}\u2069`, puzzle.byline];
    part("byline").textContent = byline.filter(Boolean).join(" · ");
    part("story").textContent = puzzle.story;
    part("tip").textContent = puzzle.tip || pack.description;
    part("table").replaceChildren(
      ...puzzle.table.map((textContent) => element("li", { textContent })),
    );
    part("figures").replaceChildren();
    for (const { caption, png } of puzzle.figures) {
      part("figures").appendChild(element("figure")).append(
        element("figcaption", { textContent: caption }),
        element("img", { src: `data:image/png;base64,${png}`, alt: caption }),
      );
    }
    this.listen();
    this.listPuzzles();
    this.refresh();
  }

  listen() {
    const chooser = /** @type {HTMLSelectElement} */ (part("chooser"));
    chooser.onchange = () => new Page(this.pack, chooser.selectedIndex);
    this.onPush("undo", () => this.undo());
    this.onPush("restart", () => this.move(Play.restart));
    this.onPush("hint", () => this.hint());
    this.onPush("next", () => {
      const page = new Page(this.pack, this.nextIndex());
      page.view.focus(page.view.cursor);
      page.view.outline(null);
      window.scrollTo(0, 0);
    });
    window.onresize = () => this.fit();
    window.onstorage = () => this.catchUp();
    document.onkeydown = (event) => {
      const action = event.target === chooser || event.altKey ? undefined : this.actionFor(event);
      if (action) event.preventDefault();
      action?.();
    };
  }

  /**
   * A win moves the buttons, and the rest of a double tap on the last tile must not push one.
   * @param {string} id
   * @param {() => void} action
   */
  onPush(id, action) {
    part(id).onclick = ({ detail }) => {
      const isByKey = detail === 0;
      if (isByKey || performance.now() > this.wonAt + doubleTapMilliseconds) action();
    };
  }

  /** Shows what was played in another tab, so that the next press here builds on it. */
  catchUp() {
    const { moves } = memory.read(this.play.puzzle);
    if (moves.join() !== this.play.moves.join()) {
      this.play = new Play(this.play.puzzle, moves);
      this.undone = [];
    }
    this.listPuzzles();
    this.refresh();
  }

  /**
   * @param {KeyboardEvent} event
   * @returns {(() => void) | undefined}
   */
  actionFor(event) {
    const { key, ctrlKey, metaKey, shiftKey, target } = event;
    const letter = letterOf(event);
    if (ctrlKey || metaKey) {
      if (letter === "y" || (letter === "z" && shiftKey)) return () => this.redo();
      return letter === "z" ? () => this.undo() : undefined;
    }
    const direction = ["ArrowLeft", "ArrowUp", "ArrowRight", "ArrowDown"].indexOf(key);
    if (direction >= 0 && !this.play.isWon) {
      const isOnBoard = target instanceof Node && part("board").contains(target);
      return () => (isOnBoard ? this.view.step(direction) : this.view.focus(this.view.cursor));
    }
    if (letter === "h") return () => this.view.focus(this.hint() ?? this.view.cursor);
    return letter === "r" ? () => this.move(Play.restart) : undefined;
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
    this.play = new Play(this.play.puzzle, this.play.moves.slice(0, -1));
    this.moved();
  }

  redo() {
    const move = this.undone.pop();
    if (move !== undefined && this.play.make(move)) this.moved();
  }

  moved() {
    memory.write(this.play);
    this.refresh();
    if (!this.play.isWon) return;
    this.wonAt = performance.now();
    this.listPuzzles();
    this.view.outline(null);
    this.view.celebrate();
    const isTall = part("stage").offsetHeight > innerHeight;
    part("stage").scrollIntoView({ block: isTall ? "start" : "nearest" });
  }

  /** @returns {number | undefined} the cell to press */
  hint() {
    const hint = this.play.hint();
    if (!hint) return undefined;
    const { undoHint, shortestHint, otherHint } = this.pack.words;
    const ringed = hint.isShortest ? shortestHint : otherHint;
    const sentence = hint.cell === undefined ? undoHint : ringed;
    this.refresh(this.withPresses(sentence, hint.count), hint.cell);
    return hint.cell;
  }

  /**
   * @param {string} sentence
   * @param {number} count
   */
  withPresses(sentence, count) {
    const { onePress, manyPresses } = this.pack.words;
    return sentence.replace("%1", count === 1 ? onePress : manyPresses.replace("%1", `${count}`));
  }

  /** The next puzzle that is not solved, going round; -1 if there is none. */
  nextIndex() {
    const isOpen = this.pack.puzzles.map((puzzle) => !memory.read(puzzle).isSolved);
    const later = isOpen.indexOf(true, this.index + 1);
    return later >= 0 ? later : isOpen.indexOf(true);
  }

  listPuzzles() {
    const { puzzles, words } = this.pack;
    part("chooser").hidden = puzzles.length === 1;
    part("chooser").replaceChildren(
      ...puzzles.map((puzzle, index) => {
        const tick = memory.read(puzzle).isSolved ? " ✓" : "";
        const text = [`${words.puzzle} ${index + 1} / ${puzzles.length}`, puzzle.title];
        const label = `${text.filter(Boolean).join(" · \u2068")}\u2069${tick}`;
        return element("option", { text: label, selected: index === this.index });
      }),
    );
  }

  /**
   * @param {string} [remark] in place of the instruction
   * @param {number} [hinted]
   */
  refresh(remark, hinted) {
    const { play, pack } = this;
    const { answer, cells, instruction, message } = play.puzzle;
    const isWon = play.isWon;
    const isStuck = play.isOrdered && !cells.some((_, cell) => play.canPress(cell));
    part("game").classList.toggle("won", isWon);
    const task = answer.flaw || (isStuck ? pack.words.stuck : instruction);
    // A shorter line must not move the board from under a finger.
    part("status").style.minHeight = remark ? `${part("status").offsetHeight}px` : "";
    part("status").textContent = remark ?? task;
    if (isWon) this.showWin();
    part("message").textContent = isWon ? message : "";
    part("presses").textContent = `${play.score}`;
    const bound = answer.isProven ? "" : "≤";
    part("par").textContent = answer.par === null ? "–" : `${bound}${answer.par}`;
    part("restart").textContent = isWon ? pack.words.again : pack.words.restart;
    part("next").hidden = !isWon || this.nextIndex() < 0 || this.nextIndex() === this.index;
    // Not `disabled`, which would drop the keyboard's place.
    part("undo").setAttribute("aria-disabled", `${play.moves.length === 0}`);
    part("restart").setAttribute("aria-disabled", `${play.presses.length === 0}`);
    part("hint").setAttribute("aria-disabled", `${answer.par === null}`);
    this.fit();
    this.view.show(play, hinted);
  }

  showWin() {
    const { words, puzzles } = this.pack;
    const { par, isProven } = this.play.puzzle.answer;
    const score = this.play.score;
    const remarks = [
      par !== null && score > par && this.withPresses(words.overPar, par),
      isProven && score === par && words.atPar,
      puzzles.length > 1 && this.nextIndex() < 0 && words.packSolved,
    ];
    part("status").replaceChildren(
      this.withPresses(words.solved, score),
      element("small", { textContent: ` ${remarks.filter(Boolean).join(" ")}` }),
    );
  }

  /** The board leaves room for the line above it, and for the buttons or the message below. */
  fit() {
    const isBeside = part("stage").offsetWidth < part("game").offsetWidth - 100;
    const below = isBeside ? Math.min(part("message").offsetHeight + 10, innerHeight / 3) : 110;
    const height = Math.max(innerHeight - 90 - below, 180);
    part("viewport").style.maxHeight = `${height}px`;
    this.view.fit(part("stage").clientWidth, height, this.play.isWon);
  }
}

unpack(part("packed").textContent ?? "").then((pack) => {
  pack.sprites = pack.sprites.map((svg) => `data:image/svg+xml,${encodeURIComponent(svg)}`);
  pack.pictures = pack.pictures.map(urlOf);
  document.querySelectorAll("[data-word]").forEach((label) => {
    label.textContent = pack.words[label.getAttribute("data-word") ?? ""];
  });
  part("board").setAttribute("aria-label", pack.words.board);
  part("chooser").setAttribute("aria-label", pack.words.puzzle);
  part("no-script").remove();
  part("game").hidden = false;
  return new Page(pack, memory.openPuzzle(pack));
});
