// Which board is open: at the start, after a reload, and when the user takes another.

import { act } from "./drafts.js";
import { gameFrom, isSame, nameOf, workOn } from "./game.js";
import { isUntouched, newBoard, presentOf } from "./history.js";
import { host } from "./host.js";
import { forgetMatch } from "./matches.js";
import { beganAs, migrate } from "./migration.js";
import { announce, notify } from "./notice.js";
import { call, limits, onRefusal } from "./program.js";
import { allBoards, erase, save } from "./shelf.js";
import { viewOf } from "./view.js";
import { openBoard, switchTo } from "./work.js";

/** @typedef {import("./game.js").Game} Game */
/** @typedef {import("./history.js").Board} Board */

const deletions = new BroadcastChannel("ladders deletions");
/**
 * The game that the studio was started with.
 * @type {Game}
 */
let first;

/**
 * Looking at a game again adds no second board to the list.
 * @type {(work: import("./game.js").Work, boards: Board[], note?: string) => Board}
 */
const freshBoard = (work, boards, note) =>
  boards.find((board) => isUntouched(board) && isSame(presentOf(board).work, work)) ||
  newBoard(work, note);

/** @param {Game} game */
export const openGame = (game) =>
  act(async () => switchTo(freshBoard(workOn(game), await allBoards())));

/** Opens the board that the page was handed with, beside the user's own. Says whether there was one. */
export async function openShared() {
  const work = await host
    .findShared()
    .catch(onRefusal((reason) => announce(`The shared board cannot be opened. ${reason}`)));
  if (!work) return false;
  switchTo(freshBoard(work, await allBoards(), "Shared with you"));
  announce("");
  notify("This board was shared with you. Your own boards are still in My boards.", "news");
  return true;
}

/** @param {Board} board */
export const deleteBoard = (board) =>
  act(async () => {
    await erase(board);
    forgetMatch(board.id);
    deletions.postMessage(board.id);
    if (board.id === openBoard().id) switchTo((await allBoards())[0] || newBoard(workOn(first)));
  });

/** A reload finds this tab's board in its address. */
export async function begin() {
  const started = await (await call("first", {})).content.json();
  Object.assign(limits, started.limits);
  first = gameFrom(started.game);
  await migrate(first);
  const boards = await allBoards();
  const isFirst = (/** @type {Board} */ board) => isSame(presentOf(board).work.game, first);
  const reloaded = boards.find(({ id }) => `#${id}` === location.hash);
  const fitting = boards.filter(
    (board) => started.is_usual || isFirst(board) || beganAs(board, first),
  );
  const latest = fitting.find((board) => !isUntouched(board));
  if (reloaded || !(await openShared()))
    switchTo(reloaded || latest || freshBoard(workOn(first), boards));
  if (!reloaded && !started.is_usual && !isFirst(openBoard()))
    notify(`This is “${nameOf(first)}” with your changes. Its history is in My boards.`, "news");
  deletions.onmessage = ({ data: id }) => {
    if (id !== openBoard().id) return;
    save(openBoard());
    announce("Another tab deleted the board that was open here, so it has been saved again.");
  };
}

export const showInAddress = () => history.replaceState(null, "", `#${openBoard().id}`);

viewOf(() => [openBoard().id], showInAddress);
