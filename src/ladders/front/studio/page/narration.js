// A played game, as scenes: where the pieces stand, and a sentence about what has just happened.

import { counted, paragraph } from "./wording.js";

/** @typedef {import("./answers.js").Words} Words */
/**
 * A piece that waits to enter is on null.
 * @typedef {{pieces: (number | null)[], text: string}} Scene
 */

/** @type {(played: any, square: number | null) => string} */
function placeName({ game }, square) {
  const caption = square !== null && game.captions && game.captions[square];
  return caption ? `${square} (${caption})` : square ? `${square}` : "the start";
}

/** @type {(played: any, square: number | null) => boolean} */
const isHold = ({ game }, square) => Boolean(game.effects) && game.effects[`${square}`] === "hold";

/** @type {(move: any, words: Words) => string} */
function throwOf({ from, roll, doubles, choices = [] }, words) {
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

/** @type {(played: any, move: any) => boolean} */
const stops = ({ game }, { choices }) =>
  Boolean(game.rules.bust_on) && choices.length > 0 && choices[0].option === "stop";

/** @type {(played: any, move: any) => string} */
function landingOf(played, { roll, event, landed, to }) {
  if (/^jail/.test(roll)) return `and goes to jail on ${to}.`;
  /** @type {Record<string, string>} */
  const phrases = {
    moved: `and lands on ${placeName(played, landed)}.`,
    bounced: `and bounces back to ${placeName(played, landed)}.`,
    blocked: "but that is too many, and stays.",
    stayed: "and stays.",
    waited: "and must still wait to enter.",
    entered: "and enters the board.",
    penalty: /^jail/.test(played.game.rules.streak_penalty)
      ? `once too often, and goes to jail on ${to}.`
      : `once too often, and ends the turn on ${placeName(played, to)}.`,
    in_jail: "and stays in jail.",
    bust: `and busts, which ends the turn back on ${placeName(played, to)}.`,
  };
  return phrases[event];
}

/** @type {(played: any, detour: {square: number, action: string, to: number}) => string} */
function detourOf(played, { square, action, to }) {
  const [verb, turns] = action.split(" ");
  /** @type {Record<string, string>} */
  const phrases = {
    ladder: `Up the ladder to ${placeName(played, to)}.`,
    snake: `Down the snake to ${placeName(played, to)}.`,
    miss: `That means missing ${turns === "1" ? "a turn" : `${turns} turns`}.`,
    again: `That means another ${played.game.rules.cards ? "card" : "roll"}.`,
    stay: "The piece stays.",
    hold: "It must wait there until another piece arrives.",
    jail: `To jail, on ${to}.`,
  };
  if (verb in phrases) return phrases[verb];
  if (played.game.rules.finish === "wrap")
    return `${verb === "back" ? "Back" : "On"} to ${placeName(played, to)}.`;
  if (to === square) return "It can go no further.";
  return `${to > square ? "On" : "Back"} to ${placeName(played, to)}.`;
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

/** @type {(played: any, move: any) => string} */
function meetingOf(played, { meeting, to }) {
  if (played.game.rules.occupied === "back")
    return `That square is taken, so back to ${placeName(played, to)}.`;
  const others = meeting.seats.map((/** @type {number} */ seat) => `Player ${seat}`).join(" and ");
  return `That sends ${others} to ${placeName(played, meeting.to)}.`;
}

/** @param {any} played */
function endingOf(played) {
  const { finished, stuck, turns, players, winner, path, pieces = path.slice(-1) } = played;
  const length = `${counted(turns, "turn")}${players ? " in all" : ""}`;
  if (finished)
    return players ? `Player ${winner} wins, after ${length}.` : `Finished in ${length}.`;
  if (played.game.rules.finish === "wrap") return `We stop watching after ${length}.`;
  if (!stuck) return `This game is not over after ${length}, and we stop watching.`;
  const areHeld = pieces.every((/** @type {number} */ square) => isHold(played, square));
  if (players)
    return `A draw: ${areHeld ? "every piece waits for another" : "nobody can finish any more"}.`;
  return areHeld ? "No other piece can come, so this game never ends." : "It can never finish.";
}

/**
 * The last scene keeps the last move's words, and adds how the game ended.
 * @type {(played: any, words: Words) => Scene[]}
 */
export function scenesOf(played, words) {
  const players = played.players || 1;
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
    /** @type {(square: number | null, more: string) => void} */
    const goOn = (square, more) => show(square, `${scenes[scenes.length - 1].text} ${more}`);
    const moves = played.moves.filter((/** @type {any} */ move) => move.turn === turn);
    if (moves.length === 0) {
      const why = isHold(played, pieces[seat]) ? "must go on waiting" : "misses this turn";
      show(pieces[seat], `${who} ${why} on ${placeName(played, pieces[seat])}.`);
    }
    for (const move of moves) {
      const landed = isTakenBack(move.event) ? move.to : move.landed;
      show(landed, paragraph(who, throwOf(move, words), landingOf(played, move)));
      for (const detour of detoursOf(move)) goOn(detour.to, detourOf(played, detour));
      if (stops(played, move)) goOn(move.to, "The player stops there.");
      if (!move.meeting) continue;
      for (const other of move.meeting.seats) pieces[other - 1] = move.meeting.to;
      goOn(move.to, meetingOf(played, move));
    }
  }
  return [...scenes, { pieces, text: `${scenes[scenes.length - 1].text} ${endingOf(played)}` }];
}
