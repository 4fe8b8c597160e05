// Keeps each board's game in progress, so that it survives a reload.

/**
 * As it is stored in the browser. The seed and the steps are the whole game.
 * @typedef {object} Match
 * @property {object} rules The game, without what only changes its looks.
 * @property {string[]} seats Each is "person", or a level of the computer.
 * @property {number} seed
 * @property {number[]} steps The place of each option that was taken, and 0 for each throw.
 * @property {import("./live.js").Outlook[]} outlooks Before any step and after each, as a sample
 *   would be slow to repeat.
 * @property {boolean} maySolve
 * @property {boolean} isOpen
 * @property {boolean} isPaused
 */

/** @param {string} boardId */
const keyOf = (boardId) => `ladders-match ${boardId}`;

/**
 * Nothing if the browser is full, or keeps nothing.
 * @type {<Result>(use: (storage: Storage) => Result) => Result | undefined}
 */
function withStorage(use) {
  try {
    return use(localStorage);
  } catch (error) {
    return undefined;
  }
}

/** @type {(boardId: string) => Match | undefined} */
export const storedMatch = (boardId) =>
  withStorage((storage) => JSON.parse(storage.getItem(keyOf(boardId)) || ""));

/**
 * Says whether that worked.
 * @type {(boardId: string, match: Match) => boolean}
 */
export const storeMatch = (boardId, match) =>
  Boolean(withStorage((storage) => (storage.setItem(keyOf(boardId), JSON.stringify(match)), true)));

/** @param {string} boardId */
export const forgetMatch = (boardId) =>
  withStorage((storage) => storage.removeItem(keyOf(boardId)));
