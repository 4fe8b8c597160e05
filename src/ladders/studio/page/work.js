// The user's work: the last good game, with its history, kept in the browser.

import { beginPicture } from "./picture.js";
import { Channel, Refusal, call } from "./server.js";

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

const MOST_STEPS = 200;
const checking = new Channel("check");
/** @type {((work: Work) => void)[]} */
const listeners = [];
/** @type {Work[]} */
let history = [];
let place = -1;
let storageKey = "";
/**
 * Each edit builds on the one before it.
 * @type {Promise<unknown>}
 */
let edits = Promise.resolve();

export const current = () => history[place];
export const canUndo = () => place > 0;
export const canRedo = () => place < history.length - 1;
/** @param {(work: Work) => void} listener */
export const onChange = (listener) => listeners.push(listener);

/**
 * From the `game` of any result.
 * @param {any} described
 * @returns {Game}
 */
export function gameFrom(described) {
  const { ladders, snakes, rules, ...game } = described;
  delete game.format;
  if (rules.bump) rules.occupied = "bump";
  delete rules.bump;
  return {
    effects: {},
    dice_on: {},
    captions: {},
    ...game,
    ...rules,
    jumps: { ...ladders, ...snakes },
  };
}

/** @param {number} next */
function goTo(next) {
  place = next;
  try {
    localStorage.setItem(storageKey, JSON.stringify(current()));
  } catch (error) {
    // A private window may keep nothing, and the studio works without that.
  }
  for (const listener of listeners) listener(current());
}

/**
 * Has the program check some work, and gives it as the program has it.
 * @param {Work} work
 */
async function checked(work) {
  const { result } = await checking.ask({ command: "show", game: work.game });
  const game = gameFrom(result.game);
  // The program fills in the columns, which must then not stick when the size changes.
  if (!work.game.columns) delete game.columns;
  return { game, players: work.players, pins: work.pins.filter((square) => square in game.jumps) };
}

/** @type {(step: () => unknown) => Promise<unknown>} */
function inTurn(step) {
  const done = edits.then(step);
  edits = done.catch(() => {});
  return done;
}

/**
 * Changes a copy of the work, and keeps that unless it is refused.
 * @param {(work: Work) => void} change
 */
export const edit = (change) =>
  inTurn(async () => {
    const draft = JSON.parse(JSON.stringify(current()));
    change(draft);
    if (JSON.stringify(draft.game.jumps) !== JSON.stringify(current().game.jumps))
      beginPicture(draft.game);
    const next = await checked(draft);
    if (JSON.stringify(next) === JSON.stringify(current())) return;
    history = [...history.slice(Math.max(place - MOST_STEPS, 0), place + 1), next];
    goTo(history.length - 1);
  });

export const undo = () => inTurn(() => canUndo() && goTo(place - 1));
export const redo = () => inTurn(() => canRedo() && goTo(place + 1));

/** Work that was kept from the same first game, unless this version cannot use it. */
async function keptWork() {
  try {
    return await checked(JSON.parse(localStorage.getItem(storageKey) || ""));
  } catch (error) {
    if ([SyntaxError, TypeError, DOMException, Refusal].some((kind) => error instanceof kind))
      return undefined;
    throw error;
  }
}

/** Begins with the program's game, and then any kept work, which Undo takes back. */
export async function begin() {
  const game = gameFrom((await (await call("first", {})).json()).game);
  storageKey = `ladders ${JSON.stringify(game)}`;
  history = [{ game, players: 2, pins: [] }];
  const kept = await keptWork();
  if (kept && JSON.stringify(kept) !== JSON.stringify(history[0])) history.push(kept);
  goTo(history.length - 1);
}
