// What the page's charts share: their axes, and reading their values with a pointer or the keys.

import { byId, say, shape } from "./dom.js";
import { redraw, viewOf } from "./view.js";
import { figure } from "./wording.js";

/** @typedef {{x: number, y: number, text: string}} Reading */

const PLOT = { left: 38, right: 350, top: 10, bottom: 152 };

/**
 * 1, 2 or 5 times a power of ten.
 * @param {number} least
 */
export function roundStep(least) {
  const power = 10 ** Math.floor(Math.log10(least));
  return power * ([1, 2, 5].find((factor) => factor * power >= least) || 10);
}

/** @param {number} share */
export const percentTick = (share) => `${Number((100 * share).toPrecision(2))}%`;

/**
 * Turns from 0 to `end` across, and values from 0 to `top` upwards.
 * @param {{end: number, top: number, title: string, tickOf: (value: number) => string}} scales
 */
export function axes({ end, top, title, tickOf }) {
  const x = (/** @type {number} */ turn) => PLOT.left + ((PLOT.right - PLOT.left) * turn) / end;
  const y = (/** @type {number} */ value) =>
    PLOT.bottom - (PLOT.bottom - PLOT.top) * Math.min(value / top, 1);
  /** @type {(turn: number, below: number, text: string) => SVGElement} */
  const under = (turn, below, text) =>
    shape("text", { x: x(turn), y: PLOT.bottom + below, "text-anchor": "middle" }, text);
  const parts = [];
  for (let step = roundStep(top / 4), i = 0; i * step <= top; ++i) {
    const [level, text] = [y(i * step), tickOf(i * step)];
    /** @type {import("./dom.js").Attributes} */
    const squeeze = text.length > 4 ? { textLength: 33, lengthAdjust: "spacingAndGlyphs" } : {};
    parts.push(
      shape("line", { x1: PLOT.left, x2: PLOT.right, y1: level, y2: level, class: "grid" }),
      shape("text", { x: PLOT.left - 4, y: level + 4, "text-anchor": "end", ...squeeze }, text),
    );
  }
  const step = roundStep(Math.max(end / (end > 1e4 ? 3 : 7), 1));
  for (let turn = 0; turn <= 0.97 * end; turn += step) parts.push(under(turn, 16, figure(turn)));
  return { x, y, parts: [...parts, under(end / 2, 33, title)] };
}

/**
 * Lets the user point at a chart. It gives the function that sets what can be read there.
 * @param {string} id
 */
export function readable(id) {
  const chart = /** @type {SVGSVGElement} */ (/** @type {Element} */ (byId(id)));
  /** @type {Reading[]} */
  let readings = [];
  let chosen = -1;
  const choose = (/** @type {number} */ index) => {
    chosen = index;
    redraw();
  };
  const point = (/** @type {PointerEvent} */ event) => {
    const { left, width } = chart.getBoundingClientRect();
    const x = ((event.clientX - left) * chart.viewBox.baseVal.width) / width;
    const gaps = readings.map((reading) => Math.abs(reading.x - x));
    choose(gaps.indexOf(Math.min(...gaps)));
  };
  chart.addEventListener("pointermove", point);
  chart.addEventListener("pointerdown", point);
  chart.addEventListener("keydown", (event) => {
    /** @type {Record<string, number>} */
    const moves = { ArrowLeft: chosen - 1, ArrowRight: chosen + 1, Home: 0, End: Infinity };
    if (!(event.key in moves)) return;
    event.preventDefault();
    choose(Math.min(Math.max(moves[event.key], 0), readings.length - 1));
  });
  const draw = () => {
    const reading = readings[chosen];
    say(`${id}-reading`, reading ? reading.text : "");
    const marks = (reading ? [reading] : []).flatMap(({ x, y }) => [
      shape("line", { x1: x, x2: x, y1: PLOT.top, y2: PLOT.bottom }),
      shape("circle", { cx: x, cy: y, r: 3.5 }),
    ]);
    byId(`${id}-pointer`).replaceChildren(...marks);
  };
  viewOf(() => [chosen], draw);
  return (/** @type {Reading[]} */ others) => {
    readings = others;
    draw();
  };
}
