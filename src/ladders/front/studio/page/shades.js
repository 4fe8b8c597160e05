// Colours for figures on the board.

/** Cynthia Brewer's yellow-green-blue, as in the program's own heatmaps. */
const RAMP = [
  "#ffffd9",
  "#edf8b1",
  "#c7e9b4",
  "#7fcdbb",
  "#41b6c4",
  "#1d91c0",
  "#225ea8",
  "#253494",
  "#081d58",
];
const DARK = "#1c2430";

const NOTHING = { fill: "#d9d9d9", ink: DARK };
export const ENDLESS = { fill: "#cc79a7", ink: DARK };

/** @param {number} share From 0 for the palest to 1. */
export function strength(share) {
  const step = Math.round(Math.min(Math.max(share || 0, 0), 1) * (RAMP.length - 1));
  return { fill: RAMP[step], ink: step > 4 ? "#fff" : DARK };
}

/**
 * Blue below 0 and orange above.
 * @param {number} share From -1 to 1.
 */
export function either(share) {
  const lightness = 96 - 36 * Math.sqrt(Math.abs(share || 0));
  return { fill: `hsl(${share < 0 ? 203 : 27}, 85%, ${lightness}%)`, ink: DARK };
}

/**
 * Pale colours whose hues are a golden angle apart, so that none comes twice.
 * @param {number} index
 */
export const category = (index) => ({
  fill: `hsl(${(203 + 137.5 * index) % 360}, 70%, ${index % 10 < 5 ? 82 : 70}%)`,
  ink: DARK,
});

/**
 * Each square is grey unless it has a shade of its own.
 * @param {number} last
 * @param {Map<number, {fill: string, ink: string, text: string}>} shades
 */
export const onEverySquare = (last, shades) =>
  Array.from({ length: last + 1 }, (_, square) => ({
    square,
    ...(shades.get(square) || { ...NOTHING, text: "" }),
  }));
