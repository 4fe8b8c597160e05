// Answers every change of the work: the board and the length at once, and the slower parts after.

import { boxOf, drawBoard, outline, overlay } from "./board.js";
import { endDesign } from "./design.js";
import { byId, inputById, notify, shape } from "./dom.js";
import { endExperiment } from "./experiment.js";
import "./files.js";
import "./gestures.js";
import { isHolding, letGo } from "./jumps.js";
import { showLayer } from "./layers.js";
import { showLength } from "./length.js";
import { forgetRace, showRace } from "./race.js";
import { report } from "./server.js";
import "./settings.js";
import { begin, canRedo, canUndo, current, onChange, redo, undo } from "./work.js";

/** @type {number[]} */
let traps = [];
let answeredGame = "";
let answeredPlayers = 0;

/** @param {number} square */
function drawPin(square) {
  const box = boxOf(square);
  return box
    ? [
        shape("circle", {
          class: "pin",
          cx: box.x + 0.84 * box.width,
          cy: box.y + 0.16 * box.height,
          r: 0.11 * box.width,
        }),
      ]
    : [];
}

function drawMarks() {
  overlay("marks", () => [
    ...traps.flatMap((square) => outline(square, "trap")),
    ...current().pins.flatMap(drawPin),
  ]);
}

/** @param {import("./work.js").Game} game */
async function answerGame(game) {
  traps = [];
  const showTraps = (/** @type {number[]} */ squares) => {
    traps = squares;
    drawMarks();
  };
  // The picture takes longest, and so is asked for first.
  const parts = [drawBoard(game), showLength(game).then(showTraps)];
  if (isHolding()) letGo();
  endExperiment();
  showLayer();
  await Promise.all(parts);
  document.dispatchEvent(new Event("answered"));
}

/** @param {import("./work.js").Work} work */
async function answer(work) {
  inputById("undo").disabled = !canUndo();
  inputById("redo").disabled = !canRedo();
  endDesign();
  drawMarks();
  const game = JSON.stringify(work.game);
  const isNewGame = game !== answeredGame;
  if (!isNewGame && work.players === answeredPlayers) return;
  [answeredGame, answeredPlayers] = [game, work.players];
  forgetRace();
  if (isNewGame) await answerGame(work.game);
  // Once the rest is on the screen, so as not to hold that up.
  requestAnimationFrame(() => setTimeout(() => showRace(current())));
}

onChange((work) => answer(work).catch(report));
byId("undo").addEventListener("click", undo);
byId("redo").addEventListener("click", redo);
byId("notice-close").addEventListener("click", () => notify(""));
document.addEventListener("keydown", (event) => {
  const isTyping = event.target instanceof HTMLInputElement && event.target.type === "text";
  const key = event.key.toLowerCase();
  if (isTyping || !(event.ctrlKey || event.metaKey) || !["z", "y"].includes(key)) return;
  event.preventDefault();
  (key === "y" || event.shiftKey ? redo : undo)();
});
begin().catch(report);
