/* exported Play */

/**
 * @typedef {object} Hint
 * @property {number} [cell] to press; without one, presses must be undone
 * @property {number} count the presses that are left, or to be undone
 * @property {boolean} isShortest
 */

const mostLinesToTry = 1e6;

/** A puzzle being played. The position is always the start with the moves replayed. */
class Play {
  /** The move that goes back to the start. Any other is the index of a cell. */
  static get restart() {
    return -1;
  }

  /**
   * @param {Puzzle} puzzle
   * @param {number[]} moves
   */
  constructor(puzzle, moves = []) {
    this.puzzle = puzzle;
    /** @type {number[]} */
    this.moves = [];
    /** @type {number[]} since the last restart */
    this.presses = [];
    this.values = Array.from(puzzle.start, Number);
    this.standing = this.values.map(() => 0);
    moves.every((move) => this.make(move));
  }

  get isWon() {
    return this.puzzle.targets.includes(this.values.join(""));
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

  /**
   * @param {number} move
   * @returns {boolean} false if it cannot be made
   */
  make(move) {
    if (move === Play.restart ? this.presses.length === 0 : this.isWon || !this.canPress(move)) {
      return false;
    }
    this.moves.push(move);
    if (move === Play.restart) {
      this.presses = [];
      this.values = Array.from(this.puzzle.start, Number);
      this.standing.fill(0);
      return true;
    }
    this.press(move);
    this.standing[move] = this.isOrdered ? 0 : (this.standing[move] + 1) % this.puzzle.states;
    return true;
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
    const { states, answer } = this.puzzle;
    const ways = answer.solutions.map((solution) => {
      const left = this.standing.map((n, cell) => (Number(solution[cell]) - n + states) % states);
      return { cell: left.findIndex((n) => n > 0), count: left.reduce((sum, n) => sum + n, 0) };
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
