// Handing a game on, as a link or an embed, and opening one that was handed on.
//
// Each shared puzzle is saved in a slot of its own, so opening a link leaves every other game
// where it was.

import { $, enable, escapeHtml, route, show } from "./dom.js";
import { readLink, writeLink } from "./links.js";
import { dismiss, notify } from "./notices.js";
import { offerCopy } from "./site.js";

/** @import {LinkFormat} from "./links.js" */

const GAME = String($("#play").attr("data-game"));

/** The full address of a path on this site. @param {string} path */
export function absolute(path) {
  return new URL(path, location.href).href;
}

/** The address that opens this game with a link's `fields`. @param {(string | number)[]} fields */
export function shareUrl(fields) {
  return absolute(String($("#play").attr("data-home"))) + writeLink(GAME, fields);
}

$("#embed").on("click", () => {
  const [source, title] = [absolute(route(`embed/${GAME}`)), String($("#play").attr("data-title"))];
  offerCopy(
    `Embed ${title}`,
    "Paste this into your own page.",
    `<iframe src="${escapeHtml(source)}" title="${escapeHtml(title)}" width="400" height="680" ` +
      'style="border:0;max-width:100%"></iframe>',
  );
});

/** @template Setup, State, Move */
export class Sharing {
  #slot;
  #match;
  #isSetup;
  #format;
  #visiting = false;

  /**
   * @param {string} slot
   * @param {import("./match.js").Match<Setup, State, Move>} match
   * @param {(value: unknown) => boolean} isSetup
   * @param {LinkFormat<Setup>} [format]
   */
  constructor(slot, match, isSetup, format) {
    this.#slot = slot;
    this.#match = match;
    this.#isSetup = isSetup;
    this.#format = format;
    if (!format) return;
    $("#share").on("click", () => {
      if (!match.history) return;
      const about = "Anyone who opens this link gets the same puzzle, from the start.";
      offerCopy("Share this puzzle", about, shareUrl(format.write(match.history.setup)));
    });
    $("#go-back").on("click", () => this.#goBack());
    $(window).on("hashchange", () => this.open(true));
  }

  /** @param {boolean} followed The link was followed, not reloaded, so a finished puzzle restarts. */
  open(followed) {
    const { hash } = location;
    const link =
      this.#format && hash.length > 1 && readLink(GAME, hash, this.#format, this.#isSetup);
    dismiss("link");
    if (link && "setup" in link) {
      this.#visiting = true;
      this.#match.moveTo(`${GAME}:shared:${link.check}`);
      if (!this.#match.resume()) this.#match.begin(link.setup);
      else if (followed && this.#match.outcome) this.#match.reset();
      return;
    }
    if (link) notify("link", link.fault);
    if (this.#visiting || !this.#match.history) this.#goBack();
  }

  /** Return to the page's own slot, if a shared puzzle is open. */
  leave() {
    if (!this.#visiting) return;
    this.#visiting = false;
    history.replaceState(null, "", location.pathname);
    this.#match.moveTo(this.#slot);
  }

  wayBack() {
    return this.#visiting ? { label: "Back to my game", run: () => this.#goBack() } : null;
  }

  draw() {
    const setup = this.#match.history?.setup;
    enable("#share", setup !== undefined && (this.#format?.ready?.(setup) ?? true));
    show("#visiting", this.#visiting);
  }

  #goBack() {
    this.leave();
    this.#match.resume();
  }
}
