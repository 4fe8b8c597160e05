// The story of a game that is over: how the chances went, and how much was luck and how much skill.

import { axes, percentTick, readable } from "./axes.js";
import { byId, element, say, shape } from "./dom.js";
import { endOf, table } from "./live.js";
import { worthOf } from "./live_panel.js";
import { optionWords, playerName } from "./live_scenes.js";
import { colourOf } from "./pieces.js";
import { viewOf } from "./view.js";
import { digits, figure, placesFor } from "./wording.js";
import { current } from "./work.js";

/** @typedef {import("./live.js").Table} Table */

const MISTAKES_NAMED = 3;
/** In percentage points or in turns. A choice that costs less is not worth naming. */
const LEAST_MISTAKE = 0.05;
const setReadings = readable("story");

/** @param {Table} at */
const isAlone = ({ match }) => match.seats.length === 1;
/**
 * A seat's chance in percent, or the mean turns, after so many steps.
 * @type {(at: Table, step: number, seat: number) => number}
 */
const standing = (at, step, seat) => at.match.outlooks[step][seat] * (isAlone(at) ? 1 : 100);

/** @param {Table} at */
const canBeSplit = ({ basis, match }) =>
  Boolean(basis && basis.method === "solved") && match.outlooks.every(([first]) => first !== null);

/**
 * Every step is a throw or a choice, so what each did to a seat's standing adds up to the result.
 * @type {(at: Table, seat: number) => {start: number, luck: number, choices: number[], end: number}}
 */
export function splitOf(at, seat) {
  const { steps, seats } = at.match;
  const [start, end] = [0, steps.length].map((step) => standing(at, step, seat));
  const split = { start, luck: 0, choices: seats.map(() => 0), end };
  steps.forEach((_, step) => {
    const { options, mover } = at.moments[step];
    const change = standing(at, step + 1, seat) - standing(at, step, seat);
    if (options.length > 0) split.choices[mover] += change;
    else split.luck += change;
  });
  return split;
}

/** @param {Table} at */
function splitRows(at) {
  const { mover: seat, next } = at.moments[at.match.steps.length];
  const { start, choices, end } = splitOf(at, seat);
  const rounded = (/** @type {number} */ value) => Number(value.toFixed(placesFor(1)));
  // Luck takes up the rounding, so that the figures add up as they are printed.
  const luck = choices.reduce((left, part) => left - rounded(part), rounded(end) - rounded(start));
  const unit = isAlone(at) ? " turns" : "%";
  const signed = (/** @type {number} */ part) =>
    `${rounded(part) < 0 ? "−" : "+"}${figure(Math.abs(rounded(part)), 1)}${unit}`;
  const hasChosen = (/** @type {number} */ player) =>
    at.moments.some(({ mover, options }) => mover === player && options.length > 0);
  const subject = isAlone(at) ? "The mean length" : `${playerName(seat)}'s chance`;
  const rows = [
    [`${subject} at the start`, figure(rounded(start), 1) + unit],
    ["Luck", signed(luck)],
    ...choices.flatMap((part, player) =>
      hasChosen(player) ? [[`${playerName(player)}'s choices`, signed(part)]] : [],
    ),
    [next === "nothing" ? "The result" : "At the end", figure(rounded(end), 1) + unit],
  ];
  return rows.map(([name, value]) =>
    element("tr", {}, element("th", {}, name), element("td", {}, value)),
  );
}

/** @param {Table} at */
function costliestMistakes(at) {
  return at.match.steps
    .map((taken, step) => {
      const moment = at.moments[step];
      const change = standing(at, step + 1, moment.mover) - standing(at, step, moment.mover);
      return { taken, moment, cost: isAlone(at) ? change : -change };
    })
    .filter(({ moment, cost }) => moment.options.length > 0 && cost >= LEAST_MISTAKE)
    .sort((one, other) => other.cost - one.cost)
    .slice(0, MISTAKES_NAMED);
}

/** @type {(at: Table, mistake: {taken: number, moment: import("./live.js").Moment}) => string} */
function mistakeWords(at, { taken, moment }) {
  const [chosen, best] = [taken, moment.best].map((place) => {
    const option = moment.options[place];
    return `“${optionWords(current().game, moment, option)}” (${worthOf(at, option.outlook, moment.mover)})`;
  });
  return `In turn ${moment.turns + 1}, ${playerName(moment.mover)} chose ${chosen}, and the best was ${best}.`;
}

/** @type {(at: Table, mistakes: ReturnType<typeof costliestMistakes>) => void} */
function drawStory(at, mistakes) {
  const { seats, outlooks } = at.match;
  // Entry n is from the moment at which turn n ended.
  const byTurn = outlooks.filter(
    (_, i) => i === 0 || at.moments[i].turns > at.moments[i - 1].turns,
  );
  const { x, y, parts } = axes({
    end: Math.max(byTurn.length - 1, 1),
    top: isAlone(at) ? 1.1 * Math.max(...byTurn.flat(), 1) : 1,
    title: isAlone(at)
      ? "The mean length, after each turn"
      : "The chance of winning, after each turn",
    tickOf: isAlone(at) ? figure : percentTick,
  });
  const heightOf = (/** @type {number | null} */ value) => y(value === null ? Infinity : value);
  const lines = seats.map((_, seat) => {
    const points = byTurn.map((outlook, turn) => `${x(turn)},${heightOf(outlook[seat])}`);
    return shape("polyline", {
      class: "seat",
      stroke: colourOf(seat, seats.length),
      points: points.join(" "),
    });
  });
  const marks = mistakes.map(({ moment: { turns, mover, outlook } }, rank) =>
    shape(
      "text",
      { class: "mistake", x: x(turns), y: heightOf(outlook[mover]) + 4 },
      `${rank + 1}`,
    ),
  );
  byId("story-lines").replaceChildren(...parts, ...lines, ...marks);
  setReadings(
    byTurn.map((outlook, turn) => {
      const worths = seats.map((_, seat) => `${playerName(seat)}, ${worthOf(at, outlook, seat)}`);
      const text = `${turn > 0 ? `After turn ${turn}` : "At the start"}: ${worths.join("; ")}.`;
      return { x: x(turn), y: heightOf(outlook[0]), text };
    }),
  );
}

/** @type {(at: Table, mistakes: unknown[]) => string} */
function noteOf(at, mistakes) {
  if (!canBeSplit(at)) return "Only a game that is solved can be split into luck and skill.";
  if (at.moments.every(({ options }) => options.length === 0))
    return "There was nothing to choose, so it was all luck.";
  return mistakes.length > 0 ? "The costliest mistakes:" : "Nobody made a mistake worth naming.";
}

const isTold = () => Boolean(!table().errand && endOf(table()));

viewOf(
  () => [isTold() && table().moments, digits.more],
  () => {
    const at = table();
    byId("story-card").hidden = !isTold();
    if (!isTold()) return;
    const mistakes = canBeSplit(at) ? costliestMistakes(at) : [];
    drawStory(at, mistakes);
    byId("split").replaceChildren(...(canBeSplit(at) ? splitRows(at) : []));
    say("split-note", noteOf(at, mistakes));
    byId("mistakes").replaceChildren(
      ...mistakes.map((mistake) => element("li", {}, mistakeWords(at, mistake))),
    );
  },
);
