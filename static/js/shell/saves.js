// The saved game of one page. Each tab keeps its own copy too, so that two tabs can play two
// games and each resumes its own; a new tab gets the one that was played last.

import { isObject, isWhole } from "./checks.js";
import { History } from "./history.js";
import { Store } from "./storage.js";

/**
 * @typedef {object} Progress What is known of a game besides its moves.
 * @property {string} id Tells this game from the same board played in another tab.
 * @property {boolean} paused
 * @property {boolean} helped It can set no record.
 * @property {boolean} counted Its ending has gone into the score and the records.
 * @property {boolean} record That ending set a record.
 * @property {Record<import("./history.js").Outcome, number>} score Of the games played in a row.
 */

/**
 * @template Setup, Move
 * @typedef {Progress & {setup: Setup, moves: Move[], at: number, ms: number}} Saved
 */

/** @template Setup, State, Move */
export class Saves {
  /** @type {Store<Saved<Setup, Move>>} */
  #shared;
  /** @type {Store<Saved<Setup, Move>>} */
  #own;
  #lastWritten = "";

  /** @param {string} slot @param {import("./history.js").Rules<Setup, State, Move>} rules */
  constructor(slot, rules) {
    /** @param {any} data */
    const isValid = (data) =>
      isObject(data) &&
      typeof data.id === "string" &&
      [data.paused, data.helped, data.counted, data.record].every((v) => typeof v === "boolean") &&
      [data.score?.won, data.score?.lost, data.score?.drawn, data.ms].every((v) => isWhole(v, 0)) &&
      Array.isArray(data.moves) &&
      isWhole(data.at, 0, data.moves.length) &&
      History.restore(rules, /** @type {any} */ (data)) !== null;
    this.#shared = new Store(`game:${slot}`, isValid);
    this.#own = new Store(`game:${slot}`, isValid, "sessionStorage");
  }

  read() {
    const [shared, own] = [this.#shared.read(), this.#own.read()];
    // The same game may have gone on in another tab, or in this one after storage filled up.
    const saved = own && (own.id !== shared?.id || own.ms > shared.ms) ? own : shared;
    this.#lastWritten = JSON.stringify(saved);
    return saved;
  }

  /** @param {Saved<Setup, Move>} saved */
  write(saved) {
    this.#own.write(saved);
    this.#shared.write(saved);
    this.#lastWritten = JSON.stringify(saved);
  }

  /** Save, but not over a move made in another tab. @param {Saved<Setup, Move>} saved */
  update(saved) {
    const shared = this.#shared.read();
    if (JSON.stringify(shared) === this.#lastWritten) this.write(saved);
    else if (shared?.id !== saved.id) this.#own.write(saved);
  }

  /** @param {string} id */
  forget(id) {
    this.#own.write(null);
    if (this.#shared.read()?.id === id) this.#shared.write(null);
  }
}
