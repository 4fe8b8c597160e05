// What the mouse, a finger and the keys do on the board.

import { boxOf, centreOf, squareAt, squareUnder } from "./board.js";
import { byId } from "./dom.js";
import { cursorSquare, drop, isHolding, letGo, moveTo, remove, take } from "./jumps.js";
import { choose } from "./square.js";

/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const board = byId("board");
/**
 * The square of a press, which becomes a drag once it leaves that square.
 * @type {number | undefined}
 */
let pressed;

/** @param {number} square */
function point(square) {
  moveTo(square);
  if (!isHolding()) choose(square);
}

board.addEventListener("pointerdown", (event) => {
  if (!event.isPrimary || event.button !== 0) return;
  letGo();
  pressed = squareUnder(event);
  if (pressed !== undefined) board.setPointerCapture(event.pointerId);
});

board.addEventListener("pointermove", (event) => {
  if (pressed === undefined || !event.isPrimary) return;
  const square = squareUnder(event);
  if (!isHolding() && square === pressed) return;
  if (!isHolding()) take(pressed, event.shiftKey);
  if (square !== cursorSquare()) moveTo(square);
});

board.addEventListener("pointerup", (event) => {
  if (pressed === undefined || !event.isPrimary) return;
  if (isHolding()) drop();
  else point(pressed);
  pressed = undefined;
});

function cancel() {
  pressed = undefined;
  letGo();
}

board.addEventListener("pointercancel", cancel);
board.addEventListener("blur", () => isHolding() && cancel());
board.addEventListener(
  "focus",
  () => board.matches(":focus-visible") && cursorSquare() === undefined && point(1),
);

board.addEventListener("keydown", (event) => {
  const cursor = cursorSquare();
  const square = cursor !== undefined && boxOf(cursor) ? cursor : 1;
  const box = boxOf(square);
  if (!box || event.ctrlKey || event.metaKey || event.altKey) return;
  if (event.key in ARROWS) {
    const [across, down] = ARROWS[event.key];
    const { x, y } = centreOf(square);
    const next = squareAt({ x: x + across * box.width, y: y + down * box.height });
    point(next === undefined ? square : next);
  } else if (event.key === "Enter" || event.key === " ") {
    if (isHolding()) drop();
    else take(square, event.shiftKey);
  } else if (event.key === "Delete" || event.key === "Backspace") {
    cancel();
    remove(square);
  } else if (event.key === "Escape") {
    cancel();
  } else {
    return;
  }
  event.preventDefault();
});
