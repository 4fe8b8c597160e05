// Moves the work of release 0.2.0 into My boards. That kept one entry of `localStorage` for each
// game that it was started with: the key was "ladders " and that game's JSON, the value a `Work`.

import { isSame, workOn } from "./game.js";
import { addVersion, newBoard } from "./history.js";
import { save } from "./shelf.js";

const PREFIX = "ladders ";

/**
 * That release wrote a die that always shows 1 as "1", which is now refused as ambiguous, and kept
 * "miss" without the number that the menu of effects shows.
 * @param {import("./game.js").Game} game
 */
function respell(game) {
  const respelled = (/** @type {string} */ dice) => (dice === "1" ? "1:1" : dice);
  game.dice = respelled(game.dice);
  for (const [square, dice] of Object.entries(game.dice_on)) game.dice_on[square] = respelled(dice);
  for (const [square, effect] of Object.entries(game.effects))
    if (effect === "miss") game.effects[square] = "miss 1";
}

/** @type {(key: string, text: string) => import("./history.js").Board | undefined} */
function boardFrom(key, text) {
  try {
    const [first, kept] = [workOn(JSON.parse(key.slice(PREFIX.length))), JSON.parse(text)];
    for (const { game } of [first, kept]) respell(game);
    const board = newBoard(first, "From an earlier version of the studio");
    if (!isSame(first, kept)) addVersion(board, kept);
    return board;
  } catch (error) {
    // It is not ours, and is left alone.
    return undefined;
  }
}

/**
 * Whether a board was begun from this game. The goose of that release was drawn as a zigzag.
 * @type {(board: import("./history.js").Board, game: import("./game.js").Game) => boolean}
 */
export function beganAs({ origin }, game) {
  const layout = game.name === "goose" ? { columns: undefined, shape: undefined } : {};
  return isSame({ ...origin, ...layout }, { ...game, ...layout });
}

function oldEntries() {
  try {
    return Object.entries(localStorage).filter(([key]) => key.startsWith(PREFIX));
  } catch (error) {
    // The browser keeps nothing for this page.
    return [];
  }
}

/**
 * An entry is removed only once its board is stored.
 * @param {import("./game.js").Game} first Its entry counts as the latest, as it is the one to open.
 */
export async function migrate(first) {
  const now = Date.now();
  for (const [key, text] of oldEntries()) {
    const board = boardFrom(key, text);
    if (!board) continue;
    board.changed = beganAs(board, first) ? now + 1 : now;
    if (await save(board)) localStorage.removeItem(key);
  }
}
