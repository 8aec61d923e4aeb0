// Keyboard shortcuts. A button names its own in `aria-keyshortcuts`, and the `?` list is read
// from the same place.

import { $ } from "./dom.js";
import { openDialog } from "./site.js";

export function installShortcuts() {
  const buttons = $("button[aria-keyshortcuts]");
  buttons.each((_, element) => {
    const button = $(element);
    const key = String(button.attr("aria-keyshortcuts"));
    const label = button.attr("data-does") ?? button.text().trim();
    button.attr("title", `${label} (${key})`);
    $("#keys").append($("<dt>").append($("<kbd>").text(key)), $("<dd>").text(label));
  });
  $("#help").on("click", () => openDialog("#keys-dialog"));

  $(document).on("keydown", (event) => {
    if (event.altKey || $(event.target).is("input, select, textarea")) return;
    if ($("dialog[open]").length) return;
    let key = String(event.key).toUpperCase();
    if (event.ctrlKey || event.metaKey) {
      if (key !== "Z" && key !== "Y") return;
      if (event.shiftKey) key = "Y";
    }
    const button = buttons.filter((_, each) => $(each).attr("aria-keyshortcuts") === key);
    if (!button.length) return;
    event.preventDefault();
    button.filter(":enabled:not([hidden])").trigger("click");
  });
}
