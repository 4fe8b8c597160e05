// What the mouse, a finger and the keys do on the board.

import { boxOf, centreOf, squareAt, squareUnder } from "./board.js";
import { byId } from "./dom.js";
import { carryTo, drop, hand, remove, take } from "./jumps.js";
import { isAtTable } from "./live.js";
import { choose, chosenSquare } from "./square.js";
import { scene } from "./watch.js";

/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
/** A press that moves less is a click, even if it slips onto the next square. */
const SLIP_PIXELS = 12;
/** A finger that moves sooner scrolls the page. */
const HOLD_MILLISECONDS = 350;
const board = byId("board");
/**
 * `mayDrag` is true of a mouse, and of a finger once it has rested.
 * @type {{square: number, x: number, y: number, mayDrag: boolean, hasMoved?: boolean} | undefined}
 */
let press;

/** @param {number} square */
function point(square) {
  scene.set();
  if (hand.get()) carryTo(square);
  else choose(square);
}

function cancel() {
  press = undefined;
  hand.set();
}

board.addEventListener("pointerdown", (event) => {
  cancel();
  const square = squareUnder(event);
  if (isAtTable() || !event.isPrimary || event.button !== 0 || square === undefined) return;
  board.setPointerCapture(event.pointerId);
  const begun = {
    square,
    x: event.clientX,
    y: event.clientY,
    mayDrag: event.pointerType === "mouse",
  };
  press = begun;
  if (begun.mayDrag) return;
  setTimeout(() => {
    if (press !== begun || press.hasMoved) return;
    begun.mayDrag = true;
    take(square, false);
  }, HOLD_MILLISECONDS);
});

board.addEventListener("pointermove", (event) => {
  if (!press || !event.isPrimary) return;
  if (Math.hypot(event.clientX - press.x, event.clientY - press.y) > SLIP_PIXELS)
    press.hasMoved = true;
  if (!press.hasMoved || !press.mayDrag) return;
  const square = squareUnder(event);
  if (!hand.get() && square !== press.square) take(press.square, event.shiftKey);
  carryTo(square);
});

board.addEventListener("pointerup", (event) => {
  if (!press || !event.isPrimary) return;
  const { square, hasMoved, mayDrag } = press;
  const isTap = !hasMoved || (mayDrag && !hand.get());
  press = undefined;
  drop();
  if (!isTap) return;
  point(square);
  requestAnimationFrame(() => byId("square-title").scrollIntoView({ block: "nearest" }));
});

// A finger that holds a jump neither scrolls nor opens the browser's menu.
for (const kind of ["touchmove", "contextmenu"]) {
  const keep = (/** @type {Event} */ event) => press && hand.get() && event.preventDefault();
  byId("board-frame").addEventListener(kind, keep, { passive: false });
}
board.addEventListener("pointercancel", cancel);
board.addEventListener("blur", () => hand.get() && cancel());
board.addEventListener(
  "focus",
  () =>
    !press &&
    !isAtTable() &&
    board.matches(":focus-visible") &&
    chosenSquare() === undefined &&
    point(1),
);

board.addEventListener("keydown", (event) => {
  const { at = chosenSquare() } = hand.get() || {};
  const square = at !== undefined && boxOf(at) ? at : 1;
  const box = boxOf(square);
  if (!box || isAtTable() || event.ctrlKey || event.metaKey || event.altKey) return;
  if (event.key in ARROWS) {
    const [across, down] = ARROWS[event.key];
    const { x, y } = centreOf(square);
    const next = squareAt({ x: x + across * box.width, y: y + down * box.height });
    point(next === undefined ? square : next);
  } else if ((event.key === "Enter" || event.key === " ") && hand.get()) {
    drop();
    point(square);
  } else if (event.key === "Enter" || event.key === " ") {
    take(square, event.shiftKey);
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
