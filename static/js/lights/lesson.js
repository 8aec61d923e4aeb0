// "Teach me": chasing the lights, on the board in play.

import { toIndexes, where } from "../shell/cells.js";
import { advise } from "../shell/panels.js";
import { Line } from "../shell/server.js";
import { listed, plural } from "../shell/words.js";
import { solveRequest } from "./board.js";
import { reach, wrongValue } from "./rules.js";

/** @import {Puzzle} from "./rules.js" */

/** Beyond this many, columns are counted rather than named. */
const NAMED = 12;

/** The bottom-row cells that change when one top-row press is chased down. @param {Puzzle} puzzle @param {number} col */
function effectOf(puzzle, col) {
  const { rows, cols } = puzzle;
  const changed = new Uint8Array(rows * cols);
  for (let index = 0; index < changed.length; index++) {
    if (index === col || changed[index - cols])
      for (const cell of reach(puzzle, index)) changed[cell] ^= 1;
  }
  return where(changed.subarray(-cols), Boolean);
}

/** @param {number[]} cells @param {number} cols */
function columns(cells, cols) {
  if (cells.length > NAMED) return plural(cells.length, "column");
  return `column${cells.length === 1 ? "" : "s"} ${listed(cells.map((cell) => (cell % cols) + 1))}`;
}

export class Lesson {
  #table;
  #line = new Line("read the bottom row", { persistent: true });
  active = false;
  /** @type {Set<number>} The cells to press now. */
  #targets = new Set();
  /** @type {Set<number>} The cells that the step is about. */
  #subject = new Set();
  /** @type {{bottom: number[], top: number[]} | null} The bottom row read, and what it calls for. */
  #reading = null;
  #stage = /** @type {"chase" | "read" | "top" | "again"} */ ("chase");

  /** @param {import("./game.js").LightsTable} table */
  constructor(table) {
    this.#table = table;
  }

  open() {
    this.active = true;
    this.#stage = "chase";
    this.#table.match.help();
    this.#chase();
  }

  cancel() {
    if (this.active) advise(null);
    this.active = false;
    this.#line.cancel();
  }

  /** Follow a press, made or undone, whether or not it was the one asked for. @param {number} index */
  pressed(index) {
    const { history } = this.#table.match;
    if (!this.active || !history) return;
    this.#line.cancel();
    const afterReading = this.#stage === "top" || (this.#stage === "read" && this.#reading);
    if (afterReading && index < history.setup.cols) {
      if (this.#stage === "read") this.#targets = new Set(this.#reading?.top);
      if (!this.#targets.delete(index)) this.#targets.add(index);
      this.#stage = this.#targets.size ? "top" : "again";
    } else if (this.#stage !== "again") this.#stage = "chase";
    if (this.#stage === "top") this.#showTop(history.setup);
    else this.#chase();
  }

  /** @returns {import("./board.js").Marks[]} */
  marks() {
    if (!this.active) return [];
    return [
      { cells: this.#targets, style: "hinted", says: "press here" },
      { cells: this.#subject, style: "noted", says: "look here" },
    ];
  }

  #chase() {
    const { history } = this.#table.match;
    if (!history) return;
    const { setup, state } = history;
    const [cols, value] = [setup.cols, wrongValue(setup)];
    const row = Math.floor(state.indexOf(value) / cols);
    const wrong = where(state, (cell, index) => cell === value && Math.floor(index / cols) === row);
    this.#subject = new Set(wrong);
    this.#targets = new Set();
    if (row === setup.rows - 1) {
      this.#read(setup, wrong, solveRequest(setup, state));
      return;
    }
    this.#targets = new Set(wrong.map((index) => index + cols));
    const rule =
      `Row ${row + 1} is ${value ? "lit" : "dark"} in ${columns(wrong, cols)}. Press the cell ` +
      `just below${wrong.length > 1 ? " each" : ""}: that fixes the row and touches none above it.`;
    if (this.#stage === "again") {
      this.#show("4 of 4: chase again", `${rule} This time the bottom row will come right too.`);
    } else this.#show("1 of 4: chase down", rule);
  }

  /** @param {Puzzle} setup @param {number[]} bottom @param {import("../shell/server.js").Request} request */
  #read(setup, bottom, request) {
    const title = "2 of 4: read the bottom row";
    const text =
      `Only the bottom row is left, ${wrongValue(setup) ? "lit" : "dark"} in ` +
      `${columns(bottom, setup.cols)}. Nothing lies below it, so the fix must come from the top.`;
    this.#stage = "read";
    this.#reading = null;
    this.#show(title, text, [], { label: "Working it out…", run: () => {} });
    this.#line.ask(request, (reply) => {
      if (!reply.solvable) {
        this.#show(title, `${text} But no top-row presses give this pattern: it cannot be won.`);
        return;
      }
      const top = toIndexes(reply.presses, setup.cols).filter((index) => index < setup.cols);
      this.#reading = { bottom, top };
      const run = () => {
        this.#stage = "top";
        this.#targets = new Set(top);
        this.#showTop(setup);
        this.#table.repaint();
      };
      this.#show(title, text, [], { label: "What does it call for?", run });
    });
  }

  /** @param {Puzzle} setup */
  #showTop(setup) {
    const { cols } = setup;
    const { bottom = [], top = [] } = this.#reading ?? {};
    const effects = (cols <= NAMED ? top : []).map((col) => {
      const effect = effectOf(setup, col);
      return `Top ${col + 1} switches bottom ${effect.length ? columns(effect, cols) : "nothing"}.`;
    });
    const text =
      `Bottom ${columns(bottom, cols)} always call${bottom.length === 1 ? "s" : ""} for top ` +
      `${columns(top, cols)}. Chased down, each top press switches a fixed set of bottom cells. ` +
      "Two switches cancel, which leaves just the ones you need. Press the ringed cells.";
    this.#show("3 of 4: press the top row", text, effects);
  }

  /** @param {string} step @param {string} text @param {string[]} [details] @param {import("../shell/dom.js").Action} [next] */
  #show(step, text, details, next = { label: "Do this step", run: () => this.#doStep() }) {
    const [first] = this.#targets.size ? this.#targets : this.#subject;
    this.#table.grid.reveal(first);
    const close = () => {
      this.cancel();
      this.#table.repaint();
    };
    advise({
      title: `Step ${step}`,
      text,
      details,
      actions: [next, { label: "Close", run: close }],
    });
  }

  #doStep() {
    const { match } = this.#table;
    if (!match.covered) for (const index of [...this.#targets]) match.play(index);
  }
}
