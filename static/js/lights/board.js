// How a Lights Out board is drawn, spoken, linked to and sent to the server.

import { toCells, toIndexes, where } from "../shell/cells.js";
import { packCells, unpackCells } from "../shell/links.js";
import { capital, place, plural } from "../shell/words.js";
import { wrongValue } from "./rules.js";

/** @import {Puzzle, Setup, State} from "./rules.js" */

/** @typedef {{cells: Set<number>, style: string, says: string}} Marks Cells to point out. */

const LOOKS = [
  { style: "", says: "off" },
  { style: "lit", says: "on" },
];

/** @param {State} state @param {Marks[]} [marks] @returns {import("../shell/grid.js").Painter} */
export function paintLights(state, marks = []) {
  if (!marks.length) return (index) => LOOKS[state[index]];
  return (index) => {
    let look = LOOKS[state[index]];
    for (const { cells, style, says } of marks) {
      if (cells.has(index))
        look = { style: `${look.style} ${style}`, says: `${look.says}, ${says}` };
    }
    return look;
  };
}

/** @param {Puzzle} puzzle @param {State} state */
export function lightsLeft(puzzle, state) {
  const wrong = wrongValue(puzzle);
  const left = where(state, (value) => value === wrong).length;
  return `${plural(left, "light")} ${wrong ? "on" : "still off"}.`;
}

/** @param {Puzzle} puzzle @param {State} state @param {number} index */
export function tellPress(puzzle, state, index) {
  const now = LOOKS[state[index]].says;
  return `${capital(place(index, puzzle.cols))} pressed, now ${now}. ${lightsLeft(puzzle, state)}`;
}

/** @param {Omit<Puzzle, "lights">} puzzle @param {State} state @returns {import("../shell/server.js").Request} */
export function solveRequest({ rows, cols, goal }, state) {
  const lights = toCells(where(state, Boolean), cols);
  return { path: "solve", body: JSON.stringify({ rows, cols, goal, lights }) };
}

/** The puzzle in a reply from /setup or /solve. @param {any} reply @returns {Puzzle} */
export function puzzleFrom({ rows, cols, lights, goal = "off" }) {
  return { rows, cols, goal, lights: toIndexes(lights, cols) };
}

/** @param {Puzzle} puzzle */
export function linkFields({ rows, cols, goal, lights }) {
  return [rows, cols, goal, packCells(lights, rows * cols)];
}

/** @param {string[]} fields @returns {Setup} */
export function setupFromLink([height, width, goal, packed]) {
  const [rows, cols] = [Number(height), Number(width)];
  const lights = unpackCells(packed, rows * cols);
  const variant = `${rows}x${cols}`;
  return { mode: "shared", variant, rows, cols, goal: /** @type {"off"} */ (goal), lights };
}
