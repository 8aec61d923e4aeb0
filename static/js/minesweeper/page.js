// Minesweeper on the shell.

import { toIndexes, where } from "../shell/cells.js";
import { $, announce, setText, show } from "../shell/dom.js";
import { explain, numberIn, onSubmit, textIn } from "../shell/form.js";
import { packCells, unpackCells } from "../shell/links.js";
import { advise } from "../shell/panels.js";
import { Line } from "../shell/server.js";
import { Table } from "../shell/table.js";
import { capital, formatTime, place, plural } from "../shell/words.js";
import { Hints } from "./hints.js";
import { lookOf } from "./looks.js";
import { FLAGGED, mostMines, OPEN, rules, threeBV } from "./rules.js";

/** @import {Setup, State, Move} from "./rules.js" */

/** @type {Record<string, {rows: number, cols: number, count: number}>} */
const LEVELS = {
  beginner: { rows: 9, cols: 9, count: 10 },
  intermediate: { rows: 16, cols: 16, count: 40 },
  expert: { rows: 16, cols: 30, count: 99 },
};

/** @param {Setup} setup */
function levelOf({ rows, cols, count }) {
  return Object.keys(LEVELS).find((name) => {
    const level = LEVELS[name];
    return level.rows === rows && level.cols === cols && level.count === count;
  });
}

/** @param {Setup} setup @param {State} state */
function unflagged({ count }, { cells, left }) {
  return left ? count - where(cells, (cell) => cell === FLAGGED).length : 0;
}

/** @type {Table<Setup, State, Move>} */
const table = new Table("minesweeper", {
  rules,
  recordKey(setup) {
    const variant = levelOf(setup) ?? `${setup.rows}x${setup.cols}-${setup.count}-mines`;
    return `minesweeper/${setup.noGuess ? "no-guess" : "classic"}/${variant}`;
  },
  count: ({ layout }, _, played) => (layout ? played + 1 : 0),
  // Flags and chords make the number of moves a matter of style, so only the time is a record.
  bests: (_setup, _state, { ms }) => ({ ms }),
  idle: ({ layout }) => !layout,
  spoils: (cause, outcome) => cause === "reset" || outcome === "lost",
  forgives: () => true,
  shape: (setup) => setup,
  startAt: ({ layout }) => layout?.first ?? 0,
  painter: (_, state) => (index) => {
    const [look, mark] = [lookOf(state, index), hints.marks.get(index)];
    if (!mark) return look;
    return { ...look, style: `${look.style} ${mark.style}`, says: `${look.says}, ${mark.says}` };
  },
  press(setup, state, index) {
    const flagging = $("#flag-mode").attr("aria-pressed") === "true";
    if (!setup.layout) layMines(setup, index);
    else match.play([flagging && state.cells[index] !== OPEN ? "flag" : "open", index]);
  },
  mark: (_setup, _state, index) => match.play(["flag", index]),
  status: (setup, state) =>
    `${setup.rows} by ${setup.cols}, ${plural(unflagged(setup, state), "mine")} to find.`,
  tell: (setup, state, [, index], before) => tellCell(setup, state, index, before.left),
  changed,
  result,
  link: {
    ready: ({ layout }) => layout !== null,
    write: ({ rows, cols, layout }) =>
      layout ? [rows, cols, layout.first, +layout.fair, packCells(layout.mines, rows * cols)] : [],
    read(fields) {
      const [rows, cols, first, fair] = fields.map(Number);
      const mines = unpackCells(fields[4], rows * cols);
      const layout = { mines, first, fair: fair === 1 };
      return { rows, cols, count: mines.length, noGuess: layout.fair, layout };
    },
  },
});
const { match } = table;
const hints = table.adopt(new Hints(table));
const layer = table.adopt(new Line("lay the mines", { persistent: true }));

/** @param {Setup} setup @param {State} state @param {number} index @param {number} leftBefore */
function tellCell(setup, state, index, leftBefore) {
  const opened = leftBefore - state.left;
  const also = opened > 1 ? ` ${opened} cells opened.` : "";
  return `${capital(place(index, setup.cols))}: ${lookOf(state, index).says}.${also}`;
}

/** @param {Setup} setup @param {number} first */
function layMines({ rows, cols, count, noGuess }, first) {
  const [row, col] = [Math.floor(first / cols), first % cols];
  const query = { rows, cols, mines: count, row, col, no_guess: noGuess };
  layer.ask({ path: "minesweeper/setup", query }, (reply) => {
    match.amend({ layout: { mines: toIndexes(reply.mines, cols), first, fair: reply.no_guess } });
    const { history } = match;
    if (history) announce(tellCell(history.setup, history.state, first, rows * cols - count));
  });
}

/** @param {import("../shell/match.js").Cause} cause */
function changed(cause) {
  if (cause === "pause") return;
  hints.cancel();
  const { setup, state } = match.history ?? {};
  setText("#mines-left", setup && state ? String(unflagged(setup, state)) : "–");
  const unfair = match.live && setup?.noGuess && setup.layout?.fair === false;
  const text = "No layout this crowded was found that logic alone can clear.";
  advise(unfair ? { title: "You may have to guess", text } : null);
}

/** @param {Setup} setup @returns {import("../shell/panels.js").Result} */
function result(setup) {
  const actions = [table.nextAction("Play again", () => table.begin({ ...setup, layout: null }))];
  const effort = `The board's 3BV, the fewest clicks that clear it, is ${threeBV(setup)}.`;
  const time = formatTime(match.clock.ms);
  if (match.outcome === "won") {
    return { title: "Cleared!", text: `You found every mine in ${time}. ${effort}`, actions };
  }
  return {
    title: "Boom!",
    text: `You opened a mine after ${time}. ${effort}`,
    actions: [...actions, { label: "Take it back", run: () => match.step(-1) }],
  };
}

function customSize() {
  const [rows, cols] = [numberIn("#rows"), numberIn("#cols")];
  if (mostMines(rows, cols) < 1) {
    explain("#rows", "That board has no room for a mine beside the first click. Make it larger.");
    return null;
  }
  $("#mines").attr("max", mostMines(rows, cols));
  return { rows, cols, count: numberIn("#mines") };
}

onSubmit("#start", () => {
  const size = LEVELS[textIn("#level")] ?? customSize();
  if (size) table.begin({ ...size, noGuess: $("#no-guess").prop("checked"), layout: null });
});
$("#level").on("change", () => show("#custom", textIn("#level") === "custom"));
$("#hint").on("click", () => {
  if (match.history) hints.ask(match.history.setup, match.history.state);
});
$("#flag-mode").on("click", () => {
  const on = $("#flag-mode").attr("aria-pressed") !== "true";
  $("#flag-mode").attr("aria-pressed", String(on));
  announce(`Flag mode ${on ? "on" : "off"}.`);
});

table.open();

if (match.history) {
  const { setup } = match.history;
  $("#level").val(levelOf(setup) ?? "custom");
  $("#rows").val(setup.rows);
  $("#cols").val(setup.cols);
  $("#mines").val(setup.count);
  $("#no-guess").prop("checked", setup.noGuess);
}
$("#level").trigger("change");
