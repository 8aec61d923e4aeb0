// Share links: "#v1.<field>.<field>….<check>". A link carries the puzzle itself, so it needs no
// server to remember it, and a checksum, so that a cut or mistyped one is never misread.

import { attempt } from "./storage.js";

/**
 * @template Setup
 * @typedef {object} LinkFormat
 * @property {(setup: Setup) => (string | number)[]} write
 * @property {(fields: string[]) => Setup} read May throw; what it returns is checked.
 * @property {(setup: Setup) => boolean} [ready] Whether there is a puzzle to share yet.
 */

const VERSION = "v1";

/** 32-bit FNV-1a, in base 36. @param {string} text */
function checksum(text) {
  let hash = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return (hash >>> 0).toString(36);
}

/** @param {string} game @param {(string | number)[]} fields Of letters, digits, - and _. */
export function writeLink(game, fields) {
  const text = [VERSION, ...fields].join(".");
  return `#${text}.${checksum(`${game}.${text}`)}`;
}

/**
 * The setup that a link carries and its checksum, or else what is wrong with it.
 * @template Setup
 * @param {string} game
 * @param {string} hash
 * @param {LinkFormat<Setup>} format
 * @param {(value: unknown) => boolean} isSetup
 * @returns {{setup: Setup, check: string} | {fault: string}}
 */
export function readLink(game, hash, format, isSetup) {
  const [version, ...fields] = hash.slice(1).split(".");
  const check = String(fields.pop());
  if (/^v\d+$/.test(version) && Number(version.slice(1)) > 1) {
    return { fault: "This link comes from a newer version of the game, so it cannot open here." };
  }
  // Writing the setup again tests the checksum, and that no field was read as something else.
  const setup = attempt(() => format.read(fields));
  if (setup && isSetup(setup) && writeLink(game, format.write(setup)) === hash) {
    return { setup, check };
  }
  return { fault: "This link is damaged: part of it is missing or changed. Ask for it again." };
}

/** Unpadded base64url. @param {Uint8Array} bytes */
export function packBytes(bytes) {
  const text = Array.from(bytes, (byte) => String.fromCharCode(byte)).join("");
  return btoa(text).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/** @param {string} field */
export function unpackBytes(field) {
  const text = atob(field.replaceAll("-", "+").replaceAll("_", "/"));
  return Uint8Array.from(text, (sign) => sign.charCodeAt(0));
}

/** One bit for each of `size` cells, high bit first. @param {number[]} indexes @param {number} size */
export function packCells(indexes, size) {
  const bytes = new Uint8Array(Math.ceil(size / 8));
  for (const index of indexes) bytes[index >> 3] |= 0x80 >> (index & 7);
  return packBytes(bytes);
}

/** @param {string} field @param {number} size */
export function unpackCells(field, size) {
  const bytes = unpackBytes(field);
  if (bytes.length !== Math.ceil(size / 8)) throw new RangeError("the board has another size");
  const indexes = [];
  for (let index = 0; index < bytes.length * 8; index++) {
    if (bytes[index >> 3] & (0x80 >> (index & 7))) indexes.push(index);
  }
  return indexes;
}
