// Light Up: a dark board, won when every light is on.

import { $ } from "../shell/dom.js";
import { onSubmit, textIn } from "../shell/form.js";
import { lightsTable } from "./game.js";

const LEVELS = 3;

/** @param {number} level */
function begin(level) {
  const side = 2 * level + 1;
  const variant = `${side}x${side}`;
  $("#level").val(level);
  table.begin({ mode: "light-up", variant, rows: side, cols: side, goal: "on", lights: [] });
}

const table = lightsTable("lights:light-up", {
  next({ rows }) {
    const level = (((rows - 1) / 2) % LEVELS) + 1;
    return { label: level === 1 ? "Back to level 1" : "Next level", run: () => begin(level) };
  },
});

onSubmit("#start", () => begin(Number(textIn("#level"))));

table.open();
if (table.match.history) $("#level").val((table.match.history.setup.rows - 1) / 2);
