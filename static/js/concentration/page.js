// Concentration on the shell.

import { $, setText } from "../shell/dom.js";
import { onSubmit, textIn } from "../shell/form.js";
import { packBytes, unpackBytes } from "../shell/links.js";
import { advise } from "../shell/panels.js";
import { Store } from "../shell/storage.js";
import { Table } from "../shell/table.js";
import { formatTime, plural } from "../shell/words.js";
import { layOut, PICTURES, paintCards } from "./cards.js";
import { installDeckDialog } from "./deck.js";
import { joins, pairsOf, rules } from "./rules.js";

/** @import {Setup, State} from "./rules.js" */

/** @type {Store<string>} How long a miss stays up, in ms; "0" waits for the next click. */
const delay = new Store("concentration:delay", (data) =>
  ["1200", "2500", "5000", "0"].includes(/** @type {string} */ (data)),
);

/** Two cards that missed stay up for a while. That is not part of the game's state. */
const miss = {
  showing: false,
  timer: 0,
  cancel() {
    clearTimeout(miss.timer);
    miss.showing = false;
  },
  turnBack() {
    miss.cancel();
    table.repaint();
  },
  wait() {
    clearTimeout(miss.timer);
    const ms = Number(textIn("#delay"));
    if (miss.showing && ms && !match.covered) miss.timer = setTimeout(miss.turnBack, ms);
  },
};

/** @param {Setup} setup @param {State} state */
function standing({ players, pairs }, state) {
  if (players === 1) return `${pairsOf(state, 1)} of ${plural(pairs.length, "pair")} found.`;
  const turn = state.unfound.length ? ` Player ${state.player}'s turn.` : "";
  return `Player 1 has ${pairsOf(state, 1)}, player 2 has ${pairsOf(state, 2)}.${turn}`;
}

/** @type {Table<Setup, State, number>} */
const table = new Table("concentration", {
  rules,
  recordKey({ players, pictures, pairs }) {
    const mode = players === 2 ? "two-players" : pictures ? "pictures" : "own-deck";
    return `concentration/${mode}/${pairs.length}-pairs`;
  },
  count: (_setup, _state, played) => Math.floor(played / 2),
  bests: ({ players }, _, taken) => (players === 1 ? taken : {}),
  spoils: () => true,
  shape: layOut,
  painter: (setup, state) =>
    paintCards(setup, state, state.up.length === 1 || miss.showing ? state.up : []),
  press(_, state, index) {
    if (!miss.showing || !state.up.includes(index)) match.play(index);
    // With a timer running, this is most likely the second half of a double click.
    else if (textIn("#delay") === "0") miss.turnBack();
  },
  status: standing,
  tell(setup, state, index) {
    const verdict = ["A match!", "", "No match."][state.up.length];
    return `${state.faces[index]}. ${verdict && `${verdict} ${standing(setup, state)}`}`;
  },
  result,
  changed,
  score: ({ players }, { won, lost, drawn }) =>
    players === 2 ? `Games won ${won}–${lost} · Drawn ${drawn}` : null,
  link: {
    write: ({ pairs, pictures, cards }) => [
      +pictures,
      packBytes(Uint8Array.from(cards)),
      packBytes(new TextEncoder().encode(JSON.stringify(pairs))),
    ],
    read: ([pictures, cards, pairs]) => ({
      pictures: pictures === "1",
      cards: [...unpackBytes(cards)],
      pairs: JSON.parse(new TextDecoder("utf-8", { fatal: true }).decode(unpackBytes(pairs))),
      players: 1,
    }),
  },
});
const { match } = table;
table.adopt(miss);

/** @param {import("../shell/match.js").Cause} cause */
function changed(cause) {
  const { setup, state } = match.history ?? {};
  if (cause !== "pause") {
    miss.showing = cause === "move" && state?.up.length === 2;
    const [a, b] = state && miss.showing ? state.up.map((card) => state.faces[card]) : [];
    const usedUp = setup?.pairs.some((pair) => joins(pair, a, b));
    const text = "That pair has been found already. These two have other partners.";
    advise(usedUp ? { title: "Found already", text } : null);
  }
  miss.wait();
  const duel = setup?.players === 2;
  $("#board")
    .toggleClass("words", setup?.pictures === false)
    .toggleClass("duel", duel);
  setText("#found-name", duel && match.live ? `Player ${state?.player}'s turn` : "Pairs");
  const [own, others] = state ? [pairsOf(state, 1), pairsOf(state, 2)] : [0, 0];
  setText("#found", setup ? (duel ? `${own}–${others}` : `${own}/${setup.pairs.length}`) : "–");
}

/** @param {Setup} setup @param {State} state @returns {import("../shell/panels.js").Result} */
function result(setup, state) {
  const run = () => deal({ ...setup, players: chosenPlayers() }, true);
  const again = { label: "Play again", run, primary: true };
  const taken = `${plural(match.moves, "turn")} and ${formatTime(match.clock.ms)}`;
  if (setup.players === 1) {
    return { title: "All matched!", text: `You found every pair in ${taken}.`, actions: [again] };
  }
  const winner = match.outcome === "won" ? 1 : 2;
  const title = match.outcome === "drawn" ? "A draw" : `Player ${winner} wins!`;
  return { title, text: `${standing(setup, state)} It took ${taken}.`, actions: [again] };
}

/** @param {Omit<Setup, "cards">} deck @param {boolean} [again] Stay with a shared deck, if one is open. */
function deal({ pairs, pictures, players }, again = false) {
  table.dealer.ask({ path: "concentration/setup", query: { pairs: pairs.length } }, ({ cards }) =>
    (again ? match : table).begin({ pairs, pictures, players, cards }),
  );
}

function chosenPlayers() {
  return textIn("#players") === "2" ? 2 : 1;
}

onSubmit("#start", () => {
  const names = PICTURES.slice(0, Number(textIn("#pairs")));
  deal({ pairs: names.map((name) => [name, name]), pictures: true, players: chosenPlayers() });
});
installDeckDialog((pairs) => deal({ pairs, pictures: false, players: chosenPlayers() }));
$("#delay")
  .val(delay.read() ?? textIn("#delay"))
  .on("change", () => {
    delay.write(textIn("#delay"));
    miss.wait();
  });

table.open();

if (match.history) {
  const { pairs, pictures, players } = match.history.setup;
  $("#players").val(players);
  if (pictures && $(`#pairs [value=${pairs.length}]`).length) $("#pairs").val(pairs.length);
}
