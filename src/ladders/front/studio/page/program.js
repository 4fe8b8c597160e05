// Asks the program's commands. Questions come in channels, in which the newest alone is answered.

import { host } from "./host.js";
import { freshId } from "./ids.js";
import { redraw } from "./view.js";
import { sentence } from "./wording.js";

/** @typedef {import("./host.js").Reply} Reply */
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
/** The user has stopped the work. */
export class Stopped extends Refusal {}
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

/** The status of work that was stopped. */
export const STOPPED = 409;
const SLOW_MILLISECONDS = 1000;
const pageName = freshId();
/** @type {Set<Channel>} */
const busyChannels = new Set();
let wayBack = "";

/** What to do if the program cannot be reached; otherwise empty. */
export const cutOffAdvice = () => wayBack;

/** @param {string} advice */
export function setWayBack(advice) {
  if (advice !== wayBack) redraw();
  wayBack = advice;
}

/** @type {(name: string, body: object) => Promise<Reply>} */
export async function call(name, body) {
  if (new TextEncoder().encode(JSON.stringify(body)).length > limits.body_bytes)
    throw tooLarge("That");
  const reply = await host.send(name, body);
  if (reply.status === 200) return reply;
  const reason = sentence((await reply.content.json()).error);
  throw reply.status === STOPPED ? new Stopped(reason) : new Refusal(reason);
}

/**
 * @param {Reply} reply
 * @returns {Promise<Answer>}
 */
async function answerIn({ content }) {
  const { result, warnings } = await content.json();
  return { result, warnings: warnings.map(sentence) };
}

/** @param {Reply} reply */
export const textIn = ({ content }) => content.text();

/** @param {Reply} reply */
export const fileIn = async ({ content, warnings }) => ({
  blob: await content.blob(),
  warnings: warnings.split("\t").filter(Boolean).map(sentence),
});

/** Those that have kept the user waiting, and have no Stop of their own. The oldest comes first. */
export const slowChannels = () =>
  [...busyChannels]
    .filter((channel) => !channel.hasOwnStop && channel.isSlow())
    .sort((one, other) => one.since - other.since);

export class Channel {
  /** @param {string} name */
  constructor(name, { hasOwnStop = false } = {}) {
    this.name = `${pageName} ${name}`;
    this.hasOwnStop = hasOwnStop;
    this.serial = 0;
    /** That of the latest question that was stopped. */
    this.stopped = -1;
    /** When its latest work began. */
    this.since = 0;
  }

  isSlow() {
    return performance.now() > this.since + SLOW_MILLISECONDS;
  }

  /** @type {<Value>(question: Question, read: (reply: Reply) => Promise<Value>) => Promise<Value>} */
  async send(question, read) {
    const serial = ++this.serial;
    if (!busyChannels.has(this)) this.since = performance.now();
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
   * Goes on to the next question if one is refused, as it is when its time runs out.
   * @type {(questions: Question[]) => Promise<Answer>}
   */
  async askInTurn([question, ...others]) {
    try {
      return await this.ask(question);
    } catch (error) {
      if (others.length === 0 || !(error instanceof Refusal) || error instanceof Stopped) throw error;
      return this.askInTurn(others);
    }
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

  /**
   * Carries on the work of the last question after a pause. Once that work is slow it stays so
   * between its questions, or its Stop would vanish from under the pointer.
   * @type {(question: Question, milliseconds: number) => Promise<Answer>}
   */
  async askNext(question, milliseconds) {
    if (this.isSlow()) busyChannels.add(this);
    await this.pause(milliseconds);
    if (this.stopped !== this.serial) return this.ask(question);
    busyChannels.delete(this);
    throw new Stopped("This was stopped.");
  }

  /** Ends the work, with its best answer so far if it has one. */
  stop() {
    this.stopped = this.serial;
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
   * From 0 to 1; negative where it is not known.
   * @returns {Promise<number>}
   */
  async progress() {
    const { done } = await (await call("progress", { channel: this.name })).content.json();
    return done === null ? -1 : done;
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
