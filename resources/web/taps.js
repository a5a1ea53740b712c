/* exported taps */

/** The second tap of a double tap comes sooner than this. */
const doubleTapMilliseconds = 600;

/** Keeps one gesture from acting twice. */
const taps = {
  quietUntil: 0,
  hasOpenedMenu: false,

  /** What lies under the finger has just changed, so the rest of a double tap must do nothing. */
  ignoreSecond() {
    this.quietUntil = performance.now() + doubleTapMilliseconds;
  },

  listen() {
    addEventListener("pointerdown", () => { this.hasOpenedMenu = false; }, true);
    addEventListener("contextmenu", () => { this.hasOpenedMenu = true; }, true);
    addEventListener("click", (event) => {
      const isByKey = event.detail === 0;
      // Safari sends a click after the context menu of a Ctrl-click, and may after a long touch.
      const isSpent = this.hasOpenedMenu || performance.now() < this.quietUntil;
      this.hasOpenedMenu = false;
      if (isSpent && (!isByKey || event.ctrlKey)) event.stopPropagation();
    }, true);
  },
};
