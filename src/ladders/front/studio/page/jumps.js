// A jump in the user's hand: taking it, seeing what it would do, and dropping it.

import { answerTo, valueOf } from "./answers.js";
import { edit } from "./drafts.js";
import { isRing } from "./game.js";
import { length } from "./length.js";
import { report } from "./notice.js";
import { Refusal } from "./program.js";
import { ENDLESS, either, onEverySquare } from "./shades.js";
import { addJump } from "./square.js";
import { Passing } from "./view.js";
import { figure, jumpName, paragraph } from "./wording.js";
import { current } from "./work.js";

/**
 * @typedef {object} Held
 * @property {number} taken The square on which it was taken.
 * @property {number} fixed The square of the end that stays.
 * @property {boolean} movesFirst Whether the end in hand is the one on which it begins.
 * @property {number} [old] The first square that it had; none if it is new.
 * @property {number} [at] The square that the hand is over; none if it is off the board.
 */

/** @type {Passing<Held>} */
export const hand = new Passing();

/** @type {(jump: Held, square: number) => [number, number]} */
const endsOf = (jump, square) => (jump.movesFirst ? [square, jump.fixed] : [jump.fixed, square]);

/**
 * The first square of the jump that begins on a square, or else of one that ends there.
 * @param {number} square
 */
export function jumpOn(square) {
  const { jumps } = current().game;
  const first = square in jumps ? square : Object.keys(jumps).find((key) => jumps[key] === square);
  return first === undefined ? undefined : Number(first);
}

function sweepToAsk() {
  const jump = hand.get();
  if (!jump || isRing(current().game)) return undefined;
  const vary = jump.movesFirst ? `add=:${jump.fixed}` : `add=${jump.fixed}:`;
  return {
    game: { ...current().game, remove_jumps: jump.old },
    vary,
    end: jump.movesFirst ? 0 : 1,
  };
}

/** By the square in hand, what dropping it there would do. Where no jump can go, that says why. */
export const outlook = answerTo("outlook", sweepToAsk, async ({ game, vary, end }, channel) => {
  const { result } = await channel.ask({ command: "sweep", game, options: { vary }, seconds: 10 });
  /** @type {Map<number, {mean: number | null, paradox: boolean}>} */
  const rows = new Map();
  for (const { label, finish_probability: chance, mean, paradox } of result.rows) {
    // A jump that would close a loop has no figures.
    if (typeof chance === "number" && mean !== undefined)
      rows.set(Number(label.split(":")[end]), { mean, paradox });
  }
  return rows;
});

/** @param {Held} jump */
export function foretell(jump) {
  if (jump.at === undefined) return jump.old === undefined ? "" : "Let go here to delete it.";
  if (jump.at === jump.taken) return "Now move to the square where this end should go.";
  const [first, last] = endsOf(jump, jump.at);
  const row = (valueOf(outlook()) || new Map()).get(jump.at);
  if (!row) return `A ${jumpName(first, last)}.`;
  const turns = row.mean === null ? "the game might never end" : `${figure(row.mean, 2)} turns`;
  const paradox = last > first ? "ladder makes the game longer" : "snake makes the game shorter";
  return paragraph(
    `A ${jumpName(first, last)}: ${turns} for one player.`,
    row.paradox && `A paradox: this ${paradox}.`,
  );
}

/**
 * Tints each square by what putting the end in hand there would do to the mean.
 * @returns {import("./board.js").Shading | undefined}
 */
export function outlookShading() {
  const [rows, known] = [valueOf(outlook()), valueOf(length())];
  if (!rows || !known) return undefined;
  const now = known.mean;
  const changeOf = (/** @type {number | null} */ mean) => (mean === null ? 0 : mean - (now || 0));
  const most = Math.max(...[...rows.values()].map((row) => Math.abs(changeOf(row.mean))));
  const shades = new Map();
  for (const [square, { mean, paradox }] of rows) {
    const change = changeOf(mean);
    const text = `${now === null ? "" : change < 0 ? "−" : "+"}${figure(Math.abs(change), 1)}`;
    const tint = { ...either(change / most), text, isStarred: paradox };
    shades.set(square, mean === null ? { ...ENDLESS, text: "∞" } : tint);
  }
  return {
    shades: onEverySquare(current().game.squares, shades),
    legend: paragraph(
      now === null
        ? "The turns that one player would take."
        : "Turns more (orange) or fewer (blue) than now, for one player. ★ marks a paradox.",
      known.analysis.strategy && "The player makes the best choices.",
    ),
  };
}

/**
 * Takes the end of a jump on a square or, if it has none or `isNew`, begins one there.
 * @type {(square: number, isNew: boolean) => void}
 */
export function take(square, isNew) {
  const old = isNew && !(square in current().game.jumps) ? undefined : jumpOn(square);
  const movesFirst = old === square;
  const fixed = old === undefined ? square : movesFirst ? current().game.jumps[old] : old;
  hand.set({ taken: square, fixed, movesFirst, old, at: square });
}

/** @param {number | undefined} at */
export function carryTo(at) {
  const jump = hand.get();
  if (jump && jump.at !== at) hand.set({ ...jump, at });
}

/**
 * Deletes the jump on a square.
 * @param {number} square
 */
export function remove(square) {
  const first = jumpOn(square);
  if (first !== undefined) edit((work) => delete work.game.jumps[first]).catch(report);
}

/** Puts down the end in hand; off the board, that deletes the jump. */
export function drop() {
  const jump = hand.get();
  hand.set();
  if (!jump || jump.at === jump.taken) return;
  const { old, at } = jump;
  if (at === undefined) return old === undefined ? undefined : remove(old);
  const [first, last] = endsOf(jump, at);
  edit((work) => {
    if (old !== undefined) delete work.game.jumps[old];
    if (first in work.game.jumps)
      throw new Refusal(`The ${jumpName(first, work.game.jumps[first])} already begins there.`);
    addJump(work.game, first, last);
    work.pins = work.pins.map((pin) => (pin === old ? first : pin));
  }).catch(report);
}
