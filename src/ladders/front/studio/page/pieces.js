// The players' pieces on the board.

import { valueOf, words } from "./answers.js";
import { placeOf } from "./board.js";
import { byId, shape } from "./dom.js";

/**
 * Where one player's pieces stand. One that waits to enter is on null.
 * @typedef {(number | null)[]} Team
 */

const COLOURS = "#c2187a #1558b0 #0b7a53 #b84a00 #6a3fb0 #333 #8a6d00 #007785".split(" ");
/**
 * As they were last drawn, in the order of their elements.
 * @type {Team[]}
 */
let drawn = [];

/** @type {(seat: number, players: number) => number} */
export function pathOf(seat, players) {
  const said = valueOf(words());
  return said ? said.paths[players - 1][seat] : 1;
}

/**
 * That of the player's own path, if the board has one.
 * @type {(seat: number, players: number) => string}
 */
export function colourOf(seat, players) {
  const line = document.getElementById(`path-${pathOf(seat, players)}`);
  return (line && line.getAttribute("stroke")) || COLOURS[seat];
}

/**
 * Pieces that have not moved keep their places in the list, so that only those that have will glide.
 * @type {(team: Team, before: Team) => Team}
 */
function inOrderOf(team, before) {
  const arrived = [...team];
  const stays = before.map(
    (square) => arrived.includes(square) && arrived.splice(arrived.indexOf(square), 1).length > 0,
  );
  return before.map((square, i) => (stays[i] ? square : arrived.splice(0, 1)[0]));
}

/** @type {(seat: number) => SVGElement} */
const newPiece = (seat) =>
  shape(
    "g",
    {},
    shape("circle", { r: 10 }),
    shape("text", { y: 4.5 }, `${seat + 1}`),
    shape("text", { class: "count", x: 11, y: -6 }),
  );

/** @param {Team[]} teams By seat. */
export function drawPieces(teams) {
  const group = byId("counters");
  if (String(teams.map((team) => team.length)) !== String(drawn.map((team) => team.length))) {
    group.replaceChildren(...teams.flatMap((team, seat) => team.map(() => newPiece(seat))));
    drawn = teams;
  }
  drawn = teams.map((team, seat) => inOrderOf(team, drawn[seat]));
  const pieces = drawn.flatMap((team, seat) =>
    team.map((square, index) => ({
      seat,
      index,
      square,
      box: placeOf(pathOf(seat, teams.length), square),
    })),
  );
  const size = Math.min(placeOf(1, 1).width, placeOf(1, 1).height);
  pieces.forEach(({ seat, index, square, box }, i) => {
    const here = pieces.filter((other) => other.box.x === box.x && other.box.y === box.y);
    const seats = [...new Set(here.map((other) => other.seat))];
    const isYard = square === null && box.width > 1.5 * size;
    const across = Math.ceil(Math.sqrt(isYard ? drawn[seat].length : seats.length));
    const down = Math.ceil((isYard ? drawn[seat].length : seats.length) / across);
    const place = isYard ? index : seats.indexOf(seat);
    // The pieces of a yard, and the players on a square, stand in rows.
    const spread = isYard ? 0.68 : 0.85;
    const x = box.x + box.width * (0.5 + spread * (((place % across) + 0.5) / across - 0.5));
    const y =
      box.y + box.height * (0.5 + spread * ((Math.floor(place / across) + 0.5) / down - 0.5));
    const scale = (size * (isYard ? 0.45 : seats.length > 1 ? 0.25 : 0.34)) / 10;
    const count = here.filter((other) => other.seat === seat).length;
    const piece = group.children[i];
    piece.setAttribute("style", `transform: translate(${x}px, ${y}px) scale(${scale})`);
    piece.children[0].setAttribute("fill", colourOf(seat, teams.length));
    piece.children[2].textContent = count > 1 && !isYard ? `×${count}` : "";
  });
}
