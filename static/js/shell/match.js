// One game in play: its history, clock, saving and records. It knows no rules and no DOM.

import { Clock } from "./clock.js";
import { History } from "./history.js";
import { countPlayed, countWon } from "./records.js";
import { Saves } from "./saves.js";

/** @typedef {"begin" | "resume" | "move" | "undo" | "redo" | "reset" | "pause" | "amend" | "end"} Cause */

/**
 * @template Setup, State, Move
 * @typedef {object} Scoring What a match needs to know of its game.
 * @property {import("./history.js").Rules<Setup, State, Move>} rules
 * @property {(setup: Setup) => string} recordKey "game/mode/variant".
 * @property {(setup: Setup, state: State, played: number) => number} [count] The moves to show.
 * @property {(setup: Setup, state: State, taken: {moves: number, ms: number}) => import("./records.js").Bests} [bests]
 *   What a win puts up for a record; by default, its moves and time.
 * @property {(setup: Setup) => boolean} [idle] Whether the clock should wait.
 * @property {(cause: "undo" | "reset", outcome: string | null) => boolean} [spoils] Whether going
 *   back from here uses what the player has seen, so that no record may follow.
 * @property {(setup: Setup) => boolean} [forgives] Whether a loss or a draw can be undone.
 * @property {{ms: number, move: Move}} [limit] A time limit, and the move made when it is reached.
 */

/** @template Setup, State, Move */
export class Match {
  /** @type {History<Setup, State, Move> | null} Null when no game is on. */
  history = null;
  progress = freshProgress();
  clock;
  #game;
  #saves;
  #changed;
  #hidden = false;

