// Gets the program's picture of the board, which is the slowest of an edit's first answers.

import { Channel, Dropped, call } from "./server.js";

const channel = new Channel("board");
/** @param {object} game */
const questionOf = (game) => ({ command: "plot", game, options: { kind: "board" }, format: "svg" });
/** @param {Response} response */
const textOf = (response) => response.text();
/** @type {{game: string, picture: Promise<string>} | undefined} */
let begun;
let newest = 0;

/**
 * Begins on a game that is still being checked. That is in no channel, as a game that will be
 * refused must not cancel the picture of the last good one.
 * @param {object} game
 */
export function beginPicture(game) {
  begun = { game: JSON.stringify(game), picture: call("ask", questionOf(game)).then(textOf) };
  // The check reports any fault.
  begun.picture.catch(() => {});
}

/**
 * As SVG. Throws `Dropped` if another is asked for meanwhile.
 * @param {object} game
 */
export async function pictureOf(game) {
  const serial = ++newest;
  const early = begun && begun.game === JSON.stringify(game) && begun.picture;
  begun = undefined;
  const picture = await (early || channel.send(questionOf(game), textOf));
  if (serial !== newest) throw new Dropped();
  return picture;
}
