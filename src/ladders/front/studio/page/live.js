// The game that is being played on the open board. The program has the rules, the dice and the
// chances. This takes one step after another, for the people and for the computer.

import { wordsFor } from "./answers.js";
import { isSame } from "./game.js";
import { scenesOfStep } from "./live_scenes.js";
import { storeMatch, storedMatch } from "./matches.js";
import { Channel, Dropped, Stopped, limits, onRefusal } from "./program.js";
import { Queue } from "./queue.js";
import { redraw } from "./view.js";
import { current, openBoard } from "./work.js";

/** @typedef {import("./matches.js").Match} Match */
/**
 * By seat, the chance of winning; of a player alone, the mean turns, or null if that is infinite.
 * @typedef {number[]} Outlook
 */
/** @typedef {{name: string, outlook: Outlook, from?: number | null, to?: number | null}} Option */
/**
 * As `LiveMoment` in the program. The first three tell of the step before.
 * @typedef {{thrown: (number | string)[], option: string, move: any,
 *   pieces: import("./pieces.js").Team[], mover: number, turns: number, next: string,
 *   options: Option[], best: number, simple: number, outlook: Outlook}} Moment
 */
/**
 * @typedef {object} Table
 * @property {string} boardId
 * @property {Match} match
 * @property {Moment[]} moments Empty until the game is solved.
 * @property {string[]} events What each step did, in words.
 * @property {import("./live_scenes.js").LiveScene} scene
 * @property {{method: string, games: number, fewer_pieces: number | null}} [basis]
 * @property {import("./answers.js").Words} [words]
 * @property {object} [errand] Stands for the work in hand. Work that finds another here ends.
 * @property {string} [refusal]
 * @property {boolean} [isUnsaved]
 */

const MILLISECONDS = { stride: 170, scene: 650, thought: 500 };
const channel = new Channel("live");
/** A question that overtook another would stop it, and the single page would lose its solve. */
const questions = new Queue();
/** @type {Table | undefined} */
let held;
/** @type {unknown} */
let heldFor;
export const pace = { isQuick: false };

/** @param {Moment} moment */
const atRandom = ({ options }) => Math.floor(Math.random() * options.length);
/** @type {Record<string, (moment: Moment) => number>} */
const LEVELS = {
  random: atRandom,
  beginner: (moment) => (Math.random() < 0.5 ? atRandom(moment) : moment.simple),
  good: (moment) => moment.simple,
  strongest: (moment) => moment.best,
};
export const SEAT_KINDS = ["person", ...Object.keys(LEVELS)];

export const mostPlayers = () => {
  const paths = (current().game.paths || []).length;
  return Math.min(paths > 1 ? paths : Infinity, limits.live_players);
};

/** @type {(rules: object, seats: string[]) => Match} */
const newMatch = (rules, seats) => ({
  rules,
  seats,
  seed: Math.floor(Math.random() * 2 ** 53),
  steps: [],
  outlooks: [],
  maySolve: true,
  isOpen: false,
  isPaused: false,
});

/** @type {(players: number, before?: string[]) => string[]} */
const seatsFor = (players, before = ["person"]) =>
  Array.from(
    { length: Math.min(players, mostPlayers()) },
    (_, seat) => before[seat] || "strongest",
  );

/** @type {(match: Match) => Table} */
function sitDown(match) {
  if (held && held.moments.length === 0) channel.drop();
  if (held) held.errand = undefined;
  held = {
    boardId: openBoard().id,
    match,
    moments: [],
    events: [],
    scene: { pieces: [], text: "" },
  };
  if (match.isOpen) show(held);
  return held;
}

/** That of the open board, as its rules are now. */
export function table() {
  if (held && heldFor === current()) return held;
  heldFor = current();
  const rules = { ...current().game };
  for (const look of ["name", "captions", "columns", "shape"]) delete rules[look];
  const kept = held && held.boardId === openBoard().id ? held : undefined;
  const known = [kept && kept.match, storedMatch(openBoard().id)];
  const same = known.find((match) => match && isSame(match.rules, rules));
  if (kept && same === kept.match && (same.isOpen || same.steps.length > 0)) return kept;
  if (same) return sitDown(seatedAnew(same));
  const before = known.find(Boolean);
  // It is not opened, so that an Undo by mistake does not overwrite the game that is stored.
  return sitDown(newMatch(rules, seatsFor(current().players, before && before.seats)));
}

