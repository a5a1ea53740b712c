/* exported Play */

/**
 * @typedef {object} Hint
 * @property {number} [cell] to press; without one, presses must be undone
 * @property {number} count the presses that are left, or to be undone
 * @property {boolean} isShortest
 */

const mostLinesToTry = 1e6;
/** A move that takes a note is its cell plus a multiple of this: 1 for a cross, or 5 plus a tag. */
const noteBase = 100000;

/** A puzzle being played. The position is always the start with the moves replayed. */
class Play {
  /** The move that goes back to the start. A press is the index of its cell. */
  static get restart() {
    return -1;
  }

  /** The move that settles a group of tags. Like a note, it has a multiple of its own. */
  static get settling() {
    return 9 * noteBase;
  }

  /** @param {number} cell to cross out, or whose cross to rub out */
  static crossing(cell) {
    return noteBase + cell;
  }

  /**
   * @param {number} cell
   * @param {number} tag a group from 1 to 3, negative for its opposite side, or 0 for none
   */
  static tagging(cell, tag) {
    return (5 + tag) * noteBase + cell;
  }

  /**
   * @param {Puzzle} puzzle
   * @param {number[]} moves
   * @param {Iterable<number>} seen the presses whose secret wires are known already
   */
  constructor(puzzle, moves = [], seen = []) {
    this.puzzle = puzzle;
    this.seen = new Set(seen);
    /** @type {Set<number>} */
    this.crosses = new Set();
    /** @type {Map<number, number>} */
    this.tags = new Map();
    /** @type {number[]} */
    this.moves = [];
    /** @type {number[]} since the last restart */
    this.presses = [];
    this.values = Array.from(puzzle.start, Number);
    this.standing = this.values.map(() => 0);
    moves.every((move) => this.make(move));
  }

  get isWon() {
    const isAt = (/** @type {string} */ target) =>
      this.values.every((value, cell) => value === target.charCodeAt(cell) - 48);
    return this.puzzle.targets.some(isAt);
  }

  get isOrdered() {
    return this.puzzle.turns.length > 0;
  }

  /** In ordered play, all that decides what can follow: the values, and whose turn it is. */
  get position() {
    const turns = this.puzzle.turns;
    return `${this.values.join("")} ${turns[this.presses.length % turns.length]}`;
  }

  /** Where order does not matter, presses that cancel are not counted. */
  get score() {
    return this.isOrdered ? this.presses.length : this.standing.reduce((sum, n) => sum + n, 0);
  }

  /** @param {number} cell */
  isDue(cell) {
    const turns = this.puzzle.turns;
    return !this.isOrdered || this.values[cell] === turns[this.presses.length % turns.length];
  }

  /** @param {number} cell */
  canPress(cell) {
    return this.puzzle.cells[cell]?.effects !== undefined && this.isDue(cell);
  }

  /** @param {number} cell */
  isCrossed(cell) {
    return this.crosses.has(cell) && this.standing[cell] === 0;
  }

  /** @param {number} cell */
  isOpen(cell) {
    return this.canPress(cell) && this.standing[cell] === 0 && !this.crosses.has(cell);
  }

  /** @param {number} cell */
  isUnseen(cell) {
    const isPress = this.puzzle.cells[cell]?.effects !== undefined;
    return this.puzzle.hidesWires && isPress && !this.seen.has(cell) && !this.isWon;
  }

  /** @param {number} cell @returns {number[]} the cells that its press is known to change */
  reachOf(cell) {
    const effects = this.isUnseen(cell) ? [] : this.puzzle.cells[cell]?.effects ?? [];
    return effects.flatMap(({ to }) => to.map((offset) => cell + offset));
  }

  /** @param {number} cell @returns {number} its tag, until its whole group is decided */
  tagAt(cell) {
    const tag = this.tags.get(cell) ?? 0;
    const isLive = tag !== 0 && this.groupOf(tag).some((member) => this.isOpen(member));
    return isLive ? tag : 0;
  }

