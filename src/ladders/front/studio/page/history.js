// One of the user's boards, with every version that it has had. An edit after Undo begins a new
// branch, and so destroys none.

import { freshId } from "./ids.js";

/** @typedef {import("./game.js").Work} Work */
/**
 * `parent` is the version that Undo leads to, and `next` that of Redo.
 * @typedef {{id: number, work: Work, time: number, parent?: number, next?: number}} Version
 */
/**
 * Text that was typed into a field, and is not in the game yet.
 * @typedef {{field: string, square?: number, text: string}} Draft
 */
/**
 * As it is stored in the browser, where every later release must be able to open it.
 * @typedef {object} Board
 * @property {string} id
 * @property {string} revision New at each save; empty before the first.
 * @property {import("./game.js").Game} origin The game that it began as.
 * @property {Version[]} versions The oldest first.
 * @property {number} place The id of the present version.
 * @property {Draft[]} drafts
 * @property {number} changed When it last was.
 * @property {string} note Where it came from, if the user did not make it.
 */

const MOST_VERSIONS = 500;

/** @type {(work: Work, note?: string) => Board} */
export const newBoard = (work, note = "") => ({
  id: freshId(),
  revision: "",
  origin: work.game,
  versions: [{ id: 0, work, time: Date.now() }],
  place: 0,
  drafts: [],
  changed: Date.now(),
  note,
});

/** @type {(board: Board, id: number | undefined) => Version | undefined} */
export const versionOf = (board, id) => board.versions.find((version) => version.id === id);
/** @param {Board} board */
export const presentOf = (board) => /** @type {Version} */ (versionOf(board, board.place));
/** @param {Board} board */
export const isUntouched = (board) => board.versions.length === 1 && board.drafts.length === 0;

/** @type {(board: Board, id: number) => void} */
export function moveTo(board, id) {
  const { parent, id: left } = presentOf(board);
  board.place = id;
  board.changed = Date.now();
  if (id === parent) presentOf(board).next = left;
}

/** @type {(board: Board, work: Work) => void} */
export function addVersion(board, work) {
  const id = board.versions[board.versions.length - 1].id + 1;
  board.versions.push({ id, work, time: Date.now(), parent: board.place });
  presentOf(board).next = id;
  moveTo(board, id);
  board.versions = board.versions.slice(-MOST_VERSIONS);
}
