/* exported unpack, urlOf */

// What the game writes into the page. A board is a string with a digit for each cell.

/** @typedef {[left: number, top: number, width: number, height: number]} Box in cell widths */
/** @typedef {number | null | undefined} Sprite an index, where anything is drawn */

/**
 * @typedef {object} Face
 * @property {Sprite} glow
 * @property {Sprite} body
 * @property {string} [window] in place of a body: the shape in which the picture shows
 * @property {Sprite[]} marks by the presses that stand on the cell
 * @property {Sprite} cross in place of the marks, where the cell is crossed out
 * @property {Sprite} settled over the marks, where no open tile reaches the lamp and it is right
 * @property {Sprite} stuck the same, where it is wrong
 * @property {Sprite} hint
 * @property {Sprite} outline
 */

/** @typedef {{ready: Face[], waiting: Face[], isRound: boolean}} Look its faces, by value */

/**
 * Other cells are given as offsets from this one's index.
 * @typedef {object} Cell
 * @property {string} name
 * @property {string} label
 * @property {number} [number]
 * @property {Box} box
 * @property {number} look
 * @property {number[]} arrows where left, up, right and down lead
 * @property {{adds: number, to: number[]}[]} [effects] if it can ever be pressed
 * @property {boolean} [isLever]
 * @property {boolean} [isLocked]
 * @property {Sprite} wires drawn over the plate once the press is made, if they are secret
 */

/**
 * A step of the reasoning. It holds once all the steps before it are made.
 * @typedef {object} Step
 * @property {number} cell
 * @property {number} presses 0 if the cell is left alone
 * @property {[cell: number, letter: string][]} lamps those that force it
 * @property {[cell: number, label: string][]} reaches the presses that change those lamps
 * @property {boolean} isWalked it is a chain that can be tagged a lamp at a time, in that order
 * @property {string} where a question that points at the lamps
 * @property {string[]} why the reason, by the number of the lamps that are wrong
 */

/**
 * @typedef {object} Answer
 * @property {string[]} solutions how often to press each cell, where order does not matter
 * @property {number[]} sequence where it does
 * @property {number | null} par the length of the best of these
 * @property {boolean} isProven that none is shorter
 * @property {boolean} isComplete there is no solution that is not listed
 * @property {string} flaw what to say if there is none
 */

/**
 * @typedef {object} Puzzle
 * @property {string} id differs for each gift: a digest of the puzzle with all its words
 * @property {string} boardId a digest of the rules, boards and picture alone
 * @property {string} title empty if it would give the picture away
 * @property {string} wonTitle
 * @property {string} byline
 * @property {string} story
 * @property {string} tip
 * @property {boolean} tipNeedsMouse
 * @property {string} message
 * @property {string} instruction
 * @property {{cell: number, text: string, unseen: string}[]} table
 * @property {boolean} hidesWires
 * @property {boolean} needsMaps it has levers whose wires are too many to draw
 * @property {string | null} surprise the board to show at the win, if that is not the target
 * @property {boolean} takesCrosses
 * @property {boolean} takesTags
 * @property {boolean} showsLampStates
 * @property {boolean} aimsAtDark a lamp that is not at its goal is called lit, and not wrong
 * @property {Step[]} steps empty unless reasoning alone wins
 * @property {{caption: string, png: string}[]} figures
 * @property {number} [picture]
 * @property {Box} plate
 * @property {Box} tiles
 * @property {number} ground
 * @property {(Cell | null)[]} cells
 * @property {number} states values go round at this number
 * @property {string[]} colors by value, for thumbnails
 * @property {number[]} turns what a cell must hold to be pressed, at each turn; empty if anything
 * @property {string} start
 * @property {string[]} targets
 * @property {Answer} answer
 */

/**
 * @typedef {object} Pack
 * @property {string} title
 * @property {string} dedication
 * @property {string} closing
 * @property {{tags: Sprite[], leave: Sprite}} marks the tags go from -3 to 3
 * @property {Record<string, string>} words
 * @property {Record<string, Record<string, string>>} byCount sentences by name, for a few numbers
 * @property {string[]} sprites SVG
 * @property {string[]} pictures JPEG or PNG in base 64
 * @property {Look[]} looks
 * @property {Puzzle[]} puzzles
 */

/** @param {string} base64 */
function bytesOf(base64) {
  return Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
}

/**
 * @param {string} base64
 * @returns {Promise<Pack>}
 */
function unpack(base64) {
  const packed = new Response(bytesOf(base64)).body;
  return new Response(packed?.pipeThrough(new window.DecompressionStream("deflate"))).json();
}

/** @param {string} picture in base 64 */
function urlOf(picture) {
  const type = picture.startsWith("/9j/") ? "image/jpeg" : "image/png";
  return URL.createObjectURL(new Blob([bytesOf(picture)], { type }));
}
