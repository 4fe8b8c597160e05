// The control for a square's effect: a menu in a teacher's words, and a box for its number.

import { element } from "./dom.js";
import { boxOf, menuOf } from "./fields.js";

const IN_WORDS = "words";
/** By the program's verb. */
const ACTIONS = {
  "": "Nothing",
  miss: "Miss a turn",
  again: "Roll again",
  forward: "Go forward",
  back: "Go back",
  go: "Go to another square",
  repeat: "Move as far again",
  hold: "Wait until another piece arrives",
  jail: "Go to jail",
  [IN_WORDS]: "A gamble, a choice or more, in words",
};
/**
 * The label of the box, and what it first holds.
 * @type {Record<string, [string, string]>}
 */
const BOXES = {
  miss: ["How many turns?", "1"],
  forward: ["How many squares?", "3"],
  back: ["How many squares?", "3"],
  go: ["Which square?", ""],
  jail: ["On which square?", ""],
  [IN_WORDS]: ["Such as “go to 12 or stay”, or “by chance: go back 2 or roll again”", ""],
};

/**
 * The verb and the number of an effect that is in the menu.
 * @param {string} text
 */
export function menuItemOf(text) {
  const found = /^(?:(miss|forward|back|go|jail) ?(\d*)|(again|repeat|hold|))$/.exec(text);
  return found && { verb: found[1] || found[3], number: found[2] || "" };
}

/** @type {(id: string) => import("./fields.js").Control} */
export function effectMenu(id) {
  const [menu, box] = [menuOf(id, ACTIONS), boxOf(`${id}-box`)];
  const label = element("label", { for: box.id });
  let verb = "";
  const get = () => (verb === IN_WORDS ? box.value : verb in BOXES ? `${verb} ${box.value}` : verb);
  /** @type {(next: string, text: string) => void} */
  const show = (next, text) => {
    menu.value = verb = next;
    box.value = text;
    box.hidden = label.hidden = !(verb in BOXES);
    box.inputMode = verb === IN_WORDS ? "text" : "numeric";
    label.textContent = verb in BOXES ? BOXES[verb][0] : "";
  };
  // The words begin as the effect that the square has, so that choosing them loses nothing.
  menu.addEventListener("change", () =>
    show(menu.value, menu.value === IN_WORDS ? get() : (BOXES[menu.value] || ["", ""])[1]),
  );
  show("", "");
  return {
    parts: [menu, label, box],
    get,
    set(text) {
      const item = menuItemOf(text);
      if (item) show(item.verb, item.number);
      else show(IN_WORDS, text);
    },
  };
}
