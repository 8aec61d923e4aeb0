// Versioned browser storage that never stops a game and never erases what it cannot read.

import { isObject, isWhole } from "./checks.js";
import { notify } from "./notices.js";

const VERSION = 1;
const PREFIX = "lightsout:";

/** One stored value, kept as `{"version": 1, "data": …}`. @template T */
export class Store {
  #key;
  #isValid;
  #area;
  /** @type {T | null | undefined} The value, while storage would not take it. */
  #unsaved;
  /** Storage holds something that must not be overwritten. */
  #keepOut = false;

  /**
   * @param {string} name
   * @param {(data: unknown) => boolean} isValid
   * @param {"localStorage" | "sessionStorage"} [area]
   */
  constructor(name, isValid, area = "localStorage") {
    this.#key = PREFIX + name;
    this.#isValid = isValid;
    this.#area = area;
  }

  /** The value as it is now, which another tab may have changed. @returns {T | null} */
  read() {
    if (this.#unsaved !== undefined) return this.#unsaved;
    const text = attempt(() => window[this.#area].getItem(this.#key));
    if (typeof text !== "string") return null;
    const stored = attempt(() => JSON.parse(text));
    if (isObject(stored) && stored.version === VERSION && this.#isValid(stored.data)) {
      return stored.data;
    }
    if (isObject(stored) && isWhole(stored.version, VERSION + 1)) this.#keepOut = true;
    else this.#setAside(text);
    if (this.#keepOut) this.#warn("Saved data that this version cannot read was left untouched.");
    return null;
  }

  /** Keep `value`, or forget it if null; say whether storage took it. @param {T | null} value */
  write(value) {
    // A newer release may have written here since this page was loaded.
    const text = attempt(() => window[this.#area].getItem(this.#key));
    if (text && !text.startsWith(`{"version":${VERSION},`)) {
      this.#unsaved = undefined;
      this.read();
    }
    const saved =
      !this.#keepOut &&
      attempt(() => {
        const area = window[this.#area];
        if (value === null) area.removeItem(this.#key);
        else area.setItem(this.#key, JSON.stringify({ version: VERSION, data: value }));
        return true;
      }) === true;
    this.#unsaved = saved ? undefined : value;
    if (!saved && !this.#keepOut) this.#warn("This browser's storage is full or blocked.");
    return saved;
  }

  /** @param {string} text */
  #setAside(text) {
    const area = window[this.#area];
    try {
      area.setItem(`${this.#key}:unreadable:${Date.now()}`, text);
      area.removeItem(this.#key);
      notify("storage", "Some saved data could not be read. It has been set aside, not erased.");
    } catch {
      this.#keepOut = true;
    }
  }

  /** @param {string} cause */
  #warn(cause) {
    if (warned || this.#area !== "localStorage") return;
    warned = true;
    notify("storage", `${cause} You can play on, but your progress may not be kept.`);
  }
}

let warned = false;

/** The result of `action`, or undefined if it throws. @template T @param {() => T} action */
export function attempt(action) {
  try {
    return action();
  } catch {
    return undefined;
  }
}
