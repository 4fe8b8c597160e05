// A played game, as scenes: where the pieces stand, and a sentence about what has just happened.

import { gameFrom } from "./game.js";
import { counted, paragraph } from "./wording.js";

/** @typedef {import("./answers.js").Words} Words */
/** @typedef {import("./game.js").Game} Game */
/**
 * A piece that waits to enter is on null.
 * @typedef {{pieces: (number | null)[], text: string}} Scene
 */

/** @type {(game: Game, square: number | null) => string} */
export function placeName(game, square) {
  if (square === game.squares && game.paths) return "the finish";
  const caption = square !== null && game.captions[square];
  return caption ? `${square} (${caption})` : square ? `${square}` : "the start";
}

/** @type {(game: Game, square: number | null) => boolean} */
const isHold = (game, square) => game.effects[`${square}`] === "hold";

/** @type {(move: any, words: Words) => string} */
export function throwOf({ from, roll, doubles, choices = [] }, words) {
  const [dice, pick] = ["before", "rolled"].map((when) =>
    choices.find((/** @type {any} */ choice) => choice.when === when),
  );
  if (typeof roll === "string")
    return pick ? `draws “${pick.rolled.join("” and “")}”, plays “${roll}”` : `draws “${roll}”`;
  const usual = (words.usual_rolls[from] || {})[roll];
  const shown = doubles ? `double ${roll / 2}` : roll;
  const value = usual === undefined ? shown : `${usual}, which counts as ${roll} here,`;
  return paragraph(
    dice && `chooses the dice ${dice.option},`,
    pick ? `throws ${pick.rolled.join(" and ")}, picks ${value}` : `rolls ${value}`,
  );
}

/** @param {string} event */
const isTakenBack = (event) => event === "penalty" || event === "bust";

/** @type {(game: Game, move: any) => boolean} */
const stops = (game, { choices }) =>
  Boolean(game.bust_on) && choices.length > 0 && choices[0].option === "stop";

/** @type {(game: Game, move: any) => string} */
function landingOf(game, { roll, event, landed, to }) {
  if (/^jail/.test(roll)) return `and goes to jail on ${to}.`;
  /** @type {Record<string, string>} */
  const phrases = {
    moved: `and lands on ${placeName(game, landed)}.`,
    bounced: `and bounces back to ${placeName(game, landed)}.`,
    blocked: "but that is too many, and stays.",
    stayed: "and stays.",
    waited: "and must still wait to enter.",
    entered: "and enters the board.",
    penalty: /^jail/.test(game.streak_penalty)
      ? `once too often, and goes to jail on ${to}.`
      : `once too often, and ends the turn on ${placeName(game, to)}.`,
    no_move: "but no piece can move.",
    in_jail: "and stays in jail.",
    bust: `and busts, which ends the turn back on ${placeName(game, to)}.`,
  };
  return phrases[event];
}

/** @type {(game: Game, detour: {square: number, action: string, to: number}) => string} */
function detourOf(game, { square, action, to }) {
  const [verb, turns] = action.split(" ");
  /** @type {Record<string, string>} */
  const phrases = {
    ladder: `Up the ladder to ${placeName(game, to)}.`,
    snake: `Down the snake to ${placeName(game, to)}.`,
    miss: `That means missing ${turns === "1" ? "a turn" : `${turns} turns`}.`,
    again: `That means another ${game.cards ? "card" : "roll"}.`,
    stay: "The piece stays.",
    hold: "It must wait there until another piece arrives.",
    jail: `To jail, on ${to}.`,
  };
  if (verb in phrases) return phrases[verb];
  if (game.finish === "wrap")
    return `${verb === "back" ? "Back" : "On"} to ${placeName(game, to)}.`;
  if (to === square) return "It can go no further.";
  return `${to > square ? "On" : "Back"} to ${placeName(game, to)}.`;
}

/**
 * A game without effects lists none, and its jumps show in where a move ends.
 * @type {(move: any) => {square: number, action: string, to: number}[]}
 */
