// The page on which a game is played. It joins a match to the grid, the buttons and the panels,
// and asks the game only what differs from one game to the next.

import { $, announce, enable, setText, show } from "./dom.js";
import { Grid } from "./grid.js";
import { Match } from "./match.js";
import { dismiss } from "./notices.js";
import { advise, showResult } from "./panels.js";
import { allRecords } from "./records.js";
import { Line } from "./server.js";
import { Sharing } from "./sharing.js";
import { installShortcuts } from "./shortcuts.js";
import { formatTime, plural } from "./words.js";

/**
 * @template Setup, State, Move
 * @typedef {object} View
 * @property {(setup: Setup) => {rows: number, cols: number}} shape
 * @property {(setup: Setup, state: State) => import("./grid.js").Painter} painter
 * @property {(setup: Setup, state: State, index: number) => void} press
 * @property {(setup: Setup, state: State, index: number) => void} [mark]
 * @property {(setup: Setup, index: number) => number[]} [reach]
 * @property {(setup: Setup, state: State) => number} [startAt] Where to start on a board that is
 *   too large to show whole.
 * @property {(setup: Setup, state: State) => string} status Read out at the start and on undo.
 * @property {(setup: Setup, state: State, move: Move, before: State) => string} tell Read out
 *   after a move.
 * @property {(setup: Setup, state: State) => import("./panels.js").Result} result
 * @property {(setup: Setup, score: Record<string, number>) => string | null} [score] By
 *   default, the records of this kind of game.
 * @property {(cause: import("./match.js").Cause) => void} [changed] Called before each drawing.
 * @property {import("./links.js").LinkFormat<Setup>} [link]
 */

/**
 * @template Setup, State, Move
 * @typedef {import("./match.js").Scoring<Setup, State, Move> & View<Setup, State, Move>} Game
 */

/** @type {Record<string, string>} */
const SAID = { begin: "New game.", reset: "Reset.", undo: "Undone.", redo: "Redone." };

/** @template Setup, State, Move */
export class Table {
  /** Asks for deals. A newer request, or any other start or end of a game, cancels it. */
  dealer = new Line("deal a new game");
  #game;
  #sharing;
  /** @type {{cancel(): void}[]} */
  #waiters = [this.dealer];
  /** Whether the game had ended when it was last drawn. */
  #ended = false;

  /** @param {string} slot Where this page saves its game. @param {Game<Setup, State, Move>} game */
  constructor(slot, game) {
    this.#game = game;
    const changed = this.#changed.bind(this);
    /** @type {Match<Setup, State, Move>} */
    this.match = new Match(game, slot, changed, () => this.#drawClock());
    this.#sharing = new Sharing(slot, this.match, game.rules.isSetup, game.link);

    const { match } = this;
    const { press, mark, reach } = game;
    /** @param {typeof press} act @returns {(index: number) => void} */
    const inPlay = (act) => (index) => {
      if (match.history) act(match.history.setup, match.history.state, index);
    };
    this.grid = new Grid({
      press: inPlay(press),
      mark: mark && inPlay(mark),
      reach: reach && ((index) => (match.history ? reach(match.history.setup, index) : [])),
    });

    $("#undo").on("click", () => match.step(-1));
    $("#redo").on("click", () => match.step(1));
    $("#reset").on("click", () => match.reset());
    $("#end").on("click", () => match.end());
    $("#pause, #resume").on("click", () => {
      match.pause(!match.progress.paused);
      announce(match.covered ? "Paused." : "Resumed.");
      if (match.covered) $("#resume").trigger("focus");
      else this.grid.focus();
    });
    this.#followVisibility();
    installShortcuts();
  }

  /** The Back button can revive this page after a later one has played on, so it reads the save. */
  #followVisibility() {
    let away = false;
    $(document).on("visibilitychange", () => {
      if (!away) this.match.hide(document.hidden);
    });
    $(window).on("pagehide", () => {
      this.match.hide(true);
      away = true;
    });
    $(window).on("pageshow", () => {
      if (away) this.match.resume();
      away = false;
      this.match.hide(document.hidden);
    });
  }

  /** Open the shared puzzle in the address, or else resume this page's game. */
  open() {
    this.match.hide(document.hidden);
    const [visit] = /** @type {PerformanceNavigationTiming[]} */ (
      performance.getEntriesByType("navigation")
    );
    this.#sharing.open(visit?.type === "navigate");
  }

  /** Start a game of the player's own. @param {Setup} setup */
  begin(setup) {
    this.#sharing.leave();
    this.match.begin(setup);
  }

