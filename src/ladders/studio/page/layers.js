// What the board shows besides itself: where the piece is, its visits, the turns left, the best choice.

import { shade } from "./board.js";
import { byId, figure, inputById, percent, say } from "./dom.js";
import { Channel, onRefusal } from "./server.js";
import { ENDLESS, category, onEverySquare, strength } from "./shades.js";
import { current } from "./work.js";

/** @typedef {import("./work.js").Game} Game */
/** @typedef {import("./board.js").Shading} Shading */

const channel = new Channel("layer");

/** @type {(game: Game, rows: any[], key: string, write: (value: number) => string) => Shading["shades"]} */
function byValue(game, rows, key, write) {
  const most = Math.max(...rows.map((row) => row[key] || 0));
  const shadeOf = (/** @type {number | null | undefined} */ value) =>
    typeof value === "number"
      ? { ...strength(value / most), text: write(value) }
      : { ...ENDLESS, text: value === null ? "∞" : "huge" };
  return onEverySquare(game.squares, new Map(rows.map((row) => [row.square, shadeOf(row[key])])));
}

/** @param {Game} game */
const squaresOf = async (game) =>
  (await channel.ask({ command: "analyze", game, options: { only: "squares" } })).result.squares;

/** @type {Record<string, (game: Game) => Promise<Shading>>} */
const LAYERS = {
  async position(game) {
    const turn = inputById("turn").valueAsNumber;
    const { result } = await channel.ask({ command: "position", game, options: { turn } });
    const rows = result.squares.filter((/** @type {any} */ row) => row.probability > 0);
    return {
      shades: byValue(game, rows, "probability", percent),
      legend: `The chance of being on each square after turn ${turn}.`,
    };
  },
  async visits(game) {
    const shades = byValue(game, await squaresOf(game), "visits", (value) => figure(value, 2));
    return { shades, legend: "How many turns of a game begin on each square, on average." };
  },
  async remaining(game) {
    const shades = byValue(game, await squaresOf(game), "remaining", (value) => figure(value, 1));
    return { shades, legend: "How many turns are left from each square, on average." };
  },
  async choice(game) {
    /** @type {{first: number, last: number, when: string, choice: string}[]} */
    const runs = (await channel.ask({ command: "strategy", game })).result.runs;
    if (runs.length === 0)
      return { shades: [], legend: "There is nothing to choose. Try the dice “d6 or d3”." };
    const choices = [...new Set(runs.map((run) => run.choice))];
    const shades = new Map();
    for (const { first, last, when, choice } of runs) {
      const text = when === "rolled" ? choice.split(" > ")[0] : choice;
      for (let square = first; square <= last; ++square) {
        if (when === "landed" || !(square in game.jumps))
          shades.set(square, { ...category(choices.indexOf(choice)), text });
      }
    }
    return {
      shades: onEverySquare(game.squares, shades),
      legend: "The best choice on each square, for the shortest game.",
    };
  },
};

export function showLayer() {
  const layer = /** @type {HTMLInputElement} */ (byId("layers").querySelector(":checked")).value;
  byId("turn-row").hidden = layer !== "position";
  say("turn-number", inputById("turn").value);
  if (!(layer in LAYERS)) {
    channel.drop();
    return shade("layer", undefined);
  }
  LAYERS[layer](current().game).then(
    (shading) => shade("layer", shading),
    onRefusal((legend) => shade("layer", { shades: [], legend })),
  );
}

byId("layers").addEventListener("change", showLayer);
byId("turn").addEventListener("input", showLayer);
