// What differs between the page that `ladders studio` serves and the one that holds its own engine.
// `served.js` and `../../web/standalone.js` each start the page with theirs.

/**
 * `warnings` are those of a file, with tabs between them.
 * @typedef {{status: number, content: Body, warnings: string}} Reply
 */
/**
 * @typedef {object} Host
 * @property {(name: string, body: {channel?: string, command?: string}) => Promise<Reply>} send Makes one of the calls
 *   of `RequestHandler`. It throws a `Refusal` if there is nothing to answer it.
 * @property {Partial<Record<string, (...svgs: string[]) => Promise<Blob | void>>>} fromSvg By format, how
 *   the browser makes what the program cannot. That gives the file, if there is one to save.
 * @property {() => Promise<import("./game.js").Work | void>} findShared The board that the page was
 *   handed with, if any.
 */

export const host = /** @type {Host} */ ({});
