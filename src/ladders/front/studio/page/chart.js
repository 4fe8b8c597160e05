// The chart of a game's length: the exact curve, the one before it, and the games that were played.

import { axes, percentTick, readable } from "./axes.js";
import { byId, shape } from "./dom.js";
import { figure, percent } from "./wording.js";

/**
 * The share of games that are over by each of some rising turns.
 * @typedef {{turn: number, cumulative: number}[]} Curve
 */

const setReadings = readable("chart");

/**
 * Each step of a curve, with its height for one turn.
 * @param {Curve} curve
 */
const stepsOf = (curve) =>
  curve.slice(1).map(({ turn, cumulative }, i) => ({
    from: curve[i].turn + 0.5,
    to: turn + 0.5,
    height: (cumulative - curve[i].cumulative) / (turn - curve[i].turn),
  }));

/**
 * A sample at the turns of the exact curve.
 * @type {(sample: Curve, exact: Curve) => Curve}
 */
function atTurnsOf(sample, exact) {
  let next = 0;
  return exact.map(({ turn }) => {
    while (next < sample.length && sample[next].turn <= turn) ++next;
    return { turn, cumulative: next > 0 ? sample[next - 1].cumulative : 0 };
  });
}

/** @param {{now: Curve, before: Curve, played?: Curve}} shown */
export function drawChart(shown) {
  const now = stepsOf(shown.now);
  const end = now.length > 0 ? now[now.length - 1].to : 1;
  const before = stepsOf(shown.before).filter((step) => step.to <= end);
  const played = shown.played ? stepsOf(atTurnsOf(shown.played, shown.now)) : [];
  const tallest = Math.max(...[...now, ...before].map((step) => step.height)) || 1;
  const top = (now.length > 0 ? tallest : 1) * (played.length > 0 ? 1.4 : 1.1);
  const { x, y, parts } = axes({ end, top, title: "Turns that a game lasts", tickOf: percentTick });
  const bars = played.map(
    (step) => `${x(step.from)},${y(step.height)} ${x(step.to)},${y(step.height)}`,
  );
  if (bars.length > 0)
    parts.push(
      shape("polygon", {
        class: "played",
        points: `${x(0)},${y(0)} ${bars.join(" ")} ${x(end)},${y(0)}`,
      }),
    );
  for (const [name, steps] of Object.entries({ before, now })) {
    const points = steps.map((step) => `${x((step.from + step.to) / 2)},${y(step.height)}`);
    parts.push(shape("polyline", { class: name, points: points.join(" ") }));
  }
  byId("chart-lines").replaceChildren(...parts);
  setReadings(
    now.map(({ from, to, height }, i) => {
      const [first, last] = [figure(from + 0.5), figure(to - 0.5)];
      const turns = first === last ? `turn ${last}` : `turns ${first} to ${last}`;
      const [ending, over] = [height * (to - from), shown.now[i + 1].cumulative].map(percent);
      const text = `${ending} of games end in ${turns}, and ${over} are over by then.`;
      return { x: x((from + to) / 2), y: y(height), text };
    }),
  );
  byId("key-before").hidden = before.length === 0;
  byId("key-played").hidden = played.length === 0;
}
