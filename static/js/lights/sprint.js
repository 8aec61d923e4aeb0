// Sprint: as many small boards as can be cleared in one minute.

import { isObject } from "../shell/checks.js";
import { setText } from "../shell/dom.js";
import { onSubmit } from "../shell/form.js";
import { allRecords } from "../shell/records.js";
import { Table } from "../shell/table.js";
import { plural } from "../shell/words.js";
import { lightsLeft, paintLights, puzzleFrom, tellPress } from "./board.js";
import { isPuzzle, isWon, press, reach, start } from "./rules.js";

/**
 * @typedef {{boards: import("./rules.js").Puzzle[]}} Setup
 * @typedef {{cleared: number, lights: Uint8Array, over: boolean}} State
 * @typedef {number | "time"} Move
 */

const SIZE = { rows: 4, cols: 4 };
const RECORD = "lights/sprint/one-minute";
/** The whole run is dealt before the clock starts, so the network never costs a second of it. */
const PARS = [1, 2, 2, 2, ...Array(12).fill(3), ...Array(14).fill(4)];

/** @param {Setup} setup @param {number} cleared */
function boardAfter({ boards }, cleared) {
  return boards[cleared % boards.length];
}

/** @type {import("../shell/history.js").Rules<Setup, State, Move>} */
const rules = {
  isSetup: (value) =>
    isObject(value) &&
    Array.isArray(value.boards) &&
    value.boards.length > 0 &&
    value.boards.every(
      (each) => isPuzzle(each) && each.rows === SIZE.rows && each.cols === SIZE.cols,
    ),
  start: (setup) => ({ cleared: 0, lights: start(boardAfter(setup, 0)), over: false }),
  apply(setup, state, move) {
    if (move === "time") return { ...state, over: true };
    const board = boardAfter(setup, state.cleared);
    const lights = press(board, state.lights, move);
    if (!lights || !isWon(board, lights)) return lights && { ...state, lights };
    const cleared = state.cleared + 1;
    return { cleared, lights: start(boardAfter(setup, cleared)), over: false };
  },
  outcome: (_, { over, cleared }) => (over ? (cleared ? "won" : "lost") : null),
};

function deal() {
  const requests = PARS.map((par) => ({ path: "setup", query: { ...SIZE, par } }));
  table.dealer.askAll(requests, (replies) => table.begin({ boards: replies.map(puzzleFrom) }));
}

function best() {
  return `Best: ${plural(allRecords()[RECORD]?.score ?? 0, "board")}`;
}

/** @type {Table<Setup, State, Move>} */
const table = new Table("lights:sprint", {
  rules,
  limit: { ms: 60_000, move: /** @type {Move} */ ("time") },
  recordKey: () => RECORD,
  count: (_, { over }, played) => played - Number(over),
  bests: (_, { cleared }) => ({ score: cleared }),
  spoils: (cause) => cause === "reset",
  shape: () => SIZE,
  reach: (_, index) => reach(SIZE, index),
  painter: (_, { lights }) => paintLights(lights),
  press: (_setup, _state, index) => table.match.play(index),
  status: (setup, { cleared, lights }) => lightsLeft(boardAfter(setup, cleared), lights),
  tell(setup, { cleared, lights }, move, before) {
    const board = boardAfter(setup, cleared);
    if (move === "time") return "";
    if (cleared === before.cleared) return tellPress(board, lights, move);
    return `${plural(cleared, "board")} cleared. Next board: ${lightsLeft(board, lights)}`;
  },
  score: best,
  changed: () => setText("#cleared", String(table.match.history?.state.cleared ?? 0)),
  result: (_, { cleared }) => ({
    title: "Time!",
    text: `You cleared ${plural(cleared, "board")} in one minute. ${best()}.`,
    actions: [table.nextAction("Play again", deal)],
  }),
});

onSubmit("#start", deal);
table.open();
