// Answers the page's calls with the engine that it holds. Each piece of work has a Worker to itself,
// because a busy Worker hears nothing, and so can only be stopped by ending it.

import { byId } from "../studio/page/dom.js";
import { Refusal, STOPPED } from "../studio/page/program.js";
import { unpack } from "./packing.js";

/** @typedef {import("../studio/page/host.js").Reply} Reply */
/** @typedef {{module: WebAssembly.Module, script: string}} Engine */
/**
 * @typedef {object} Job
 * @property {number} done From 0 to 1, or negative if that is unknown.
 * @property {string} [ifStopped] The request whose answer is the best so far.
 * @property {(reply: Reply | Promise<Reply>) => void} finish
 */

/** An edit asks this many questions at once. */
const MOST_IDLE = 3;
/** A Worker never gives memory back, so one that has taken more is ended after its work. */
const MOST_IDLE_BYTES = 128 << 20;
const FAILURE =
  "the browser could not finish this, perhaps for lack of memory; close other tabs, or try a smaller board";

/** @type {Worker[]} */
const idle = [];
/**
 * The one that holds the solve of the game that is being played, while it is idle.
 * @type {Worker[]}
 */
const idleAtTable = [];
/** @type {Map<string | undefined, Job>} */
const jobsByChannel = new Map();

/** @returns {Promise<Engine>} */
async function loadEngine() {
  const unpacked = (/** @type {string} */ id) =>
    /** @type {Promise<Blob>} */ (unpack(byId(id).textContent || ""));
  const [code, script] = await Promise.all([unpacked("engine"), unpacked("worker")]);
  return {
    module: await WebAssembly.compile(await code.arrayBuffer()),
    script: URL.createObjectURL(new Blob([script], { type: "text/javascript" })),
  };
}

const loaded = loadEngine().catch(() => {
  throw new Refusal(
    "Ladders cannot start in this browser. It needs Chrome or Edge 95, Firefox 113, Safari 16.4, or a later one.",
  );
});

/** @type {(status: number, body: string, warnings?: string) => Reply} */
const replyOf = (status, body, warnings = "") => ({ status, content: new Response(body), warnings });
/** @type {(status: number, error: string) => Reply} */
const refusalOf = (status, error) => replyOf(status, JSON.stringify({ error }));

/** @type {(engine: Engine, name: string, body: string, channel?: string, pool?: Worker[]) => Promise<Reply>} */
const run = ({ module, script }, name, body, channel, pool = idle) =>
  new Promise((resolve) => {
    const worker = pool.pop() || new Worker(script);
    /** @type {Job["finish"]} */
    const finish = (reply) => {
      worker.onmessage = worker.onerror = null;
      if (!pool.includes(worker)) worker.terminate();
      if (jobsByChannel.get(channel) === job) jobsByChannel.delete(channel);
      resolve(reply);
    };
    /** @type {Job} */
    const job = { done: -1, finish };
    if (channel) jobsByChannel.set(channel, job);
    worker.onerror = () => finish(refusalOf(500, FAILURE));
    worker.onmessage = ({ data }) => {
      if (data.hasFailed) return finish(refusalOf(500, FAILURE));
      if (!data.status) return void Object.assign(job, data);
      if (pool === idleAtTable || (pool.length < MOST_IDLE && data.bytes <= MOST_IDLE_BYTES))
        pool.push(worker);
      finish(replyOf(data.status, data.body, data.warnings));
    };
    worker.postMessage({ module, name, body });
  });

/**
 * Calls arrive in the order in which they were made, so the job of a channel is never the newer.
 * @type {import("../studio/page/host.js").Host["send"]}
 */
export async function send(name, body) {
  const engine = await loaded;
  const { channel, command } = body;
  const job = jobsByChannel.get(channel);
  if (job && name === "stop" && job.ifStopped) job.finish(run(engine, "ask", job.ifStopped, channel));
  else if (job && name !== "progress") job.finish(refusalOf(STOPPED, "this was stopped"));
  if (name === "progress" || name === "stop")
    return replyOf(200, JSON.stringify({ done: job ? job.done : null }));
  return run(engine, name, JSON.stringify(body), channel, command === "live" ? idleAtTable : idle);
}
