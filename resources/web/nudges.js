/* exported Nudger, actionRung */
/* global Play, chainNudge, withPresses */

// Nudges read out the steps that the game wrote into the page, as they apply to the board now.

/** On a larger board, a nudge passes over the tiles that one lamp says to leave alone. */
const mostStepsSpeltOut = 60;

/** @typedef {{text: string, spotlight: Spotlight}} Rung */

/**
 * @typedef {object} Nudge
 * @property {string} key the same for as long as the same thing is to be done
 * @property {Rung[]} rungs what one nudge after another says
 * @property {number[]} [moves] that the nudge after the last rung makes for the player
 * @property {boolean} [isOfChain]
 */

/**
 * @param {number} cell
 * @param {number} presses
 * @param {Spotlight} spotlight
 * @param {Record<string, string>} words
 * @returns {Rung}
 */
function actionRung(cell, presses, spotlight, words) {
  return presses > 0
    ? { text: words.pressRing, spotlight: { ...spotlight, ringed: cell } }
    : { text: words.leaveCross, spotlight: { ...spotlight, left: cell } };
}

/**
 * About a press or a cross that disagrees with the only solution, or a tile that is half pressed.
 * @param {Play} play
 * @param {Pack} pack
 * @returns {Nudge | undefined}
 */
function correctionNudge(play, pack) {
  const { steps, states } = play.puzzle;
  const { words } = pack;
  const step = steps.find(({ cell, presses }) =>
    !play.isOpen(cell) && play.standing[cell] !== presses);
  if (!step) return undefined;
  const { cell } = step;
  const more = (step.presses - play.standing[cell] + states) % states;
  const ringed = { text: withPresses(pack, "pressRingMore", more), spotlight: { ringed: cell } };
  if (play.standing[cell] > 0 && play.standing[cell] < step.presses) {
    return { key: `more ${cell}`, rungs: [ringed] };
  }
  if (play.isCrossed(cell)) ringed.text = words.pressCrossed;
  else if (states === 2) ringed.text = words.takeBack;
  const where = { text: words.mistakeHere, spotlight: { outlined: [cell] } };
  return { key: `stray ${cell}`, rungs: [{ text: words.mistake, spotlight: {} }, where, ringed] };
}

/**
 * About a group whose tags disagree with the solution. Tags say only how tiles relate, so no single
 * tile is to blame. The mend turns over the smaller camp, unless that has a decided tile.
 * @param {Play} play
 * @param {Record<string, string>} words
 * @returns {Nudge | undefined}
 */
function strayTagNudge(play, words) {
  const isFilledIfPressed = (/** @type {number} */ cell) =>
    (play.tagAt(cell) > 0) === (play.puzzle.answer.solutions[0][cell] !== "0");
  const weight = (/** @type {number[]} */ camp) =>
    camp.reduce((sum, cell) => sum + (play.isOpen(cell) ? 1 : Infinity), 0);
  for (const group of [1, 2, 3]) {
    const outlined = play.groupOf(group).filter((cell) => play.tagAt(cell) !== 0);
    const [one, other] = [true, false].map((side) =>
      outlined.filter((cell) => isFilledIfPressed(cell) === side));
    if (one.length === 0 || other.length === 0) continue;
    const moves = (weight(one) < weight(other) ? one : other).map((cell) =>
      Play.tagging(cell, play.isOpen(cell) ? -play.tagAt(cell) : 0));
    const where = { text: `${words.strayGroup} ${words.nudgeMends}`, spotlight: { outlined } };
    return { key: `tags ${group}`, rungs: [{ text: words.strayTag, spotlight: {} }, where], moves };
  }
  return undefined;
}

/**
 * @param {Play} play
 * @param {Record<string, string>} words
 * @returns {Nudge | undefined}
 */
function settlingNudge(play, words) {
  const outlined = play.groupToSettle;
  const rung = { text: `${words.settling} ${words.nudgeSettles}`, spotlight: { outlined } };
  return outlined && { key: `settle ${outlined}`, rungs: [rung], moves: [Play.settling] };
}

/**
 * @param {Play} play
 * @param {Pack} pack
 * @returns {Nudge | undefined}
 */
function stepNudge(play, pack) {
  const { steps, targets } = play.puzzle;
  const { words } = pack;
  const undone = steps.filter(({ cell }) => play.isOpen(cell));
  const step = undone.find(({ presses, lamps }) =>
    presses > 0 || lamps.length > 1 || steps.length <= mostStepsSpeltOut);
  if (!step) return undefined;
  const ruledOut = undone.slice(0, undone.indexOf(step)).map(({ cell }) => cell);
  const link = step.isWalked ? chainNudge(play, step, ruledOut, words) : undefined;
  if (link) return link;

  const { cell, lamps, presses } = step;
  const premise = ruledOut.length > 0 ? `${words.ruledOut} ` : "";
  const reaches = step.reaches.filter(([other]) => play.isOpen(other) && !ruledOut.includes(other));
  const wrong = lamps.filter(([lamp]) => play.values[lamp] !== Number(targets[0][lamp])).length;
  const action = actionRung(cell, presses, { lamps, ruledOut, reaches }, words);
  if (presses > 1) action.text = withPresses(pack, "pressRingOften", presses);
  const where = { text: premise + step.where, spotlight: { lamps, ruledOut } };
  const why = { text: step.why[wrong], spotlight: { lamps, ruledOut, reaches } };
  return { key: `step ${cell}`, rungs: [where, why, action] };
}

/** How far the player has asked for nudges. What it says is always worked out afresh. */
class Nudger {
  /** @param {Pack} pack */
  constructor(pack) {
    this.pack = pack;
    /** @type {Nudge | undefined} */
    this.nudge = undefined;
    this.told = 0;
  }

  /** @returns {Rung | undefined} */
  get rung() {
    return this.nudge?.rungs[Math.min(this.told, this.nudge.rungs.length - 1)];
  }

  /** @param {Play} play */
  nudgeFor(play) {
    if (play.isWon || play.puzzle.steps.length === 0) return undefined;
    const { words } = this.pack;
    return correctionNudge(play, this.pack) ?? strayTagNudge(play, words) ??
      settlingNudge(play, words) ?? stepNudge(play, this.pack);
  }

  /**
   * Goes up a rung.
   * @param {Play} play
   * @returns {number[]} the moves to make for the player, if it has come to that
   */
  ask(play) {
    const before = this.nudge;
    this.nudge = this.nudgeFor(play);
    this.told = this.nudge?.key === before?.key ? this.told + 1 : 0;
    return this.nudge && this.told >= this.nudge.rungs.length ? this.nudge.moves ?? [] : [];
  }

  /**
   * Keeps up with a move. A nudge stays while it holds. It gives way to the next without being
   * asked along a chain, and on a tile that needs another press.
   * @param {Play} play
   * @param {boolean} goesOn whatever comes next
   */
  follow(play, goesOn = false) {
    const before = this.nudge;
    const now = before && this.nudgeFor(play);
    const isSame = now?.key === before?.key;
    const [kind] = now?.key.split(" ") ?? [];
    const isInChain = before?.isOfChain && (now?.isOfChain || kind === "settle");
    // Half of a link may look like a wrong tag, until a second tap turns that tag over.
    const isHalfTagged = before?.isOfChain && kind === "tags" && !goesOn;
    if (isHalfTagged) return;
    this.nudge = isSame || goesOn || isInChain || kind === "more" ? now : undefined;
    if (!isSame) this.told = 0;
  }

  putAway() {
    this.nudge = undefined;
  }
}
