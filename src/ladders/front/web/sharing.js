// Handing a board to others: as a link from a web host, or else as a copy of the page.
// Both hold `players=N&game=TEXT`, where the text is a packed game file. People keep links and
// copies, so every later release must open them.

import { button, byId, copyText, element, say } from "../studio/page/dom.js";
import { act } from "../studio/page/drafts.js";
import { saveAs, wholeGame } from "../studio/page/files.js";
import { gameFrom, workOn } from "../studio/page/game.js";
import { notify, report } from "../studio/page/notice.js";
import { openShared, showInAddress } from "../studio/page/opening.js";
import { Channel, Refusal, limits, textIn, tooLarge } from "../studio/page/program.js";
import { current } from "../studio/page/work.js";
import { original } from "./original.js";
import { pack, unpack } from "./packing.js";

/** @typedef {import("../studio/page/game.js").Game} Game */

/** Some browsers, and most mail programs, would cut a longer one. */
const LONGEST_LINK = 30000;
const SLOT = "meta[name=shared-board]";
const [writing, reading] = [new Channel("share"), new Channel("shared")];

/** @param {Element} page */
const slotIn = (page) => /** @type {HTMLMetaElement} */ (page.querySelector(SLOT));
const isLink = () => location.hash.includes("=");

/** @type {import("../studio/page/host.js").Host["findShared"]} */
export async function findShared() {
  const code = isLink() ? location.hash.slice(1) : slotIn(original).content;
  if (!code) return undefined;
  const damaged = new Refusal("It is damaged or cut short. Ask for it to be sent again.");
  // A message may have put a full stop or a bracket after the link.
  const [, players, packed] = /^players=([1-9]\d*)&game=([\w-]+)/.exec(code) || [];
  if (!packed || Number(players) > limits.players) throw damaged;
  const file = await unpack(packed, limits.body_bytes).catch(() => Promise.reject(damaged));
  if (!file) throw tooLarge("It");
  const source = { file_name: "shared.toml", file_text: await file.text() };
  const { result } = await reading.ask({ command: "show", ...source });
  return { ...workOn(gameFrom(result.game)), players: Number(players) };
}

/** @type {(game: Game, code: string) => void} */
function saveCopy(game, code) {
  const copy = /** @type {HTMLElement} */ (original.cloneNode(true));
  slotIn(copy).content = code;
  saveAs(new Blob(["<!doctype html>\n", copy.outerHTML], { type: "text/html" }), game, ".html");
  notify("A copy of Ladders with this board inside was saved. Send that file to anyone.", "news");
}

/** @type {(link: string, saveInstead: () => void) => void} */
function showLink(link, saveInstead) {
  const attributes = { id: "share-link", readonly: "", value: link };
  const box = /** @type {HTMLInputElement} */ (element("input", attributes));
  const status = element("p", { class: "aside", "aria-live": "polite" });
  const copy = async () => {
    box.select();
    say(status, (await copyText(link)) ? "Copied." : "The link is selected. Copy it from there.");
  };
  const close = () => dialog.close();
  const dialog = /** @type {HTMLDialogElement} */ (
    element(
      "dialog",
      { id: "sharing", "aria-labelledby": "sharing-title" },
      element("h2", { id: "sharing-title" }, "Share this board"),
      element("p", {}, "Whoever opens this link gets their own copy of the board as it is now."),
      element("label", { class: "field" }, "The link", box),
      element(
        "div",
        { class: "row" },
        button("Copy the link", copy, { class: "main", autofocus: "" }),
        button("Save it as a page", () => (close(), saveInstead())),
        button("Close", close),
      ),
      status,
    )
  );
  dialog.addEventListener("close", () => dialog.remove());
  byId("page").append(dialog);
  dialog.showModal();
}

async function share() {
  const game = await wholeGame();
  const { players } = current();
  const file = await writing.send({ command: "show", format: "toml", game }, textIn);
  const code = `players=${players}&game=${await pack(file)}`;
  // A query might hold a school's own token.
  const link = `${location.origin}${location.pathname}#${code}`;
  if (/^https?:/.test(link) && link.length <= LONGEST_LINK)
    showLink(link, () => saveCopy(game, code));
  else saveCopy(game, code);
}

byId("share").addEventListener("click", () => share().catch(report));
// A link that is pasted into an open page does not load it again.
addEventListener("hashchange", () => isLink() && act(openShared).finally(showInAddress));
