// Keeps the boards in the browser's database, and knows whether that has worked.

import { freshId } from "./ids.js";
import { announce } from "./notice.js";
import { Queue } from "./queue.js";

/** @typedef {import("./history.js").Board} Board */

/**
 * Those whose last change is still to be written.
 * @type {Set<Board>}
 */
const waiting = new Set();
/**
 * Those that the browser would not take. They stay in the list while the page is open.
 * @type {Set<Board>}
 */
const unsaved = new Set();
const writes = new Queue();

/** @type {Promise<IDBDatabase>} */
const database = new Promise((resolve, reject) => {
  const opening = indexedDB.open("ladders", 1);
  opening.onupgradeneeded = () => opening.result.createObjectStore("boards", { keyPath: "id" });
  opening.onsuccess = () => resolve(opening.result);
  opening.onerror = () => reject(opening.error);
});
// Each use of it reports that.
database.catch(() => {});

export const isSaving = () => writes.length > 0;
export const unsavedBoards = () => [...unsaved];

/**
 * Gives the result of a request, once its whole transaction is done.
 * @type {(mode: IDBTransactionMode, ask: (store: IDBObjectStore) => IDBRequest) => Promise<any>}
 */
async function transact(mode, ask) {
  const transaction = (await database).transaction("boards", mode);
  const request = ask(transaction.objectStore("boards"));
  return new Promise((resolve, reject) => {
    transaction.oncomplete = () => resolve(request.result);
    transaction.onabort = () => reject(transaction.error);
  });
}

/**
 * If another tab has written the board since this one read it, this one's becomes a copy. One
 * transaction both looks and writes, so that no tab can come between.
 * @param {Board} board
 */
async function write(board) {
  let { id, note } = board;
  const revision = freshId();
  await transact("readwrite", (store) => {
    const stored = store.get(id);
    stored.onsuccess = () => {
      if (stored.result && stored.result.revision !== board.revision)
        [id, note] = [freshId(), "A copy from a second tab"];
      store.put({ ...board, id, note, revision });
    };
    return stored;
  });
  if (id !== board.id)
    announce("Two tabs changed the same board, so this tab made a copy. Both are in My boards.");
  Object.assign(board, { id, note, revision });
}

async function writeAll() {
  for (const board of new Set([...waiting, ...unsaved])) {
    waiting.delete(board);
    await write(board).then(
      () => unsaved.delete(board),
      () => unsaved.add(board),
    );
  }
}

/**
 * Also tries again on any that failed. Says whether this one is now stored.
 * @param {Board} board
 */
export function save(board) {
  waiting.add(board);
  return writes.add(writeAll).then(() => !unsaved.has(board));
}

/** @param {Board} board */
export const erase = (board) =>
  writes.add(async () => {
    unsaved.delete(board);
    if (board.revision) await transact("readwrite", (store) => store.delete(board.id));
    await writeAll();
  });

/**
 * The one that was changed last comes first.
 * @returns {Promise<Board[]>}
 */
export async function allBoards() {
  await writes.end;
  /** @type {Board[]} */
  const stored = await transact("readonly", (store) => store.getAll()).catch(() => []);
  const isBehind = (/** @type {Board} */ old) =>
    unsavedBoards().some(({ revision }) => revision === old.revision);
  return [...unsaved, ...stored.filter((board) => !isBehind(board))].sort(
    (one, other) => other.changed - one.changed,
  );
}
