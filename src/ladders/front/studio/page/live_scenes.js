// One step of a game that is being played, as scenes, and its options in words.

import { arrivalOf, passOf, placeName, sequelsOf, throwOf } from "./narration.js";
import { paragraph } from "./wording.js";

/** @typedef {import("./game.js").Game} Game */
/** @typedef {import("./live.js").Moment} Moment */
/**
 * `isStride` marks a piece on its way from square to square.
 * @typedef {{pieces: import("./pieces.js").Team[], text: string, isStride?: boolean}} LiveScene
 */

/** A piece that goes further is lifted there. */
const LONGEST_WALK = 12;

/** @param {number} seat */
export const playerName = (seat) => `Player ${seat + 1}`;

/** @type {(game: Game, square: number | null | undefined) => string} */
function pieceName(game, square = null) {
  if (square === null || square === 0) return "a new piece";
  return `the piece on ${placeName(game, square)}`;
}

/**
 * As an order, such as "roll d6" or "move the piece on 5 to 9".
 * @type {(game: Game, moment: Moment, option: import("./live.js").Option) => string}
 */
export function optionWords(game, { next }, { name, from, to = null }) {
  const end = to === game.squares ? "the finish" : placeName(game, to);
  if (next === "piece") return `move ${pieceName(game, from)} to ${end}`;
  if (next === "value") return `take ${name}, to ${end}`;
  return next === "dice" ? `roll ${name}` : name === "roll" ? "roll on" : name;
}

/**
 * The squares that a piece passes over.
 * @type {(game: Game, move: any) => number[]}
 */
function stridesOf(game, { from, landed, event }) {
  /** @type {(first: number, end: number) => number[]} */
  const between = (first, end) =>
    Array.from({ length: Math.abs(end - first) }, (_, i) => first + i * Math.sign(end - first));
  if (from === null || !["moved", "bounced"].includes(event)) return [];
  const turn = event === "bounced" ? game.squares : landed;
  const squares = [...between(from, turn), ...between(turn, landed)].slice(1);
  return squares.length < LONGEST_WALK ? squares : [];
}

/** @type {(game: Game, words: import("./answers.js").Words, before: Moment, after: Moment) => string} */
function deedOf(game, words, { next, pieces, mover }, { thrown, option, move }) {
  if (next === "pass") return passOf(game, pieces[mover][0]);
  if (next === "draw") return "takes a chance.";
  if (next === "dice") return `chooses the dice ${option}.`;
  if (next === "value") return `picks ${option}`;
  if (next === "piece") return `moves ${pieceName(game, move.from)}`;
  if (next === "action" && !game.bust_on) return `chooses “${option}”.`;
  if (next === "action") return option === "stop" ? `stops on ${move.from}.` : "rolls on.";
  if (move) return throwOf(move, words);
  return game.cards ? `draws “${thrown.join("” and “")}”.` : `rolls ${thrown.join(" and ")}.`;
}

/**
 * The last has the whole story of the step.
 * @type {(game: Game, words: import("./answers.js").Words, before: Moment, after: Moment) => LiveScene[]}
 */
export function scenesOfStep(game, words, before, after) {
  const { move } = after;
  let text = `${playerName(before.mover)} ${deedOf(game, words, before, after)}`;
  /** @type {LiveScene[]} */
  const scenes = [];
  /** @type {(square: number | null, isStride?: boolean) => void} */
  const show = (square, isStride) => {
    const pieces = before.pieces.map((team) => [...team]);
    pieces[before.mover][pieces[before.mover].indexOf(move.from)] = square;
    scenes.push({ pieces, text, isStride });
  };
  if (move && ["roll", "value", "piece"].includes(before.next)) {
    for (const square of stridesOf(game, move)) show(square, true);
    const arrival = arrivalOf(game, move);
    text = paragraph(text, arrival.words);
    show(arrival.square);
  }
  for (const sequel of move ? sequelsOf(game, move) : []) {
    text = paragraph(text, sequel.words);
    show(sequel.square);
  }
  if (after.next === "nothing")
    text += ` ${playerName(after.mover)} ${after.pieces.length > 1 ? "wins" : "has finished"}!`;
  return [...scenes.slice(0, -1), { pieces: after.pieces, text }];
}
