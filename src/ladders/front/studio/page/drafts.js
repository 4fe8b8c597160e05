// Typing on its way into the game. A draft names its field and its square, and is stored with its
// board, so it can go nowhere else. It lasts until the game takes it or the user discards it.

import { notify } from "./notice.js";
import { onRefusal } from "./program.js";
import { save } from "./shelf.js";
import { redraw, viewOf } from "./view.js";
import { capital } from "./wording.js";
import { apply, current, inTurn, openBoard } from "./work.js";

/** @typedef {import("./game.js").Work} Work */
/** @typedef {import("./history.js").Draft} Draft */
/**
 * For a field of the whole game, `square` is undefined.
 * @typedef {object} Field
 * @property {string} id
 * @property {string} label
 * @property {(work: Work, square: any) => unknown} read
 * @property {(work: Work, text: string, square: any) => string | void} write Empty text is the
 *   default. It may throw a `Refusal`, or give news of what else has changed.
 * @property {string} [example]
 * @property {Record<string, string>} [choices] By value, its words.
 * @property {(id: string) => import("./fields.js").Control} [control] If it is not one box or menu.
 * @property {(words: import("./answers.js").Words, square: any) => string | undefined} [meaning]
 * @property {boolean} [isHalf]
 * @property {(game: import("./game.js").Game) => boolean} [isIdle] Whether the game has no use for it.
 * @property {boolean} [isNumber]
 */

/** @type {Map<string, Field>} */
export const fields = new Map();
/** @type {WeakMap<Draft, string>} */
const faults = new WeakMap();
/**
 * The one that the user has not finished.
 * @type {Draft | undefined}
 */
let typing;

/** @param {Draft} draft */
export const faultOf = (draft) => faults.get(draft) || "";
export const refusedDrafts = () => openBoard().drafts.filter(faultOf);
/** @param {Draft} draft */
export const fieldOf = (draft) => /** @type {Field} */ (fields.get(draft.field));

/** @type {(field: Field, square?: number) => Draft | undefined} */
export const draftOf = (field, square) =>
  openBoard().drafts.find((draft) => draft.field === field.id && draft.square === square);

/**
 * What the game has for a field.
 * @type {(field: Field, square?: number) => string}
 */
export function textOf(field, square) {
  const value = field.read(current(), square);
  return value === undefined || value === null || value === false ? "" : String(value);
}

/** @type {(old: Draft | undefined, ...added: Draft[]) => void} */
function replace(old, ...added) {
  const board = openBoard();
  board.drafts = [...board.drafts.filter((draft) => draft !== old), ...added];
  save(board);
}

/** @param {Draft | undefined} draft */
export const discard = (draft) => draft && replace(draft);

/** @type {(field: Field, square: number | undefined, text: string) => void} */
export function type(field, square, text) {
  typing = { field: field.id, square, text };
  replace(draftOf(field, square), typing);
}

/** @param {Draft} draft */
async function enter(draft) {
  const [field, text] = [fieldOf(draft), draft.text.trim()];
  let news = "";
  if (text !== textOf(field, draft.square))
    await apply((work) => (news = field.write(work, text, draft.square) || ""));
  discard(draft);
  if (news) notify(news, "news");
}

async function enterFinished() {
  for (const draft of openBoard().drafts) {
    const ownSquare = new RegExp(`^Square ${draft.square}: `);
    const refuse = onRefusal((fault) => faults.set(draft, capital(fault.replace(ownSquare, ""))));
    if (draft !== typing && openBoard().drafts.includes(draft)) await enter(draft).catch(refuse);
  }
  redraw();
}

/** Puts all typing into the game, or finds why it cannot be. */
export function settle() {
  typing = undefined;
  return inTurn(enterFinished);
}

/**
 * Any action of the user's comes after what was typed before it.
 * @type {<Result>(action: () => Result | Promise<Result>) => Promise<Result>}
 */
export function act(action) {
  settle();
  return inTurn(action);
}

/** @param {(work: Work) => unknown} change */
export const edit = (change) => act(() => apply(change));

// What one game refused, the next may take, or refuse for another reason.
viewOf(
  () => [current()],
  () => openBoard().drafts.length > 0 && inTurn(enterFinished),
);
