// What the board shows besides itself: where the piece is, its visits, the turns left, the best choice.

import { answerTo, valueOf } from "./answers.js";
import { adviceOn, choiceShading } from "./best_choice.js";
import { boxOf } from "./board.js";
import { byId, inputById, say } from "./dom.js";
import { isRing } from "./game.js";
import { length } from "./length.js";
import { limits } from "./program.js";
import { finePercent } from "./ring.js";
import { ENDLESS, onEverySquare, strength } from "./shades.js";
import { redraw, view, viewOf } from "./view.js";
import { figure, paragraph, percent } from "./wording.js";
import { current, openBoard } from "./work.js";

/** @typedef {import("./game.js").Game} Game */
/** @typedef {import("./board.js").Shading} Shading */

const FIRST_TURN = 7;
const LAST_TURN_ON_A_RING = 60;
let turnWanted = FIRST_TURN;

const layerName = () =>
  /** @type {HTMLInputElement} */ (byId("layers").querySelector(":checked")).value;

/** As far as the chart goes. */
function lastTurn() {
  if (isRing(current().game)) return LAST_TURN_ON_A_RING;
  const { curve } = valueOf(length()) || { curve: [{ turn: limits.turns_listed }] };
  return Math.min(curve[curve.length - 1].turn, limits.turns_listed);
}

const turnShown = () => Math.min(turnWanted, lastTurn());

/**
 * Shades the squares by a figure, and tells that of the places that the board does not show.
 * @type {(game: Game, rows: any[], key: string, write: (value: number) => string, title: string) => Shading}
 */
function byValue(game, rows, key, write, title) {
  const most = Math.max(...rows.map((row) => row[key] || 0));
  const shadeOf = (/** @type {number | null | undefined} */ value) =>
    typeof value === "number"
      ? { ...strength(value / most), text: write(value) }
      : { ...ENDLESS, text: value === null ? "∞" : "huge" };
  const shades = new Map(rows.map((row) => [row.square, shadeOf(row[key])]));
  const [waiting, start] = [shades.get(null), !boxOf(0) && shades.get(0)];
  const legend = paragraph(
    title,
    waiting && `Waiting to enter: ${waiting.text}.`,
    start && `At the start: ${start.text}.`,
    rows.some((row) => row[key] === null) && "∞ means that the game may never end.",
  );
  return { shades: onEverySquare(game.squares, shades), legend };
}

/** @type {(game: Game, shares: import("./ring.js").Share[]) => Shading} */
function longRunShading(game, shares) {
  const [jailed, free] = [true, false].map((is) => shares.filter((row) => row.in_jail === is));
  const title = paragraph(
    "The share of turns that end on each square, in the long run.",
    ...jailed.map(({ square, turns }) => `Another ${finePercent(turns)} end in jail on ${square}.`),
  );
  return byValue(game, free, "turns", finePercent, title);
}

const SQUARES = () => ({
  command: "analyze",
  options: isRing(current().game) ? {} : { only: "squares" },
});
/**
 * What each asks, and how it shows the result.
 * @type {Record<string, [() => {command: string}, (game: Game, result: any) => Shading]>}
 */
const LAYERS = {
  position: [
    () => ({ command: "position", options: { turn: turnShown() } }),
    (game, { squares, waiting, turn }) => {
      const rows = [...squares, { square: null, probability: waiting }];
      const jails = squares.filter((/** @type {{in_jail?: number}} */ row) => row.in_jail);
      const title = paragraph(
        `Where a piece that plays alone is after turn ${turn}.`,
        ...jails.map(
          (/** @type {{square: number, in_jail: number}} */ { square, in_jail: jailed }) =>
            `Square ${square} includes the ${percent(jailed)} in jail.`,
        ),
      );
      const reached = rows.filter((row) => row.probability > 0);
      return byValue(game, reached, "probability", percent, title);
    },
  ],
  visits: [
    SQUARES,
    (game, { squares, long_run: shares }) => {
      if (shares) return longRunShading(game, shares);
      const title = "How many turns a piece that plays alone begins on each square, on average.";
      return byValue(game, squares, "visits", (value) => figure(value, 2), title);
    },
  ],
  remaining: [
    SQUARES,
    (game, { squares }) => {
      const title = "How many turns a piece that plays alone still needs, on average.";
      return byValue(game, squares, "remaining", (value) => figure(value, 1), title);
    },
  ],
  choice: [() => ({ command: "strategy" }), choiceShading],
};

export const layer = answerTo(
  "layer",
  () => LAYERS[layerName()] && { ...LAYERS[layerName()][0](), game: current().game },
  async (question, channel) => (await channel.ask(question)).result,
);

/**
 * Nothing while the answer is on its way.
 * @returns {Shading | undefined}
 */
export function layerShading() {
  const [outcome, name] = [layer(), layerName()];
  if (!outcome || !outcome.value) return outcome && { shades: [], legend: outcome.refusal || "" };
  const shading = LAYERS[name][1](current().game, outcome.value);
  const choices = outcome.value.strategy && name !== "choice" && "It makes the best choices.";
  return { ...shading, legend: paragraph(shading.legend, choices) };
}

/** What the shading depends on, besides the picture. */
export const layerInputs = () => [layer(), layerName()];

/** @param {number} square */
export function bestChoiceOn(square) {
  const advice =
    layerName() === "choice" &&
    adviceOn(current().game, (valueOf(layer()) || {}).runs || [], square);
  return advice ? `Best: ${advice}` : "";
}

viewOf(
  () => [openBoard()],
  () => (turnWanted = FIRST_TURN),
);
view(() => {
  byId("turn-row").hidden = layerName() !== "position";
  if (!length()) return;
  Object.assign(inputById("turn"), { max: lastTurn(), value: turnShown() });
  say("turn-number", `${turnShown()}`);
});
byId("layers").addEventListener("change", redraw);
byId("turn").addEventListener("input", () => {
  turnWanted = inputById("turn").valueAsNumber;
  redraw();
});
