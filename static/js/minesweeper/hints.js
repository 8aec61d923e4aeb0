// Minesweeper hints. The server is sent the open numbers only, never the player's flags.

import { toIndexes } from "../shell/cells.js";
import { advise } from "../shell/panels.js";
import { Line } from "../shell/server.js";
import { capital, place, plural } from "../shell/words.js";
import { FLAGGED, OPEN } from "./rules.js";

/** @import {Setup, State, Move} from "./rules.js" */

/** @typedef {{style: string, says: string}} Mark */
const CLUE = { style: "noted", says: "a clue for the hint" };
const SAFE = { style: "hinted", says: "hint: safe" };
const DANGER = { style: "danger", says: "hint: a mine" };
const GUESS = { style: "gamble", says: "hint: the safest guess" };

export class Hints {
  /** @type {Map<number, Mark>} */
  marks = new Map();
  #table;
  #line = new Line("find a hint", { persistent: true });

  /** @param {import("../shell/table.js").Table<Setup, State, Move>} table */
  constructor(table) {
    this.#table = table;
  }

  cancel() {
    this.#line.cancel();
    this.marks.clear();
  }

  /** @param {Setup} setup @param {State} state */
  ask({ rows, cols, count, layout }, state) {
    if (!layout) {
      advise({ title: "Hint", text: "Open any cell. The first one is always safe." });
      return;
    }
    const signs = Array.from(state.cells, (cell, index) =>
      cell === OPEN ? state.field[index] : ".",
    );
    const board = Array.from({ length: rows }, (_, row) =>
      signs.slice(row * cols, (row + 1) * cols).join(""),
    );
    const body = JSON.stringify({ board, mines: count });
    this.#line.ask({ path: "minesweeper/hint", body }, (reply) => this.#show(reply, cols, state));
  }

  /** @param {any} reply @param {number} cols @param {State} state */
  #show(reply, cols, state, all = false) {
    const [safe, mines] = [toIndexes(reply.safe, cols), toIndexes(reply.mines, cols)];
    const [featured] = toIndexes(reply.cell ? [reply.cell] : [], cols);
    const [guess] = toIndexes(reply.guess ? [reply.guess.cell] : [], cols);
    const shown = (/** @type {number} */ index) => all || index === featured;
    this.marks.clear();
    for (const index of toIndexes(reply.clues, cols)) this.marks.set(index, CLUE);
    for (const index of safe.filter(shown)) this.marks.set(index, SAFE);
    for (const index of mines.filter(shown)) this.marks.set(index, DANGER);
    if (guess !== undefined) this.marks.set(guess, GUESS);

    const details = safe
      .filter((index) => state.cells[index] === FLAGGED)
      .slice(0, 3)
      .map((index) => `${capital(place(index, cols))} is safe: take your flag off it.`);
    const certain = `${plural(safe.length, "safe cell")} (ringed), ${plural(mines.length, "mine")} (striped)`;
    if (all) details.push(`Certain now: ${certain}.`);
    const run = () => this.#show(reply, cols, state, true);
    const more = !all && safe.length + mines.length > 1;
    const actions = more ? [{ label: "Show all certain cells", run }] : [];
    advise({ title: "Hint", text: reply.reason, details, actions });

    const target = guess ?? featured;
    if (target !== undefined) {
      this.#table.match.help();
      this.#table.grid.reveal(target);
    }
    this.#table.repaint();
  }
}
