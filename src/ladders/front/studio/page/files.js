// Games and pictures on their way in and out: built-in boards, files, and the matching command.

import { byId, copyText, element, inputById } from "./dom.js";
import { act, faultOf, refusedDrafts } from "./drafts.js";
import { gameFrom } from "./game.js";
import { host } from "./host.js";
import { freshId } from "./ids.js";
import { unsaid } from "./length.js";
import { addMenu } from "./menu.js";
import { notify, report } from "./notice.js";
import { openGame } from "./opening.js";
import { placeOf } from "./safety.js";
import { Channel, Refusal, fileIn, limits, tooLarge } from "./program.js";
import { BUILT_IN, current } from "./work.js";

/** @typedef {Omit<import("./program.js").Question, "game">} Question */

const opening = new Channel("open");
/** @type {(options: object, format: string) => Question} */
const plot = (options, format) => ({ command: "plot", options, format });
/**
 * The words in the menu, the end of the file's name, how to make it, and what it needs of the game.
 * @type {[string, string, Question, string?][]}
 */
const DOWNLOADS = [
  ["Board to print (A4)", "a4.pdf", plot({ kind: "board", paper: "a4" }, "pdf")],
  ["Board to print (Letter)", "letter.pdf", plot({ kind: "board", paper: "letter" }, "pdf")],
  [
    "Board to print (A3, bright)",
    "a3.pdf",
    plot({ kind: "board", paper: "a3", theme: "bold" }, "pdf"),
  ],
  [
    "Board to photocopy (A4)",
    "mono.pdf",
    plot({ kind: "board", paper: "a4", theme: "mono" }, "pdf"),
  ],
  ["Picture of the board", "board.png", plot({ kind: "board" }, "png")],
  ["Picture of the lengths", "length.png", plot({ kind: "length" }, "png"), "finish one-piece"],
  ["Picture of the visits", "visits.png", plot({ kind: "visits" }, "png"), "one-piece"],
  [
    "Picture of the turns left",
    "remaining.png",
    plot({ kind: "remaining" }, "png"),
    "finish one-piece",
  ],
  ["Full report", "report.html", { command: "report", format: "html" }],
];

/** @param {Omit<Question, "command">} source */
async function open(source) {
  const { result, warnings } = await opening.ask({ command: "show", ...source });
  await openGame(gameFrom(result.game));
  notify(warnings.join(" "));
}

/** @param {File} file */
async function openFile(file) {
  if (file.size > limits.body_bytes) throw tooLarge(file.name);
  const bytes = await file.arrayBuffer();
  let text;
  try {
    text = new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch (error) {
    throw new Refusal(`${file.name} is not UTF-8 text. Save it with that encoding.`);
  }
  await open({ file_name: file.name, file_text: text });
}

/** The game with all that has been typed, as a file must leave nothing out. */
export const wholeGame = () =>
  act(() => {
    const [draft] = refusedDrafts();
    if (!draft) return current().game;
    throw new Refusal(
      `First mend or discard what you typed in ${placeOf(draft)}. ${faultOf(draft)}`,
    );
  });

/** @type {(blob: Blob, game: import("./game.js").Game, ending: string) => void} */
export function saveAs(blob, game, ending) {
  const address = URL.createObjectURL(blob);
  element("a", {
    href: address,
    download: `${(game.name || "board").slice(0, 60)}${ending.startsWith(".") ? "" : "-"}${ending}`,
  }).click();
  setTimeout(() => URL.revokeObjectURL(address), 60000);
}

/** @type {(ending: string, question: Question) => Promise<void>} */
async function download(ending, question) {
  const game = await wholeGame();
  notify("Making the file…", "news");
  const convert = host.fromSvg[question.format || ""];
  const format = convert ? "svg" : question.format;
  const channel = new Channel(freshId());
  const { blob, warnings } = await channel.send({ ...question, format, game }, fileIn);
  notify(unsaid(warnings).join(" "));
  const pages = [blob];
  if (convert && question.format === "pdf") {
    const options = { ...question.options, page: 2 };
    pages.push((await channel.send({ ...question, format, game, options }, fileIn)).blob);
  }
  const svgs = convert ? await Promise.all(pages.map((page) => page.text())) : [];
  const file = convert ? await convert(...svgs) : blob;
  if (file) saveAs(file, game, ending);
}

export const saveGameFile = () => download(".toml", { command: "show", format: "toml" });

/**
 * Names and captions change no answer, and are left out.
 * @param {import("./game.js").Game} game
 */
function commandLine(game) {
  const words = ["ladders analyze empty"];
  for (const [key, value] of Object.entries(game)) {
    const isMap = typeof value === "object" && !Array.isArray(value);
    const text = isMap
      ? Object.entries(value)
          .map((entry) => entry.join(":"))
          .join(key === "jumps" ? "," : "; ")
      : String(value);
    if (text === "" || ["name", "captions", "columns", "shape"].includes(key)) continue;
    words.push(
      `--${key.replace(/_/g, "-")}=${/^[\w,:.-]+$/.test(text) ? text : `'${text.replace(/'/g, "'\\''")}'`}`,
    );
  }
  return words.join(" ");
}

async function copyCommand() {
  const line = commandLine(await wholeGame());
  const lead = (await copyText(line)) ? "Copied" : "Copy this";
  notify(`${lead}, for one player alone: ${line}`, "news");
}

/**
 * @type {(words: string, run: () => Promise<void>, needs?: string) =>
 *   [string, () => unknown, import("./dom.js").Attributes]}
 */
const item = (words, run, needs = "") => [
  words,
  () => run().catch(report),
  needs ? { "data-needs": needs } : {},
];

addMenu(
  "new-board",
  Object.entries(BUILT_IN).map(([name, words]) => item(words, () => open({ built_in: name }))),
);
addMenu("download", [
  ...DOWNLOADS.map(([words, ending, question, needs]) =>
    item(words, () => download(ending, question), needs),
  ),
  item("Copy the command", copyCommand),
]);
byId("open").addEventListener("click", () => byId("file").click());
byId("file").addEventListener("change", () => {
  const [file] = inputById("file").files || [];
  if (file) openFile(file).catch(report);
  // So that the same file can be opened again.
  inputById("file").value = "";
});
byId("save").addEventListener("click", () => saveGameFile().catch(report));
