// A message that belongs to no one field. It lasts until it is closed, or the work changes.

import { byId, say } from "./dom.js";
import { onRefusal } from "./program.js";
import { Passing, view } from "./view.js";

/** @type {Passing<{text: string, kind: string}>} */
const notice = new Passing();
let event = "";

/** @type {(text: string, kind?: "fault" | "news") => void} */
export const notify = (text, kind = "fault") => notice.set(text ? { text, kind } : undefined);

/**
 * Tells of something that has happened, which stays true, and so stays until it is closed.
 * @param {string} text
 */
export function announce(text) {
  event = text;
  notice.set();
}

/** A handler for a failed action. */
export const report = onRefusal(notify);

view(() => {
  const { text, kind } = notice.get() || { text: event, kind: "news" };
  say("notice-text", text);
  byId("notice").dataset.kind = kind;
  byId("notice").hidden = text === "";
});
byId("notice-close").addEventListener("click", () => (notice.get() ? notice.set() : announce("")));
