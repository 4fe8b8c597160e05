// The list of the user's boards, each with its history.

import { button, byId, element } from "./dom.js";
import { act, settle } from "./drafts.js";
import { changeBetween, nameOf } from "./game.js";
import { newBoard, presentOf, versionOf } from "./history.js";
import { report } from "./notice.js";
import { deleteBoard } from "./opening.js";
import { allBoards, unsavedBoards } from "./shelf.js";
import { capital, counted } from "./wording.js";
import { goTo, openBoard, switchTo } from "./work.js";

/** @typedef {import("./history.js").Board} Board */

const dialog = /** @type {HTMLDialogElement} */ (byId("boards"));
const clock = new Intl.DateTimeFormat(undefined, {
  day: "numeric",
  month: "short",
  year: "numeric",
  hour: "numeric",
  minute: "2-digit",
});

/** @param {Board} board */
const isOpen = (board) => board.id === openBoard().id && board.revision === openBoard().revision;

/** @type {(board: Board, place?: number) => void} */
function open(board, place = board.place) {
  dialog.close();
  act(() => {
    if (!isOpen(board)) switchTo(board);
    if (place !== board.place) goTo(place);
  });
}

/** @param {Board} board */
function copy(board) {
  const { work } = presentOf(board);
  open(newBoard({ ...work, game: { ...work.game, name: `${nameOf(work.game)} (copy)` } }));
}

/** @param {Board} board */
async function remove(board) {
  const name = nameOf(presentOf(board).work.game);
  if (!confirm(`Delete “${name}” and its history? This cannot be undone.`)) return;
  await deleteBoard(board).catch(report);
  await list();
  byId("boards-close").focus();
}

/** @type {(board: Board, version: import("./history.js").Version) => HTMLElement} */
function versionRow(board, { id, work, time, parent }) {
  const before = versionOf(board, parent);
  const change = before ? capital(changeBetween(before.work, work)) : "The earliest version";
  const attributes = { "aria-current": String(id === board.place) };
  const row = button(change, () => open(board, id), attributes);
  row.append(element("span", { class: "aside" }, clock.format(time)));
  return element("li", {}, row);
}

/** @param {Board} board */
function historyOf(board) {
  const versions = element("ol", { class: "history" });
  const title = element("summary", {}, `History: ${counted(board.versions.length, "version")}`);
  const details = element("details", {}, title, versions);
  const fill = () =>
    versions.append(...board.versions.map((version) => versionRow(board, version)).reverse());
  details.addEventListener("toggle", fill, { once: true });
  return details;
}

/** @param {Board} board */
function boardRow(board) {
  const { game, players } = presentOf(board).work;
  const ladders = Object.entries(game.jumps).filter(([first, last]) => last > Number(first)).length;
  const facts = [
    isOpen(board) && "Open now",
    unsavedBoards().includes(board) && "Not saved",
    counted(game.squares, "square"),
    counted(ladders, "ladder"),
    counted(Object.keys(game.jumps).length - ladders, "snake"),
    counted(players, "player"),
    clock.format(board.changed),
    board.note,
  ];
  const name = nameOf(game);
  /** @type {(verb: string, action: (board: Board) => unknown) => HTMLElement} */
  const tool = (verb, action) =>
    button(verb, () => action(board), { "aria-label": `${verb} ${name}` });
  const tools = [tool("Open", open), tool("Copy", copy), tool("Delete", remove)];
  return element(
    "li",
    { "aria-current": String(isOpen(board)) },
    element("div", { class: "row" }, element("h3", { class: "gap" }, name), ...tools),
    element("p", { class: "aside" }, facts.filter(Boolean).join(" · ")),
    historyOf(board),
  );
}

async function list() {
  const boards = await allBoards();
  byId("board-list").replaceChildren(...boards.map(boardRow));
}

byId("my-boards").addEventListener("click", async () => {
  await settle();
  await list();
  if (!dialog.open) dialog.showModal();
});
byId("boards-close").addEventListener("click", () => dialog.close());
