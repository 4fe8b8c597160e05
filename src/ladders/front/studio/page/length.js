// How long the game lasts for one player, beside how long it did before the last change.

import { answerTo, valueOf } from "./answers.js";
import { roundStep } from "./axes.js";
import { drawChart } from "./chart.js";
import { say, setBusy } from "./dom.js";
import { sample } from "./experiment.js";
import { hasTeams, isRing } from "./game.js";
import { viewOf } from "./view.js";
import { counted, digits, figure, minutesSentence, paragraph, percent } from "./wording.js";
import { current, neighbour } from "./work.js";

/** @typedef {import("./game.js").Game} Game */
/**
 * `mean` is null if the game may never end. A trap of null is that of a piece that waits to enter.
 * @typedef {{analysis: any, mean: number | null, traps: (number | null)[],
 *   curve: import("./chart.js").Curve, warnings: string[]}} Length
 */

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

/** @type {(game: Game, channel: import("./program.js").Channel) => Promise<Length>} */
async function findLength(game, channel) {
  const options = { only: ["moments", "shape"] };
  const { result, warnings } = await channel.ask({ command: "analyze", game, options });
  const turns = turnsToShow(result.length);
  const curve = await channel.ask({ command: "distribution", game, options: { turns } });
  return {
    analysis: result,
    mean: typeof result.length.mean === "number" ? result.length.mean : null,
    traps: result.trap_squares || [],
    curve: curve.result.rows,
    warnings,
  };
}

/** @param {Game} game */
const ifOnePieceFinishes = (game) => (isRing(game) || hasTeams(game) ? undefined : game);

function gameBefore() {
  const parent = neighbour("parent");
  return parent && ifOnePieceFinishes(current().game) && ifOnePieceFinishes(parent.work.game);
}

const lengths = new Map();
export const length = answerTo("length", () => ifOnePieceFinishes(current().game), findLength, lengths);
const lengthBefore = answerTo("before", gameBefore, findLength, lengths);

/**
 * Those that are not shown beside the length already, as each command repeats a game's own.
 * @param {string[]} warnings
 */
export function unsaid(warnings) {
  const known = valueOf(length());
  return warnings.filter((warning) => !known || !known.warnings.includes(warning));
}

/** @type {(length: Length) => string[]} The figure, its unit, and the facts. */
function storyOf({ analysis, mean, traps }) {
  const { finish_probability: chance, length: turns } = analysis;
  if (traps.length > 0) {
    const where = traps.includes(null)
      ? "while it waits to enter"
      : `on the marked ${traps.length === 1 ? "square" : "squares"}`;
    const trap = `A piece that plays alone can be trapped for ever ${where}.`;
    if (chance === 0) return ["No game", "can end", trap];
    const others =
      typeof turns.mean_if_finished === "number" &&
      `The games that end take ${figure(turns.mean_if_finished, 1)} turns on average.`;
    return [percent(chance), "of games ever end", paragraph(trap, others)];
  }
  const nearlyAll = turns.quantiles && turns.quantiles["0.9"];
  const spread =
    typeof turns.median === "number" && typeof nearlyAll === "number"
      ? `Half of all games are over within ${counted(turns.median, "turn")}, and nine in ten within ${figure(nearlyAll)}. The shortest takes ${figure(turns.min)}.`
      : "";
  if (mean === null) return ["Countless", "turns on average", spread];
  return [figure(mean, 2), "turns on average", paragraph(minutesSentence(mean), spread)];
}

/** @type {(now?: Length, before?: Length) => string} */
function changeOf(now, before) {
  const change =
    now && before && now.mean !== null && before.mean !== null && now.mean - before.mean;
  if (!change || Math.abs(change) < 0.005) return "";
  return `${figure(Math.abs(change), 2)} ${change > 0 ? "more" : "fewer"} than before`;
}

viewOf(
  () => [length(), lengthBefore(), sample(), digits.more],
  () => {
    const outcome = length();
    setBusy("alone", !outcome || !lengthBefore());
    if (!outcome) return;
    const [now, before] = [outcome.value, valueOf(lengthBefore())];
    const [mean, unit, facts] = now ? storyOf(now) : ["", "", outcome.refusal];
    const choices =
      now && now.analysis.strategy && "This assumes that the player always makes the best choice.";
    say("mean", mean || "");
    say("mean-unit", unit || "");
    say("change", changeOf(now, before));
    say("facts", paragraph(facts, choices));
    say("warnings", paragraph(...(now ? now.warnings : [])));
    const isOther = now && before && JSON.stringify(now.curve) !== JSON.stringify(before.curve);
    drawChart({ now: now ? now.curve : [], before: isOther ? before.curve : [], played: sample() });
  },
);
