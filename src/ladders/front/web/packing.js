// Bytes as compressed text that is safe in a link and in a page: zlib, and then base64 for URLs.

/** The browser's streams are newer than the types that are checked against. */
const streams = /** @type {any} */ (self);
/** What so few bytes can swell to is still small, so a limit is found in time. */
const SLICE_BYTES = 4096;

/** @param {string} text */
export async function pack(text) {
  const stream = /** @type {any} */ (new Blob([text]).stream());
  const packed = new Response(stream.pipeThrough(new streams.CompressionStream("deflate")));
  const bytes = new Uint8Array(await packed.arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return base64.replace(/\+/g, "-").replace(/\//g, "_").replace(/=/g, "");
}

/**
 * Nothing if there would be over `mostBytes`. It throws if the text is damaged or cut short.
 * @type {(packed: string, mostBytes?: number) => Promise<Blob | undefined>}
 */
export async function unpack(packed, mostBytes = Infinity) {
  const characters = atob(packed.replace(/-/g, "+").replace(/_/g, "/"));
  const bytes = new Uint8Array(characters.length);
  for (let i = 0; i < bytes.length; ++i) bytes[i] = characters.charCodeAt(i);
  const slices = new ReadableStream({
    start(controller) {
      for (let i = 0; i < bytes.length; i += SLICE_BYTES)
        controller.enqueue(bytes.subarray(i, i + SLICE_BYTES));
      controller.close();
    },
  });
  /** @type {ReadableStream<Uint8Array>} */
  const unpacked = slices.pipeThrough(new streams.DecompressionStream("deflate"));
  const reader = unpacked.getReader();
  const parts = [];
  for (let size = 0; size <= mostBytes; ) {
    const { value } = await reader.read();
    if (!value) return new Blob(parts);
    parts.push(value);
    size += value.length;
  }
  return undefined;
}
