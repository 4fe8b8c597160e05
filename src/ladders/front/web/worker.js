// Runs in a Worker, after Emscripten's own script, and answers one call at a time by `engine.cpp`.

/**
 * Gives the function that makes a call.
 * @param {WebAssembly.Module} module
 */
async function startEngine(module) {
  const engine = await /** @type {any} */ (self).createEngine({
    /** @type {(imports: WebAssembly.Imports, use: Function) => void} */
    instantiateWasm: (imports, use) => use(new WebAssembly.Instance(module, imports)),
  });
  const text = engine.UTF8ToString;
  /** @type {(status: number, body: number, warnings: number) => void} */
  const reply = (status, body, warnings) =>
    postMessage({ status, body: text(body), warnings: text(warnings), bytes: engine.HEAPU8.length });
  const callbacks = [
    engine.addFunction((/** @type {number} */ done) => postMessage({ done }), "vd"),
    engine.addFunction((/** @type {number} */ body) => postMessage({ ifStopped: text(body) }), "vp"),
    engine.addFunction(reply, "vipp"),
  ];
  return (/** @type {string[]} */ ...words) => {
    const addresses = words.map((word) => engine.stringToNewUTF8(word));
    if (addresses.includes(0)) throw new RangeError("no memory is left");
    engine._answer(...addresses, ...callbacks);
    for (const address of addresses) engine._free(address);
  };
}

/** @type {ReturnType<typeof startEngine> | undefined} */
let started;

onmessage = ({ data: { module, name, body } }) => {
  started = started || startEngine(module);
  started.then((answer) => answer(name, body)).catch(() => postMessage({ hasFailed: true }));
};
