// Hides the parts of the page that the game has no use for.

import { byId, inputById } from "./dom.js";
import { hasTeams, isRing } from "./game.js";
import { view } from "./view.js";
import { current } from "./work.js";

view(() => {
  const { game } = current();
  /** @type {Record<string, boolean>} */
  const has = { finish: !isRing(game), "one-piece": !hasTeams(game) };
  for (const part of document.querySelectorAll("[data-needs]")) {
    const needs = (part.getAttribute("data-needs") || "").split(" ");
    part.toggleAttribute("hidden", !needs.every((need) => has[need]));
  }
  if (byId("layers").querySelector("[hidden] :checked")) inputById("plain-layer").checked = true;
});
