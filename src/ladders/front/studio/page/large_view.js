// For a class: the view for a projector, and more digits.

import { byId, toggle } from "./dom.js";
import { redraw, view } from "./view.js";
import { digits } from "./wording.js";

let isLarge = false;

view(() => {
  document.documentElement.classList.toggle("large", isLarge);
  toggle("large", isLarge);
  toggle("digits", digits.more);
});
byId("large").addEventListener("click", () => {
  isLarge = !isLarge;
  redraw();
});
byId("digits").addEventListener("click", () => {
  digits.more = !digits.more;
  redraw();
});
