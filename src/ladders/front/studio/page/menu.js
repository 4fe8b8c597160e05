// A button with a menu of actions. Arrow keys only move among them; a click or Enter acts.

import { button, byId, element } from "./dom.js";

/**
 * @type {(id: string,
 *   actions: [words: string, act: () => unknown, attributes?: import("./dom.js").Attributes][]) => void}
 */
export function addMenu(id, actions) {
  const opener = byId(id);
  const menu = element("div", { id: `${id}-menu`, role: "menu", "aria-labelledby": id });
  /** @param {boolean} isOpen */
  const show = (isOpen) => {
    menu.hidden = !isOpen;
    opener.setAttribute("aria-expanded", String(isOpen));
    if (!isOpen) return;
    const { left, bottom } = opener.getBoundingClientRect();
    const room = document.documentElement.clientWidth - menu.offsetWidth - 8;
    Object.assign(menu.style, {
      left: `${Math.max(Math.min(left, room), 0)}px`,
      top: `${bottom + scrollY + 4}px`,
    });
  };
  const close = () => {
    opener.focus();
    show(false);
  };
  const items = actions.map(([words, act, attributes]) =>
    button(words, () => (close(), act()), { role: "menuitem", tabindex: -1, ...attributes }),
  );
  const offered = () => items.filter((item) => !item.hidden);
  /** @param {number} index */
  const goTo = (index) => {
    show(true);
    offered()[(index + offered().length) % offered().length].focus();
  };
  /** @param {KeyboardEvent} event */
  const onKey = (event) => {
    const at = offered().findIndex((item) => item === document.activeElement);
    /** @type {Record<string, number>} */
    const moves = { ArrowDown: at + 1, ArrowUp: Math.max(at, 0) - 1, Home: 0, End: -1 };
    if (at >= 0 && ["Escape", "Tab"].includes(event.key)) close();
    if (!(event.key in moves)) return;
    event.preventDefault();
    goTo(moves[event.key]);
  };
  menu.append(...items);
  opener.after(menu);
  opener.setAttribute("aria-haspopup", "menu");
  show(false);
  opener.addEventListener("click", () => (menu.hidden ? goTo(0) : close()));
  for (const part of [opener, menu]) part.addEventListener("keydown", onKey);
  for (const kind of ["pointerdown", "focusin"]) {
    document.addEventListener(kind, (event) => {
      if (![opener, menu].some((part) => event.composedPath().includes(part))) show(false);
    });
  }
}
