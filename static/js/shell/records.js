// The records of every game, under keys of the form "game/mode/variant".

import { isObject, isWhole } from "./checks.js";
import { Store } from "./storage.js";

/**
 * @typedef {object} Entry
 * @property {number} played
 * @property {number} won
 * @property {number} [moves] The fewest.
 * @property {number} [ms] The quickest.
 * @property {number} [score] The highest.
 *
 * @typedef {Pick<Entry, "moves" | "ms" | "score">} Bests
 * @typedef {Record<string, Entry>} Records
 */

const BETTER = /** @type {const} */ ([
  ["moves", Math.min],
  ["ms", Math.min],
  ["score", Math.max],
]);

/** What is wrong with `data` as records; "" if nothing. @param {unknown} data */
export function faultIn(data) {
  if (!isObject(data)) return "it holds no records";
  for (const [key, entry] of Object.entries(data)) {
    const sound =
      /^[\w-]{1,40}\/[\w-]{1,40}\/[\w-]{1,40}$/.test(key) &&
      isObject(entry) &&
      isWhole(entry.played, 0) &&
      isWhole(entry.won, 0, entry.played) &&
      BETTER.every(([name]) => entry[name] === undefined || isWhole(entry[name], 0));
    if (!sound) return `the record “${key.slice(0, 60)}” is damaged`;
  }
  return "";
}

/** @type {Store<Records>} */
const store = new Store("records", (data) => !faultIn(data));

/** @returns {Records} */
export function allRecords() {
  return store.read() ?? {};
}

/**
 * Every change starts from what storage holds now, so two tabs add to each other's records.
 * @param {(records: Records) => void} change
 */
function update(change) {
  const records = allRecords();
  change(records);
  return store.write(records);
}

/** @param {Records} records @param {string} key */
function entryIn(records, key) {
  records[key] ??= { played: 0, won: 0 };
  return records[key];
}

/** Take any better figures into `entry`, and say if there were some. @param {Entry} entry @param {Bests} bests */
function improve(entry, bests) {
  let improved = false;
  for (const [name, better] of BETTER) {
    const value = bests[name];
    if (value === undefined) continue;
    const best = better(value, entry[name] ?? value);
    improved ||= best !== entry[name];
    entry[name] = best;
  }
  return improved;
}

/** @param {string} key */
export function countPlayed(key) {
  update((records) => entryIn(records, key).played++);
}

/** Count a win, and say whether it set a record. @param {string} key @param {Bests} bests */
export function countWon(key, bests) {
  let improved = false;
  update((records) => {
    const entry = entryIn(records, key);
    entry.played = Math.max(entry.played, ++entry.won);
    improved = improve(entry, bests);
  });
  return improved;
}

/** Keep the better of each figure, so that importing twice counts nothing twice. @param {Records} others */
export function mergeRecords(others) {
  return update((records) => {
    for (const [key, other] of Object.entries(others)) {
      const entry = entryIn(records, key);
      entry.played = Math.max(entry.played, other.played);
      entry.won = Math.max(entry.won, other.won);
      improve(entry, other);
    }
  });
}

export function resetRecords() {
  return store.write(null);
}
