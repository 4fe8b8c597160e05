// "Design it for me": the program searches for jumps, and keeps those that are pinned.

import { byId, figure, inputById, say } from "./dom.js";
import { unsaid } from "./length.js";
import { Channel, onRefusal, report } from "./server.js";
import { current, edit, gameFrom } from "./work.js";

const SECONDS = 30;
const channel = new Channel("design");
const tell = (/** @type {string} */ text) => say("design-status", text);

/** @param {boolean} isSearching */
function showSearching(isSearching) {
  byId("design-stop").hidden = byId("design-progress").hidden = !isSearching;
  byId("design-progress").removeAttribute("value");
  inputById("design").disabled = isSearching;
}

async function showProgress() {
  const done = await channel.progress();
  if (done !== null && done >= 0) byId("design-progress").setAttribute("value", String(done));
}

async function design() {
  const { game, players, pins } = current();
  const options = { minutes: inputById("minutes").value, players, keep: pins, seconds: SECONDS };
  tell("Searching…");
  const { result, warnings } = await channel.ask({ command: "design", game, options });
  await edit((work) => (work.game = gameFrom(result.game)));
  const length = `${figure(result.minutes, 1)} minutes for ${players === 1 ? "one player" : `${players} players`}`;
  const outcome = result.reached ? "This board" : "The nearest that was found";
  // A miss has a warning too, which says no more.
  tell([`${outcome} takes ${length}.`, ...(result.reached ? unsaid(warnings) : [])].join(" "));
}

/** A design for the last game would undo the edit that made this one. */
export function endDesign() {
  if (channel.waiting > 0) tell("The search was ended, as the game has changed.");
  channel.drop();
}

byId("design").addEventListener("click", () => {
  showSearching(true);
  const timer = setInterval(() => showProgress().catch(report), 250);
  design()
    .catch(onRefusal(tell))
    .finally(() => {
      clearInterval(timer);
      showSearching(false);
    });
});
byId("design-stop").addEventListener("click", () => channel.stop());
