// The form of the game's size, dice, rules and players.

import { byId } from "./dom.js";
import { refusedDrafts } from "./drafts.js";
import { addForm, setOrDelete, shortText, wholeNumber } from "./fields.js";
import { isRing, lastSquare } from "./game.js";
import { Refusal, limits } from "./program.js";
import { viewOf } from "./view.js";
import { fieldNames, figure } from "./wording.js";

/** @typedef {import("./drafts.js").Field} Field */
/** @typedef {import("./game.js").Game} Game */

/**
 * Each of these rules means nothing without another.
 * @type {Record<string, string>}
 */
const NEEDS = {
  streak_limit: "roll_again",
  streak_penalty: "streak_limit",
  enter_moves: "enter_on",
};

/** @type {(game: Game, id: string, value: string | number) => void} */
function setRule(game, id, value) {
  const needed = fieldNames.get(NEEDS[id]);
  if (value !== "" && needed && !game[NEEDS[id]])
    throw new Refusal(`First fill in “${needed.label}”.`);
  setOrDelete(game, id, value);
  for (const [rule, base] of Object.entries(NEEDS)) if (!game[base]) delete game[rule];
}

/**
 * `parse` refuses in the page's words what the program would refuse in a terminal's.
 * @type {(id: string, label: string, more?: Partial<Field>,
 *   parse?: (text: string, game: Game) => string | number) => Field}
 */
const setting = (id, label, more, parse = (text) => text) => ({
  id,
  label,
  read: ({ game }) => game[id],
  write: ({ game }, text) => setRule(game, id, parse(text, game)),
  ...more,
});

/** @type {(id: string, label: string, more: Partial<Field>) => Field} */
const count = (id, label, more) =>
  setting(id, label, { isNumber: true, ...more }, (text) => wholeNumber(text, 1, limits[id]));

/** @param {string} text */
function rolls(text) {
  const values = text.split(/[\s,;]+|\b(?:or|and)\b/).filter(Boolean);
  if (values.every((value) => /^(-?\d{1,9}|doubles?)$/i.test(value))) return values.join(",");
  throw new Refusal("Type the rolls as numbers, such as 6, or 1, 6; or type “doubles”.");
}

/**
 * The square on which a streak sends a piece to jail; empty if it does not.
 * @param {Game} game
 */
const streakJail = (game) => (/^jail (\d+)$/.exec(game.streak_penalty || "") || ["", ""])[1];

/** @param {Game} game */
const shapeOf = (game) => game.shape || (isRing(game) ? "ring" : "zigzag");

/** @param {Game} game */
const groupsText = (game) =>
  Object.entries(game.groups || {})
    .map(([name, squares]) => `${name}: ${[squares].flat().join(", ")}`)
    .join("; ");

/**
 * Takes away what is past a new last square, and gives news of that.
 * @param {Game} game
 */
