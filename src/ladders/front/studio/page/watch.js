// "Watch a game": one game of all the players, played on the board.

import { wordsFor } from "./answers.js";
import { boxOf, centreOf, layout } from "./board.js";
import { byId, say, shape } from "./dom.js";
import { settle } from "./drafts.js";
import { scenesOf } from "./narration.js";
import { report } from "./notice.js";
import { Channel, Dropped } from "./program.js";
import { Passing, viewOf } from "./view.js";
import { current } from "./work.js";

const MOST_ROUNDS = 300;
const SECONDS_TO_FIND_HOW_TO_WIN = 5;
const SCENE_MILLISECONDS = 900;
const COLOURS = [
  "#c2187a",
  "#1558b0",
  "#0b7a53",
  "#b84a00",
  "#6a3fb0",
  "#333",
  "#8a6d00",
  "#007785",
];
const channel = new Channel("watch");
/** @type {Passing<import("./narration.js").Scene & {isLast?: boolean}>} */
export const scene = new Passing();

function isPlaying() {
  const shown = scene.get();
  return Boolean(shown && !shown.isLast);
}

async function watch() {
  await settle();
  scene.set({ pieces: [], text: "" });
  const { game, players } = current();
  const options = { players, max_turns: MOST_ROUNDS };
  const [words, { result }] = await Promise.all([
    wordsFor(game),
    channel.askInTurn([
      { command: "play", game, options, seconds: SECONDS_TO_FIND_HOW_TO_WIN },
      { command: "play", game, options: { ...options, strategy: "fastest" } },
    ]),
  ]);
  const scenes = scenesOf(result, words);
  for (const [i, next] of scenes.entries()) {
    if (!isPlaying()) return;
    scene.set({ ...next, isLast: i === scenes.length - 1 });
    await channel.pause(SCENE_MILLISECONDS);
  }
}

/**
 * Pieces are kept from scene to scene, so that they glide.
 * @param {(number | null)[]} squares
 */
function drawPieces(squares) {
  const group = byId("pieces");
  const size = (boxOf(1) || { width: 0 }).width;
  /** @param {number} seat */
  const pieceOf = (seat) =>
    shape(
      "g",
      {},
      shape("circle", { r: 0.24 * size, fill: COLOURS[seat] }),
      shape("text", { "font-size": 0.3 * size, y: 0.11 * size }, `${seat + 1}`),
    );
  if (group.children.length !== squares.length)
    group.replaceChildren(...squares.map((_, seat) => pieceOf(seat)));
  squares.forEach((square, seat) => {
    const { x, y } = centreOf(square || 0);
    const aside = (0.5 * size * (seat - (squares.length - 1) / 2)) / squares.length;
    group.children[seat].setAttribute("style", `transform: translate(${x + aside}px, ${y}px)`);
  });
}

viewOf(
  () => [scene.get(), layout()],
  () => {
    const shown = scene.get();
    if (!shown) channel.drop();
    say("watch", isPlaying() ? "Stop watching" : "Watch a game");
    drawPieces(shown ? shown.pieces : []);
  },
);

byId("watch").addEventListener("click", () => {
  if (isPlaying()) return scene.set();
  byId("board-frame").scrollIntoView({ block: "nearest" });
  watch().catch((error) => {
    if (!(error instanceof Dropped)) scene.set();
    report(error);
  });
});
