// The form of the game's size, dice, rules and players.

import { byId, figure } from "./dom.js";
import { addField, setOrDelete } from "./fields.js";
import { onChange } from "./work.js";

/** @typedef {import("./fields.js").Field} Field */

/** @type {(id: string, label: string, more?: Partial<Field>) => Field} */
const setting = (id, label, more) => ({
  id,
  label,
  read: (work) => work.game[id],
  write: (work, value) => setOrDelete(work.game, id, value),
  ...more,
});

/**
 * Takes away what is past a new last square, and gives news of that.
 * @param {import("./work.js").Game} game
 * @param {number} last
 */
function cutTo(game, last) {
  const cleared = new Set();
  for (const map of [game.jumps, game.effects, game.dice_on, game.captions]) {
    for (const square of Object.keys(map)) {
      // The last square may have a caption, and nothing else.
      const isPast = Number(square) > (map === game.captions ? last : last - 1);
      if (!isPast && !(map === game.jumps && game.jumps[square] > last)) continue;
      delete map[square];
      cleared.add(square);
    }
  }
  if (cleared.size === 0) return "";
  const squares = cleared.size === 1 ? "one square" : `${figure(cleared.size)} squares`;
  return `What was on ${squares} did not fit, and is gone. Undo brings it back.`;
}

/** @type {Field[]} */
const MAIN = [
  setting("name", "Name"),
  setting("squares", "Squares", {
    isHalf: true,
    write(work, value) {
      setOrDelete(work.game, "squares", value);
      delete work.game.columns;
      return value === "" ? "" : cutTo(work.game, Number(value));
    },
  }),
  setting("columns", "In a row", { isHalf: true, example: "10" }),
  setting("dice", "Dice", { isHalf: true, example: "2d6" }),
  {
    id: "players",
    label: "Players",
    isHalf: true,
    choices: Object.fromEntries([1, 2, 3, 4, 5, 6, 7, 8].map((count) => [count, String(count)])),
    read: (work) => work.players,
    write(work, value) {
      work.players = Number(value);
    },
  },
  setting("finish", "A roll past the last square", {
    choices: { exact: "is not played", overshoot: "wins", bounce: "bounces back" },
  }),
];

/** @type {Field[]} */
const HOUSE_RULES = [
  setting("roll_again", "Roll again on", { isHalf: true, example: "6" }),
  setting("enter_on", "Start only on", { isHalf: true, example: "1, 6" }),
  setting("streak_limit", "Limit on such rolls in a turn", { example: "3" }),
  setting("streak_penalty", "At that limit, the piece", {
    choices: { "": "stays", undo: "goes back a turn", restart: "starts again" },
    read: ({ game }) => game.streak_penalty !== "void" && game.streak_penalty,
  }),
  setting("enter_moves", "The roll that starts a piece", {
    choices: { "": "only starts it", true: "moves it too" },
  }),
  setting("occupied", "Landing on another piece", {
    choices: {
      "": "does nothing",
      bump: "sends it home",
      swap: "swaps the two",
      back: "sends you back",
    },
  }),
  setting("optional_ladders", "A ladder", {
    choices: { "": "must be climbed", true: "may be left" },
  }),
  setting("chain_jumps", "A jump that ends on another", {
    choices: { "": "follows the usual rule", true: "takes that too", false: "stops there" },
    read: ({ game }) => "chain_jumps" in game && String(game.chain_jumps),
  }),
  setting("pick", "Throws to pick from", { isHalf: true, example: "2" }),
  setting("start", "Start on square", { isHalf: true }),
];

for (const field of MAIN) onChange(addField(byId("fields"), field));
for (const field of HOUSE_RULES) onChange(addField(byId("rule-fields"), field));
