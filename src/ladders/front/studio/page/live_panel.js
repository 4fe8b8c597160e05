// The panel beside a game that is being played: whose move it is, the options, and the chances.

import { holds, overlay, placeOf, pointUnder } from "./board.js";
import { button, byId, element, inputById, say, shape, toggle } from "./dom.js";
import { act, edit } from "./drafts.js";
import { menuOf } from "./fields.js";
import * as live from "./live.js";
import { optionWords, playerName } from "./live_scenes.js";
import { report } from "./notice.js";
import { colourOf, pathOf } from "./pieces.js";
import { redraw, view, viewOf } from "./view.js";
import { scene } from "./watch.js";
import { capital, counted, digits, figure, paragraph, percent } from "./wording.js";
import { current } from "./work.js";

/** @typedef {import("./live.js").Table} Table */

/** @type {Record<string, string>} */
const TASKS = {
  dice: "choose the dice",
  value: "pick one",
  action: "choose",
  piece: "choose a piece",
};
const EVENTS_LISTED = 200;
let showsHint = false;

/** The moment on the board: while a piece is on its way, the one before. */
const shownMoment = () => live.table().moments[live.table().events.length];
/** The options among which a person is to choose now. */
const openOptions = () => (live.isPersonsMove() ? shownMoment().options : []);

/** @type {(at: Table, outlook: number[], seat: number) => string} */
export function worthOf({ basis }, outlook, seat) {
  const isSampled = basis && basis.method === "sampled";
  if (outlook.length > 1)
    return isSampled ? `about ${figure(100 * outlook[seat])}%` : percent(outlook[seat]);
  if (outlook[0] === null) return "may never finish";
  return isSampled ? `about ${figure(outlook[0])} turns` : `${figure(outlook[0], 1)} turns`;
}

/** @param {Table} at */
function promptOf(at) {
  const [moment, end] = [shownMoment(), !at.errand && live.endOf(at)];
  if (at.refusal) return at.refusal;
  if (!moment) return "Solving the game…";
  if (end === "drawn") return "A draw: nobody can win any more.";
  if (end === "too long") return "This game is too long to go on with.";
  const name = playerName(moment.mover);
  if (moment.next === "nothing")
    return `${name} ${moment.pieces.length > 1 ? "wins" : "finishes"}, after ${counted(moment.turns, "turn")}.`;
  if (!live.isPersonsMove()) return `${name} to play${at.match.isPaused ? " (paused)" : ""}`;
  return `${name}, ${TASKS[moment.next] || "it is your move"}`;
}

/** @param {Table} at */
function basisOf({ basis, match, isUnsaved }) {
  if (!basis) return "If this takes long, press Stop to play at once, with sampled chances.";
  const subject = match.seats.length > 1 ? "The chances of winning are" : "The mean length is";
  /** @type {Record<string, string>} */
  const methods = {
    solved: `exact, for perfect play from here on.`,
    assumed: "exact, if each player chooses what is best alone.",
    sampled: `sampled, from ${figure(basis.games)} games of good play, so the computer is not perfect.`,
  };
  return paragraph(
    subject,
    methods[basis.method],
    basis.fewer_pieces && match.maySolve && "This game is too large to solve here.",
    isUnsaved && "This browser could not save the game, so a reload would lose it.",
  );
}

/** @param {Table} at */
function remediesOf({ basis, match, refusal }) {
  const pieces = basis && basis.fewer_pieces;
  const playWith = () =>
    edit(({ game }) => (game.pieces = pieces)).then(() => live.newGame(match.seats.length), report);
  return [
    ...(pieces ? [button(`Begin again with ${pieces} pieces each`, playWith)] : []),
    ...(basis && !match.maySolve ? [button("Solve the game", () => live.setSolving(true))] : []),
    ...(refusal ? [button("Try again", () => live.change({}))] : []),
  ];
}

