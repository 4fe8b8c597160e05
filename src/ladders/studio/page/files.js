// Games and pictures on their way in and out: built-in boards, files, and the matching command.

import { byId, element, inputById, notify } from "./dom.js";
import { Channel, Refusal, report } from "./server.js";
import { current, edit, gameFrom } from "./work.js";

/** @typedef {Omit<import("./server.js").Question, "game">} Question */

const LARGEST_FILE = 1 << 20;
const opening = new Channel("open");
/** @type {(options: object, format: string) => Question} */
const plot = (options, format) => ({ command: "plot", options, format });
/**
 * The words in the menu, the end of the file's name, and how to make it.
 * @type {[string, string, Question][]}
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
  ["Picture of the lengths", "length.png", plot({ kind: "length" }, "png")],
  ["Picture of the visits", "visits.png", plot({ kind: "visits" }, "png")],
  ["Picture of the turns left", "remaining.png", plot({ kind: "remaining" }, "png")],
  ["Full report", "report.html", { command: "report", format: "html" }],
];

/** @param {Omit<Question, "command">} source */
async function open(source) {
  const { result, warnings } = await opening.ask({ command: "show", ...source });
  await edit((work) => Object.assign(work, { game: gameFrom(result.game), pins: [] }));
  notify(warnings.join(" "));
}

/** @param {File} file */
async function openFile(file) {
  if (file.size > LARGEST_FILE)
    throw new Refusal(`${file.name} is larger than the 1 MB that the studio takes.`);
  const bytes = await file.arrayBuffer();
  let text;
  try {
    text = new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch (error) {
    throw new Refusal(`${file.name} is not UTF-8 text. Save it with that encoding.`);
  }
  await open({ file_name: file.name, file_text: text });
}

/** @type {(ending: string, question: Question) => Promise<void>} */
async function download(ending, question) {
  const { game } = current();
  notify("Making the file…", "news");
  const blob = await new Channel(ending).send({ ...question, game }, (response) => response.blob());
  notify("");
  const address = URL.createObjectURL(blob);
  element("a", {
    href: address,
    download: `${(game.name || "board").slice(0, 60)}${ending.startsWith(".") ? "" : "-"}${ending}`,
  }).click();
  setTimeout(() => URL.revokeObjectURL(address), 60000);
}

/** Names and captions change no answer, and are left out. */
function commandLine() {
  const words = ["ladders analyze empty"];
  for (const [key, value] of Object.entries(current().game)) {
    const isMap = typeof value === "object" && !Array.isArray(value);
    const text = isMap
      ? Object.entries(value)
          .map((entry) => entry.join(":"))
          .join(key === "jumps" ? "," : "; ")
      : String(value);
    if (text === "" || ["name", "captions", "columns"].includes(key)) continue;
    words.push(
      `--${key.replace(/_/g, "-")}=${/^[\w,:.-]+$/.test(text) ? text : `'${text.replace(/'/g, "'\\''")}'`}`,
    );
  }
  return words.join(" ");
}

/**
 * A menu that acts, and then shows its title again.
 * @type {(id: string, act: (value: string) => Promise<void>) => void}
 */
function onPick(id, act) {
  const menu = inputById(id);
  menu.addEventListener("change", () => {
    act(menu.value).catch(report);
    menu.value = "";
  });
}

byId("download").append(
  ...DOWNLOADS.map(([words], index) => element("option", { value: index }, words)),
);
onPick("download", (index) => download(DOWNLOADS[Number(index)][1], DOWNLOADS[Number(index)][2]));
onPick("start-from", (name) => open({ built_in: name }));
onPick("file", () => openFile(/** @type {FileList} */ (inputById("file").files)[0]));
byId("open").addEventListener("click", () => byId("file").click());
byId("save").addEventListener("click", () =>
  download(".toml", { command: "show", format: "toml" }).catch(report),
);
byId("copy").addEventListener("click", () => {
  const line = commandLine();
  navigator.clipboard.writeText(line).then(
    () => notify(`Copied: ${line}`, "news"),
    () => notify(`Copy this: ${line}`, "news"),
  );
});
