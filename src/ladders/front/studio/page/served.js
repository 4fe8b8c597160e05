// Starts the page as `ladders studio` serves it.

import { byId, say } from "./dom.js";
import { saveGameFile } from "./files.js";
import { start } from "./main.js";
import { notify, report } from "./notice.js";
import { Refusal, setWayBack } from "./program.js";

const USUAL_PORT = "8642";

/** @param {string} advice */
function cutOff(advice) {
  setWayBack(advice);
  return new Refusal("This needs the studio, which cannot be reached.");
}

/** @type {import("./host.js").Host["send"]} */
async function send(name, body) {
  const request = {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify(body),
    // It must arrive even if the page is closing.
    keepalive: name === "stop",
  };
  const response = await fetch(name, request).catch(() => {
    throw cutOff(
      "The studio has stopped. Run “ladders studio” again, and open the address that it prints.",
    );
  });
  if (response.status === 403)
    throw cutOff("The studio has been restarted. Open the address that it printed.");
  setWayBack("");
  const warnings = response.headers.get("Ladders-Warnings") || "";
  return { status: response.status, content: response, warnings };
}

/** The address of this page holds its token, and so is never given out. */
async function share() {
  await saveGameFile();
  notify("Send the game file that was just saved. “Open a file” opens it in any studio.", "news");
}

if (location.port !== USUAL_PORT)
  say("port-note", `To find them again, start the studio with “--port ${location.port}”.`);
byId("share").addEventListener("click", () => share().catch(report));
start({ send, fromSvg: {}, findShared: async () => {} });
