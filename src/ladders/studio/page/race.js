// Each seat's chance of winning.

import { byId, element, figure, percent, say, setBusy } from "./dom.js";
import { unsaid } from "./length.js";
import { Channel, Refusal, onRefusal } from "./server.js";

/** @typedef {import("./work.js").Work} Work */

const SAMPLE = 100000;
const channel = new Channel("race");

/** @param {import("./server.js").Answer} answer */
function showSeats({ result: race, warnings }) {
  /** @type {[string, number][]} */
  const rows = race.win.map((/** @type {number} */ chance, /** @type {number} */ seat) => [
    `Player ${seat + 1}`,
    chance,
  ]);
  if (race.finish_probability < 1) rows.push(["Nobody", 1 - race.finish_probability]);
  const most = Math.max(...rows.map(([, chance]) => chance));
  byId("seats").replaceChildren(
    ...rows.flatMap(([name, chance]) => [
      element("span", {}, name),
      element("i", { style: `width: ${(100 * chance) / most}%` }),
      element("span", {}, percent(chance)),
    ]),
  );
  const turns = race.total_turns.mean_if_finished;
  const length =
    typeof turns === "number" ? ` A race takes ${figure(turns, 1)} turns in all, on average.` : "";
  const method = race.games ? ` This is from ${figure(race.games)} played races.` : "";
  say("race-facts", [`Player 1 goes first.${length}${method}`, ...unsaid(warnings)].join(" "));
}

/**
 * Solved if that is quick, and otherwise played.
 * @param {Work} work
 */
async function ask({ game, players }) {
  try {
    return await channel.ask({ command: "race", game, options: { players }, seconds: 1 });
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return channel.ask({
      command: "race",
      game,
      options: { players, games: SAMPLE, seed: 1 },
      seconds: 10,
    });
  }
}

/** The figures of the last game must not pass for those of the next. */
export function forgetRace() {
  channel.drop();
  setBusy("race", true);
}

/** @param {Work} work */
export function showRace(work) {
  const showRefusal = (/** @type {string} */ text) => {
    byId("seats").replaceChildren();
    say("race-facts", text);
    setBusy("race", false);
  };
  if (work.players === 1) return showRefusal("Choose two players or more, to see who wins.");
  ask(work).then((answer) => {
    showSeats(answer);
    setBusy("race", false);
  }, onRefusal(showRefusal));
}
