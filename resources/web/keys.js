/* exported actionForKey, keysText */
/* global Play, Tools, part */

/**
 * The Latin letter of a key. On a keyboard for another script, that is the one in the same place.
 * @param {KeyboardEvent} event
 */
function letterOf({ key, code }) {
  return (/^[^ -~]$/.test(key) ? code.replace(/^Key/, "") : key).toLowerCase();
}

/**
 * @param {Page} page
 * @param {KeyboardEvent} event
 * @returns {(() => void) | undefined}
 */
function actionForKey(page, event) {
  const { key, altKey, ctrlKey, metaKey, shiftKey, target } = event;
  const { play, view } = page;
  const letter = letterOf(event);
  if (altKey || part("game").hidden) return undefined;
  if (ctrlKey || metaKey) {
    if (letter === "y" || (letter === "z" && shiftKey)) return () => page.redo();
    return letter === "z" ? () => page.undo() : undefined;
  }
  const direction = ["ArrowLeft", "ArrowUp", "ArrowRight", "ArrowDown"].indexOf(key);
  if (direction >= 0 && !play.isWon) {
    const isOnBoard = target instanceof Node && part("board").contains(target);
    return () => (isOnBoard ? view.step(direction) : view.focus(view.cursor));
  }
  if (/^(Digit|Numpad)[123]$/.test(event.code)) {
    const tag = Number(event.code.slice(-1)) * (shiftKey ? -1 : 1);
    return () => page.move(Tools.toggling(play, view.cursor, tag));
  }
  /** @type {Record<string, () => void>} */
  const actions = {
    g: () => page.move(Play.settling),
    h: () => view.focus(page.hint() ?? view.cursor),
    n: () => view.focus(page.nudge() ?? view.cursor),
    r: () => page.move(Play.restart),
    x: () => page.move(Play.crossing(view.cursor)),
    z: () => page.viewport.toggle(),
  };
  return actions[letter];
}

/**
 * @param {Record<string, string>} words
 * @param {Puzzle} puzzle
 * @param {boolean} canZoom
 */
function keysText(words, { steps, takesCrosses, takesTags }, canZoom) {
  return [
    words.commonKeys,
    takesCrosses && words.crossKeys,
    takesTags && words.tagKeys,
    steps.length > 0 && words.nudgeKeys,
    canZoom && words.zoomKeys,
  ].filter(Boolean).join(" ");
}
