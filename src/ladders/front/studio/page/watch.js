// "Watch a game": one game of all the players, played on the board.

import { wordsFor } from "./answers.js";
import { byId, say } from "./dom.js";
import { settle } from "./drafts.js";
import { scenesOf } from "./narration.js";
import { report } from "./notice.js";
import { Channel, Dropped } from "./program.js";
import { Passing, viewOf } from "./view.js";
import { current } from "./work.js";

const MOST_ROUNDS = 300;
const SECONDS_TO_FIND_HOW_TO_WIN = 5;
const SCENE_MILLISECONDS = 900;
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

viewOf(
  () => [scene.get()],
  () => {
    if (!scene.get()) channel.drop();
    say("watch", isPlaying() ? "Stop watching" : "Watch a game");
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
