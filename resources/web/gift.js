/* exported showDedication, showFinale */
/* global element, memory, part, write */

/**
 * Opens a gift on its dedication, unless something in it has been played.
 * @param {Pack} pack
 * @param {(isByTap: boolean) => void} onBegin
 */
function showDedication({ dedication, puzzles, title }, onBegin) {
  const isBegun = puzzles.some((puzzle) => memory.read(puzzle).moves.length > 0);
  const begin = (/** @type {boolean} */ isByTap) => {
    part("cover").remove();
    part("game").hidden = false;
    onBegin(isByTap);
  };
  if (!dedication || isBegun) return begin(false);
  write("cover-title", title);
  write("dedication", dedication);
  part("cover").hidden = false;
  part("begin").onclick = () => begin(true);
}

/**
 * @param {Pack} pack
 * @param {boolean} areAllWon
 */
function showFinale({ closing, pictures, puzzles }, areAllWon) {
  const images = puzzles.flatMap(({ picture, wonTitle }) =>
    areAllWon && picture !== undefined ? [{ src: pictures[picture], alt: wonTitle }] : [],
  );
  const shown = images.length > 1 ? images : [];
  part("gallery").replaceChildren(...shown.map((image) => element("img", image)));
  write("closing", areAllWon ? closing : "");
}
