// A game as the page holds it, and how two of them differ.

import { counted, fieldNames, jumpName } from "./wording.js";

/** @typedef {Record<string, string>} BySquare */
/**
 * By the names of the command's options.
 * @typedef {{squares: number, jumps: Record<string, number>, effects: BySquare, dice_on: BySquare,
 *   captions: BySquare, [setting: string]: any}} Game
 */
/**
 * `pins` are the first squares of the jumps that a design keeps.
 * @typedef {{game: Game, players: number, pins: number[]}} Work
 */

/** What a square can have, by its key in a game. */
export const ON_SQUARES = {
  jumps: "jump",
  effects: "effect",
  dice_on: "dice",
  captions: "caption",
};

/**
 * From the `game` of any result.
 * @param {any} described
 * @returns {Game}
 */
export function gameFrom(described) {
  const { ladders, snakes, rules, ...game } = described;
  delete game.format;
  return {
    effects: {},
    dice_on: {},
    captions: {},
    ...game,
    ...rules,
    jumps: { ...ladders, ...snakes },
  };
}

/** @param {Game} game */
export const isRing = (game) => game.finish === "wrap";

/** @param {Game} game */
export const hasTeams = (game) => game.pieces > 1;

/** @param {Game} game */
export const lastSquare = (game) => game.squares - (isRing(game) ? 1 : 0);

/** @type {(game: Game) => Work} */
export const workOn = (game) => ({ game, players: 2, pins: [] });

/** @param {Game} game */
export const nameOf = (game) => game.name || "Board without a name";

/** @type {(one: Record<string, any>, other: Record<string, any>) => string[]} */
const differingKeys = (one, other) =>
  Object.keys({ ...one, ...other }).filter((key) => !isSame(one[key], other[key]));

/**
 * Whatever the order of their keys.
 * @type {(one: any, other: any) => boolean}
 */
export const isSame = (one, other) =>
  one instanceof Object && other instanceof Object
    ? differingKeys(one, other).length === 0
    : one === other;

/** @type {(before: Game["jumps"], after: Game["jumps"]) => string} */
function changeOfJumps(before, after) {
  const squares = differingKeys(before, after);
  const [gone, made] = [before, after].map((jumps) =>
    squares.filter((first) => first in jumps).map((first) => jumpName(Number(first), jumps[first])),
  );
  if (gone.length > 1 || made.length > 1) return "changed the ladders and snakes";
  if (gone.length === 0) return `added a ${made[0]}`;
  return made.length === 0 ? `deleted the ${gone[0]}` : `made the ${gone[0]} a ${made[0]}`;
}

/**
 * The chief difference, as in "added a ladder from 2 to 70".
 * @type {(before: Work, after: Work) => string}
 */
export function changeBetween(before, after) {
  const keys = differingKeys(before.game, after.game);
  if (keys.includes("squares"))
    return `made the board ${counted(after.game.squares, "square")} long`;
  if (keys.includes("jumps")) return changeOfJumps(before.game.jumps, after.game.jumps);
  for (const [key, noun] of Object.entries(ON_SQUARES)) {
    const [square] = differingKeys(before.game[key], after.game[key]);
    if (square) return `changed the ${noun} of square ${square}`;
  }
  // A first edit also gives a built-in board another name.
  const others = keys.filter((key) => key !== "name");
  const field = fieldNames.get(others.includes("cards") ? "cards" : others[0] || keys[0]);
  if (field) return `changed “${field.label}”`;
  if (before.players !== after.players) return `chose ${counted(after.players, "player")}`;
  return `${after.pins.length > before.pins.length ? "pinned" : "unpinned"} a jump`;
}
