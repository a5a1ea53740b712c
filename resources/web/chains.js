/* exported chainNudge */
/* global Play, openCellsAt, actionRung */

// Walks a chain a link at a time. The game wrote its lamps into the page, in the order in which
// each is left with two tiles, and the last with one.

/**
 * One cell of each group that an odd number of these cells are in. The others cancel in pairs.
 * @param {Play} play
 * @param {number[]} cells
 */
function withoutPairs(play, cells) {
  /** @type {Map<number, number>} */
  const left = new Map();
  for (const cell of cells) {
    const group = play.tagAt(cell) === 0 ? cell : -Math.abs(play.tagAt(cell));
    if (!left.delete(group)) left.set(group, cell);
  }
  return [...left.values()];
}

/**
 * The moves that put two cells in one group. If that takes a tag and none is free, the group that
 * has least to do with the chain is rubbed out.
 * @param {Play} play
 * @param {number[]} pair
 * @param {boolean} areSame
 * @param {number[]} inChain the cells that reach any lamp of the chain
 */
function linkingMoves(play, pair, areSame, inChain) {
  const [first, second] = play.tagAt(pair[0]) === 0 ? [...pair].reverse() : pair;
  const follow = (/** @type {number} */ tag) => Play.tagging(second, areSame ? tag : -tag);
  if (play.tagAt(first) !== 0) return [follow(play.tagAt(first))];
  const members = (/** @type {number} */ group) =>
    play.groupOf(group).filter((cell) => play.tagAt(cell) !== 0);
  const loss = (/** @type {number} */ group) =>
    members(group).reduce((sum, cell) => sum + (inChain.includes(cell) ? 100 : 1), 0);
  const [group] = [1, 2, 3].sort((one, other) => loss(one) - loss(other));
  const rubbing = members(group).map((cell) => Play.tagging(cell, 0));
  return [...rubbing, Play.tagging(first, group), follow(group)];
}

/**
 * The first link that the player's tags lack, or the end of the chain.
 * @param {Play} play
 * @param {Step} step
 * @param {number[]} ruledOut open cells that earlier steps leave alone
 * @param {Record<string, string>} words
 * @returns {Nudge | undefined}
 */
function chainNudge(play, step, ruledOut, words) {
  const { answer, targets, aimsAtDark } = play.puzzle;
  const presses = (/** @type {number} */ cell) => Number(answer.solutions[0][cell]);
  const links = step.lamps.map(([lamp, letter]) => {
    const open = openCellsAt(play, lamp).filter((cell) => !ruledOut.includes(cell));
    return { lamp, letter, open, left: withoutPairs(play, open) };
  });
  const link = links.find(({ left }) => left.length === 1) ??
    links.find(({ left }) => left.length === 2);
  if (!link) return undefined;

  const { lamp, letter, open, left } = link;
  const paired = open.filter((cell) => !left.includes(cell));
  const pairsFlip = paired.filter((cell) => play.tagAt(cell) < 0).length % 2 === 1;
  const isWrong = play.values[lamp] !== Number(targets[0][lamp]);
  const states = aimsAtDark
    ? [words.lampIsOff, words.lampIsLit]
    : [words.lampIsRight, words.lampIsWrong];
  const say = (/** @type {(string | false)[]} */ ...sentences) =>
    sentences.filter(Boolean).join(" ").replace("%1", letter);
  const opening = link === links[0] &&
    words.chain.replace("%1", letter).replace("%2", links[links.length - 1].letter);
  const question = say(
    opening,
    paired.length > 0 && words.pairsDropOut,
    left.length > 1 ? words.linkAsk : words.endAsk,
  );
  const premise = say(
    states[+isWrong], paired.length > 0 && (pairsFlip ? words.pairsFlip : words.pairsKeep),
  );
  const spotlight = { lamps: step.lamps, ruledOut, outlined: left };
  const key = `link ${lamp} ${left}`;
  if (left.length === 1) {
    const reason = say(premise, presses(left[0]) > 0 ? words.mustPress : words.mustLeave);
    const action = actionRung(left[0], presses(left[0]), { ...spotlight, outlined: [] }, words);
    const rungs = [{ text: question, spotlight }, { text: reason, spotlight }, action];
    return { key, rungs, isOfChain: true };
  }
  const areSame = presses(left[0]) === presses(left[1]);
  const reason = say(premise, areSame ? words.areSame : words.areOpposite, words.nudgeTags);
  const moves = linkingMoves(play, left, areSame, links.flatMap((each) => each.open));
  const rungs = [{ text: question, spotlight }, { text: reason, spotlight }];
  return { key, rungs, moves, isOfChain: true };
}
