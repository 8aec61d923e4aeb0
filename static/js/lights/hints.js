// Hints in three steps: how many presses remain, one cell, then the whole solution.

import { toIndexes } from "../shell/cells.js";
import { advise } from "../shell/panels.js";
import { Line } from "../shell/server.js";
import { place, plural } from "../shell/words.js";
import { solveRequest } from "./board.js";

const [OFF, COUNT, CELL, ALL] = [0, 1, 2, 3];
const REPLAY_MS = 600;

export class Hints {
  #table;
  #line = new Line("find a hint", { persistent: true });
  #step = OFF;
  /** @type {Set<number> | null} Presses that win from the board as it is. */
  #plan = null;
  /** Whether the plan is as short as the server can make it, and whether that is proved. */
  #checked = false;
  #minimal = false;
  #replay = 0;

  /** @param {import("./game.js").LightsTable} table */
  constructor(table) {
    this.#table = table;
  }

  /** Give the next step; after the last, put the hints away. */
  advance() {
    if (this.#step === ALL) this.close();
    else {
      this.#step++;
      this.#refresh();
    }
    this.#table.repaint();
  }

  close() {
    if (this.#step !== OFF) advise(null);
    this.#step = OFF;
    this.#line.cancel();
    this.#stopReplay();
  }

  /** Forget the board too. */
  cancel() {
    this.close();
    this.#plan = null;
    this.#checked = false;
  }

  /**
   * Follow a press, made or undone. Presses cancel in pairs, so toggling it in the plan keeps a
   * solution. One taken out of a shortest plan leaves a shortest plan; one added may not.
   * @param {number} index
   */
  pressed(index) {
    this.#line.cancel();
    if (this.#plan && !this.#plan.delete(index)) {
      this.#plan.add(index);
      this.#checked = false;
      this.#stopReplay();
    }
    if (this.#step === CELL) this.#step = COUNT;
    if (this.#step !== OFF) this.#refresh();
  }

  /** @returns {import("./board.js").Marks[]} */
  marks() {
    if (!this.#plan || this.#step < CELL || (this.#step === CELL && !this.#checked)) return [];
    const cells = this.#step === ALL ? this.#plan : new Set([this.#first()]);
    return [{ cells, style: "hinted", says: "hint: press here" }];
  }

  #first() {
    return Math.min(...(this.#plan ?? []));
  }

  #refresh() {
    const { history } = this.#table.match;
    if (!history) return;
    if (!this.#checked && !this.#line.waiting) {
      this.#line.ask(solveRequest(history.setup, history.state), (reply) => {
        if (!reply.solvable) {
          this.close();
          advise({ title: "No hint", text: "No presses can win this board." });
          return;
        }
        // Without a proof, the server's answer may be longer than the one being followed.
        if (!this.#plan || reply.presses.length < this.#plan.size) {
          this.#plan = new Set(toIndexes(reply.presses, reply.cols));
        }
        this.#checked = true;
        this.#minimal = reply.minimal;
        this.#show(history.setup.cols);
        this.#table.repaint();
      });
    }
    this.#show(history.setup.cols);
  }

  /** @param {number} cols */
  #show(cols) {
    const title = this.#step === ALL ? "Solution" : "Hint";
    if (!this.#plan || (!this.#checked && this.#step !== ALL)) {
      advise({ title, text: "Working it out…", actions: this.#actions() });
      return;
    }
    this.#table.match.help();
    const presses = plural(this.#plan.size, "press", "presses");
    const count =
      this.#checked && this.#minimal
        ? `You can win in ${presses}, and no fewer.`
        : `You can win in ${presses}, the best known.`;
    const text = [
      count,
      `Press ${place(this.#first(), cols)}. ${count}`,
      `Press the ringed cells, in any order. ${count}`,
    ][this.#step - 1];
    if (this.#step === CELL) this.#table.grid.reveal(this.#first());
    advise({ title, text, actions: this.#actions() });
  }

  /** @returns {import("../shell/dom.js").Action[]} */
  #actions() {
    const more = () => this.advance();
    if (this.#step !== ALL) {
      return [{ label: this.#step === COUNT ? "Show a cell" : "Show the solution", run: more }];
    }
    return [
      { label: "Step", run: () => this.#playNext() },
      { label: "Back", run: () => this.#table.match.step(-1) },
      { label: this.#replay ? "Stop" : "Replay", run: () => this.#toggleReplay() },
      { label: "Hide", run: more },
    ];
  }

  #playNext() {
    if (!this.#plan?.size || this.#table.match.covered) return;
    this.#table.grid.reveal(this.#first());
    this.#table.match.play(this.#first());
  }

  #toggleReplay() {
    if (this.#replay) this.#stopReplay();
    else this.#replay = setInterval(() => this.#playNext(), REPLAY_MS);
    this.#refresh();
  }

  #stopReplay() {
    clearInterval(this.#replay);
    this.#replay = 0;
  }
}
