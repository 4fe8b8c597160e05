// A ring's card: where a piece spends its time. It takes the place of all that needs a finish.

import { answerTo } from "./answers.js";
import { byId, element, say, setBusy } from "./dom.js";
import { settle } from "./drafts.js";
import { isRing } from "./game.js";
import { Channel, limits, onRefusal } from "./program.js";
import { Passing, view, viewOf } from "./view.js";
import { counted, digits, figure, paragraph } from "./wording.js";
import { current } from "./work.js";

/** @typedef {{square: number | null, in_jail: boolean, turns: number, rolls: number}} Share */

const AT_EACH_END = 5;
const GAMES = 10;
const channel = new Channel("ring experiment");
/** @type {Passing<{text: string, shares?: Share[]}>} */
const experiment = new Passing();

export const longRun = answerTo(
  "long run",
  () => (isRing(current().game) ? current().game : undefined),
  (game, asking) => asking.ask({ command: "analyze", game }),
);

/**
 * The squares of a ring differ by less than the page's usual percentages would show.
 * @param {number} share
 */
export const finePercent = (share) =>
  share > 0 && share < 0.00005 ? "<0.01%" : `${figure(100 * share, 2)}%`;

/** @param {Share} share */
function nameOfPlace({ square, in_jail: isJail }) {
  if (square === null) return "Waiting to enter";
  const name = isJail ? "Jail" : current().game.captions[square];
  return name ? `${name} (${square})` : `Square ${square}`;
}

/** @param {Share[]} ranked */
function barsOf(ranked) {
  const { shares: played = undefined } = experiment.get() || {};
  const isCut = ranked.length > 2 * AT_EACH_END;
  /** @param {Share} share */
  const rowOf = (share) => {
    const isSamePlace = (/** @type {Share} */ other) =>
      other.square === share.square && other.in_jail === share.in_jail;
    const sampled = played && (played.find(isSamePlace) || { turns: 0 }).turns;
    return [
      element("span", {}, nameOfPlace(share)),
      element("i", { style: `width: ${(100 * share.turns) / ranked[0].turns}%` }),
      element(
        "span",
        {},
        paragraph(finePercent(share.turns), sampled !== undefined && `(${finePercent(sampled)})`),
      ),
    ];
  };
  if (!isCut) return ranked.flatMap(rowOf);
  return [
    ...ranked.slice(0, AT_EACH_END).flatMap(rowOf),
    element("b", {}, "Least visited"),
    ...ranked.slice(-AT_EACH_END).flatMap(rowOf),
  ];
}

/** @type {(ranked: Share[]) => [string, string]} The figure, and what it is of. */
function headlineOf(ranked) {
  const [most, least] = [ranked[0], ranked[ranked.length - 1]];
  const isEven = ranked.length > 1 && most.turns - least.turns <= 1e-9 * most.turns;
  const place = isEven ? `each of ${counted(ranked.length, "place")}` : nameOfPlace(most);
  return [finePercent(most.turns), `of turns end on ${place.replace(/^Square/, "square")}`];
}

viewOf(
  () => [digits.more, longRun(), experiment.get()],
  () => {
    const outcome = longRun();
    setBusy("ring", !outcome);
    if (!outcome) return;
    const result = outcome.value ? outcome.value.result : undefined;
    const warnings = outcome.value ? outcome.value.warnings : [];
    // Shares that differ only by rounding stay in the order of their squares.
    /** @type {Share[]} */
    const ranked = [...(result ? result.long_run : [])].sort(
      (one, other) => Math.fround(other.turns) - Math.fround(one.turns),
    );
    const [share, unit] = result ? headlineOf(ranked) : ["", ""];
    say("ring-share", share);
    say("ring-unit", unit);
    byId("shares").replaceChildren(...barsOf(ranked));
    say("ring-warnings", paragraph(outcome.refusal, ...warnings));
  },
);

view(() => {
  const isOpen = isRing(current().game);
  byId("ring").hidden = !isOpen;
  const shown = experiment.get();
  if (!shown) channel.drop();
  say("ring-experiment", shown ? shown.text : "Nobody finishes, so this is where a piece is found.");
});

async function playTurns() {
  await settle();
  experiment.set({ text: "Playing…" });
  const options = { games: GAMES, max_turns: limits.turns_played };
  const { result } = await channel.ask({ command: "simulate", game: current().game, options });
  const turns = counted(result.games * result.max_turns, "turn");
  experiment.set({ text: `In brackets are the shares of ${turns} played.`, shares: result.long_run });
}

byId("play-ring").addEventListener("click", () =>
  playTurns().catch(onRefusal((text) => experiment.set({ text }))),
);
