// "Design it for me": the program searches for jumps or effects, and keeps those that are pinned.

import { byId, inputById, say, showShare } from "./dom.js";
import { act, settle } from "./drafts.js";
import { gameFrom } from "./game.js";
import { Channel, Refusal, onRefusal } from "./program.js";
import { Passing, view } from "./view.js";
import { TURNS_IN_A_MINUTE, counted, figure, paragraph, plusMinus } from "./wording.js";
import { apply, current } from "./work.js";

const SECONDS = 30;
const channel = new Channel("design", { hasOwnStop: true });
/**
 * A change of the work ends a search, whose board would undo that change. `nearest` is the result
 * of one that missed its aim.
 * @type {Passing<{text: string, isSearching?: boolean, done?: number, nearest?: any}>}
 */
const search = new Passing();

const isSearching = () => Boolean((search.get() || {}).isSearching);

function minutesWanted() {
  const text = inputById("minutes").value.trim();
  const minutes = /^\d+([.,]\d\d?)?$/.test(text) ? Number(text.replace(",", ".")) : 0;
  if (minutes > 0) return minutes;
  throw new Refusal("Type the minutes as a number, such as 10 or 7.5.");
}

/** @param {any} result */
function lengthOf({ minutes, players, length, strategy }) {
  if (typeof minutes !== "number") return "takes too long to measure.";
  return paragraph(
    `takes ${figure(minutes, 1)}`,
    plusMinus(length.mean_ci95, 1, 1 / TURNS_IN_A_MINUTE),
    `minutes for ${counted(players, "player")}, on average.`,
    strategy && "That is if each chooses what is best alone, and ignores any others.",
  );
}

/** @param {any} result */
const use = (result) =>
  act(async () => {
    // What was typed during the search has just changed the game.
    if (!search.get()) return;
    // It is tidy in the rows that it was laid out for.
    const { jumps, effects, columns } = gameFrom(result.game);
    await apply(({ game }) => Object.assign(game, { jumps, effects }, columns && { columns }));
    const layout = !result.layout.tidy && "No tidy way to lay it out was found.";
    search.set({ text: paragraph("This board", lengthOf(result), layout) });
  });

async function showProgress() {
  const done = await channel.progress();
  if (isSearching() && done >= 0) search.set({ text: "Searching…", isSearching: true, done });
}

/**
 * New moves take the place of the old, as new jumps do. One with a caption is the user's own.
 * @param {import("./game.js").Game} game
 */
function withoutPlainMoves(game) {
  const kept = Object.entries(game.effects).filter(
    ([square, effect]) => square in game.captions || !/^(forward|back) \d+$/.test(effect),
  );
  return { ...game, effects: Object.fromEntries(kept) };
}

async function design() {
  await settle();
  const [{ players, pins }, place] = [current(), inputById("place").value];
  const game = place === "effects" ? withoutPlainMoves(current().game) : current().game;
  const options = { minutes: minutesWanted(), players, place, keep: pins, seconds: SECONDS };
  search.set({ text: "Searching…", isSearching: true });
  const timer = setInterval(() => showProgress().catch(onRefusal(() => {})), 250);
  const { result } = await channel
    .ask({ command: "design", game, options })
    .finally(() => clearInterval(timer));
  if (result.reached) return use(result);
  const text = paragraph(
    `No such board was found, so yours is unchanged. The nearest ${lengthOf(result)}`,
    result.squares_that_would_do && `A board of ${result.squares_that_would_do} squares would do.`,
  );
  search.set({ text, nearest: result });
}

view(() => {
  const hint = "Pinned jumps stay. Tap the first square of one to pin it.";
  const { text = hint, done = -1, nearest = undefined } = search.get() || {};
  if (!isSearching()) channel.drop();
  say("design-status", text);
  inputById("design").disabled = isSearching();
  byId("design-stop").hidden = byId("design-progress").hidden = !isSearching();
  byId("design-use").hidden = !nearest;
  showShare("design-progress", done);
});

const explain = onRefusal((text) => search.set({ text }));
byId("design").addEventListener("click", () => design().catch(explain));
byId("design-use").addEventListener("click", () =>
  use((search.get() || {}).nearest).catch(explain),
);
byId("design-stop").addEventListener("click", () => channel.stop());