function detoursOf({ effects, event, landed, to, meeting }) {
  const end = meeting ? meeting.square : to;
  if (effects || isTakenBack(event) || end === landed) return effects || [];
  return [{ square: landed, action: end > landed ? "ladder" : "snake", to: end }];
}

/** @type {(game: Game, move: any) => string} */
function meetingOf(game, { meeting, to }) {
  if (game.occupied === "back")
    return `That square is taken, so back to ${placeName(game, to)}.`;
  const others = meeting.seats.map((/** @type {number} */ seat) => `Player ${seat}`).join(" and ");
  return `That sends ${others} to ${placeName(game, meeting.to)}.`;
}

/** @type {(game: Game, square: number | null) => string} */
export function passOf(game, square) {
  const why = isHold(game, square) ? "must go on waiting" : "misses this turn";
  return `${why} on ${placeName(game, square)}.`;
}

/**
 * Where the dice take the piece, and the end of a sentence about that.
 * @type {(game: Game, move: any) => {square: number | null, words: string}}
 */
export const arrivalOf = (game, move) => ({
  square: isTakenBack(move.event) ? move.to : move.landed,
  words: landingOf(game, move),
});

/**
 * Each further place of the piece, with a sentence.
 * @type {(game: Game, move: any) => {square: number | null, words: string, meeting?: any}[]}
 */
export function sequelsOf(game, move) {
  const { to: square, meeting } = move;
  return [
    ...detoursOf(move).map((detour) => ({ square: detour.to, words: detourOf(game, detour) })),
    ...(stops(game, move) ? [{ square, words: "The player stops there." }] : []),
    ...(meeting ? [{ square, words: meetingOf(game, move), meeting }] : []),
  ];
}

/** @param {any} played */
function endingOf(played) {
  const { finished, stuck, turns, players, winner, path, pieces = path.slice(-1) } = played;
  const length = `${counted(turns, "turn")}${players ? " in all" : ""}`;
  if (finished)
    return players ? `Player ${winner} wins, after ${length}.` : `Finished in ${length}.`;
  if (played.game.rules.finish === "wrap") return `We stop watching after ${length}.`;
  if (!stuck) return `This game is not over after ${length}, and we stop watching.`;
  const areHeld = pieces.every((/** @type {number} */ square) => isHold(gameFrom(played.game), square));
  if (players)
    return `A draw: ${areHeld ? "every piece waits for another" : "nobody can finish any more"}.`;
  return areHeld ? "No other piece can come, so this game never ends." : "It can never finish.";
}

/**
 * The last scene keeps the last move's words, and adds how the game ended.
 * @type {(played: any, words: Words) => Scene[]}
 */
export function scenesOf(played, words) {
  const [game, players] = [gameFrom(played.game), played.players || 1];
  const pieces = Array(players).fill(played.path[0]);
  /** @type {Scene[]} */
  const scenes = [{ pieces: [...pieces], text: "The game begins." }];
  for (let turn = 1; turn <= played.turns; ++turn) {
    const seat = (turn - 1) % players;
    const who = `Turn ${turn}: ${players > 1 ? `Player ${seat + 1}` : "the player"}`;
    /** @type {(square: number | null, text: string) => void} */
    const show = (square, text) => {
      pieces[seat] = square;
      scenes.push({ pieces: [...pieces], text });
    };
    const moves = played.moves.filter((/** @type {any} */ move) => move.turn === turn);
    if (moves.length === 0) show(pieces[seat], `${who} ${passOf(game, pieces[seat])}`);
    for (const move of moves) {
      const arrival = arrivalOf(game, move);
      show(arrival.square, paragraph(who, throwOf(move, words), arrival.words));
      for (const { square, words: more, meeting } of sequelsOf(game, move)) {
        for (const other of meeting ? meeting.seats : []) pieces[other - 1] = meeting.to;
        show(square, `${scenes[scenes.length - 1].text} ${more}`);
      }
    }
  }
  return [...scenes, { pieces, text: `${scenes[scenes.length - 1].text} ${endingOf(played)}` }];
}
