// What lies over the board and under it: shades, marks, the cursor, the status and the legend.

import { valueOf, words } from "./answers.js";
import { boxOf, centreOf, drawShade, layout, outline, overlay, picture } from "./board.js";
import { byId, element, say, setBusy, shape } from "./dom.js";
import { changeBetween } from "./game.js";
import { foretell, hand, jumpOn, outlook, outlookShading } from "./jumps.js";
import { bestChoiceOn, layer, layerInputs, layerShading } from "./layers.js";
import { length } from "./length.js";
import { isAtTable, table } from "./live.js";
import { drawPieces } from "./pieces.js";
import { chosenSquare } from "./square.js";
import { view, viewOf } from "./view.js";
import { scene } from "./watch.js";
import { digits, jumpName } from "./wording.js";
import { current, neighbour } from "./work.js";

/** @param {number} square */
function drawPin(square) {
  const box = boxOf(square);
  if (!box) return [];
  const [cx, cy] = [box.x + 0.84 * box.width, box.y + 0.16 * box.height];
  return [shape("circle", { class: "pin", cx, cy, r: 0.11 * box.width })];
}

function drawMarks() {
  const { traps } = valueOf(length()) || { traps: [] };
  return [
    ...traps.flatMap((square) => (square === null ? [] : outline(square, "trap"))),
    ...current().pins.flatMap(drawPin),
  ];
}

function drawPointer() {
  const jump = hand.get();
  const square = jump ? jump.at : chosenSquare();
  if (square === undefined) return [];
  if (!jump) return outline(square, "cursor");
  const [from, to] = [centreOf(jump.fixed), centreOf(square)];
  const reach = shape("line", { class: "reach", x1: from.x, y1: from.y, x2: to.x, y2: to.y });
  return [reach, ...outline(square, "cursor")];
}

/** A drag's shading hides a layer's. */
function drawShading() {
  const shading = outlookShading() || layerShading();
  if (!shading) return;
  const { shades, legend, key = [] } = shading;
  byId("shades").replaceChildren(...shades.flatMap(drawShade));
  byId("board").classList.toggle("shaded", shades.length > 0);
  say("legend", (picture() || {}).refusal || legend);
  byId("legend-key").replaceChildren(
    ...key.map(({ fill, text }) => element("span", { style: `background: ${fill}` }, text)),
  );
}

/** @param {number} square */
function describe(square) {
  const [{ jumps, captions }, first, said] = [current().game, jumpOn(square), valueOf(words())];
  const facts = [
    `Square ${square}`,
    captions[square],
    first !== undefined && `the ${jumpName(first, jumps[first])}`,
    said && said.effects[square],
    bestChoiceOn(square),
  ];
  return facts.filter(Boolean).join(" · ");
}

function status() {
  const [jump, watched, square, before] = [
    hand.get(),
    scene.get(),
    chosenSquare(),
    neighbour("parent"),
  ];
  if (isAtTable()) return table().scene.text;
  if (jump) return foretell(jump);
  if (watched) return watched.text;
  if (square !== undefined) return describe(square);
  return before ? `Last change: you ${changeBetween(before.work, current())}.` : "";
}

overlay("marks", () => [length(), current()], drawMarks);
overlay("pointer", () => [hand.get(), chosenSquare()], drawPointer);
viewOf(() => [layout(), outlook(), length(), digits.more, ...layerInputs()], drawShading);
const shownScene = () => (isAtTable() ? table().scene : scene.get());

viewOf(
  () => [shownScene(), layout(), words()],
  () => drawPieces((shownScene() || { pieces: [] }).pieces.map((team) => [team].flat())),
);
view(() => {
  say("status", status());
  setBusy("board-frame", !picture() || !layer() || !words());
  setBusy("caption-line", !layer());
});
