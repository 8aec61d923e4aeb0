// The daily puzzle: one board for each calendar date, wherever the player is.

import { $, route, setText, show } from "../shell/dom.js";
import { onSubmit } from "../shell/form.js";
import { allRecords } from "../shell/records.js";
import { absolute } from "../shell/sharing.js";
import { offerCopy } from "../shell/site.js";
import { formatTime, plural } from "../shell/words.js";
import { lightsTable } from "./game.js";
import { dealGraded } from "./graded.js";
import { stars } from "./rules.js";

const DAY_MS = 86_400_000;
/** From Sunday: the week starts gently on Monday and ends hard. */
const PARS = [12, 6, 7, 8, 9, 10, 11];

/** The date on the player's own calendar, as "2027-01-31". */
function today() {
  const now = new Date();
  return new Date(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate())).toJSON().slice(0, 10);
}

/** A bare date is read as UTC, where every day is equally long. @param {string} date */
function dayBefore(date) {
  return new Date(Date.parse(date) - DAY_MS).toJSON().slice(0, 10);
}

/** The days won in a row, up to `date`; that day itself may still be open. @param {string} date */
function streak(date) {
  const records = allRecords();
  const won = (/** @type {string} */ day) => records[`lights/daily/${day}`]?.won;
  let days = 0;
  for (let day = won(date) ? date : dayBefore(date); won(day); day = dayBefore(day)) days++;
  return days;
}

/** The result names no cell, so it spoils nothing. @param {import("./rules.js").Setup} setup */
function copyResult({ variant, par = 0 }) {
  const { moves, clock, progress } = table.match;
  const rating = progress.helped ? "with help" : "★".repeat(stars(moves, par)).padEnd(3, "☆");
  const lines = [
    `Lights Out daily ${variant} ${rating}`,
    `${plural(moves, "move")} (par ${par}) in ${formatTime(clock.ms)}`,
    `Streak: ${plural(streak(today()), "day")}`,
    absolute(route("daily")),
  ];
  offerCopy("Your result", "It gives nothing of the puzzle away.", lines.join("\n"));
}

function drawDay() {
  const date = today();
  const setup = table.match.history?.setup;
  const shown = setup?.mode === "daily" ? setup.variant : date;
  setText(
    "#day",
    new Date(shown).toLocaleDateString("en-GB", { dateStyle: "full", timeZone: "UTC" }),
  );
  setText("#streak", `Streak: ${plural(streak(date), "day")}`);
  show("#start", setup?.variant !== date);
}

const table = lightsTable("lights:daily", {
  starred: true,
  changed: drawDay,
  next: (setup) => ({ label: "Copy result", run: () => copyResult(setup) }),
});

onSubmit("#start", () => {
  const date = today();
  dealGraded(table, "daily", date, { side: 5, par: PARS[new Date(date).getUTCDay()] });
});
$(document).on("visibilitychange", drawDay);
setInterval(drawDay, 30_000);
table.open();
