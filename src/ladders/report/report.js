"use strict";

/**
 * @typedef {object} Frame
 * @property {number} turn
 * @property {string} title
 * @property {string} caption
 * @property {number[]} levels For each cell, its place in the palette.
 * @property {string[]} chances
 *
 * @typedef {object} SliderData
 * @property {[string, string][]} palette A cell's colour, and its number's.
 * @property {[number, string, string][]} cells Its first square, its name and its facts.
 * @property {Frame[]} frames
 *
 * @typedef {object} Cell
 * @property {number} index
 * @property {SVGRectElement} shape
 * @property {Element | null} number
 */

const FRAME_MILLISECONDS = 250;

/** @type {Record<string, [number, number] | undefined>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/**
 * @param {string} id
 * @returns {HTMLElement}
 */
function byId(id) {
  const element = document.getElementById(id);
  if (!element) throw new Error(`the report has no element ${id}`);
  return element;
}

/**
 * The cell next to `cell` in a direction, if there is one.
 * @param {Cell[]} cells
 * @param {Cell} cell
 * @param {[number, number]} direction
 * @returns {Cell | undefined}
 */
function neighbour(cells, cell, [across, down]) {
  const box = cell.shape.getBBox();
  const x = box.x + (box.width * (1 + 1.1 * across)) / 2;
  const y = box.y + (box.height * (1 + 1.1 * down)) / 2;
  return cells.find(({ shape }) => {
    const other = shape.getBBox();
    return x >= other.x && x < other.x + other.width && y >= other.y && y < other.y + other.height;
  });
}

/** @param {SliderData} data */
function runSlider(data) {
  const slider = /** @type {HTMLInputElement} */ (byId("turn"));
  const button = byId("play");
  /** @type {Cell[]} */
  const cells = [];
  data.cells.forEach(([square], index) => {
    const shape = document.querySelector(`#heatmap-square-${square}`);
    const number = document.getElementById(`heatmap-number-${square}`);
    if (shape instanceof SVGRectElement) cells.push({ index, shape, number });
  });
  /** @type {Cell | undefined} */
  let chosen;
  /** @type {number | undefined} */
  let timer;

  function draw() {
    const frame = data.frames[slider.valueAsNumber];
    for (const { index, shape, number } of cells) {
      const [fill, ink] = data.palette[frame.levels[index]];
      shape.setAttribute("fill", fill);
      if (number) number.setAttribute("fill", ink);
    }
    byId("heatmap").setAttribute("aria-label", frame.title);
    byId("heatmap-title").textContent = frame.title;
    byId("heatmap-caption").textContent = frame.caption;
    byId("turn-number").textContent = String(frame.turn);
    slider.setAttribute("aria-valuetext", `turn ${frame.turn}`);
    if (!chosen) return;
    const [, name, facts] = data.cells[chosen.index];
    const chance = frame.chances[chosen.index];
    byId("readout").textContent = `${name}: probability ${chance} after turn ${frame.turn}. ${facts}`;
  }

  /** @param {Cell} cell */
  function choose(cell) {
    // One tab stop for the whole board; the arrow keys move within it.
    (chosen || cells[0]).shape.setAttribute("tabindex", "-1");
    cell.shape.setAttribute("tabindex", "0");
    chosen = cell;
    draw();
  }

  function pause() {
    window.clearInterval(timer);
    timer = undefined;
    button.textContent = "Play";
  }

  function play() {
    if (slider.value === slider.max) slider.value = "0";
    button.textContent = "Pause";
    timer = window.setInterval(() => {
      slider.stepUp();
      draw();
      if (slider.value === slider.max) pause();
    }, FRAME_MILLISECONDS);
    draw();
  }

  byId("heatmap").setAttribute("role", "group");
  for (const cell of cells) {
    cell.shape.setAttribute("tabindex", cell === cells[0] ? "0" : "-1");
    cell.shape.setAttribute("role", "img");
    cell.shape.setAttribute("aria-label", data.cells[cell.index][1]);
    cell.shape.addEventListener("pointerenter", () => choose(cell));
    cell.shape.addEventListener("focus", () => choose(cell));
    cell.shape.addEventListener("keydown", (event) => {
      const direction = ARROWS[event.key];
      if (!direction) return;
      event.preventDefault();
      (neighbour(cells, cell, direction) || cell).shape.focus();
    });
  }
  slider.addEventListener("input", () => {
    pause();
    draw();
  });
  button.addEventListener("click", () => (timer === undefined ? play() : pause()));
  draw();
}

const sliderData = document.getElementById("slider-data");
if (sliderData) runSlider(JSON.parse(sliderData.textContent || ""));
