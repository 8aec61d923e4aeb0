// Tic-Tac-Toe on the shell.

import { toIndexes } from "../shell/cells.js";
import { $, enable, setText } from "../shell/dom.js";
import { onSubmit, textIn } from "../shell/form.js";
import { advise } from "../shell/panels.js";
import { Line } from "../shell/server.js";
import { Table } from "../shell/table.js";
import { place, plural } from "../shell/words.js";
import { other, rules, turn, winningLines } from "./rules.js";

/** @import {Mark, Setup, State} from "./rules.js" */

/** @type {Record<number, string>} How a line runs, by the step from one of its cells to the next. */
const STROKES = { 1: "across", 2: "rising", 3: "down", 4: "falling" };

let hinted = -1;

/** @param {Setup} setup @param {State} state */
function computersTurn(setup, state) {
  return setup.opponent !== "friend" && turn(setup, state) !== setup.mark;
}

/** @param {Setup} setup @param {State} state */
function whoseTurn(setup, state) {
  if (setup.opponent === "friend") return `${turn(setup, state)} to play.`;
  return computersTurn(setup, state) ? "The computer's turn." : `Your turn, as ${setup.mark}.`;
}

/** @param {Setup} setup @param {State} state @param {string} level */
function moveRequest(setup, state, level) {
  const body = JSON.stringify({ board: state.match(/.../g), turn: turn(setup, state), level });
  return { path: "tictactoe/move", body };
}

/** @type {Table<Setup, State, number>} */
const table = new Table("tictactoe", {
  rules,
  recordKey: ({ opponent }) =>
    opponent === "friend" ? "tictactoe/two-players/3x3" : `tictactoe/computer/${opponent}`,
  bests: ({ opponent }, _, taken) => (opponent === "friend" ? {} : taken),
  spoils: (cause) => cause === "undo",
  forgives: ({ opponent }) => opponent !== "friend",
  shape: () => ({ rows: 3, cols: 3 }),
  painter: (_, state) => (index) => {
    const mark = state[index];
    if (index === hinted) return { style: "free hinted", says: "empty, hint: play here" };
    if (mark === ".") return { style: "free", says: "empty" };
    const lines = winningLines(state).filter((line) => line.includes(index));
    if (!lines.length) return { style: `mark-${mark}`, says: mark, icon: mark };
    const strokes = lines
      .filter(([, middle]) => middle === index)
      .map(([a, b], nth) => `${nth ? "second and-" : "stroke "}${STROKES[b - a]}`);
    const style = `mark-${mark} winning ${strokes.join(" ")}`;
    return { style, says: `${mark}, in the winning line`, icon: mark };
  },
  press(setup, state, index) {
    if (!computersTurn(setup, state)) match.play(index);
  },
  status: whoseTurn,
  tell: (setup, state, index) =>
    `${state[index]} in ${place(index, 3)}. ${match.live ? whoseTurn(setup, state) : ""}`,
  score({ opponent, mark }, { won, lost, drawn }) {
    const [us, them] = opponent === "friend" ? [mark, other(mark)] : ["You", "Computer"];
    return `${us} ${won} · ${them} ${lost} · Drawn ${drawn}`;
  },
  result,
  changed,
});
const { match } = table;
const computer = table.adopt(new Line("get the computer's move", { persistent: true }));
const adviser = table.adopt(new Line("find a hint", { persistent: true }));

/** @param {import("../shell/match.js").Cause} cause */
function changed(cause) {
  computer.cancel();
  if (cause !== "pause") {
    adviser.cancel();
    advise(null);
    hinted = -1;
  }
  const history = match.live ? match.history : null;
  const thinking = history !== null && computersTurn(history.setup, history.state);
  setText("#turn", history ? turn(history.setup, history.state) : "–");
  $("#board").toggleClass("waiting", thinking);
  enable("#hint", match.live && !match.covered && !thinking);
  if (!thinking || match.covered) return;
  computer.ask(moveRequest(history.setup, history.state, history.setup.opponent), (reply) =>
    match.play(toIndexes([reply.move], 3)[0]),
  );
}

/** @param {Setup} setup @param {State} state @returns {import("../shell/panels.js").Result} */
function result(setup, state) {
  const actions = [table.nextAction("Play again", () => begin(setup))];
  const [line] = winningLines(state);
  if (!line) return { title: "A draw", text: "The board is full, with no line of three.", actions };
  const winner = state[line[0]];
  let title = winner === setup.mark ? "You win!" : "The computer wins";
  if (setup.opponent === "friend") title = `${winner} wins!`;
  const text = `Three ${winner}s in a line, after ${plural(match.moves, "move")}.`;
  return { title, text, actions };
}

/** @param {Omit<Setup, "first">} sides */
function begin({ opponent, mark }) {
  const fixed = textIn("#first");
  const last = match.history?.setup.first;
  const first = /** @type {Mark} */ (fixed || (last ? other(last) : mark));
  table.begin({ opponent, mark, first, fixed: Boolean(fixed) });
}

onSubmit("#start", () => {
  begin({ opponent: textIn("#opponent"), mark: /** @type {Mark} */ (textIn("#mark")) });
});

$("#hint").on("click", () => {
  if (!match.history) return;
  adviser.ask(moveRequest(match.history.setup, match.history.state, "perfect"), (reply) => {
    [hinted] = toIndexes([reply.move], 3);
    match.help();
    advise({ title: "Hint", text: reply.reason });
    table.repaint();
  });
});

table.open();

if (match.history) {
  const { opponent, mark, first, fixed } = match.history.setup;
  $("#opponent").val(opponent);
  $("#mark").val(mark);
  $("#first").val(fixed ? first : "");
}
