// What the program says about the present game. A view gets the answer to the inputs as they are
// now, or else nothing, and so never one about another game.

import { Channel, call, onRefusal } from "./program.js";
import { redraw } from "./view.js";
import { current } from "./work.js";

/**
 * @template Value
 * @typedef {{value?: Value, refusal?: string}} Outcome
 */

const MOST_REMEMBERED = 8;

/**
 * Gives the function that a view calls. That asks if it must, and redraws once it is answered.
 * @template Inputs, Value
 * @param {string} name
 * @param {() => Inputs | undefined} inputsOf Undefined if there is nothing to ask.
 * @param {(inputs: Inputs, channel: Channel) => Promise<Value>} find
 * @param {Map<string, Outcome<Value>>} known The latest answers, which two questions may share.
 * @returns {() => Outcome<Value> | undefined}
 */
export function answerTo(name, inputsOf, find, known = new Map()) {
  const channel = new Channel(name);
  /** @type {{key?: string, outcome?: Outcome<Value>}} */
  let latest = { outcome: {} };
  return () => {
    const inputs = inputsOf();
    const key = JSON.stringify(inputs);
    if (key === latest.key) return latest.outcome;
    channel.drop();
    const asked = (latest = { key, outcome: inputs === undefined ? {} : known.get(key) });
    if (inputs === undefined || asked.outcome) return asked.outcome;
    const keep = (/** @type {Value} */ value) => {
      known.set(key, (asked.outcome = { value }));
      if (known.size > MOST_REMEMBERED) known.delete(known.keys().next().value);
    };
    find(inputs, channel)
      .then(
        keep,
        onRefusal((refusal) => (asked.outcome = { refusal })),
      )
      .finally(redraw);
    return undefined;
  };
}

/**
 * The value of an outcome, if it has come and is no refusal.
 * @template Value
 * @param {Outcome<Value> | undefined} outcome
 */
export const valueOf = (outcome) => outcome && outcome.value;

/**
 * What a printed board says of the dice and of each special square. `paths` has, for one
 * player, for two and so on, the number of the path that each takes.
 * @typedef {{dice: string, effects: Record<string, string>, dice_on: Record<string, string>,
 *   usual_rolls: Record<string, Record<string, number>>, paths: number[][]}} Words
 */

/** @type {(game: object) => Promise<Words>} */
export const wordsFor = async (game) => (await call("words", { game })).content.json();
export const words = answerTo("words", () => current().game, wordsFor);
