// Playing the game: once, to watch, and then many times, beside the exact curve.

import { boxOf, centreOf } from "./board.js";
import { showSample } from "./chart.js";
import { byId, counted, figure, say } from "./dom.js";
import { Channel, Dropped, onRefusal } from "./server.js";
import { current } from "./work.js";

const MOST_TURNS_WATCHED = 300;
const STEP_MILLISECONDS = 280;
const channel = new Channel("experiment");
const tell = (/** @type {string} */ text) => say("experiment", text);

/** Waits for the eye, and throws if something else has been begun meanwhile. */
async function pause() {
  const { serial } = channel;
  await new Promise((resolve) => setTimeout(resolve, STEP_MILLISECONDS));
  if (serial !== channel.serial) throw new Dropped();
}

/** @param {number | null} square Null for a piece that waits to enter. */
function placePiece(square) {
  const { x, y } = centreOf(square || 0);
  byId("piece").style.transform = `translate(${x}px, ${y}px)`;
  byId("piece").setAttribute("r", String(0.22 * (boxOf(1) || { width: 0 }).width));
}

async function watchGame() {
  const { result } = await channel.ask({
    command: "play",
    game: current().game,
    options: { max_turns: MOST_TURNS_WATCHED },
  });
  placePiece(result.path[0]);
  for (const { turn, roll, landed, to } of result.moves) {
    await pause();
    tell(`Turn ${turn}: rolled ${roll}${to === landed ? "" : `, to ${landed} and on to ${to}`}.`);
    placePiece(landed);
    if (to === landed) continue;
    await pause();
    placePiece(to);
  }
  tell(
    `${result.finished ? "This game took" : "This game is not over after"} ${counted(result.turns, "turn")}.`,
  );
}

/**
 * Plays ever larger samples.
 * @param {number[]} sizes
 */
async function playGames(sizes) {
  for (const games of sizes) {
    const { result } = await channel.ask({
      command: "simulate",
      game: current().game,
      options: { games },
      seconds: 20,
    });
    showSample(
      result.histogram.map((/** @type {any} */ bin) => ({
        turn: bin.turns,
        cumulative: bin.cumulative,
      })),
    );
    const mean =
      result.finished > 0 ? `${figure(result.length.mean, 2)} turns on average` : "none ended";
    const ended =
      result.finished > 0 && result.finished < games
        ? `, in the ${figure(result.finished)} that ended`
        : "";
    tell(`${counted(games, "game")} played: ${mean}${ended}.`);
    await pause();
  }
}

export function endExperiment() {
  channel.drop();
  byId("piece").setAttribute("r", "0");
  showSample();
  tell("Real games wander, but their chart grows into the exact curve.");
}

/** @type {(id: string, run: () => Promise<void>) => void} */
function offer(id, run) {
  byId(id).addEventListener("click", () => {
    endExperiment();
    run().catch(onRefusal(tell));
  });
}

offer("play-one", watchGame);
offer("play-many", () => playGames([10, 30, 100, 300, 1000]));
offer("play-millions", () => playGames([1e3, 3e3, 1e4, 3e4, 1e5, 1e6, 1e7]));
