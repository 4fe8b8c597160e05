// A jump in the user's hand: taking it, seeing what it would do, and dropping it.

import { centreOf, outline, overlay, shade } from "./board.js";
import { figure, say, shape } from "./dom.js";
import { knownMean } from "./length.js";
import { Channel, onRefusal } from "./server.js";
import { ENDLESS, either, onEverySquare } from "./shades.js";
import { current, edit } from "./work.js";

/**
 * @typedef {object} Held
 * @property {number} taken The square on which it was taken.
 * @property {number} fixed The square of the end that stays.
 * @property {boolean} movesFirst Whether the end in hand is the one on which it begins.
 * @property {number} [old] The first square that it had; none if it is new.
 * @property {Map<number, {mean: number | null, paradox: boolean}>} outlook By the square in hand.
 */

const channel = new Channel("outlook");
const tell = (/** @type {string} */ text) => say("status", text);
/** @type {Held | undefined} */
let held;
/** @type {number | undefined} */
let cursor;

export const isHolding = () => held !== undefined;
export const cursorSquare = () => cursor;
/** @type {(first: number, last: number) => string} */
const nameOf = (first, last) => `${last > first ? "ladder" : "snake"} from ${first} to ${last}`;
/** @type {(jump: Held, square: number) => [number, number]} */
const endsOf = (jump, square) => (jump.movesFirst ? [square, jump.fixed] : [jump.fixed, square]);

/**
 * The first square of the jump that begins on a square, or else of one that ends there.
 * @param {number} square
 */
function jumpOn(square) {
  const { jumps } = current().game;
  const first = square in jumps ? square : Object.keys(jumps).find((key) => jumps[key] === square);
  return first === undefined ? undefined : Number(first);
}

/** @param {number} square */
function describe(square) {
  const { jumps, effects, captions } = current().game;
  const first = jumpOn(square);
  const facts = [
    first === undefined ? "" : `the ${nameOf(first, jumps[first])}`,
    effects[square],
    captions[square],
  ];
  return [`Square ${square}`, ...facts].filter(Boolean).join(" · ");
}

/** @type {(jump: Held, square: number | undefined) => string} */
function foretell(jump, square) {
  if (square === undefined) return jump.old === undefined ? "" : "Let go here to delete it.";
  if (square === jump.taken) return "Now move to the square where this end should go.";
  const row = jump.outlook.get(square);
  const length = !row
    ? ""
    : row.mean === null
      ? ": the game might never end"
      : `: ${figure(row.mean, 2)} turns`;
  const [first, last] = endsOf(jump, square);
  const paradox =
    last > first
      ? " A paradox: this ladder makes the game longer."
      : " A paradox: this snake makes the game shorter.";
  return `A ${nameOf(first, last)}${length}.${row && row.paradox ? paradox : ""}`;
}

/** @param {number | undefined} square None if it is off the board. */
export function moveTo(square) {
  cursor = square;
  const jump = held;
  overlay("pointer", () => {
    if (square === undefined) return [];
    if (!jump) return outline(square, "cursor");
    const [from, to] = [centreOf(jump.fixed), centreOf(square)];
    return [
      shape("line", { class: "reach", x1: from.x, y1: from.y, x2: to.x, y2: to.y }),
      ...outline(square, "cursor"),
    ];
  });
  tell(jump ? foretell(jump, square) : square === undefined ? "" : describe(square));
}

/**
 * Tints each square by what putting the end in hand there would do to the mean.
 * @param {Held} jump
 */
async function showOutlook(jump) {
  const game = { ...current().game, remove_jumps: jump.old };
  const { result } = await channel.ask({
    command: "sweep",
    game,
    options: { vary: jump.movesFirst ? `add=:${jump.fixed}` : `add=${jump.fixed}:` },
    seconds: 10,
  });
  const now = await knownMean();
  if (held !== jump) return;
  for (const { label, finish_probability: chance, mean, paradox } of result.rows) {
    // A jump that would close a loop has no figures.
    if (typeof chance === "number" && mean !== undefined)
      jump.outlook.set(Number(label.split(":")[jump.movesFirst ? 0 : 1]), { mean, paradox });
  }
  const changeOf = (/** @type {number | null} */ mean) =>
    mean === null ? 0 : mean - (now === null ? 0 : now);
  const most = Math.max(...[...jump.outlook.values()].map((row) => Math.abs(changeOf(row.mean))));
  const shades = [...jump.outlook].map(([square, { mean, paradox }]) => {
    const change = changeOf(mean);
    const text = `${now === null ? "" : change < 0 ? "−" : "+"}${figure(Math.abs(change), 1)}`;
    return mean === null
      ? { square, ...ENDLESS, text: "∞" }
      : { square, ...either(change / most), text, isStarred: paradox };
  });
  shade("drag", {
    shades: onEverySquare(game.squares, new Map(shades.map((one) => [one.square, one]))),
    legend:
      now === null
        ? "The turns that a game would take."
        : "Turns more (orange) or fewer (blue) than now. ★ marks a paradox.",
  });
  moveTo(cursor);
}

/**
 * Takes the end of a jump on a square or, if it has none or `isNew`, begins one there.
 * @type {(square: number, isNew: boolean) => void}
 */
export function take(square, isNew) {
  const old = isNew && !(square in current().game.jumps) ? undefined : jumpOn(square);
  const movesFirst = old === square;
  const fixed = old === undefined ? square : movesFirst ? current().game.jumps[old] : old;
  held = { taken: square, fixed, movesFirst, old, outlook: new Map() };
  // Where no jump can begin, dropping it will say why.
  showOutlook(held).catch(onRefusal(() => {}));
  moveTo(square);
}

export function letGo() {
  held = undefined;
  channel.drop();
  shade("drag", undefined);
  moveTo(cursor);
}

/**
 * Deletes the jump on a square.
 * @param {number} square
 */
export function remove(square) {
  const first = jumpOn(square);
  if (first === undefined) return;
  const name = nameOf(first, current().game.jumps[first]);
  edit((work) => delete work.game.jumps[first]).then(
    () => tell(`The ${name} is gone.`),
    onRefusal(tell),
  );
}

/** Puts the end in hand on the cursor's square; off the board, that deletes the jump. */
export function drop() {
  const jump = held;
  const square = cursor;
  letGo();
  if (!jump || square === jump.taken) return;
  const { old } = jump;
  if (square === undefined) return old === undefined ? undefined : remove(old);
  const [first, last] = endsOf(jump, square);
  if (first !== old && first in current().game.jumps)
    return tell(`A jump already begins on square ${first}.`);
  edit((work) => {
    if (old !== undefined) delete work.game.jumps[old];
    work.game.jumps[first] = last;
    work.pins = work.pins.map((pin) => (pin === old ? first : pin));
  }).then(() => tell(`There is now a ${nameOf(first, last)}.`), onRefusal(tell));
}
