// The board that is open, and the one way to change it.

import { gameFrom, isSame } from "./game.js";
import { addVersion, moveTo, presentOf, versionOf } from "./history.js";
import { beginPicture } from "./picture.js";
import { Queue } from "./queue.js";
import { Channel } from "./program.js";
import { allBoards, save } from "./shelf.js";
import { nextMoment } from "./view.js";

/** @typedef {import("./game.js").Work} Work */
/** @typedef {import("./history.js").Board} Board */

/** By their names in the program. */
export const BUILT_IN = {
  empty: "Blank",
  classic: "Classic",
  hasbro: "Hasbro",
  goose: "The Game of the Goose",
  ur: "The Royal Game of Ur",
  ludo: "Ludo",
  pig: "Pig",
  monopoly: "Monopoly",
};
const checking = new Channel("check");
/** @type {Board} */
let board;
const turns = new Queue();

export const openBoard = () => board;
export const current = () => presentOf(board).work;
export const isEditing = () => turns.length > 0;

/**
 * The version that Undo or Redo leads to.
 * @param {"parent" | "next"} way
 */
export const neighbour = (way) => versionOf(board, presentOf(board)[way]);

/**
 * Changes are made one at a time, in the order in which the user asked for them. `switchTo`,
 * `goTo` and `apply` are for such a turn.
 * @type {<Result>(task: () => Result | Promise<Result>) => Promise<Result>}
 */
export const inTurn = (task) => turns.add(task);

/** @param {Board} other */
export function switchTo(other) {
  board = other;
  if (!board.revision) save(board);
  nextMoment();
}

/** @param {number} id Of a version. */
export function goTo(id) {
  moveTo(board, id);
  save(board);
  nextMoment();
}

/** @param {Work} work */
async function checked(work) {
  const game = gameFrom((await checking.ask({ command: "show", game: work.game })).result.game);
  // The program fills in the columns, which must then not stick when the size changes.
  if (!work.game.columns) delete game.columns;
  return { game, players: work.players, pins: work.pins.filter((square) => square in game.jumps) };
}

/** "My board", or "My board 2" if that is taken. */
async function freeName() {
  const taken = new Set((await allBoards()).map((other) => presentOf(other).work.game.name));
  let name = "My board";
  for (let count = 2; taken.has(name); ++count) name = `My board ${count}`;
  return name;
}

/**
 * Changes a copy of the work, and keeps that unless the program refuses it.
 * @param {(work: Work) => unknown} change
 */
export async function apply(change) {
  const [old, copy] = [current(), JSON.parse(JSON.stringify(current()))];
  change(copy);
  if (isSame(copy, old)) return;
  if (!isSame(copy.game.jumps, old.game.jumps)) beginPicture(copy.game);
  const next = await checked(copy);
  if (isSame(next, old)) return;
  // A built-in game that has been changed is no longer that game.
  const { name } = next.game;
  if (
    Object.keys(BUILT_IN).includes(name) &&
    name === old.game.name &&
    !isSame(next.game, old.game)
  )
    next.game.name = await freeName();
  addVersion(board, next);
  save(board);
  nextMoment();
}
