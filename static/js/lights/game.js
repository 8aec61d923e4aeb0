// Lights Out on the shell, with par, hints and the lesson. Each mode adds how its boards are dealt.

import { $, setText } from "../shell/dom.js";
import { notify } from "../shell/notices.js";
import { Line } from "../shell/server.js";
import { Table } from "../shell/table.js";
import { formatTime, plural } from "../shell/words.js";
import {
  lightsLeft,
  linkFields,
  paintLights,
  setupFromLink,
  solveRequest,
  tellPress,
} from "./board.js";
import { Hints } from "./hints.js";
import { Lesson } from "./lesson.js";
import { reach, rules, stars, start, wrongValue } from "./rules.js";

/** @import {Setup, State} from "./rules.js" */
/** @typedef {Table<Setup, State, number>} LightsTable */

/** @param {Setup} setup @param {number} moves */
function againstPar({ par, proved }, moves) {
  if (par === undefined) return "";
  const name = proved ? "par" : "the best known";
  if (moves > par) return `That is ${moves - par} more than ${name}, ${par}.`;
  if (moves < par) return `That beats ${name}, ${par}!`;
  return proved ? "That is par: it cannot be done in fewer." : "That equals the best known.";
}

/**
 * @param {string} slot
 * @param {object} mode
 * @param {(setup: Setup) => import("../shell/dom.js").Action | null} mode.next What to offer after a win.
 * @param {() => void} [mode.changed]
 * @param {boolean} [mode.starred] Whether stars go into the records.
 * @returns {LightsTable}
 */
export function lightsTable(slot, mode) {
  /** @type {LightsTable} */
  const table = new Table(slot, {
    rules,
    reach,
    recordKey: (setup) => `lights/${setup.mode}/${setup.variant}`,
    bests: ({ par }, _, taken) =>
      mode.starred && par ? { ...taken, score: stars(taken.moves, par) } : taken,
    shape: (setup) => setup,
    startAt: (setup, state) => state.indexOf(wrongValue(setup)),
    painter: (_, state) => paintLights(state, [...hints.marks(), ...lesson.marks()]),
    press: (_setup, _state, index) => table.match.play(index),
    status: (setup, state) => `${setup.rows} by ${setup.cols}. ${lightsLeft(setup, state)}`,
    tell: tellPress,
    link: { write: linkFields, read: setupFromLink },
    result,
    changed,
  });
  const { match } = table;
  const hints = table.adopt(new Hints(table));
  const lesson = table.adopt(new Lesson(table));
  const parLine = table.adopt(new Line("find this board's par", { persistent: true }));

  /** @param {Setup} setup @returns {import("../shell/panels.js").Result} */
  function result(setup) {
    const { moves, clock, progress } = match;
    const next = mode.next(setup);
    const taken = `You won in ${plural(moves, "move")} and ${formatTime(clock.ms)}.`;
    return {
      title: setup.goal === "on" ? "All lit up!" : "Lights out!",
      text: `${taken} ${againstPar(setup, moves)}`,
      stars: setup.par === undefined || progress.helped ? undefined : stars(moves, setup.par),
      actions: [
        ...(next ? [table.nextAction(next.label, next.run)] : []),
        { label: "Same board again", run: () => match.reset() },
      ],
    };
  }

  /** @param {import("../shell/match.js").Cause} cause */
  function changed(cause) {
    const { history } = match;
    if (history?.outcome) {
      hints.cancel();
      lesson.cancel();
    } else if (history && ["move", "undo", "redo"].includes(cause)) {
      const index = history.moves[cause === "undo" ? history.at : history.at - 1];
      hints.pressed(index);
      lesson.pressed(index);
    }
    if (history && ["begin", "resume", "reset"].includes(cause)) findPar(history.setup);
    const { par, proved } = history?.setup ?? {};
    setText("#par", String(par ?? (parLine.waiting ? "…" : "–")));
    setText("#par-name", par === undefined || proved ? "Par" : "Best known");
    mode.changed?.();
  }

  /** @param {Setup} setup */
  function findPar(setup) {
    if (setup.par !== undefined) return;
    parLine.ask(solveRequest(setup, start(setup)), (reply) => {
      if (!reply.solvable) notify("link", "No presses can win this shared board.");
      match.amend(reply.solvable ? { par: reply.presses.length, proved: reply.minimal } : {});
    });
  }

  $("#hint").on("click", () => {
    lesson.cancel();
    hints.advance();
  });
  $("#teach").on("click", () => {
    hints.close();
    if (lesson.active) lesson.cancel();
    else lesson.open();
    table.repaint();
  });
  return table;
}