/** @param {Table} at */
function actionsOf(at) {
  const moment = shownMoment();
  if (!at.errand && live.endOf(at))
    return [button("Play again", () => live.newGame(at.match.seats.length), { class: "main" })];
  if (!live.isPersonsMove()) return [];
  if (moment.options.length === 0)
    return [button(current().game.cards ? "Draw" : "Roll", () => live.play(0), { class: "main" })];
  return moment.options.map((option, place) => {
    const made = button(capital(optionWords(current().game, moment, option)), () =>
      live.play(place),
    );
    if (!showsHint) return made;
    const worth = worthOf(at, option.outlook, moment.mover);
    made.append(element("strong", {}, place === moment.best ? ` ${worth} ★` : ` ${worth}`));
    return made;
  });
}

/** The keyboard stays with the actions while they come and go. */
function drawActions() {
  const actions = byId("actions");
  const hadFocus = actions.contains(document.activeElement);
  actions.replaceChildren(...actionsOf(live.table()));
  // A key that was meant for one more roll must not begin a new game.
  const first = !live.endOf(live.table()) && actions.querySelector("button");
  if (hadFocus) (first || actions).focus({ preventScroll: true });
}

/** @param {Table} at */
function seatRows(at) {
  return at.match.seats.flatMap((kind, seat) => {
    const kinds = live.SEAT_KINDS.map((each) => [
      each,
      each === "person" ? "A person" : `${capital(each)} computer`,
    ]);
    const menu = menuOf(`seat-${seat + 1}`, Object.fromEntries(kinds));
    menu.value = kind;
    menu.addEventListener("change", () =>
      live.change({ seats: at.match.seats.map((old, i) => (i === seat ? menu.value : old)) }),
    );
    const name = element("label", { for: menu.id }, element("i"), playerName(seat));
    return [name, menu, element("strong", { id: `chance-${seat + 1}` })];
  });
}

/** @param {Table} at */
function drawChances(at) {
  const outlook = (shownMoment() || { outlook: [] }).outlook;
  const bar = byId("odds");
  bar.hidden = at.match.seats.length === 1;
  const worths = at.match.seats.map((_, seat) => {
    const worth = outlook.length > 0 ? worthOf(at, outlook, seat) : "";
    const colour = `background: ${colourOf(seat, at.match.seats.length)}`;
    say(`chance-${seat + 1}`, worth);
    byId("table-seats").querySelectorAll("i")[seat].setAttribute("style", colour);
    bar.children[seat].setAttribute("style", `${colour}; width: ${100 * (outlook[seat] || 0)}%`);
    return `${playerName(seat)}: ${worth}`;
  });
  bar.setAttribute("aria-label", worths.join(", "));
}

/** The square that stands for an option on the board, if one does. */
function placesOfOptions() {
  return openOptions().flatMap((option, place) => {
    const square = "from" in option ? option.from : option.to;
    if (square === undefined) return [];
    const path = pathOf(shownMoment().mover, shownMoment().pieces.length);
    const [box, end] = [square, option.to || 0].map((each) => placeOf(path, each));
    return [{ place, option, box, end }];
  });
}

const optionInputs = () => [
  live.isAtTable() && live.isPersonsMove(),
  shownMoment(),
  showsHint,
  digits.more,
];

overlay("offers", optionInputs, () =>
  placesOfOptions().flatMap(({ box, end }) => {
    const [from, to] = [box, end].map(({ x, y, width, height }) => [x + width / 2, y + height / 2]);
    const way = { x1: from[0], y1: from[1], x2: to[0], y2: to[1] };
    return [
      shape("rect", { ...box, class: "offer" }),
      shape("line", { ...way, class: "reach" }),
      shape("circle", { cx: to[0], cy: to[1], r: 0.12 * end.width, class: "aim" }),
    ];
  }),
);
overlay("worths", optionInputs, () =>
  placesOfOptions()
    .filter(() => showsHint)
    .map(({ option, box }) => {
      const worth = worthOf(live.table(), option.outlook, shownMoment().mover).replace(
        "about ",
        "~",
      );
      const size = 0.22 * placeOf(1, 1).width;
      return shape(
        "text",
        { x: box.x + box.width / 2, y: box.y + 0.97 * box.height, "font-size": size },
        worth,
      );
    }),
);

