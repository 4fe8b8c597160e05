// How long the game lasts, beside how long the one before it did.

import { roundStep, showCurve } from "./chart.js";
import { byId, counted, figure, inputById, percent, say, setBusy } from "./dom.js";
import { Channel, Refusal } from "./server.js";

const channel = new Channel("length");
/**
 * Of the game that is shown; null if it may never end.
 * @type {number | null}
 */
let mean = null;

/** @type {Promise<unknown>} */
let answered = Promise.resolve();

/** Of the newest game, which may still be on its way. */
export const knownMean = () => answered.then(() => mean);

/**
 * Those that are not already shown beside the length, as each command repeats a game's own.
 * @param {string[]} warnings
 */
export const unsaid = (warnings) =>
  warnings.filter((warning) => !(byId("warnings").textContent || "").includes(warning));

/** @param {any} analysis */
function sayLength({ finish_probability: chance, trap_squares: traps, length }) {
  const before = mean;
  mean = typeof length.mean === "number" ? length.mean : null;
  const change = mean === null || before === null ? 0 : mean - before;
  say(
    "change",
    Math.abs(change) < 0.005
      ? ""
      : `${figure(Math.abs(change), 2)} ${change > 0 ? "more" : "fewer"} than before`,
  );
  if (traps) {
    const where = traps.includes(null)
      ? "while it waits to enter"
      : `on the marked ${traps.length === 1 ? "square" : "squares"}`;
    const others =
      chance > 0
        ? ` The games that end take ${figure(length.mean_if_finished, 1)} turns on average.`
        : "";
    say("mean", chance > 0 ? percent(chance) : "No game");
    say("mean-unit", chance > 0 ? "of games ever end" : "can end");
    return say("facts", `A piece can be trapped for ever ${where}.${others}`);
  }
  say("mean", mean === null ? "Countless" : figure(mean, 2));
  say("mean-unit", "turns on average");
  if (typeof length.median !== "number") return say("facts", "");
  const nearlyAll = length.quantiles["0.9"];
  say(
    "facts",
    `Half of all games are over within ${counted(length.median, "turn")}, and nine in ten within ${figure(nearlyAll)}. The shortest takes ${figure(length.min)}.`,
  );
}

/**
 * Up to some 150 turns, evenly spread over where nearly all games end.
 * @param {any} length
 */
function turnsToShow(length) {
  const reach = (length.quantiles && length.quantiles["0.99"]) || 4 * length.mean_if_finished || 0;
  const last = Math.min(1.1 * reach + 5, 1e15);
  const step = Math.max(roundStep(last / 170), 1);
  return Array.from({ length: Math.ceil(last / step) + 1 }, (_, i) => i * step);
}

/**
 * @param {import("./work.js").Game} game
 * @returns {Promise<number[]>}
 */
async function askLength(game) {
  setBusy("answers", true);
  try {
    const { result, warnings } = await channel.ask({
      command: "analyze",
      game,
      options: { only: ["moments", "shape"] },
    });
    const turns = turnsToShow(result.length);
    const curve = await channel.ask({ command: "distribution", game, options: { turns } });
    sayLength(result);
    say("warnings", warnings.join(" "));
    showCurve(curve.result.rows);
    inputById("turn").max = String(Math.min(turns[turns.length - 1], 1000));
    setBusy("answers", false);
    return result.trap_squares || [];
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    mean = null;
    for (const id of ["mean", "mean-unit", "change", "warnings"]) say(id, "");
    say("facts", error.message);
    showCurve([]);
    setBusy("answers", false);
    return [];
  }
}

/**
 * Gives the squares of any trap.
 * @param {import("./work.js").Game} game
 */
export function showLength(game) {
  const traps = askLength(game);
  answered = traps.catch(() => {});
  return traps;
}
