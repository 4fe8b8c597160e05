"use strict";

/**
 * @typedef {object} Frame
 * @property {string} turn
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

/**
 * Lets the reader choose a square. The pointer chooses only while no square is pinned by a click or
 * by the focus, so a mouse that lies over the board cannot take the keyboard's choice away.
 * @param {Cell[]} cells
 * @param {(cell: Cell) => void} show
 */
function offerCells(cells, show) {
  const marker = document.createElementNS("http://www.w3.org/2000/svg", "rect");
  marker.id = "marker";
  byId("heatmap").append(marker);
  /** @type {Cell | undefined} */
  let pinned;
  let tabStop = cells[0];
  /** @type {Record<string, Cell | undefined>} */
  const ends = { Home: cells[0], End: cells[cells.length - 1] };
  // A press moves the focus, and so pins, before its click arrives.
  let wasPinned = false;

  /** @param {Cell} cell */
  function choose(cell) {
    for (const name of ["x", "y", "width", "height"]) {
      marker.setAttribute(name, cell.shape.getAttribute(name) || "0");
    }
    // One tab stop for the whole board; the arrow keys move within it.
    tabStop.shape.setAttribute("tabindex", "-1");
    tabStop = cell;
    cell.shape.setAttribute("tabindex", "0");
    show(cell);
  }

  /** @param {Cell | undefined} cell */
  function pin(cell) {
    pinned = cell;
    marker.classList.toggle("pinned", cell !== undefined);
    byId("pin-note").hidden = cell === undefined;
    if (cell) choose(cell);
  }

  for (const cell of cells) {
    cell.shape.setAttribute("tabindex", cell === tabStop ? "0" : "-1");
    cell.shape.addEventListener("pointerenter", () => pinned || choose(cell));
    cell.shape.addEventListener("pointerdown", () => (wasPinned = pinned === cell));
    cell.shape.addEventListener("click", () => pin(wasPinned ? undefined : cell));
    cell.shape.addEventListener("focus", () => pin(cell));
    cell.shape.addEventListener("keydown", (event) => {
      const direction = ARROWS[event.key];
      const next = direction ? neighbour(cells, cell, direction) || cell : ends[event.key];
      if (!next) return;
      event.preventDefault();
      next.shape.focus();
    });
  }
  document.addEventListener("keydown", (event) => event.key === "Escape" && pin(undefined));
}

/** @param {SliderData} data */
function runSlider(data) {
  const slider = /** @type {HTMLInputElement} */ (byId("turn"));
  const button = byId("play");
  /** @type {Cell[]} */
  const cells = [];
  data.cells.forEach(([square, name], index) => {
    const shape = document.querySelector(`#heatmap-square-${square}`);
    if (!(shape instanceof SVGRectElement)) return;
    shape.setAttribute("role", "img");
    shape.setAttribute("aria-label", name);
    cells.push({ index, shape, number: document.getElementById(`heatmap-number-${square}`) });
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
    byId("turn-number").textContent = frame.turn;
    slider.setAttribute("aria-valuetext", `turn ${frame.turn}`);
    tell();
  }

  function tell() {
    if (!chosen) return;
    const frame = data.frames[slider.valueAsNumber];
    const [, name, facts] = data.cells[chosen.index];
    const chance = frame.chances[chosen.index];
    byId("readout").textContent = `${name}: probability ${chance} after turn ${frame.turn}. ${facts}`;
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
  offerCells(cells, (cell) => {
    chosen = cell;
    tell();
  });
  slider.addEventListener("input", () => {
    pause();
    draw();
  });
  button.addEventListener("click", () => (timer === undefined ? play() : pause()));
  draw();
}

const sliderData = document.getElementById("slider-data");
if (sliderData) runSlider(JSON.parse(sliderData.textContent || ""));
