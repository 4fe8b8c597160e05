// Asks the program's commands. Questions come in channels, in which the newest alone is answered.

import { redraw } from "./view.js";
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
/** A newer question has taken this one's place, and there is no more to say. */
export class Dropped extends Error {}

/**
 * The program's, which arrive before the page is drawn.
 * @type {Record<string, number>}
 */
export const limits = {};

/** @param {string} subject */
export const tooLarge = (subject) =>
  new Refusal(`${subject} is larger than the ${limits.body_bytes >> 20} MB that the studio takes.`);

const pageName = Math.random().toString(36).slice(2);
/** @type {Set<Channel>} */
const busyChannels = new Set();
let wayBack = "";

/** What to do if the program cannot be reached; otherwise empty. */
export const cutOffAdvice = () => wayBack;

/** @param {string} advice */
function setWayBack(advice) {
  if (advice !== wayBack) redraw();
  wayBack = advice;
}

/** @param {string} advice */
function cutOff(advice) {
  setWayBack(advice);
  return new Refusal("This needs the studio, which cannot be reached.");
}

/** @type {(name: string, body: object) => Promise<Response>} */
export async function call(name, body) {
  const request = {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify(body),
    // It must arrive even if the page is closing.
    keepalive: name === "stop",
  };
  const response = await fetch(name, request).catch(() => {
    throw cutOff(
      "The studio has stopped. Run “ladders studio” again, and open the address that it prints.",
    );
  });
  if (response.status === 403)
    throw cutOff("The studio has been restarted. Open the address that it printed.");
  setWayBack("");
  if (response.status === 413) throw tooLarge("That");
  if (!response.ok) throw new Refusal(sentence((await response.json()).error));
  return response;
}

/**
 * @param {Response} response
 * @returns {Promise<Answer>}
 */
async function answerIn(response) {
  const { result, warnings } = await response.json();
  return { result, warnings: warnings.map(sentence) };
}

/** @param {Response} response */
export const fileIn = async (response) => ({
  blob: await response.blob(),
  warnings: (response.headers.get("Ladders-Warnings") || "")
    .split("\t")
    .filter(Boolean)
    .map(sentence),
});

export class Channel {
  /** @param {string} name */
  constructor(name) {
    this.name = `${pageName} ${name}`;
    this.serial = 0;
  }

  /** @type {<Body>(question: Question, read: (response: Response) => Promise<Body>) => Promise<Body>} */
  async send(question, read) {
    const serial = ++this.serial;
    busyChannels.add(this);
    try {
      const body = await read(await call("ask", { ...question, channel: this.name, serial }));
      if (serial === this.serial) return body;
    } catch (error) {
      if (serial === this.serial) throw error;
    } finally {
      if (serial === this.serial) busyChannels.delete(this);
    }
    throw new Dropped();
  }

  /** @param {Question} question */
  ask(question) {
    return this.send(question, answerIn);
  }

  /**
   * Waits for the eye, and throws if the channel has gone on to something else meanwhile.
   * @param {number} milliseconds
   */
  async pause(milliseconds) {
    const { serial } = this;
    await new Promise((resolve) => setTimeout(resolve, milliseconds));
    if (serial !== this.serial) throw new Dropped();
  }

  /** Ends the work, with its best answer so far if it has one. */
  stop() {
    if (busyChannels.has(this))
      call("stop", { channel: this.name, serial: this.serial }).catch(onRefusal(() => {}));
  }

  /** Ends the work, and throws its answer away. */
  drop() {
    this.stop();
    busyChannels.delete(this);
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

// The program cannot tell that a page has gone, and would work on.
addEventListener("pagehide", () => busyChannels.forEach((channel) => channel.stop()));
