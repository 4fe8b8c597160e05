// The game of all the players that are set: how long it takes, and who wins.

import { answerTo } from "./answers.js";
import { picture } from "./board.js";
import { byId, element, say, setBusy } from "./dom.js";
import { hasTeams, isRing } from "./game.js";
import { length, unsaid } from "./length.js";
import { viewOf } from "./view.js";
import { digits, figure, minutesSentence, paragraph, percent, plusMinus } from "./wording.js";
import { current } from "./work.js";

const SAMPLE = 100000;
const SAMPLE_OF_TEAMS = 10000;
const PAINT_MILLISECONDS = 30;
const SECONDS_TO_SOLVE = 5;
const SECONDS_TO_PLAY = 20;

/** A race waits until the quicker answers are on the screen, so as not to hold them up. */
const isDue = () => Boolean(length() && picture());

function raceToAsk() {
  const { game, players } = current();
  return players > 1 && !isRing(game) && isDue() ? { game, players } : undefined;
}

/** Two play to win, and any race is solved, if that is quick. Otherwise it is played. */
const race = answerTo("race", raceToAsk, async ({ game, players }, channel) => {
  /** @type {(options: object, seconds: number) => import("./program.js").Question} */
  const question = (options, seconds) => ({ command: "race", game, options, seconds });
  const forSpeed = { players, strategy: "fastest" };
  await channel.pause(PAINT_MILLISECONDS);
  if (hasTeams(game)) {
    const sample = { players, strategy: "greedy", games: SAMPLE_OF_TEAMS, seed: 1 };
    return channel.ask(question(sample, SECONDS_TO_PLAY));
  }
  return channel.askInTurn([
    ...(players === 2 ? [question({ players }, SECONDS_TO_SOLVE)] : []),
    question(forSpeed, SECONDS_TO_SOLVE),
    question({ ...forSpeed, games: SAMPLE, seed: 1 }, SECONDS_TO_PLAY),
  ]);
});

/** @param {any} result */
function seatsOf({ win, win_ci95: intervals, finish_probability: chance, games, capped }) {
  /** @type {[string, number, string][]} */
  const rows = win.map((/** @type {number} */ share, /** @type {number} */ seat) => [
    `Player ${seat + 1}`,
    share,
    games ? ` ${plusMinus(intervals[seat], 1, 100)}` : "",
  ]);
  if (chance < 1) rows.push([capped > 0 ? "Not over" : "A draw", 1 - chance, ""]);
  const most = Math.max(...rows.map(([, share]) => share));
  return rows.flatMap(([name, share, margin]) => [
    element("span", {}, name),
    element("i", { style: `width: ${(100 * share) / most}%` }),
    element("span", {}, percent(share) + margin),
  ]);
}

/** @type {(result: any) => string[]} The figure, its unit, and the facts. */
function storyOf({ total_turns: turns, finish_probability: chance, games, capped }) {
  const mean = turns.mean_if_finished;
  const unwon =
    capped > 0
      ? `${percent(1 - chance)} of games had no winner when play was stopped.`
      : `${percent(1 - chance)} of games are draws: every piece is held, trapped or kept back by the others.`;
  if (chance === 0) return ["No game", capped > 0 ? "was won" : "can be won", unwon];
  if (typeof mean !== "number") return ["Countless", "turns", chance < 1 ? unwon : ""];
  const average = chance < 1 ? "on average in the games that are won" : "on average";
  return [
    figure(mean, 1),
    paragraph(games && plusMinus(turns.mean_ci95, 1), `turns in all, ${average}`),
    paragraph(minutesSentence(mean), chance < 1 && unwon),
  ];
}

/** @param {import("./program.js").Answer} answer */
function assumptionsOf({ result, warnings }) {
  return paragraph(
    "The bars are the chances of winning. Player 1 goes first.",
    result.strategy === "greedy" &&
      "Each player makes the move that gains most at once. Press Play to meet a stronger one.",
    result.strategy !== "greedy" &&
      result.plays_for &&
      (result.plays_for[0] === "win"
        ? "Each player watches the other, and plays to win."
        : "Each player chooses what is best alone, and ignores the others."),
    result.games &&
      `This is from ${figure(result.games)} played games; each margin holds 19 times in 20.`,
    ...unsaid(warnings),
  );
}

viewOf(
  () => [race(), isDue(), length(), current(), digits.more],
  () => {
    const [outcome, { game, players }] = [isDue() ? race() : undefined, current()];
    const isRace = players > 1 && !isRing(game);
    byId("race").hidden = !isRace;
    setBusy("race", isRace && !outcome);
    say("race-title", `A game of ${players} players`);
    if (!outcome) return;
    const answer = outcome.value;
    const [mean, unit, facts] = answer ? storyOf(answer.result) : ["", "", outcome.refusal || ""];
    say("race-mean", mean);
    say("race-unit", unit);
    say("race-facts", facts);
    byId("seats").replaceChildren(...(answer ? seatsOf(answer.result) : []));
    say("race-assumptions", answer ? assumptionsOf(answer) : "");
  },
);