  /** @param {number} tag */
  groupOf(tag) {
    return [...this.tags].filter(([, own]) => Math.abs(own) === Math.abs(tag)).map(([at]) => at);
  }

  /**
   * A cell that is in another group already brings that group along, each member on its side.
   * @param {number} cell
   * @param {number} tag
   */
  putTag(cell, tag) {
    for (const settled of [...this.tags.keys()].filter((each) => this.tagAt(each) === 0)) {
      this.tags.delete(settled);
    }
    const before = this.tags.get(cell) ?? 0;
    if (tag !== 0 && Math.abs(tag) !== Math.abs(before)) {
      for (const member of this.groupOf(before)) {
        this.tags.set(member, this.tags.get(member) === before ? tag : -tag);
      }
    }
    tag === 0 ? this.tags.delete(cell) : this.tags.set(cell, tag);
  }

  /** @returns {number[] | undefined} a group with open cells, whose decided cells agree */
  get groupToSettle() {
    return [1, 2, 3].map((group) => this.groupOf(group)).find((members) => {
      const decided = members.filter((cell) => !this.isOpen(cell));
      const sides = new Set(decided.map((cell) => this.pressedTagBy(cell)));
      return !this.isWon && sides.size === 1 && decided.length < members.length;
    });
  }

  /** @param {number} cell that is decided @returns {number} its group's side that is pressed */
  pressedTagBy(cell) {
    return (this.tags.get(cell) ?? 0) * (this.standing[cell] > 0 ? 1 : -1);
  }

  /** @returns {boolean} false if no group is half decided */
  settle() {
    const members = this.groupToSettle;
    if (!members) return false;
    const pressedTag = this.pressedTagBy(members.filter((cell) => !this.isOpen(cell))[0]);
    for (const cell of members.filter((each) => this.isOpen(each))) {
      if (this.tags.get(cell) === pressedTag) this.pressAndNote(cell);
      else this.crosses.add(cell);
    }
    this.moves.push(Play.settling);
    return true;
  }

  /** @param {number} move @returns {boolean} false if the note cannot be taken */
  takeNote(move) {
    const [cell, kind] = [move % noteBase, Math.floor(move / noteBase)];
    const tag = kind - 5;
    const canCross = this.puzzle.takesCrosses && this.canPress(cell) && this.standing[cell] === 0;
    const canTag = this.puzzle.takesTags && Math.abs(tag) <= 3 &&
      (tag === 0 ? this.tagAt(cell) !== 0 : this.isOpen(cell));
    if (this.isWon || !(kind === 1 ? canCross : canTag)) return false;
    if (kind !== 1) this.putTag(cell, tag);
    else if (!this.crosses.delete(cell)) this.crosses.add(cell);
    this.moves.push(move);
    return true;
  }

  get isBegun() {
    return this.presses.length + this.crosses.size + this.tags.size > 0;
  }

  /**
   * @param {number} move
   * @returns {boolean} false if it cannot be made
   */
  make(move) {
    if (move === Play.settling) return this.settle();
    if (move >= noteBase) return this.takeNote(move);
    if (move === Play.restart ? !this.isBegun : this.isWon || !this.canPress(move)) {
      return false;
    }
    this.moves.push(move);
    if (move === Play.restart) {
      this.presses = [];
      this.values = Array.from(this.puzzle.start, Number);
      this.standing.fill(0);
      this.crosses.clear();
      this.tags.clear();
      return true;
    }
    this.pressAndNote(move);
    return true;
  }

  /** @param {number} cell */
  pressAndNote(cell) {
    this.press(cell);
    if (this.puzzle.hidesWires) this.seen.add(cell);
    this.standing[cell] = this.isOrdered ? 0 : (this.standing[cell] + 1) % this.puzzle.states;
  }

