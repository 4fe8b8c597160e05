// Tasks that run one at a time, in the order in which they were added.

import { redraw } from "./view.js";

export class Queue {
  constructor() {
    /**
     * Settles when all that has been added so far is done.
     * @type {Promise<unknown>}
     */
    this.end = Promise.resolve();
    this.length = 0;
  }

  /** @type {<Result>(task: () => Result | Promise<Result>) => Promise<Result>} */
  add(task) {
    ++this.length;
    redraw();
    const done = this.end.then(task).finally(() => {
      --this.length;
      redraw();
    });
    this.end = done.catch(() => {});
    return done;
  }
}
