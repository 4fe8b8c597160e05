// Asks the program's commands. Questions come in channels, in which the newest alone is answered.

import { notify } from "./dom.js";
import { sentence } from "./wording.js";

/**
 * @typedef {object} Question
 * @property {string} command
 * @property {object} [game] Settings, by the names of the command's options.
 * @property {object} [options]
 * @property {string} [format]
 * @property {string} [built_in]
 * @property {string} [file_name]
 * @property {string} [file_text]
 * @property {number} [seconds]
 */
/**
 * The command's JSON, whose keys the manual gives.
 * @typedef {{result: any, warnings: string[]}} Answer
 */

/** A refusal, in words for the user. */
export class Refusal extends Error {}
/** A newer question has taken this one's place, or the program has gone: there is no more to say. */
export class Dropped extends Error {}

const pageName = Math.random().toString(36).slice(2);
let isCutOff = false;

/** @param {string} reason */
function cutOff(reason) {
  isCutOff = true;
  notify(`${reason} Your work is kept in this browser.`);
  return new Dropped();
}

/** @type {(name: string, body: object) => Promise<Response>} */
export async function call(name, body) {
  const request = {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify(body),
  };
  const response = await fetch(name, request).catch(() => {
    throw cutOff(
      "The studio has stopped. Run “ladders studio” again, and open the address that it prints.",
    );
  });
  if (response.status === 403)
    throw cutOff("The studio has been restarted. Open the address that it printed.");
  if (isCutOff) notify("");
  isCutOff = false;
  if (response.status === 409) throw new Dropped();
  if (response.status === 413)
    throw new Refusal("That is larger than the 1 MB that the studio takes.");
  if (!response.ok) throw new Refusal(sentence((await response.json()).error));
  return response;
}

/**
 * @param {Response} response
 * @returns {Promise<Answer>}
 */
async function answerIn(response) {
  const { result, warnings } = await response.json();
  // A forecast of the time is no news once the answer is here.
  const isNews = (/** @type {string} */ warning) => !warning.startsWith("this may take");
  return { result, warnings: warnings.filter(isNews).map(sentence) };
}

export class Channel {
  /** @param {string} name */
  constructor(name) {
    this.name = `${pageName} ${name}`;
    this.serial = 0;
    this.waiting = 0;
  }

  /** @type {<Body>(question: Question, read: (response: Response) => Promise<Body>) => Promise<Body>} */
  async send(question, read) {
    const serial = ++this.serial;
    ++this.waiting;
    try {
      const body = await read(await call("ask", { ...question, channel: this.name, serial }));
      if (serial === this.serial) return body;
    } catch (error) {
      if (serial === this.serial) throw error;
    } finally {
      --this.waiting;
    }
    throw new Dropped();
  }

  /** @param {Question} question */
  ask(question) {
    return this.send(question, answerIn);
  }

  /** Ends the work, with its best answer so far if it has one. */
  stop() {
    if (this.waiting > 0) call("stop", { channel: this.name, serial: this.serial }).catch(report);
  }

  /** Ends the work, and throws its answer away. */
  drop() {
    this.stop();
    ++this.serial;
  }

  /**
   * From 0 to 1; negative or null where it is not known.
   * @returns {Promise<number | null>}
   */
  async progress() {
    return (await (await call("progress", { channel: this.name })).json()).done;
  }
}

/**
 * A handler for a failed question, which shows a refusal.
 * @param {(text: string) => void} show
 */
export const onRefusal = (show) => (/** @type {unknown} */ error) => {
  if (error instanceof Refusal) show(error.message);
  else if (!(error instanceof Dropped)) throw error;
};

export const report = onRefusal(notify);