  /** Have `waiter` cancelled whenever the game in play is replaced. @template {{cancel(): void}} T @param {T} waiter */
  adopt(waiter) {
    this.#waiters.push(waiter);
    return waiter;
  }

  /** Offers a new deal; on a shared puzzle, the way back. @param {string} label @param {() => void} run */
  nextAction(label, run) {
    return { ...(this.#sharing.wayBack() ?? { label, run }), primary: true };
  }

  /** Redraw the cells after a change that is not a move, such as a hint. */
  repaint() {
    const { history } = this.match;
    if (history) this.grid.draw(this.#game.painter(history.setup, history.state));
  }

  /** @param {import("./match.js").Cause} cause @param {State | undefined} before */
  #changed(cause, before) {
    const { match } = this;
    const { history } = match;
    const replaced = ["begin", "resume", "reset", "end"].includes(cause);
    if (replaced) {
      for (const waiter of this.#waiters) waiter.cancel();
      dismiss("refused");
      advise(null);
    }
    if (history) this.#announce(cause, history, before);
    enable("[data-when=playing]", match.live && !match.covered);
    this.#game.changed?.(cause);

    show("#welcome", !history);
    show("#frame", Boolean(history));
    show("#cover", match.covered);
    $("#play").toggleClass("covered", match.covered);
    if (!history) this.grid.build(0, 0, () => ({ style: "", says: "" }));
    else if (replaced && cause !== "reset") {
      const { rows, cols } = this.#game.shape(history.setup);
      this.grid.build(rows, cols, this.#game.painter(history.setup, history.state));
    } else this.repaint();
    this.grid.lock(!match.live || match.covered);
    this.#drawControls();
    this.#drawResult();

    if (cause === "end") $("#setup :input:visible").first().trigger("focus");
    else if (match.outcome && cause !== "resume" && !this.#ended) $("#result").trigger("focus");
    else if (cause === "begin") this.#goToBoard();
    this.#ended = match.outcome !== null;
  }

  #goToBoard() {
    $("#setup details").prop("open", false);
    // A frame that starts by itself must not pull the page around it.
    if (window !== window.top && !document.hasFocus()) return;
    $("#play")[0].scrollIntoView({ block: "nearest" });
    const { history } = this.match;
    const first = history && this.#game.startAt?.(history.setup, history.state);
    this.grid.focus(first && this.grid.reveal(first) ? first : undefined);
  }

  /**
   * @param {import("./match.js").Cause} cause
   * @param {import("./history.js").History<Setup, State, Move>} history
   * @param {State | undefined} before
   */
  #announce(cause, { setup, state, moves, at, outcome }, before) {
    const game = this.#game;
    if (cause === "move" && before) announce(game.tell(setup, state, moves[at - 1], before));
    if (cause in SAID) {
      announce(`${SAID[cause]} ${game.status(setup, state)}`);
    }
    if (outcome && cause !== "resume" && !this.#ended) {
      const { title, text } = game.result(setup, state);
      announce(`${title} ${text}`);
    }
  }

  #drawControls() {
    const { match } = this;
    setText("#moves", String(match.moves));
    setText("#pause span", match.progress.paused && match.live ? "Resume" : "Pause");
    enable("#undo", match.next(-1) !== null);
    enable("#redo", match.next(1) !== null);
    enable("#pause", match.live);
    for (const button of ["#reset", "#end"]) enable(button, match.history !== null);
    this.#sharing.draw();
    this.#drawClock();
    setText("#score", match.history ? this.#score(match.history.setup) : "");
  }

  #drawClock() {
    const { ms } = this.match.clock;
    const { limit } = this.#game;
    setText("#clock", formatTime(limit ? Math.max(0, limit.ms - ms + 999) : ms));
  }

  /** @param {Setup} setup */
  #score(setup) {
    const own = this.#game.score?.(setup, this.match.progress.score);
    if (own) return own;
    const { played = 0, won = 0, moves, ms } = allRecords()[this.#game.recordKey(setup)] ?? {};
    const bests = [];
    if (moves !== undefined) bests.push(plural(moves, "move"));
    if (ms !== undefined) bests.push(formatTime(ms));
    return `Won ${won} of ${played}${bests.length ? ` · Best ${bests.join(", ")}` : ""}`;
  }

  #drawResult() {
    const { history, outcome, progress } = this.match;
    if (!history || !outcome) return showResult(null);
    let note = progress.record ? "A new record!" : "";
    if (outcome === "won" && progress.helped) {
      note = "A win with help, or with a second look, sets no record.";
    }
    showResult({ ...this.#game.result(history.setup, history.state), outcome, note });
  }
}
