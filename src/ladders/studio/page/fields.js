// A field of a form, which edits the work and explains a refusal beside itself.

import { element, notify } from "./dom.js";
import { onRefusal } from "./server.js";
import { edit } from "./work.js";

/** @typedef {import("./work.js").Work} Work */
/**
 * @typedef {object} Field
 * @property {string} id
 * @property {string} label
 * @property {(work: Work) => unknown} read
 * @property {(work: Work, value: string) => string | void} write An empty value is the default.
 *   It may give news of what else has changed.
 * @property {string} [example]
 * @property {Record<string, string>} [choices] By value, its words.
 * @property {boolean} [isHalf]
 */

/**
 * Adds a field to a form, and gives the function that fills it in.
 * @type {(form: Element, field: Field) => (work: Work) => void}
 */
export function addField(form, { id, label, read, write, example, choices, isHalf }) {
  const fault = element("span", { id: `${id}-fault`, class: "fault", role: "alert" });
  const options = Object.entries(choices || {}).map(([value, words]) =>
    element("option", { value }, words),
  );
  const attributes = {
    id,
    "aria-describedby": fault.id,
    autocomplete: "off",
    placeholder: example ? `e.g. ${example}` : "",
  };
  const input = /** @type {HTMLInputElement} */ (
    element(choices ? "select" : "input", attributes, ...options)
  );
  const row = element(
    "div",
    { class: isHalf ? "field half" : "field" },
    element("label", { for: id }, label),
    input,
    fault,
  );
  form.append(row);
  const showFault = (/** @type {string} */ text) => {
    fault.textContent = text;
    input.setAttribute("aria-invalid", String(text !== ""));
  };
  let isBeingTyped = false;
  input.addEventListener("input", () => (isBeingTyped = true));
  input.addEventListener("change", () => {
    const value = input.value.trim();
    isBeingTyped = false;
    let news = "";
    edit((work) => (news = write(work, value) || "")).then(() => {
      showFault("");
      if (news) notify(news, "news");
    }, onRefusal(showFault));
  });
  return (work) => {
    if (isBeingTyped) return;
    const value = read(work);
    input.value = value === undefined || value === null || value === false ? "" : String(value);
    showFault("");
  };
}

/** @type {(map: Record<string, any>, key: string | number, value: string) => void} */
export function setOrDelete(map, key, value) {
  if (value === "") delete map[key];
  else map[key] = value;
}
