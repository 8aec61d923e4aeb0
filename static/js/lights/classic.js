// The home page: ten lights, or a graded board, at any size.

import { $ } from "../shell/dom.js";
import { explain, numberIn, onSubmit, textIn } from "../shell/form.js";
import { puzzleFrom } from "./board.js";
import { lightsTable } from "./game.js";

/** @type {Record<string, [number, number]>} Presses for each cell of a side, and the most as a share of all cells. */
const GRADES = { easy: [0.8, 0.2], medium: [1.6, 0.33], hard: [2.4, 0.46] };

/** @param {string} grade @param {number} cells */
function parFor(grade, cells) {
  if (!Object.hasOwn(GRADES, grade)) return undefined;
  const [perSide, share] = GRADES[grade];
  return Math.max(1, Math.round(Math.min(perSide * Math.sqrt(cells), share * cells)));
}

/** @param {number} rows @param {number} cols @param {string} mode */
function deal(rows, cols, mode, par = parFor(mode, rows * cols)) {
  table.dealer.ask(
    { path: "setup", query: { rows, cols, par } },
    (reply) => {
      const known = par === undefined ? {} : { par, proved: true };
      table.begin({ ...puzzleFrom(reply), mode, variant: `${rows}x${cols}`, ...known });
    },
    ({ error, field }) => {
      // A few shapes have no board as hard as the grade asks; they get an easier one.
      if (field === "par" && par && par > 1) deal(rows, cols, mode, Math.floor(par * 0.8));
      else explain("#size", error);
    },
  );
}

const table = lightsTable("lights", {
  next: ({ rows, cols, mode }) => ({ label: "New board", run: () => deal(rows, cols, mode) }),
});

onSubmit("#start", () => {
  const rows = numberIn("#size");
  deal(rows, numberIn("#cols", rows), textIn("#grade"));
});

table.open();

const resumed = table.match.history?.setup;
if (resumed && resumed.mode !== "shared") {
  $("#size").val(resumed.rows);
  $("#cols").val(resumed.cols === resumed.rows ? "" : resumed.cols);
  $("#grade").val(resumed.mode);
}
