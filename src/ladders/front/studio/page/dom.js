// Finding and making elements. Text always goes in as text.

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

/**
 * A screen reader would repeat text that was written again.
 * @type {(part: string | Element, text: string) => void}
 */
export function say(part, text) {
  const target = typeof part === "string" ? byId(part) : part;
  if (target.textContent !== text) target.textContent = text;
}

/** @type {(words: string, act: () => unknown, attributes?: Attributes) => HTMLElement} */
export function button(words, act, attributes = {}) {
  const made = element("button", attributes, words);
  made.addEventListener("click", act);
  return made;
}

/** @type {(id: string, isOn: boolean) => void} */
export const toggle = (id, isOn) => byId(id).setAttribute("aria-pressed", String(isOn));

/**
 * Sets a bar of progress. A negative share is not known.
 * @type {(id: string, share: number) => void}
 */
export function showShare(id, share) {
  if (share < 0) byId(id).removeAttribute("value");
  else byId(id).setAttribute("value", String(share));
}

/**
 * Says whether that worked. A page on plain HTTP has no clipboard.
 * @param {string} text
 */
export async function copyText(text) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch (error) {
    return false;
  }
}

/** @type {Map<string, number>} */
const fadeTimers = new Map();

/**
 * A part that waits for its answer fades, unless that comes at once. A delayed transition would
 * have the browser paint the part anew for every edit.
 * @type {(id: string, isBusy: boolean) => void}
 */
export function setBusy(id, isBusy) {
  const part = byId(id);
  if (part.getAttribute("aria-busy") === String(isBusy)) return;
  part.setAttribute("aria-busy", String(isBusy));
  clearTimeout(fadeTimers.get(id));
  part.classList.remove("faded");
  const fade = () => part.classList.add("faded");
  if (isBusy) fadeTimers.set(id, setTimeout(fade, 200));
}
