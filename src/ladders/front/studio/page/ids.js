// `crypto.randomUUID` would do, but a page on a school's plain HTTP server does not have it.

export const freshId = () =>
  Array.from(crypto.getRandomValues(new Uint32Array(4)), (word) => word.toString(36)).join("-");
