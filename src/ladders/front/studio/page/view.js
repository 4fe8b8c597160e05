// The page is drawn from its state and from nothing else, so that no part of it can go stale.
// Handlers change the state and call `redraw`; only views write to the page.

/** @type {(() => void)[]} */
const views = [];
let isDue = true;
let moment = 0;

function drawAll() {
  isDue = false;
  for (const draw of views) draw();
}

/** Nothing is drawn until there is a board. */
export const beginDrawing = drawAll;

export function redraw() {
  if (!isDue) Promise.resolve().then(drawAll);
  isDue = true;
}

/** @param {() => void} draw */
export const view = (draw) => views.push(draw);

/**
 * A view that is drawn only when one of its inputs is another than it was.
 * @type {(inputsOf: () => unknown[], draw: () => void) => void}
 */
export function viewOf(inputsOf, draw) {
  /** @type {unknown[] | undefined} */
  let drawn;
  view(() => {
    const [old, inputs] = [drawn, inputsOf()];
    drawn = inputs;
    if (!old || inputs.some((input, i) => input !== old[i])) draw();
  });
}

/** The work has changed, which ends all that is `passing`. */
export function nextMoment() {
  ++moment;
  redraw();
}

/**
 * State that is true of the present work alone, such as a game being watched, and that is
 * forgotten when the work changes.
 * @template Value
 */
export class Passing {
  constructor() {
    /** @type {Value | undefined} */
    this.value = undefined;
    this.moment = moment;
  }

  get() {
    return this.moment === moment ? this.value : undefined;
  }

  /** @param {Value} [value] */
  set(value) {
    [this.value, this.moment] = [value, moment];
    redraw();
  }
}
