// Gets the program's picture of the board, which is the slowest of an edit's first answers.

import { call, textIn } from "./program.js";

/** @param {object} game */
const questionOf = (game) => ({ command: "plot", game, options: { kind: "board" }, format: "svg" });
/** @type {{game: string, picture: Promise<string>} | undefined} */
let begun;

/**
 * Begins on a game that is still being checked. That is in no channel, as a game that will be
 * refused must not cancel the picture of the last good one.
 * @param {object} game
 */
export function beginPicture(game) {
  begun = { game: JSON.stringify(game), picture: call("ask", questionOf(game)).then(textIn) };
  // The check reports any fault.
  begun.picture.catch(() => {});
}

/**
 * As SVG.
 * @type {(game: object, channel: import("./program.js").Channel) => Promise<string>}
 */
export function pictureOf(game, channel) {
  const early = begun && begun.game === JSON.stringify(game) && begun.picture;
  begun = undefined;
  return early || channel.send(questionOf(game), textIn);
}
