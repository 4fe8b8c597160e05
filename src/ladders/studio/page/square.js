// The form of the chosen square: its jump, its effect, its dice and its caption.

import { byId, inputById, say } from "./dom.js";
import { addField, setOrDelete } from "./fields.js";
import { report } from "./server.js";
import { current, edit, onChange } from "./work.js";

/** @type {number | undefined} */
let chosen;
/** The square that the fields are of. */
let square = 0;

/** @type {(id: string, key: "jumps" | "effects" | "dice_on" | "captions", label: string, example: string) => import("./fields.js").Field} */
const onSquare = (id, key, label, example) => ({
  id,
  label,
  example,
  read: (work) => work.game[key][square],
  write: (work, value) => setOrDelete(work.game[key], square, value),
});

const fillers = [
  { ...onSquare("leads-to", "jumps", "Jumps to square", ""), isHalf: true },
  { ...onSquare("dice_on", "dice_on", "Dice from here", "d3"), isHalf: true },
  onSquare("effect", "effects", "What happens here", "miss 1, back 3, go 20, again"),
  onSquare("caption", "captions", "Caption", "Stuck in the mud"),
].map((field) => addField(byId("square-fields"), field));

function fill() {
  const work = current();
  const isShown = chosen !== undefined && chosen <= work.game.squares;
  byId("square-card").hidden = !isShown;
  if (chosen === undefined) return;
  square = chosen;
  say("square-title", `Square ${square}`);
  for (const filler of fillers) filler(work);
  byId("jump-tools").hidden = !(square in work.game.jumps);
  inputById("pin").checked = work.pins.includes(square);
}

/** @param {number | undefined} next */
export function choose(next) {
  chosen = next;
  fill();
}

onChange(fill);
byId("square-close").addEventListener("click", () => choose(undefined));
byId("delete").addEventListener("click", () => {
  const first = square;
  edit((work) => delete work.game.jumps[first]).catch(report);
});
byId("pin").addEventListener("change", () => {
  const first = square;
  const pins = inputById("pin").checked ? [first] : [];
  edit((work) => (work.pins = [...work.pins.filter((other) => other !== first), ...pins])).catch(
    report,
  );
});
