// Forms. Each is made for one board, or one square of it, and is thrown away with that.

import { valueOf, words } from "./answers.js";
import { button, byId, element, say } from "./dom.js";
import { discard, draftOf, faultOf, fields, settle, textOf, type } from "./drafts.js";
import { Refusal } from "./program.js";
import { view, viewOf } from "./view.js";
import { fieldNames, figure } from "./wording.js";
import { current, openBoard } from "./work.js";

/** @typedef {import("./drafts.js").Field} Field */
/** @typedef {{parts: HTMLElement[], get: () => string, set: (text: string) => void}} Control */

/**
 * A refusal that appeared in the middle of a click would move the button from under it. So a field
 * that is left by a press among the forms is entered when that press ends.
 */
let isPressed = false;
byId("editor").addEventListener("pointerdown", ({ target }) => {
  isPressed = target instanceof HTMLElement && !target.matches("input[autocomplete], select");
});
for (const kind of ["click", "pointercancel"]) {
  addEventListener(kind, () => {
    if (isPressed) settle();
    isPressed = false;
  });
}

/** @type {(id: string, choices: Record<string, string>) => HTMLSelectElement} */
export const menuOf = (id, choices) =>
  /** @type {HTMLSelectElement} */ (
    element(
      "select",
      { id },
      ...Object.entries(choices).map(([value, text]) => element("option", { value }, text)),
    )
  );

/** @param {string} id */
export const boxOf = (id) =>
  /** @type {HTMLInputElement} */ (element("input", { id, autocomplete: "off" }));

/** @type {(field: Field) => Control} */
function controlOf({ id, control, choices, example, isNumber }) {
  if (control) return control(id);
  const input = choices ? menuOf(id, choices) : boxOf(id);
  if (example) input.setAttribute("placeholder", `e.g. ${example}`);
  if (isNumber) input.inputMode = "numeric";
  return { parts: [input], get: () => input.value, set: (text) => (input.value = text) };
}

/** @type {(row: HTMLElement, control: Control, field: Field, square?: number) => void} */
function listen(row, control, field, square) {
  const isMenu = (/** @type {Event} */ event) => event.target instanceof HTMLSelectElement;
  row.addEventListener("input", (event) => isMenu(event) || type(field, square, control.get()));
  row.addEventListener("change", (event) => {
    if (!isMenu(event)) return;
    type(field, square, control.get());
    settle();
  });
  row.addEventListener("focusout", () => draftOf(field, square) && !isPressed && settle());
  row.addEventListener("keydown", (event) => {
    if (event.isComposing) return;
    if (event.key === "Enter" && event.target instanceof HTMLInputElement) settle();
    if (event.key === "Escape") discard(draftOf(field, square));
  });
}

/** @type {(field: Field, square?: number) => {row: HTMLElement, draw: () => void}} */
function rowOf(field, square) {
  const control = controlOf(field);
  const fault = element("span", { id: `${field.id}-fault`, role: "alert" });
  const giveUp = () => {
    discard(draftOf(field, square));
    control.parts[0].focus();
  };
  const refusal = element("div", { class: "fault" }, fault, " ", button("Discard it", giveUp));
  const meaning = element("span", { id: `${field.id}-meaning`, class: "aside" });
  const label = element("label", { for: field.id }, field.label);
  const attributes = { class: field.isHalf ? "field half" : "field" };
  const row = element("div", attributes, label, ...control.parts, meaning, refusal);
  for (const part of control.parts)
    part.setAttribute("aria-describedby", `${fault.id} ${meaning.id}`);
  listen(row, control, field, square);
  const draw = () => {
    const [draft, said] = [draftOf(field, square), valueOf(words())];
    row.hidden = !draft && Boolean(field.isIdle && field.isIdle(current().game));
    const text = draft ? draft.text : textOf(field, square);
    if (control.get() !== text) control.set(text);
    const reason = draft ? faultOf(draft) : "";
    say(fault, reason);
    refusal.hidden = reason === "";
    for (const part of control.parts) part.setAttribute("aria-invalid", String(reason !== ""));
    if (words())
      say(meaning, (!reason && said && field.meaning && field.meaning(said, square)) || "");
  };
  return { row, draw };
}

/**
 * Fills the element `id` with fields of the game or, given `squareOf`, of that square.
 * @type {(id: string, list: Field[], squareOf?: () => number | undefined) => void}
 */
export function addForm(id, list, squareOf = undefined) {
  for (const field of list) {
    fields.set(field.id, field);
    fieldNames.set(field.id, field);
  }
  /** @type {ReturnType<typeof rowOf>[]} */
  let rows = [];
  viewOf(
    () => [openBoard(), squareOf && squareOf()],
    () => {
      const square = squareOf && squareOf();
      rows = squareOf && square === undefined ? [] : list.map((field) => rowOf(field, square));
      byId(id).replaceChildren(...rows.map(({ row }) => row));
    },
  );
  view(() => rows.forEach(({ draw }) => draw()));
}

/** @type {(map: Record<string, any>, key: string | number, value: string | number) => void} */
export function setOrDelete(map, key, value) {
  if (value === "") delete map[key];
  else map[key] = value;
}

/**
 * Empty text stays empty.
 * @type {(text: string, least: number, most: number) => number | ""}
 */
export function wholeNumber(text, least, most) {
  if (text === "") return "";
  const number = /^(\d+|\d{1,3}(,\d{3})+)$/.test(text) ? Number(text.replace(/,/g, "")) : NaN;
  if (number >= least && number <= most) return number;
  throw new Refusal(`Type a whole number from ${figure(least)} to ${figure(most)}.`);
}

/** @type {(text: string, mostBytes: number) => string} */
export function shortText(text, mostBytes) {
  const { read = 0 } = new TextEncoder().encodeInto(text, new Uint8Array(mostBytes));
  if (read === text.length) return text;
  throw new Refusal(`That is too long. There is room up to “…${text.slice(0, read).slice(-20)}”.`);
}
