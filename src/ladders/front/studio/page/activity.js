// Shows how far slow work has come, and lets the user stop it.

import { byId, showShare } from "./dom.js";
import { onRefusal, slowChannels } from "./program.js";
import { redraw, view } from "./view.js";

const POLL_MILLISECONDS = 250;
const panel = byId("activity");
/** Of the work that began first. */
let done = -1;

async function poll() {
  const [oldest] = slowChannels();
  if (oldest) done = await oldest.progress();
  if (oldest || !panel.hidden) redraw();
}

view(() => {
  panel.hidden = slowChannels().length === 0;
  showShare("activity-progress", done);
});
byId("activity-stop").addEventListener("click", () =>
  slowChannels().forEach((channel) => channel.stop()),
);
setInterval(() => poll().catch(onRefusal(() => {})), POLL_MILLISECONDS);
