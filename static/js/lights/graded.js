// Dealing the boards that are the same for everyone.

import { puzzleFrom } from "./board.js";

/**
 * Start the board that `mode` and `variant` name. They are its seed, so they must never change.
 * @param {import("./game.js").LightsTable} table
 * @param {string} mode
 * @param {string} variant
 * @param {{side: number, par: number}} grade
 */
export function dealGraded(table, mode, variant, { side, par }) {
  const query = { rows: side, cols: side, par, seed: `${mode}-${variant}` };
  table.dealer.ask({ path: "setup", query }, (reply) =>
    table.begin({ ...puzzleFrom(reply), mode, variant, par, proved: true }),
  );
}