viewOf(
  () => [live.table()],
  () => {
    const { seats } = live.table().match;
    const counts = Array.from({ length: live.mostPlayers() }, (_, i) => `${i + 1}`);
    byId("table-players").replaceChildren(
      ...counts.map((count) => element("option", { value: count }, count)),
    );
    inputById("table-players").value = `${seats.length}`;
    byId("table-seats").replaceChildren(...seatRows(live.table()));
    byId("odds").replaceChildren(...seats.map(() => element("i")));
  },
);
viewOf(() => [...optionInputs(), !live.table().errand && live.endOf(live.table())], drawActions);
viewOf(
  () => [
    live.table(),
    live.table().refusal,
    (live.table().basis || {}).fewer_pieces,
    Boolean(live.table().basis),
  ],
  () => byId("remedies").replaceChildren(...remediesOf(live.table())),
);
viewOf(
  () => [live.table().events, live.table().events.length],
  () => {
    const latest = live.table().events.slice(-EVENTS_LISTED).reverse();
    byId("events").replaceChildren(...latest.map((text) => element("li", {}, text)));
  },
);
viewOf(
  () => [live.momentOf(live.table())],
  () => {
    const throws = live.table().moments.filter(({ thrown }) => thrown.length > 0);
    const dice = throws.slice(-1).flatMap(({ thrown }) => thrown.map(String));
    byId("dice-shown").replaceChildren(
      ...dice.map((face) => element("strong", { class: "die" }, face)),
    );
  },
);
view(() => {
  const at = live.table();
  byId("table").hidden = !at.match.isOpen;
  byId("page").classList.toggle("playing", at.match.isOpen);
  byId("board").tabIndex = at.match.isOpen ? -1 : 0;
  say("play", at.match.steps.length > 0 && !live.endOf(at) ? "Go on playing" : "Play");
  say("prompt", promptOf(at));
  say("basis", basisOf(at));
  say("pause", at.match.isPaused ? "Go on" : "Pause");
  inputById("take-back").disabled = at.match.steps.length === 0 || at.moments.length === 0;
  toggle("show-hint", showsHint);
  toggle("quick", live.pace.isQuick);
  drawChances(at);
});

/** @type {(id: string, handle: (event: MouseEvent) => unknown) => void} */
const onClick = (id, handle) =>
  byId(id).addEventListener("click", (event) => {
    handle(event);
    redraw();
  });
/** @param {string} id */
const focusOnceDrawn = (id) => requestAnimationFrame(() => byId(id).focus({ preventScroll: true }));

onClick("play", () =>
  act(() => {
    scene.set();
    live.change({ isOpen: true });
    byId("stage").scrollIntoView();
    focusOnceDrawn("actions");
  }),
);
onClick("leave", () => {
  live.change({ isOpen: false });
  focusOnceDrawn("play");
});
onClick("pause", () => live.change({ isPaused: !live.table().match.isPaused }));
onClick("step", live.stepOnce);
onClick("take-back", live.takeBack);
onClick("show-hint", () => (showsHint = !showsHint));
onClick("quick", () => (live.pace.isQuick = !live.pace.isQuick));
onClick("board", (event) => {
  if (!live.isAtTable() || !live.isPersonsMove()) return;
  const places = placesOfOptions();
  const point = pointUnder(event);
  const tapped =
    places.find(({ box }) => holds(box, point)) || places.find(({ end }) => holds(end, point));
  if (tapped || openOptions().length === 0) live.play(tapped ? tapped.place : 0);
});

/** @param {number} players */
function beginAgain(players) {
  const at = live.table();
  const isUnderWay = at.match.steps.length > 0 && !live.endOf(at);
  if (!isUnderWay || confirm("Give up this game, and begin a new one?")) live.newGame(players);
  else inputById("table-players").value = `${at.match.seats.length}`;
}

onClick("new-game", () => beginAgain(live.table().match.seats.length));
byId("table-players").addEventListener("change", () =>
  beginAgain(Number(inputById("table-players").value)),
);