function cutToSize(game) {
  const last = lastSquare(game);
  const cleared = new Set();
  for (const map of [game.jumps, game.effects, game.dice_on, game.captions]) {
    for (const square of Object.keys(map)) {
      // A finish may have a caption, and nothing else.
      const isPast = Number(square) > (map === game.captions ? last : game.squares - 1);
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
  setting("name", "Name", {}, (text) => shortText(text, limits.name_bytes)),
  setting("squares", "Squares", {
    isHalf: true,
    isNumber: true,
    write({ game }, text) {
      game.squares = Number(wholeNumber(text || "none", 1, limits.squares));
      delete game.columns;
      return cutToSize(game);
    },
  }),
  count("columns", "In a row", {
    isHalf: true,
    example: "10",
    isIdle: (game) => shapeOf(game) === "ring" || Boolean(game.paths),
  }),
  setting("dice", "Dice", {
    isHalf: true,
    example: "2d6",
    meaning: ({ dice }) => `Roll ${dice}.`,
    isIdle: (game) => Boolean(game.cards),
  }),
  {
    id: "players",
    label: "Players",
    isHalf: true,
    get choices() {
      const counts = Array.from({ length: limits.players }, (_, seat) => `${seat + 1}`);
      return Object.fromEntries(counts.map((players) => [players, players]));
    },
    read: (work) => work.players,
    write(work, value) {
      work.players = Number(value);
    },
  },
  setting("finish", "A roll past the last square", {
    choices: {
      exact: "is not played",
      overshoot: "wins",
      bounce: "bounces back",
      wrap: "goes round a ring",
    },
    write({ game }, text) {
      game.finish = text;
      return cutToSize(game);
    },
  }),
];

/** @type {Field[]} */
const LOOKS = [
  setting("shape", "Shape", {
    choices: { zigzag: "zigzag", spiral: "spiral", ring: "ring", winding: "winding road" },
    isIdle: (game) => Boolean(game.paths),
    read: ({ game }) => shapeOf(game),
    write({ game }, text) {
      game.shape = text;
      delete game.columns;
    },
  }),
  setting("colours", "Colours of the squares, in turn", {
    example: "red, green, blue",
    read: ({ game }) => [game.colours || []].flat().join(", "),
  }),
  setting("cards", "Cards, in place of dice", {
    example: "red, green, blue, red 2",
    write({ game }, text) {
      const beginsColourCards = text && !game.cards && game.colours && game.finish === "exact";
      setOrDelete(game, "cards", text);
      if (text) delete game.dice;
      if (!beginsColourCards) return "";
      game.finish = "overshoot";
      return "A move past the last square now wins, so that a colour card can finish the game.";
    },
  }),
];

/** @type {Field[]} */
const TEAMS = [
  count("pieces", "Pieces for each player", { example: "4" }),
  setting("stacking", "A player's own pieces", {
    choices: { "": "may share a square", false: "may not share a square" },
    read: ({ game }) => "stacking" in game && String(game.stacking),
  }),
  setting("blockades", "Two of them on one square", {
    choices: { "": "can be passed", true: "bar the way to others" },
  }),
  setting("again_after", "Roll again after", {
    choices: {
      "": "nothing else",
      bump: "sending a piece home",
      finish: "finishing a piece",
      "bump,finish": "either of those",
    },
  }),
  setting("safe", "Safe squares", { isHalf: true, example: "9, 22" }),
  setting("guarded", "Guarded squares", { isHalf: true, example: "8" }),
  setting("paths", "Each player's path", {
    example: "a4-a1 b1-b8; c4-c1 b1-b8",
    read: ({ game }) => (game.paths || []).join("; "),
    write({ game }, text) {
      setOrDelete(game, "paths", text);
      delete game.shape;
      delete game.columns;
    },
  }),
];

/** @type {Field[]} */
const HOUSE_RULES = [
  setting("roll_again", "Roll again on", { isHalf: true, example: "6, doubles" }, rolls),
  setting("enter_on", "Start only on", { isHalf: true, example: "1, 6" }, rolls),
  count("streak_limit", "Limit on such rolls in a turn", { example: "3" }),
  setting("streak_penalty", "At that limit, the piece", {
    choices: { "": "stays", undo: "goes back a turn", restart: "starts again", jail: "goes to jail" },
    read: ({ game }) =>
      streakJail(game) ? "jail" : game.streak_penalty !== "void" && game.streak_penalty,
    write: ({ game }, text) =>
      setRule(game, "streak_penalty", text === "jail" ? `jail ${game.squares >> 2}` : text),
  }),
  setting("streak_jail", "That jail is on square", {
    isNumber: true,
    isIdle: (game) => !streakJail(game),
    read: ({ game }) => streakJail(game),
    write: ({ game }, text) =>
      setRule(game, "streak_penalty", `jail ${wholeNumber(text || "none", 0, game.squares - 1)}`),
  }),
  setting("jail_turns", "Tries to roll out of jail", { isNumber: true, example: "3" }, (text) =>
    wholeNumber(text, 0, limits.jail_turns),
  ),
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
    choices: { "": "takes that too, as is usual", true: "takes that too", false: "stops there" },
    read: ({ game }) => "chain_jumps" in game && String(game.chain_jumps),
  }),
  setting("bust_on", "Roll on at will, but bust on", { example: "1" }, rolls),
  count("pick", "Throws to pick from", { isHalf: true, example: "2" }),
  setting("start", "Start on square", { isHalf: true, isNumber: true }, (text, game) =>
    wholeNumber(text, 0, lastSquare(game)),
  ),
  setting("groups", "Groups of squares", {
    example: "red: 4, 9; blue: 6",
    read: ({ game }) => groupsText(game),
  }),
];

addForm("fields", MAIN);
addForm("look-fields", LOOKS);
addForm("team-fields", TEAMS);
addForm("rule-fields", HOUSE_RULES);

for (const [part, list] of Object.entries({ looks: LOOKS, teams: TEAMS, rules: HOUSE_RULES })) {
  const hasRefusal = () =>
    refusedDrafts().some((draft) => list.some(({ id }) => id === draft.field));
  viewOf(
    () => [hasRefusal()],
    () => hasRefusal() && byId(part).setAttribute("open", ""),
  );
}
