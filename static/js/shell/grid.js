// The board: an ARIA grid that knows no rules, listens once and redraws only what changed.

import { $, escapeHtml, icon } from "./dom.js";
import { onHold } from "./hold.js";
import { capital, place } from "./words.js";

/**
 * @typedef {object} Look How one cell appears.
 * @property {string} style Its CSS classes.
 * @property {string} says Its state in words, for screen readers.
 * @property {string} [text] Shown in the cell, as plain text.
 * @property {string} [icon] Or the name of a symbol to show.
 *
 * @typedef {(index: number) => Look} Painter
 *
 * @typedef {object} GridInput
 * @property {(index: number) => void} press A click, tap, Enter or Space.
 * @property {(index: number) => void} [mark] A right click, long press or F.
 * @property {(index: number) => number[]} [reach] The cells to light up under the pointer.
 */

/** @param {Look} look */
function content(look) {
  if (look.icon) return icon(look.icon);
  return look.text ? `<span dir="auto">${escapeHtml(look.text)}</span>` : "";
}

export class Grid {
  #table = $("#board");
  #cells = $();
  /** @type {Look[]} */
  #looks = [];
  /** @type {number[]} */
  #reached = [];
  #rows = 0;
  #cols = 0;
  #current = 0;
  #locked = false;

  /** @param {GridInput} input */
  constructor({ press, mark, reach }) {
    /** @param {(index: number) => void} act @returns {(cell: HTMLElement) => void} */
    const acting = (act) => (cell) => {
      this.#makeCurrent(this.#indexOf(cell));
      if (!this.#locked) act(this.#current);
    };
    const pressCell = acting(press);
    const markCell = mark && acting(mark);
    if (markCell) onHold(this.#table, markCell);

    this.#table.on("click", "td", (event) => pressCell(event.currentTarget));
    this.#table.on("keydown", "td", (event) => {
      if (event.altKey) return;
      const key = String(event.key);
      const command = Boolean(event.ctrlKey || event.metaKey);
      const target = this.#destination(key, command);
      const marking = key.toLowerCase() === "f" && !command;
      const act = key === "Enter" || key === " " ? pressCell : marking && markCell;
      if (target === undefined && !act) return;
      event.preventDefault();
      if (target !== undefined) this.focus(target);
      else if (act && !event.originalEvent?.repeat) act(event.currentTarget);
    });
    if (reach) this.#showReach(reach);
  }

  /** Replace the board; 0 rows leaves none. @param {number} rows @param {number} cols @param {Painter} paint */
  build(rows, cols, paint) {
    const hadFocus = this.#cells.eq(this.#current).is(":focus");
    if (rows !== this.#rows || cols !== this.#cols) this.#current = 0;
    this.#rows = rows;
    this.#cols = cols;
    this.#reached = [];
    this.#looks = Array.from({ length: rows * cols }, (_, index) => paint(index));
    // One string takes half the time of building the nodes one by one.
    let html = "";
    this.#looks.forEach((look, index) => {
      const col = index % cols;
      if (col === 0) html += "<tr>";
      html +=
        `<td role="gridcell" data-row="${(index - col) / cols}" data-col="${col}" ` +
        `class="${look.style}" aria-label="${escapeHtml(this.#label(index, look))}" ` +
        `tabindex="${index === this.#current ? 0 : -1}">${content(look)}</td>`;
    });
    this.#table.html(`<tbody>${html}</tbody>`).toggleClass("large", rows * cols > 900);
    this.#table.css({ "--rows": String(rows), "--cols": String(cols) });
    this.#cells = this.#table.find("td");
    if (hadFocus) this.focus();
  }

  /** Bring the cells up to date, touching only those that differ. @param {Painter} paint */
  draw(paint) {
    this.#looks.forEach((old, index) => {
      const look = paint(index);
      if (look === old) return;
      this.#looks[index] = look;
      const sameContent = look.text === old.text && look.icon === old.icon;
      if (sameContent && look.style === old.style && look.says === old.says) return;
      const cell = this.#cells.eq(index);
      const style = this.#reached.includes(index) ? `${look.style} reach` : look.style;
      cell.attr({ class: style, "aria-label": this.#label(index, look) });
      if (!sameContent) cell.html(content(look));
    });
  }

  /** A locked board can be read and walked, but not played. @param {boolean} locked */
  lock(locked) {
    if (locked === this.#locked) return;
    this.#locked = locked;
    this.#table.toggleClass("locked", locked).attr("aria-readonly", String(locked));
  }

  focus(index = this.#current) {
    this.#makeCurrent(index);
    this.#cells.eq(index).trigger("focus");
  }

  /** Scroll a large board until a cell is in view, and say if it had to. @param {number} index */
  reveal(index) {
    const frame = $("#frame");
    const cell = this.#cells[index].getBoundingClientRect();
    const view = frame[0].getBoundingClientRect();
    const across = cell.left < view.left || cell.right > view.left + frame.prop("clientWidth");
    const down = cell.top < view.top || cell.bottom > view.top + frame.prop("clientHeight");
    if (across)
      frame.scrollLeft(Number(frame.scrollLeft()) + cell.left - view.left - view.width / 2);
    if (down) frame.scrollTop(Number(frame.scrollTop()) + cell.top - view.top - view.height / 2);
    return across || down;
  }

  /** @param {number} index @param {Look} look */
  #label(index, look) {
    return `${capital(place(index, this.#cols))}: ${look.says}`;
  }

  /** @param {HTMLElement} cell */
  #indexOf(cell) {
    return Number($(cell).attr("data-row")) * this.#cols + Number($(cell).attr("data-col"));
  }

  /** Move the board's one Tab stop. @param {number} index */
  #makeCurrent(index) {
    if (index === this.#current) return;
    this.#cells.eq(this.#current).attr("tabindex", -1);
    this.#cells.eq(index).attr("tabindex", 0);
    this.#current = index;
  }

  /** Where a key moves the focus, if it is a key that does. @param {string} key @param {boolean} far */
  #destination(key, far) {
    const [here, cols, size] = [this.#current, this.#cols, this.#looks.length];
    const col = here % cols;
    return {
      ArrowLeft: col > 0 ? here - 1 : here,
      ArrowRight: col < cols - 1 ? here + 1 : here,
      ArrowUp: here >= cols ? here - cols : here,
      ArrowDown: here + cols < size ? here + cols : here,
      Home: far ? 0 : here - col,
      End: far ? size - 1 : here - col + cols - 1,
    }[key];
  }

  /** @param {(index: number) => number[]} reach */
  #showReach(reach) {
    /** @param {HTMLElement | false} cell */
    const point = (cell) => {
      for (const index of this.#reached) this.#cells.eq(index).removeClass("reach");
      this.#reached = cell ? reach(this.#indexOf(cell)) : [];
      for (const index of this.#reached) this.#cells.eq(index).addClass("reach");
    };
    this.#table.on("pointerover", "td", (event) => {
      const { pointerType } = /** @type {PointerEvent} */ (event.originalEvent);
      point(pointerType !== "touch" && event.currentTarget);
    });
    this.#table.on("focusin", "td", ({ currentTarget }) => {
      if ($(currentTarget).is(":focus-visible")) point(currentTarget);
    });
    this.#table.on("pointerleave", () => point(false));
    this.#table.on("focusout", () => {
      if (!this.#table.is(":hover")) point(false);
    });
  }
}
