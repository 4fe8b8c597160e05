// Finding and making elements, and writing figures. Text always goes in as text.

/** @param {string} id */
export function byId(id) {
  const found = document.getElementById(id);
  if (!found) throw new Error(`the page has no ${id}`);
  return found;
}

/** @param {string} id */
export const inputById = (id) => /** @type {HTMLInputElement} */ (byId(id));

/** @typedef {Record<string, string | number>} Attributes */

/**
 * @template {Element} Made
 * @param {Made} made
 * @param {Attributes} attributes
 * @param {(Node | string)[]} children
 */
function filled(made, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, String(value));
  made.append(...children);
  return made;
}

/** @type {(tag: string, attributes?: Attributes, ...children: (Node | string)[]) => HTMLElement} */
export const element = (tag, attributes = {}, ...children) =>
  filled(document.createElement(tag), attributes, children);

/** @type {(tag: string, attributes: Attributes, ...children: (Node | string)[]) => SVGElement} */
export const shape = (tag, attributes, ...children) =>
  filled(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

/** @type {(id: string, text: string) => void} */
export const say = (id, text) => {
  byId(id).textContent = text;
};

/** @type {Map<string, number>} */
const fadeTimers = new Map();

/**
 * Figures that are out of date fade, unless the new ones come at once.
 * @type {(id: string, isBusy: boolean) => void}
 */
export function setBusy(id, isBusy) {
  const part = byId(id);
  clearTimeout(fadeTimers.get(id));
  part.setAttribute("aria-busy", String(isBusy));
  if (isBusy)
    fadeTimers.set(
      id,
      setTimeout(() => part.classList.add("stale"), 200),
    );
  else part.classList.remove("stale");
}

/**
 * For what belongs to no one field.
 * @param {string} text
 * @param {"fault" | "news"} kind
 */
export function notify(text, kind = "fault") {
  say("notice-text", text);
  byId("notice").dataset.kind = kind;
  byId("notice").hidden = text === "";
}

const FORMATS = [0, 1, 2].map(
  (places) =>
    new Intl.NumberFormat("en", { minimumFractionDigits: places, maximumFractionDigits: places }),
);

/** @type {(value: number, places?: 0 | 1 | 2) => string} */
export const figure = (value, places = 0) =>
  Math.abs(value) >= 1e9 ? value.toExponential(2) : FORMATS[places].format(value);

/**
 * What is possible never shows as 0%, and what is unsure never as 100%.
 * @param {number} share
 */
export function percent(share) {
  if (share > 0 && share < 0.0005) return "<0.1%";
  if (share < 1 && share > 0.9995) return ">99.9%";
  return `${figure(100 * share, 1)}%`;
}

/** @type {(count: number, noun: string) => string} */
export const counted = (count, noun) => `${figure(count)} ${noun}${count === 1 ? "" : "s"}`;