  /** @param {number} cell */
  press(cell) {
    for (const { adds, to } of this.puzzle.cells[cell]?.effects ?? []) {
      for (const offset of to) {
        this.values[cell + offset] = (this.values[cell + offset] + adds) % this.puzzle.states;
      }
    }
    this.presses.push(cell);
  }

  /** @returns {Hint | null} */
  hint() {
    if (this.isWon || this.puzzle.answer.par === null) return null;
    return this.isOrdered ? this.hintInOrder() : this.hintInAnyOrder();
  }

  /**
   * What is left of the nearest listed solution. That is shortest if all are listed, or if the
   * presses so far are part of a solution that is proven shortest.
   * @returns {Hint}
   */
  hintInAnyOrder() {
    const { states, answer, steps } = this.puzzle;
    const ways = answer.solutions.map((solution) => {
      const left = this.standing.map((n, cell) => (Number(solution[cell]) - n + states) % states);
      const cell = steps.find((step) => left[step.cell] > 0)?.cell ?? left.findIndex((n) => n > 0);
      return { cell, count: left.reduce((sum, n) => sum + n, 0) };
    });
    const best = ways.reduce((first, other) => (other.count < first.count ? other : first));
    const isOnCourse = answer.isProven && this.score + best.count === answer.par;
    return { ...best, isShortest: answer.isComplete || isOnCourse };
  }

  /**
   * The next press of the known sequence, or of a few presses that win or lead back to it. Failing
   * those, how far back the latest position lies that is on its way.
   * @returns {Hint}
   */
  hintInOrder() {
    const { sequence, isProven } = this.puzzle.answer;
    const way = new Map(this.positionsAlong(sequence).map((position, step) => [position, step]));
    const step = way.get(this.position);
    if (step !== undefined) {
      return { cell: sequence[step], count: sequence.length - step, isShortest: isProven };
    }
    const back = this.positionsAlong(this.presses).reverse().findIndex((each) => way.has(each));
    return this.lookAhead(way) ?? { count: back, isShortest: false };
  }

  /**
   * Tries every few presses, as many as a phone can in a moment. The depth is the same after each
   * press, so the way that one hint found is still in sight of the next.
   * @param {Map<string, number>} way the positions along the known sequence, with their steps
   * @returns {Hint | undefined}
   */
  lookAhead(way) {
    const { cells, answer } = this.puzzle;
    const deepest = Math.log(mostLinesToTry) / Math.log(Math.max(cells.length / 2, 4));
    const seen = new Set([this.position]);
    /** @type {Play[]} */
    let level = [this];
    /** @type {Hint | undefined} */
    let best;
    for (let depth = 1; depth <= deepest; ++depth) {
      level = level.flatMap((play) => play.successors(seen));
      for (const play of level) {
        const cell = play.presses[this.presses.length];
        if (play.isWon) return { cell, count: depth, isShortest: true };
        const count = depth + answer.sequence.length - (way.get(play.position) ?? -Infinity);
        if (count < (best?.count ?? Infinity)) best = { cell, count, isShortest: false };
      }
    }
    return best;
  }

  /**
   * The games one press further on, in positions that are new. Those are added to `seen`.
   * @param {Set<string>} seen
   * @returns {Play[]}
   */
  successors(seen) {
    return this.values.flatMap((_, cell) => {
      if (!this.canPress(cell)) return [];
      /** @type {Play} */
      const next = Object.assign(Object.create(Play.prototype), this, {
        values: [...this.values],
        presses: [...this.presses],
      });
      next.press(cell);
      const known = seen.size;
      return seen.add(next.position).size > known ? [next] : [];
    });
  }

  /**
   * The start, and the position after each press.
   * @param {number[]} presses
   */
  positionsAlong(presses) {
    const play = new Play(this.puzzle);
    return [play.position, ...presses.map((cell) => (play.make(cell) ? play.position : ""))];
  }
}
