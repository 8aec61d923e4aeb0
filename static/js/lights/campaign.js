// The campaign: fifty levels that rise in size and par, and a map of the stars won.

import { $, setText } from "../shell/dom.js";
import { onSubmit } from "../shell/form.js";
import { starRow } from "../shell/panels.js";
import { allRecords } from "../shell/records.js";
import { lightsTable } from "./game.js";
import { dealGraded } from "./graded.js";

const LEVELS = Array.from({ length: 50 }, (_, index) => index + 1);
/** The levels at which the board grows by one, from 3x3. */
const GROWS_AT = [6, 13, 27, 37, 45];

/** @param {number} level */
function gradeOf(level) {
  const side = 3 + GROWS_AT.filter((first) => level >= first).length;
  return { side, par: 1 + Math.ceil(((level - 1) * 9) / 25) };
}

/** @param {number} level */
function play(level) {
  const { live, history } = table.match;
  const isInPlay =
    live && history?.setup.mode === "campaign" && history.setup.variant === `${level}`;
  if (isInPlay) table.grid.focus();
  else dealGraded(table, "campaign", String(level), gradeOf(level));
}

/** What the records say of each level, and the first level not yet won. */
function progress() {
  const records = allRecords();
  const entries = LEVELS.map((level) => records[`lights/campaign/${level}`]);
  return { entries, reached: entries.findIndex((entry) => !entry?.won) + 1 || LEVELS.length };
}

let drawn = "";

function drawMap() {
  const { entries, reached } = progress();
  const setup = table.match.history?.setup;
  const playing = setup?.mode === "campaign" ? Number(setup.variant) : 0;
  const earned = entries.map((entry) => entry?.score ?? 0);
  const picture = String([playing, reached, earned]);
  if (picture === drawn) return;
  drawn = picture;

  const stops = LEVELS.map((level) => {
    const locked = level > reached && !entries[level - 1]?.won;
    const button = $("<button type='button'>")
      .attr({ "data-level": level, "aria-current": level === playing ? "step" : null })
      .prop("disabled", locked)
      .toggleClass("done", Boolean(entries[level - 1]?.won))
      .append($("<span class='unseen'>").text("Level "), $("<b>").text(level));
    return $("<li>").append(locked ? button : button.append(starRow(earned[level - 1])));
  });
  $("#map").empty().append(stops);
  setText("#start", `Play level ${reached}`);
  setText(
    "#stars-won",
    `${earned.reduce((sum, each) => sum + each)} of ${3 * LEVELS.length} stars`,
  );
  setText("#level-now", playing ? `Level ${playing} of ${LEVELS.length}` : "");
}

const table = lightsTable("lights:campaign", {
  starred: true,
  changed: drawMap,
  next({ variant }) {
    const level = Number(variant) + 1;
    return level > LEVELS.length ? null : { label: "Next level", run: () => play(level) };
  },
});

onSubmit("#start", () => play(progress().reached));
$("#map").on("click", "button", (event) => play(Number($(event.currentTarget).attr("data-level"))));
table.open();
