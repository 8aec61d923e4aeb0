// What every page does: its menus, its dialogs, and centring itself when it is a window.

import { $ } from "./dom.js";

/** @param {string} selector */
export function openDialog(selector) {
  $(selector).trigger("showModal");
}

/** Offer text to copy. @param {string} title @param {string} about @param {string} text */
export function offerCopy(title, about, text) {
  $("#copy-title").text(title);
  $("#copy-about").text(about);
  $("#copy-status").empty();
  $("#copy-text").val(text);
  openDialog("#copy-dialog");
}

$("#copy").on("click", async () => {
  const field = $("#copy-text").trigger("select");
  try {
    await navigator.clipboard.writeText(String(field.val()));
    $("#copy-status").text("Copied.");
  } catch {
    $("#copy-status").text("It is selected: copy it with Ctrl+C or your device's menu.");
  }
});

$("dialog [data-close]").on("click", (event) => {
  $(event.currentTarget).closest("dialog").trigger("close");
});

$(document).on("click", (event) => {
  const inside = $(event.target).closest("details.menu");
  const chosen = $(event.target).is(".menu-list *");
  $("details.menu[open]")
    .not(chosen ? $() : inside)
    .prop("open", false);
});

$("details.menu").on("keydown", (event) => {
  if (event.key !== "Escape") return;
  $(event.currentTarget).prop("open", false).children("summary").trigger("focus");
});

if (location.search === "?window") {
  const area = /** @type {Screen & {availLeft?: number, availTop?: number}} */ (screen);
  const [width, height] = [Math.min(1100, area.availWidth), Math.min(860, area.availHeight)];
  resizeTo(width, height);
  moveTo(
    (area.availLeft ?? 0) + (area.availWidth - width) / 2,
    (area.availTop ?? 0) + (area.availHeight - height) / 2,
  );
  history.replaceState(null, "", location.pathname);
}
