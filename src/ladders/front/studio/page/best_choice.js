// The layer of the best choices, from the `runs` of a strategy.

import { boxOf } from "./board.js";
import { category, onEverySquare } from "./shades.js";
import { paragraph } from "./wording.js";

/** @typedef {import("./game.js").Game} Game */
/**
 * A square of null is that of a piece that waits to enter.
 * @typedef {{first: number | null, last: number | null, when: string, choice: string}} Run
 */

/** @param {string} choice */
const equals = (choice) => choice.replace(/ = /g, " or ");

/** @param {string} choice */
const stopsAt = (choice) => choice.replace(/^(-?\d+)\+$/, "after gaining $1 or more");

/** @param {Run} run */
function markOf({ when, choice }) {
  if (when === "stop" && choice.startsWith("on")) return "*";
  return when === "rolled" ? choice.split(" > ")[0] : choice;
}

/** @param {Run} run */
function adviceOf({ when, choice }) {
  if (when === "rolled") return `pick ${choice.split(" > ").map(equals).join(", else ")}`;
  if (when === "stop") return choice === "never" ? "never stop" : `stop ${stopsAt(choice)}`;
  return when === "before" ? `roll ${equals(choice)}` : `on landing, ${equals(choice)}`;
}

/** @param {Run} run */
function keyOf(run) {
  const mark = markOf(run);
  if (run.when !== "stop" || mark === "never") return adviceOf({ ...run, choice: mark });
  return mark === "*" ? "stop on certain squares" : "stop once the turn has gained this much";
}

/** @type {(game: Game, runs: Run[], square: number | null) => Run[]} */
function runsOn(game, runs, square) {
  const at = square === null ? -1 : square;
  const isPassed = at in game.jumps && !game.optional_ladders && game.chain_jumps !== false;
  const hasLanding = at in game.effects || (game.optional_ladders && game.jumps[at] > at);
  // Under bust_on, runs go by the square on which the turn begins.
  const told = game.bust_on ? runs.map((run) => ({ ...run, when: "stop" })) : runs;
  return told.filter(({ first, last, when }) => {
    const [low, high] = [first, last].map((end) => (end === null ? -1 : end));
    return low <= at && at <= high && (when === "landed" ? hasLanding : !isPassed);
  });
}

/**
 * As in "roll d6; pick 4, else 1".
 * @type {(game: Game, runs: Run[], square: number | null) => string}
 */
export const adviceOn = (game, runs, square) => runsOn(game, runs, square).map(adviceOf).join("; ");

/** @type {(game: Game, strategy: any) => import("./board.js").Shading} */
export function choiceShading(game, { runs, finish_probability: chance }) {
  if (runs.length === 0)
    return { shades: [], legend: "There is nothing to choose. Try the dice “d6 or d3”." };
  /** @type {string[]} */
  const kinds = [];
  const shades = new Map();
  for (let square = boxOf(0) ? 0 : 1; square < game.squares; ++square) {
    const here = runsOn(game, runs, square);
    const kind = here.map(keyOf).join("; ");
    if (!kind) continue;
    if (!kinds.includes(kind)) kinds.push(kind);
    shades.set(square, { ...category(kinds.indexOf(kind)), text: here.map(markOf).join(", ") });
  }
  const [waiting, first] = [null, game.start || 0].map((square) => adviceOn(game, runs, square));
  const aim = chance < 1 ? "the greatest chance of finishing" : "the shortest game";
  return {
    shades: onEverySquare(game.squares, shades),
    key: kinds.map((text, i) => ({ ...category(i), text })),
    legend: paragraph(
      `The best choice for ${aim}, ignoring other players.`,
      waiting && `To enter: ${waiting}.`,
      first && `First move: ${first}.`,
      game.bust_on && "This goes by the square on which a turn begins.",
      game.pick && "Tap a square for its whole order of picks.",
      (game.roll_again || /again|repeat/.test(Object.values(game.effects).join())) &&
        "This is for the first roll of a turn; later in it, another choice may be better.",
    ),
  };
}
