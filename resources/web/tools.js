/* exported Tools */
/* global element, Play */

/** The row of tools under the board, which says what a tap does: press, cross out, or tag. */
class Tools {
  /**
   * @param {HTMLElement} row
   * @param {Pack} pack
   * @param {Puzzle} puzzle
   * @param {() => void} onChoice
   */
  constructor(row, { words, sprites, marks }, { takesCrosses, takesTags }, onChoice) {
    /** @type {"press" | "cross" | number} a number is a group of tags */
    this.chosen = "press";
    /** @type {("press" | "cross" | number)[]} */
    const tools = takesTags ? ["press", "cross", 1, 2, 3] : takesCrosses ? ["press", "cross"] : [];
    const buttons = tools.map((tool) => {
      const button = element("button", { id: `tool-${tool}` });
      if (typeof tool === "number") {
        const alt = words.tag.replace("%1", `${tool}`);
        button.append(element("img", { src: sprites[marks.tags[tool + 3] ?? 0], alt }));
      } else {
        button.textContent = words[tool];
      }
      button.setAttribute("aria-pressed", `${tool === this.chosen}`);
      button.onclick = () => {
        this.chosen = tool;
        buttons.forEach((each) => each.setAttribute("aria-pressed", `${each === button}`));
        onChoice();
      };
      return button;
    });
    row.replaceChildren(...buttons);
    this.advices = { press: takesTags ? words.tagLegend : "", cross: words.crossing };
    this.tagAdvice = words.tagging;
  }

  /** What a tap does with the tool in hand. Before any is chosen, what the shapes are. */
  get advice() {
    return typeof this.chosen === "number" ? this.tagAdvice : this.advices[this.chosen];
  }

  /**
   * The move that a tap makes. With a tag's tool, taps go round the sides of the cell's own group.
   * @param {Play} play
   * @param {number} cell
   * @param {boolean} isSecondary the right button, or a long touch
   */
  moveAt(play, cell, isSecondary) {
    if (typeof this.chosen === "number") {
      const isOpposite = isSecondary || Math.abs(play.tagAt(cell)) === this.chosen;
      return Tools.toggling(play, cell, isOpposite ? -this.chosen : this.chosen);
    }
    return this.chosen === "cross" || isSecondary ? Play.crossing(cell) : cell;
  }

  /**
   * The move that gives a cell this tag, or rubs the tag out if the cell has it or is decided.
   * @param {Play} play
   * @param {number} cell
   * @param {number} tag
   */
  static toggling(play, cell, tag) {
    return Play.tagging(cell, play.tagAt(cell) === tag || !play.isOpen(cell) ? 0 : tag);
  }
}