/**
 * A game that has not begun follows the board's number of players.
 * @param {Match} match
 */
const seatedAnew = (match) =>
  match.isOpen || match.steps.length > 0
    ? match
    : { ...match, seats: seatsFor(current().players, match.seats), outlooks: [] };

export const isAtTable = () => table().match.isOpen;
/** @type {(at: Table) => Moment | undefined} */
export const momentOf = ({ moments }) => moments[moments.length - 1];

/** @param {Table} at */
function store(at) {
  at.isUnsaved = !storeMatch(at.boardId, at.match);
  redraw();
}

/**
 * Why play cannot go on, if it cannot.
 * @param {Table} at
 */
export function endOf(at) {
  const moment = momentOf(at);
  if (!moment || moment.next === "nothing") return moment && "won";
  if (at.match.steps.length >= limits.live_steps) return "too long";
  const isExact = at.basis && at.basis.method !== "sampled";
  return isExact && moment.outlook.every((chance) => chance === 0) ? "drawn" : undefined;
}

/**
 * A person who has just chosen the dice, or to roll on, need not ask for the roll too.
 * @type {(at: Table, number: number) => boolean}
 */
function waitsForPerson({ match, moments }, number) {
  const [{ mover, next, options }, before] = [moments[number], moments[number - 1]];
  if (match.seats[mover] !== "person") return false;
  const isChosenRoll =
    before &&
    (before.next === "dice" || (before.next === "action" && moments[number].option === "roll"));
  return options.length > 0 || (next === "roll" && !isChosenRoll);
}

/** Whether a person is to roll or to choose now. */
export function isPersonsMove() {
  const at = table();
  return Boolean(
    momentOf(at) && !at.errand && !endOf(at) && waitsForPerson(at, at.moments.length - 1),
  );
}

/**
 * Runs some work in place of any that is in hand, and then lets the computer go on. `check` ends
 * the work if other work has taken its place.
 * @type {(at: Table, work: (check: () => void) => Promise<void>) => void}
 */
function run(at, work) {
  const errand = (at.errand = {});
  const check = () => {
    if (at.errand !== errand) throw new Dropped();
  };
  at.refusal = undefined;
  work(check)
    .then(() => {
      check();
      at.errand = undefined;
      if (!at.match.isPaused) stepUnlessWaiting(at, MILLISECONDS.thought);
    })
    .catch((error) => {
      if (
        at.errand === errand &&
        error instanceof Stopped &&
        at.moments.length === 0 &&
        at.match.maySolve
      )
        return setSolving(false);
      onRefusal((refusal) => {
        if (at.errand === errand) Object.assign(at, { refusal, errand: undefined });
      })(error);
    })
    .finally(redraw);
  redraw();
}

/** @type {(at: Table, steps: number[], first: number, check: () => void) => Promise<Moment[]>} */
async function ask(at, steps, first, check) {
  const { seats, seed, maySolve } = at.match;
  const options = { players: seats.length, seed, steps, first, may_solve: maySolve };
  const { result } = await questions.add(() => {
    check();
    return channel.ask({ command: "live", game: current().game, options });
  });
  check();
  Object.assign(at, { basis: result });
  return result.moments;
}

/** @param {number} milliseconds */
const wait = (milliseconds) =>
  new Promise((resolve) => setTimeout(resolve, milliseconds / (pace.isQuick ? 6 : 1)));

/** @type {(at: Table, before: Moment, after: Moment) => import("./live_scenes.js").LiveScene[]} */
const scenesBetween = ({ words }, before, after) =>
  scenesOfStep(current().game, /** @type {import("./answers.js").Words} */ (words), before, after);

