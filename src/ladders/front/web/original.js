// The page as its file has it, from which copies are saved.

export const original = /** @type {HTMLElement} */ (document.documentElement.cloneNode(true));
