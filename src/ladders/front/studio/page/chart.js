// The chart of a game's length: the exact curve, the one before it, and the games that were played.

import { byId, shape } from "./dom.js";
import { figure } from "./wording.js";

/**
 * The share of games that are over by each of some rising turns.
 * @typedef {{turn: number, cumulative: number}[]} Curve
 */

const PLOT = { left: 38, right: 350, top: 10, bottom: 152 };

/**
 * 1, 2 or 5 times a power of ten.
 * @param {number} least
 */
export function roundStep(least) {
  const power = 10 ** Math.floor(Math.log10(least));
  return power * ([1, 2, 5].find((factor) => factor * power >= least) || 10);
}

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
  const x = (/** @type {number} */ turn) => PLOT.left + ((PLOT.right - PLOT.left) * turn) / end;
  const y = (/** @type {number} */ height) =>
    PLOT.bottom - (PLOT.bottom - PLOT.top) * Math.min(height / top, 1);
  const parts = [];
  for (let step = roundStep(top / 4), i = 0; i * step <= top; ++i) {
    const level = y(i * step);
    const text = `${Number((100 * i * step).toPrecision(2))}%`;
    parts.push(
      shape("line", { x1: PLOT.left, x2: PLOT.right, y1: level, y2: level, class: "grid" }),
    );
    parts.push(
      shape(
        "text",
        {
          x: PLOT.left - 4,
          y: level + 4,
          "text-anchor": "end",
          ...(text.length > 4 ? { textLength: 33, lengthAdjust: "spacingAndGlyphs" } : {}),
        },
        text,
      ),
    );
  }
  for (
    let step = roundStep(Math.max(end / (end > 1e4 ? 3 : 7), 1)), turn = 0;
    turn <= 0.97 * end;
    turn += step
  )
    parts.push(
      shape("text", { x: x(turn), y: PLOT.bottom + 16, "text-anchor": "middle" }, figure(turn)),
    );
  parts.push(
    shape(
      "text",
      { x: x(end / 2), y: PLOT.bottom + 33, "text-anchor": "middle" },
      "Turns that a game lasts",
    ),
  );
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
  byId("chart").replaceChildren(...parts);
  byId("key-before").hidden = before.length === 0;
  byId("key-played").hidden = played.length === 0;
}