/**
 * Shows the game as its steps have left it.
 * @param {Table} at
 */
function show(at) {
  run(at, async (check) => {
    const { steps, outlooks } = at.match;
    const [words, moments] = await Promise.all([
      wordsFor(current().game),
      ask(at, [...steps], 0, check),
    ]);
    check();
    Object.assign(at, { words, moments });
    moments.forEach(({ outlook }, i) => (outlooks[i] = outlook.length > 0 ? outlook : outlooks[i]));
    const events = steps.map(
      (_, i) => scenesBetween(at, moments[i], moments[i + 1]).slice(-1)[0].text,
    );
    const text = events[steps.length - 1] || "The game begins.";
    Object.assign(at, { events, scene: { pieces: moments[steps.length].pieces, text } });
    store(at);
  });
}

/** @type {(at: Table, option: number, delay?: number) => void} */
function takeStep(at, option, delay = 0) {
  run(at, async (check) => {
    const { steps, outlooks } = at.match;
    const [[after]] = await Promise.all([
      ask(at, [...steps, option], steps.length + 1, check),
      wait(delay),
    ]);
    check();
    const scenes = scenesBetween(at, at.moments[steps.length], after);
    steps.push(option);
    outlooks.push(after.outlook);
    at.moments.push(after);
    store(at);
    const walks = !matchMedia("(prefers-reduced-motion: reduce)").matches;
    for (const scene of scenes.filter(({ isStride }) => walks || !isStride)) {
      at.scene = scene;
      redraw();
      if (scene === scenes[scenes.length - 1]) break;
      await wait(scene.isStride ? MILLISECONDS.stride : MILLISECONDS.scene);
      check();
    }
    at.events.push(at.scene.text);
  });
}

/** @type {(at: Table, delay?: number) => void} */
function stepUnlessWaiting(at, delay = 0) {
  const moment = momentOf(at);
  if (!moment || endOf(at) || waitsForPerson(at, at.moments.length - 1)) return;
  const option = moment.options.length > 0 ? LEVELS[at.match.seats[moment.mover]](moment) : 0;
  takeStep(at, option, delay);
}

/**
 * A person's choice, or with 0 the roll.
 * @param {number} option
 */
export function play(option) {
  if (isPersonsMove()) takeStep(table(), option);
}

/** Pauses, and takes one step of those that need no choice from a person. */
export function stepOnce() {
  const [at, moment] = [table(), momentOf(table())];
  at.match.isPaused = true;
  store(at);
  if (isPersonsMove() && moment && moment.options.length === 0) play(0);
  else if (!at.errand) stepUnlessWaiting(at);
}

/**
 * Any step that is on its way is dropped.
 * @param {Partial<Match>} changes
 */
export function change(changes) {
  const at = table();
  Object.assign(at.match, changes);
  store(at);
  if (at.match.isOpen && (at.moments.length > 0 || !at.errand)) show(at);
  if (at.match.isOpen) return;
  if (at.moments.length === 0) channel.drop();
  at.errand = undefined;
}

/** To the last move of a person's. While paused, or if no person plays, it is one step. */
export function takeBack() {
  const at = table();
  const { steps, outlooks, seats } = at.match;
  const isPaused = at.match.isPaused || !seats.includes("person");
  let number = Math.max(steps.length - 1, 0);
  while (!isPaused && number > 0 && !waitsForPerson(at, number)) --number;
  Object.assign(at, {
    moments: at.moments.slice(0, number + 1),
    events: at.events.slice(0, number),
  });
  change({ steps: steps.slice(0, number), outlooks: outlooks.slice(0, number + 1), isPaused });
}

/** @param {number} players */
export function newGame(players) {
  const { rules, seats, maySolve } = table().match;
  store(sitDown({ ...newMatch(rules, seatsFor(players, seats)), maySolve, isOpen: true }));
}

/**
 * The game goes on, with exact chances or with sampled ones.
 * @param {boolean} maySolve
 */
export function setSolving(maySolve) {
  store(sitDown({ ...table().match, maySolve }));
}
