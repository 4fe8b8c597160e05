// Playing the game many times, beside the exact curve.

import { byId, say } from "./dom.js";
import { settle } from "./drafts.js";
import { Channel, limits, onRefusal } from "./program.js";
import { Passing, view } from "./view.js";
import { counted, figure, paragraph, plusMinus } from "./wording.js";
import { current } from "./work.js";

const STEP_MILLISECONDS = 280;
const channel = new Channel("experiment");
/** @type {Passing<{text: string, curve?: import("./chart.js").Curve}>} */
const experiment = new Passing();

/** The games that have been played, for the chart. */
export const sample = () => (experiment.get() || {}).curve;

/** @param {any} result */
function summaryOf({ games, finished, capped, length }) {
  const mean = () => paragraph(figure(length.mean, 2), plusMinus(length.mean_ci95, 2));
  const ended = finished < games ? `, in the ${figure(finished)} that ended` : "";
  return paragraph(
    `${counted(games, "game")} played:`,
    finished > 0 ? `${mean()} turns on average${ended}.` : "none ended.",
    capped > 0 && `Play was stopped after ${figure(limits.turns_played)} turns.`,
  );
}

/**
 * Plays ever larger samples.
 * @param {number[]} sizes
 */
async function playGames(sizes) {
  await settle();
  channel.drop();
  experiment.set({ text: "Playing…" });
  const { game } = current();
  for (const games of sizes) {
    const options = { games, max_turns: limits.turns_played };
    const question = { command: "simulate", game, options, seconds: 20 };
    const { result } = await (games === sizes[0]
      ? channel.ask(question)
      : channel.askNext(question, STEP_MILLISECONDS));
    const curve = result.histogram.map((/** @type {any} */ bin) => ({ ...bin, turn: bin.turns }));
    experiment.set({ text: summaryOf(result), curve });
  }
}

view(() => {
  const shown = experiment.get();
  if (!shown) channel.drop();
  say("experiment", shown ? shown.text : "Real games wander, but grow into the exact curve.");
});

/** @type {(id: string, sizes: number[]) => void} */
const offer = (id, sizes) =>
  byId(id).addEventListener("click", () =>
    playGames(sizes).catch(onRefusal((text) => experiment.set({ text }))),
  );

offer("play-many", [10, 30, 100, 300, 1000]);
offer("play-millions", [1e3, 3e3, 1e4, 3e4, 1e5, 1e6, 1e7]);
