// The two panels beside the board: advice during a game, and the result after it.

import { $, announce, focusPlay, icon, setActions, show } from "./dom.js";

/**
 * @typedef {object} Advice
 * @property {string} title
 * @property {string} text
 * @property {string[]} [details]
 * @property {import("./dom.js").Action[]} [actions]
 *
 * @typedef {object} Result
 * @property {string} title
 * @property {string} text
 * @property {number} [stars] Out of three.
 * @property {import("./dom.js").Action[]} actions
 */

/** Show advice, or with null take it away. @param {Advice | null} advice */
export function advise(advice) {
  const { title = "", text = "", details = [], actions = [] } = advice ?? {};
  if (advice && text !== $("#advice-text").text()) announce(`${title}. ${text}`);
  if (!advice && $("#advice").prop("hidden")) return;
  $("#advice-title").text(title);
  $("#advice-text").text(text);
  $("#advice-details")
    .empty()
    .append(details.map((line) => $("<li>").text(line)));
  setActions($("#advice .buttons"), actions);
  show("#advice", advice !== null);
}

/** Three stars, of which `count` are filled. @param {number} count */
export function starRow(count) {
  const stars = [1, 2, 3].map((star) => icon(star <= count ? "star" : "no-star"));
  return $("<span class='stars' role='img'>")
    .attr("aria-label", `${count} of 3 stars`)
    .html(stars.join(""));
}

/**
 * Show how the game ended, or with null take that away.
 * @param {(Result & {outcome: string, note: string}) | null} result
 */
export function showResult(result) {
  const panel = $("#result");
  if (!result && panel.prop("hidden")) return;
  const { title = "", text = "", note = "", outcome = null, stars, actions = [] } = result ?? {};
  if (!result && panel.is(":focus")) focusPlay();
  $("#result-title, #banner").text(title);
  $("#result-text").text(text);
  $("#result-note").text(note);
  $("#result-stars")
    .empty()
    .append(stars === undefined ? [] : starRow(stars));
  setActions(panel.children(".buttons"), actions);
  $("#play").attr("data-outcome", outcome);
  show(panel, result !== null);
}