  /**
   * @param {Scoring<Setup, State, Move>} game
   * @param {string} slot Where the game is saved.
   * @param {(cause: Cause, before: State | undefined) => void} changed
   * @param {() => void} tick
   */
  constructor(game, slot, changed, tick) {
    this.#game = game;
    this.#saves = new Saves(slot, game.rules);
    this.#changed = changed;
    this.clock = new Clock(() => {
      if (!this.#timeIsUp()) tick();
    });
  }

  get outcome() {
    return this.history?.outcome ?? null;
  }

  /** Whether a game is on and has not ended. */
  get live() {
    return this.history !== null && !this.outcome;
  }

  get covered() {
    return this.live && (this.progress.paused || this.#hidden);
  }

  get moves() {
    if (!this.history) return 0;
    const { setup, state, at } = this.history;
    return this.#game.count?.(setup, state, at) ?? at;
  }

  /** Save from now on in another slot; what the old one holds stays there. @param {string} slot */
  moveTo(slot) {
    this.#save("pause");
    this.#saves = new Saves(slot, this.#game.rules);
    this.history = null;
  }

  /** Take up the saved game, and say whether there was one. */
  resume() {
    const saved = this.#saves.read();
    this.history = saved && History.restore(this.#game.rules, saved);
    const { id, paused, helped, counted, record, score } = saved ?? freshProgress();
    this.progress = { id, paused, helped, counted, record, score };
    this.clock.set(saved?.ms ?? 0);
    this.#settle("resume");
    return saved !== null;
  }

  /** Start a game. The score runs on if the last was of the same kind. @param {Setup} setup */
  begin(setup, helped = false) {
    const key = this.#game.recordKey(setup);
    const { score } =
      this.history && this.#game.recordKey(this.history.setup) === key
        ? this.progress
        : freshProgress();
    this.history = new History(this.#game.rules, setup);
    this.progress = { ...freshProgress(), score, helped };
    this.clock.set(0);
    countPlayed(key);
    this.#settle("begin");
  }

  /** Make a move if it is legal, and say whether it was. @param {Move} move */
  play(move) {
    const before = this.history?.state;
    if (this.#timeIsUp() || !this.history?.play(move)) return false;
    this.#settle("move", before);
    return true;
  }

  /** Add to the setup what has been learnt since the game began. @param {Partial<Setup>} facts */
  amend(facts) {
    if (!this.history) return;
    const { setup, moves, at } = this.history;
    this.history = History.restore(this.#game.rules, { setup: { ...setup, ...facts }, moves, at });
    this.#settle("amend");
  }

  /** Where undo (-1) or redo (1) would lead; null if it is not allowed. @param {-1 | 1} step */
  next(step) {
    const { history, outcome } = this;
    if (!history || this.covered) return null;
    const isFinal = outcome && (outcome === "won" || !this.#game.forgives?.(history.setup));
    return isFinal ? null : history.next(step);
  }

  /** Undo (-1) or redo (1). @param {-1 | 1} step */
  step(step) {
    const [at, before] = [this.next(step), this.history?.state];
    if (at === null) return;
    if (step < 0 && this.#game.spoils?.("undo", this.outcome)) this.progress.helped = true;
    if (this.outcome) {
      this.progress.score[this.outcome]--;
      this.progress.counted = false;
    }
    this.history?.seek(at);
    this.#settle(step < 0 ? "undo" : "redo", before);
  }

  /** The same board from the start. After an ending, that counts as a new game. */
  reset() {
    if (!this.history) return;
    const begun = this.moves > 0 || this.history.moves.length > 0;
    const spoilt = begun && Boolean(this.#game.spoils?.("reset", this.outcome));
    const helped = this.progress.helped || spoilt;
    if (this.progress.counted) {
      this.begin(this.history.setup, helped);
      return;
    }
    this.history = new History(this.#game.rules, this.history.setup);
    this.progress = { ...this.progress, helped, paused: false };
    this.clock.set(0);
    this.#settle("reset");
  }

  /** Note that the player had help, so that this game sets no record. */
  help() {
    if (this.progress.helped) return;
    this.progress.helped = true;
    this.#save("amend");
  }

  /** @param {boolean} paused */
  pause(paused) {
    this.progress.paused = paused;
    this.#settle("pause");
  }

  /** Stop the clock while the page is out of sight. @param {boolean} hidden */
  hide(hidden) {
    this.#hidden = hidden;
    if (this.live) this.#settle("pause");
  }

  end() {
    this.#saves.forget(this.progress.id);
    this.history = null;
    this.clock.set(0);
    this.#settle("end");
  }

  /** Every change ends here: score it, save it, draw it. @param {Cause} cause @param {State} [before] */
  #settle(cause, before) {
    const idle = this.history && this.#game.idle?.(this.history.setup);
    this.clock.run(this.live && !this.covered && !idle);
    this.#count();
    if (cause !== "resume") this.#save(cause);
    this.#changed(cause, before);
  }

  #count() {
    const { history, progress, outcome } = this;
    if (!history || !outcome || progress.counted) return;
    progress.counted = true;
    progress.score[outcome]++;
    if (outcome !== "won") return;
    const taken = { moves: this.moves, ms: this.clock.ms };
    const bests = this.#game.bests?.(history.setup, history.state, taken) ?? taken;
    progress.record = countWon(this.#game.recordKey(history.setup), progress.helped ? {} : bests);
  }

  /** @param {Cause} cause */
  #save(cause) {
    if (!this.history) return;
    const { setup, moves, at } = this.history;
    const saved = { ...this.progress, setup, moves, at, ms: this.clock.ms };
    if (cause === "pause") this.#saves.update(saved);
    else this.#saves.write(saved);
  }

  /** End the game if it has a time limit and has reached it. */
  #timeIsUp() {
    const { limit } = this.#game;
    if (!limit || !this.live || this.clock.ms < limit.ms) return false;
    const before = this.history?.state;
    this.clock.set(limit.ms);
    this.history?.play(limit.move);
    this.#settle("move", before);
    return true;
  }
}

/** @returns {import("./saves.js").Progress} */
function freshProgress() {
  return {
    id: Math.random().toString(36).slice(2),
    paused: false,
    helped: false,
    counted: false,
    record: false,
    score: { won: 0, lost: 0, drawn: 0 },
  };
}
