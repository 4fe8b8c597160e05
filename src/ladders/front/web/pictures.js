// What the browser makes of the engine's SVG: a PNG, and a printed sheet.

import { byId, element } from "../studio/page/dom.js";
import { notify } from "../studio/page/notice.js";
import { Refusal } from "../studio/page/program.js";
import { Passing, viewOf } from "../studio/page/view.js";

/** As in the program's own PNG. */
const PIXELS_IN_A_UNIT = 2;
/** Safari draws nothing on a larger canvas. */
const MOST_PIXELS = 16e6;

/**
 * What printing gives in place of the page. A phone prints some time after it is asked to, so
 * this stays until the board changes.
 * @type {Passing<HTMLElement>}
 */
const sheet = new Passing();

/** @param {string} svg */
async function imageOf(svg) {
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
  await image.decode();
  return image;
}

/** @param {string} svg */
export async function pngOf(svg) {
  const image = await imageOf(svg);
  const scale = Math.min(PIXELS_IN_A_UNIT, Math.sqrt(MOST_PIXELS / (image.width * image.height)));
  const canvas = document.createElement("canvas");
  [canvas.width, canvas.height] = [scale * image.width, scale * image.height];
  const context = canvas.getContext("2d");
  if (context) context.drawImage(image, 0, 0, canvas.width, canvas.height);
  /** @type {Blob | null} */
  const png = context && (await new Promise((resolve) => canvas.toBlob(resolve)));
  if (!png) throw new Refusal("The browser has too little memory to make this picture.");
  return png;
}

/** @param {string[]} svgs Of whole pages, all of one size in millimetres. */
export async function printSheet(...svgs) {
  const { documentElement: root } = new DOMParser().parseFromString(svgs[0], "image/svg+xml");
  const [width, height] = [root.getAttribute("width"), root.getAttribute("height")];
  const rules = `
    @page { size: ${width} ${height}; margin: 0 }
    :root { color-scheme: light }
    body { height: auto; background: none }
    body > * { display: none !important }
    #sheet { display: block !important }
    #sheet p { position: relative; height: calc(${height} - 1mm); margin: 0; overflow: hidden }
    #sheet p + p { break-before: page }
    #sheet img { position: absolute; width: ${width}; height: ${height} }`;
  const style = element("style", { media: "print" }, rules);
  const images = await Promise.all(svgs.map(imageOf));
  sheet.set(element("div", {}, style, ...images.map((image) => element("p", {}, image))));
  notify("Print at a scale of 100%. To keep a file, choose “Save as PDF” as the printer.", "news");
  // The views are drawn first.
  setTimeout(print);
}

byId("page").append(element("div", { id: "sheet", style: "display: none" }));
viewOf(
  () => [sheet.get()],
  () => byId("sheet").replaceChildren(sheet.get() || ""),
);
