// The form of the chosen square: its jump, its effect, its dice and its caption.

import { byId, inputById, say } from "./dom.js";
import { edit, settle } from "./drafts.js";
import { effectMenu, menuItemOf } from "./effect_menu.js";
import { addForm, setOrDelete, shortText, wholeNumber } from "./fields.js";
import { isRing, lastSquare } from "./game.js";
import { report } from "./notice.js";
import { Refusal, limits } from "./program.js";
import { redraw, view } from "./view.js";
import { jumpName } from "./wording.js";
import { current, isEditing, openBoard } from "./work.js";

/** @typedef {import("./game.js").Game} Game */

/** @type {{board?: object, square?: number}} */
let chosen = {};

export function chosenSquare() {
  const { board, square } = chosen;
  const isThere =
    board === openBoard() && square !== undefined && square <= lastSquare(current().game);
  return isThere ? square : undefined;
}

/** @param {number | undefined} square */
export function choose(square) {
  settle();
  chosen = { board: openBoard(), square };
  redraw();
}

/** @type {(game: Game, square: number) => boolean} */
const isAnEnd = (game, square) => !isRing(game) && (square === 0 || square >= game.squares);

/** @type {(game: Game, first: number, last: number) => void} */
export function addJump(game, first, last) {
  if (isAnEnd(game, first))
    throw new Refusal("No ladder or snake can begin on the start or on the finish.");
  if (first === last) throw new Refusal("A ladder or a snake must lead to another square.");
  if (first in game.effects)
    throw new Refusal(`Square ${first} has an effect, so no ladder or snake can begin there.`);
  game.jumps[first] = last;
}

/** @type {(game: Game, square: number, text: string) => void} */
function setEffect(game, square, text) {
  if (text && isAnEnd(game, square))
    throw new Refusal("Nothing can happen on the start or on the finish.");
  if (text && square in game.jumps)
    throw new Refusal(`The ${jumpName(square, game.jumps[square])} begins here. Delete it first.`);
  const { verb, number } = menuItemOf(text) || { verb: "", number: "" };
  if (["miss", "forward", "back", "go", "jail"].includes(verb)) {
    const most = verb === "miss" ? limits.missed_turns : lastSquare(game);
    wholeNumber(number || "none", ["go", "jail"].includes(verb) ? 0 : 1, most);
  }
  setOrDelete(game.effects, square, shortText(text, limits.effect_bytes));
}

addForm(
  "square-fields",
  [
    {
      id: "effects",
      label: "What happens here",
      control: effectMenu,
      read: ({ game }, square) => game.effects[square],
      write: ({ game }, text, square) => setEffect(game, square, text),
      meaning: ({ effects }, square) =>
        menuItemOf(current().game.effects[square] || "") ? "" : `${effects[square]}.`,
    },
    {
      id: "captions",
      label: "Caption",
      example: "Stuck in the mud",
      read: ({ game }, square) => game.captions[square],
      write: ({ game }, text, square) =>
        setOrDelete(game.captions, square, shortText(text, limits.caption_bytes)),
    },
    {
      id: "jumps",
      label: "Jumps to square",
      isHalf: true,
      isNumber: true,
      read: ({ game }, square) => game.jumps[square],
      write({ game }, text, square) {
        const last = wholeNumber(text, 0, lastSquare(game));
        if (last === "") delete game.jumps[square];
        else addJump(game, square, last);
      },
    },
    {
      id: "dice_on",
      label: "Dice from here",
      example: "d3",
      isHalf: true,
      read: ({ game }, square) => game.dice_on[square],
      write({ game }, text, square) {
        if (text && square >= game.squares) throw new Refusal("Nobody rolls from the finish.");
        setOrDelete(game.dice_on, square, text);
      },
      meaning: ({ dice_on: dice }, square) => dice[square],
    },
  ],
  chosenSquare,
);

view(() => {
  const [square, { game, pins }] = [chosenSquare(), current()];
  byId("square-card").hidden = square === undefined;
  if (square === undefined) return;
  say("square-title", `Square ${square}`);
  byId("jump-tools").hidden = !(square in game.jumps);
  if (!isEditing()) inputById("pin").checked = pins.includes(square);
});

byId("square-close").addEventListener("click", () => choose(undefined));
byId("delete").addEventListener("click", () => {
  const first = Number(chosenSquare());
  edit((work) => delete work.game.jumps[first]).catch(report);
});
byId("pin").addEventListener("click", () => {
  const first = Number(chosenSquare());
  const pins = inputById("pin").checked ? [first] : [];
  edit((work) => (work.pins = [...work.pins.filter((other) => other !== first), ...pins])).catch(
    report,
  );
});
