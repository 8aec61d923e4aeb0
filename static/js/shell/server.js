// Requests to the server, and what the player is told when they fail.

import { $, route } from "./dom.js";
import { dismiss, notify } from "./notices.js";

/**
 * @typedef {object} Request
 * @property {string} path
 * @property {Record<string, string | number | boolean | undefined>} [query]
 * @property {string | Blob} [body] Makes it a POST.
 *
 * @typedef {{error: string, field: string | null}} Refusal
 */

const TIMEOUT_MS = 20_000;
const RETRY_MS = 2_000;
const BUSY_TRIES = 10;

/** @type {Map<Line, () => void>} The lines whose last request failed, and how to repeat it. */
const failed = new Map();

/** @param {Request} request */
function send({ path, query = {}, body }) {
  const given = Object.entries(query).filter(([, value]) => value !== undefined);
  return $.ajax({
    url: route(path) + (given.length ? `?${$.param(Object.fromEntries(given))}` : ""),
    method: body === undefined ? "GET" : "POST",
    data: body,
    processData: false,
    // Plain text and no X-Requested-With: a sandboxed frame then needs no preflight.
    contentType: body === undefined ? false : "text/plain",
    crossDomain: true,
    dataType: "json",
    timeout: TIMEOUT_MS,
  });
}

/** @param {Refusal} refusal */
function reportRefusal({ error }) {
  notify("refused", `The server refused: ${error}`);
}

/** Carries one question at a time. Asking again, or cancelling, drops the older answer. */
export class Line {
  #purpose;
  #persistent;
  #timer = 0;
  /** @type {JQuery.jqXHR[]} */
  #pending = [];

  /**
   * @param {string} purpose Completes "The server cannot be reached to …".
   * @param {{persistent?: boolean}} [options] A persistent line keeps trying by itself. One whose
   *   answer would replace the game in play waits for the player instead.
   */
  constructor(purpose, { persistent = false } = {}) {
    this.#purpose = purpose;
    this.#persistent = persistent;
  }

  /** Whether an answer is awaited or being tried for again. */
  get waiting() {
    return this.#pending.length > 0;
  }

  /** @param {Request} request @param {(reply: any) => void} done @param {(refusal: Refusal) => void} [refused] */
  ask(request, done, refused) {
    this.askAll([request], ([reply]) => done(reply), refused);
  }

  /** @param {Request[]} requests @param {(replies: any[]) => void} done @param {(refusal: Refusal) => void} [refused] */
  askAll(requests, done, refused = reportRefusal) {
    let busyTries = 0;
    const attempt = () => {
      this.#drop();
      const pending = requests.map(send);
      this.#pending = pending;
      $.when(...pending)
        .done(() => {
          this.cancel();
          done(pending.map((each) => each.responseJSON));
        })
        .fail((/** @type {JQuery.jqXHR} */ reply) => {
          if (this.#pending !== pending) return;
          if (reply.status < 500 && reply.responseJSON?.error) {
            this.cancel();
            refused(reply.responseJSON);
          } else if (reply.status === 503 && ++busyTries <= BUSY_TRIES) {
            const seconds = Number(reply.getResponseHeader("Retry-After")) || 1;
            this.#fail("The server is busy. Trying again…", attempt, seconds * 1000);
          } else {
            const cause = reply.status ? "is not able" : "cannot be reached";
            const then = this.#persistent ? " Still trying…" : "";
            const text = `The server ${cause} to ${this.#purpose}. Nothing is lost.${then}`;
            this.#fail(text, attempt, this.#persistent ? RETRY_MS : null);
          }
        });
    };
    attempt();
  }

  cancel() {
    this.#drop();
    if (failed.delete(this) && !failed.size) dismiss("server");
  }

  #drop() {
    clearTimeout(this.#timer);
    const pending = this.#pending;
    this.#pending = [];
    for (const request of pending) request.abort();
  }

  /** @param {string} text @param {() => void} again @param {number | null} delay */
  #fail(text, again, delay) {
    // A line that keeps failing says so once, so that its notice can be dismissed.
    if (!failed.has(this) || !this.#persistent) {
      const run = () => {
        for (const repeat of [...failed.values()]) repeat();
      };
      notify("server", text, [{ label: "Retry", run, primary: true }]);
    }
    failed.set(this, again);
    if (delay !== null) this.#timer = setTimeout(again, delay);
  }
}
