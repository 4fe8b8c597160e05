// Shows the program's picture of the board, and colours and marks on top of it.

import { answerTo } from "./answers.js";
import { byId, shape } from "./dom.js";
import { pictureOf } from "./picture.js";
import { viewOf } from "./view.js";
import { current } from "./work.js";

/** @typedef {{x: number, y: number, width: number, height: number}} Box */
/** @typedef {{square: number, fill: string, ink: string, text: string, isStarred?: boolean}} Shade */
/** @typedef {{shades: Shade[], legend: string, key?: {fill: string, text: string}[]}} Shading */

const board = /** @type {SVGSVGElement} */ (/** @type {Element} */ (byId("board")));
/** @type {Map<number, Box>} */
let boxes = new Map();
/**
 * The squares of every path, and the yards, by their ids in the picture.
 * @type {Map<string, Box>}
 */
let places = new Map();
/**
 * By their lines in the picture.
 * @type {Map<string, Element>}
 */
let shapes = new Map();

export const picture = answerTo("picture", () => current().game, pictureOf);

/** @param {number} square */
export const boxOf = (square) => boxes.get(square);

/**
 * Square 0 is under square 1, even where it is not drawn.
 * @param {number} square
 */
export function centreOf(square) {
  const box = boxes.get(square) || boxes.get(1) || { x: 0, y: 0, width: 0, height: 0 };
  return { x: box.x + box.width / 2, y: box.y + box.height * (boxes.has(square) ? 0.5 : 1) };
}

/**
 * Where a piece on a path is drawn. One that waits to enter is on null.
 * @type {(path: number, square: number | null) => Box}
 */
export function placeOf(path, square) {
  const end = path > 1 ? `-${path}` : "";
  const box =
    (square === null && places.get(`yard-${path}`)) || places.get(`square-${square || 0}${end}`);
  if (box) return box;
  const first = places.get(`square-1${end}`) || { x: 0, y: 0, width: 0, height: 0 };
  return { ...first, y: first.y + first.height / 2 };
}

/** @type {(box: Box, point: {x: number, y: number}) => boolean} */
export const holds = (box, { x, y }) =>
  x >= box.x && x < box.x + box.width && y >= box.y && y < box.y + box.height;

/** @param {{x: number, y: number}} point In the board's own units. */
export function squareAt(point) {
  const found = [...boxes].find(([, box]) => holds(box, point));
  return found && found[0];
}

/** @param {MouseEvent} event */
export const pointUnder = (event) =>
  new DOMPoint(event.clientX, event.clientY).matrixTransform(
    (board.getScreenCTM() || new DOMMatrix()).inverse(),
  );

/** @param {MouseEvent} event */
export const squareUnder = (event) => squareAt(pointUnder(event));

/**
 * A view that fills a group on top of the picture.
 * @type {(id: string, inputsOf: () => unknown[], draw: () => SVGElement[]) => void}
 */
export const overlay = (id, inputsOf, draw) =>
  viewOf(
    () => [boxes, ...inputsOf()],
    () => byId(id).replaceChildren(...draw()),
  );

/** What a view of the squares' places depends on. */
export const layout = () => boxes;

/** @type {(square: number, className: string) => SVGElement[]} */
export function outline(square, className) {
  const box = boxes.get(square);
  return box ? [shape("rect", { ...box, class: className })] : [];
}

/**
 * The jumps show faintly through it.
 * @param {Shade} shade
 */
export function drawShade({ square, fill, ink, text, isStarred }) {
  const box = boxes.get(square);
  if (!box) return [];
  const size = Math.min(0.28 * box.height, (1.35 * box.width) / Math.max(text.length, 1));
  const x = box.x + box.width / 2;
  return [
    shape("rect", { ...box, fill, "fill-opacity": 0.88, stroke: "#fff", "data-square": square }),
    shape(
      "text",
      { x, y: box.y + 0.28 * box.height, fill: ink, "font-size": 0.18 * box.height, opacity: 0.8 },
      isStarred ? `★ ${square} ★` : String(square),
    ),
    shape(
      "text",
      { x, y: box.y + 0.68 * box.height, fill: ink, "font-size": size, "data-square": square },
      text,
    ),
  ];
}

/**
 * The program writes a shape on each line. An edit changes few of them, and keeping the rest
 * spares the browser most of its work.
 * @param {string[]} lines
 */
function showShapes(lines) {
  const known = shapes;
  const places = new Map(lines.map((line, i) => [line, i]));
  const isNew = lines.map((line, i) => !known.has(line) || places.get(line) !== i);
  const parsed = shape("g", {});
  // The program has escaped the user's words in it.
  parsed.innerHTML = lines.filter((_, i) => isNew[i]).join("");
  const made = [...parsed.children].reverse();
  const wanted = lines.map(
    (line, i) => /** @type {Element} */ (isNew[i] ? made.pop() : known.get(line)),
  );
  shapes = new Map(lines.map((line, i) => [line, wanted[i]]));
  const art = byId("art");
  const kept = new Set(wanted);
  for (const old of [...art.children]) if (!kept.has(old)) old.remove();
  let next = art.firstChild;
  for (const shown of wanted) {
    if (shown === next) next = shown.nextSibling;
    else art.insertBefore(shown, next);
  }
}

/**
 * Shows the squares alone, without the picture's heading and its key.
 * @param {string} svg
 */
function drawBoard(svg) {
  const lines = svg.split("\n");
  const first = lines.findIndex((line) => /^<rect id="(square|cell)-/.test(line));
  const last = lines.map((line) => /^<\w+ id="(number|square)-/.test(line)).lastIndexOf(true);
  showShapes(lines.slice(first, last + 1));
  [boxes, places] = [new Map(), new Map()];
  for (const rect of byId("art").querySelectorAll("[id^=square-], [id^=yard-]")) {
    const [x, y, width, height] = ["x", "y", "width", "height"].map((name) =>
      Number(rect.getAttribute(name)),
    );
    const [box, square] = [{ x, y, width, height }, Number(rect.id.replace(/^square-/, ""))];
    places.set(rect.id, box);
    if (!isNaN(square)) boxes.set(square, box);
  }
  const all = [...places.values()];
  if (all.length === 0) return;
  const left = Math.min(...all.map((box) => box.x));
  const top = Math.min(...all.map((box) => box.y));
  const right = Math.max(...all.map((box) => box.x + box.width));
  const bottom = Math.max(...all.map((box) => box.y + box.height));
  const view = `${left - 4} ${top - 4} ${right - left + 8} ${bottom - top + 22}`;
  if (board.getAttribute("viewBox") !== view) board.setAttribute("viewBox", view);
}

viewOf(
  () => [picture()],
  () => {
    const answer = picture();
    if (answer) drawBoard(answer.value || "");
  },
);
