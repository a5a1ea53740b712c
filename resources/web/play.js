/* exported Play */

/**
 * @typedef {object} Hint
 * @property {number} [cell] to press; without one, presses must be undone
 * @property {number} count the presses that are left, or to be undone
 * @property {boolean} isShortest
 */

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
    const states = this.puzzle.states;
    for (const { adds, to } of this.puzzle.cells[move]?.effects ?? []) {
      for (const offset of to) {
        this.values[move + offset] = (this.values[move + offset] + adds) % states;
      }
    }
    this.presses.push(move);
    this.standing[move] = this.isOrdered ? 0 : (this.standing[move] + 1) % states;
    return true;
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
   * The next of the sequence, from the latest position that lies on its way.
   * @returns {Hint}
   */
  hintInOrder() {
    const { sequence, isProven } = this.puzzle.answer;
    const way = this.positionsAlong(sequence);
    const steps = this.positionsAlong(this.presses).map((position) => way.lastIndexOf(position));
    const back = steps.reverse().findIndex((step) => step >= 0);
    return back > 0
      ? { count: back, isShortest: false }
      : { cell: sequence[steps[0]], count: sequence.length - steps[0], isShortest: isProven };
  }

  /**
   * The start, and the position after each press.
   * @param {number[]} presses
   */
  positionsAlong(presses) {
    const play = new Play(this.puzzle);
    const turns = this.puzzle.turns;
    const position = () => `${play.values} ${turns[play.presses.length % turns.length]}`;
    return [position(), ...presses.map((cell) => (play.make(cell) ? position() : ""))];
  }
}
