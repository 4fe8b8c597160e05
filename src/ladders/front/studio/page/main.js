// Brings in the parts of the page, each of which adds its own views and handlers.

// The picture takes longest, and so is asked for first.
import "./board.js";
// This hides the layers that a game lacks, and so draws before any is asked for.
import "./offered.js";
import "./activity.js";
import "./design.js";
import { byId, inputById } from "./dom.js";
import { act } from "./drafts.js";
import "./files.js";
import "./for_tests.js";
import "./gestures.js";
import { host } from "./host.js";
import "./large_view.js";
import "./live_panel.js";
import "./my_boards.js";
import { begin } from "./opening.js";
import "./race.js";
import "./ring.js";
import "./safety.js";
import { cutOffAdvice, onRefusal } from "./program.js";
import "./settings.js";
import "./stage.js";
import "./story.js";
import { beginDrawing, view } from "./view.js";
import { goTo, neighbour } from "./work.js";

/** @param {"parent" | "next"} way */
const step = (way) =>
  act(() => {
    const version = neighbour(way);
    if (version) goTo(version.id);
  });

view(() => {
  inputById("undo").disabled = !neighbour("parent");
  inputById("redo").disabled = !neighbour("next");
});
byId("undo").addEventListener("click", () => step("parent"));
byId("redo").addEventListener("click", () => step("next"));
document.addEventListener("keydown", (event) => {
  const isTyping = event.target instanceof HTMLInputElement && event.target.type === "text";
  const key = event.key.toLowerCase();
  if (isTyping || !(event.ctrlKey || event.metaKey) || !["z", "y"].includes(key)) return;
  if (document.querySelector("dialog[open]")) return;
  event.preventDefault();
  step(key === "y" || event.shiftKey ? "next" : "parent");
});

/** @param {import("./host.js").Host} own */
export function start(own) {
  Object.assign(host, own);
  begin().then(
    () => {
      byId("page").removeAttribute("inert");
      beginDrawing();
    },
    onRefusal((reason) => byId("page").replaceChildren(cutOffAdvice() || reason)),
  );
}
