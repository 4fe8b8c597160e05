// Says whether the work is safe: saved, not saved, or with entries that the game has not taken.

import { button, byId, element, say } from "./dom.js";
import { discard, faultOf, fieldOf, refusedDrafts } from "./drafts.js";
import { nameOf } from "./game.js";
import { presentOf } from "./history.js";
import { cutOffAdvice } from "./program.js";
import { isSaving, unsavedBoards } from "./shelf.js";
import { choose, chosenSquare } from "./square.js";
import { view, viewOf } from "./view.js";
import { paragraph } from "./wording.js";
import { current, isEditing, openBoard } from "./work.js";

/** @typedef {import("./history.js").Draft} Draft */

/** @param {Draft} draft */
export const placeOf = (draft) =>
  `“${fieldOf(draft).label}”${draft.square === undefined ? "" : ` of square ${draft.square}`}`;

/** @returns {[string, string]} Its kind, and its words. */
function sign() {
  const refused = refusedDrafts().length;
  if (unsavedBoards().includes(openBoard())) return ["failed", "Not saved"];
  if (refused > 0) return ["refused", `${refused} ${refused > 1 ? "entries" : "entry"} not used`];
  if (openBoard().drafts.length > 0) return ["typing", "Typing…"];
  return isSaving() || isEditing() ? ["saving", "Saving…"] : ["saved", "✓ Saved"];
}

function lossWarning() {
  const names = unsavedBoards().map((board) => `“${nameOf(presentOf(board).work.game)}”`);
  if (names.length === 0) return "";
  return paragraph(
    `This browser could not save ${names.join(" and ")}, as it is full or keeps nothing.`,
    "Closing this page would lose the changes.",
    !cutOffAdvice() && "Use “Save a file”, or delete a board in My boards to make room.",
  );
}

view(() => {
  const [kind, text] = sign();
  byId("sign").dataset.kind = kind;
  say("sign", text);
  byId("page").setAttribute("data-working", String(isSaving() || isEditing()));
  const trouble = paragraph(cutOffAdvice(), lossWarning());
  say("trouble", trouble);
  byId("trouble").hidden = trouble === "";
});

addEventListener("beforeunload", (event) => {
  if (isSaving() || isEditing() || unsavedBoards().length > 0) event.preventDefault();
});

/** Refused entries whose own fields are not on the page. */
const strays = () =>
  refusedDrafts().filter(({ square }) => square !== undefined && square !== chosenSquare());

/** @param {Draft} draft */
function rowOf(draft) {
  const isOnBoard = Number(draft.square) <= current().game.squares;
  const mend = () => {
    choose(draft.square);
    requestAnimationFrame(() => byId(draft.field).focus());
  };
  return element(
    "div",
    { class: "fault" },
    element("p", {}, `${placeOf(draft)}: “${draft.text.trim()}”. ${faultOf(draft)}`),
    ...(isOnBoard ? [button("Mend it", mend), " "] : []),
    button("Discard it", () => discard(draft)),
  );
}

viewOf(
  () => [current(), JSON.stringify(strays().map((draft) => [draft, faultOf(draft)]))],
  () => {
    byId("strays-card").hidden = strays().length === 0;
    byId("strays").replaceChildren(...strays().map(rowOf));
  },
);
