// The records page: every game's records, with export, import and reset.

import { isObject, isWhole } from "../shell/checks.js";
import { $, show } from "../shell/dom.js";
import { onFile } from "../shell/form.js";
import { allRecords, faultIn, mergeRecords, resetRecords } from "../shell/records.js";
import { openDialog } from "../shell/site.js";
import { attempt } from "../shell/storage.js";
import { capital, formatTime, plural } from "../shell/words.js";

const FORMAT = "lightsout-records";
const VERSION = 1;
const MAX_FILE_BYTES = 1024 * 1024;

/** @param {string} key */
function titleOf(key) {
  const [, mode, variant] = key.split("/");
  const words = /^[\d-]+$/.test(variant) ? variant : variant.replaceAll("-", " ");
  return `${capital(mode.replaceAll("-", " "))}, ${words.replace(/(\d)x(\d)/, "$1×$2")}`;
}

function draw() {
  const entries = Object.entries(allRecords());
  entries.sort(([a], [b]) => a.localeCompare(b, "en", { numeric: true }));
  $("[data-records]").each((_, section) => {
    const rows = entries
      .filter(([key]) => key.startsWith(`${$(section).attr("data-records")}/`))
      .map(([key, { played, won, moves, ms, score }]) => {
        const figures = [played, won, moves, ms === undefined ? ms : formatTime(ms), score];
        const cells = figures.map((figure) => $("<td>").text(figure ?? "–"));
        return $("<tr>").append($("<th scope='row'>").text(titleOf(key)), cells);
      });
    $(section).find("tbody").empty().append(rows);
    show($(section).find(".scroller"), rows.length > 0);
    show($(section).find(".empty"), rows.length === 0);
  });
}

/** The text of a file, in UTF-16 if it is marked so. @param {File} file */
async function textOf(file) {
  const bytes = new Uint8Array(await file.arrayBuffer());
  const encoding = { 255: "utf-16le", 254: "utf-16be" }[bytes[0]] ?? "utf-8";
  return new TextDecoder(encoding).decode(bytes);
}

/** Import a file, and say what came of it. @param {File} file */
async function importFile(file) {
  const refuse = (/** @type {string} */ cause) => `Nothing was imported, because ${cause}.`;
  if (file.size > MAX_FILE_BYTES) return refuse("the file is over 1 MB");
  const text = await textOf(file).catch(() => "");
  const data = attempt(() => JSON.parse(text));
  if (data === undefined) return refuse("the file is cut short or is not JSON");
  if (!isObject(data) || data.format !== FORMAT) return refuse("this is not a records export");
  if (isWhole(data.version, VERSION + 1)) return refuse("it comes from a newer version");
  const fault = data.version === VERSION ? faultIn(data.records) : "its version is damaged";
  if (fault) return refuse(fault);
  const count = plural(Object.keys(data.records).length, "record");
  if (!mergeRecords(data.records)) return `Read ${count}, but this browser would not save them.`;
  return `Imported ${count}, keeping the better of each figure.`;
}

$("#export").on("click", () => {
  const text = JSON.stringify({ format: FORMAT, version: VERSION, records: allRecords() }, null, 1);
  const href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  $("<a download='lightsout-records.json'>").attr("href", href).get(0)?.click();
});

onFile("#import", async (file) => {
  $("#records-status").text(await importFile(file));
  draw();
});

$("#reset-records").on("click", () => openDialog("#reset-dialog"));
$("#confirm-reset").on("click", () => {
  $("#records-status").text(
    resetRecords() ? "All records were reset." : "The stored records could not be reset.",
  );
  draw();
});

$(window).on("storage pageshow", draw);
draw();
