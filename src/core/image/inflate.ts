import { concatBytes } from './image-file';

/** A browser inflates all that it is handed at once, so this bounds the memory in flight. */
const FEED_BYTES = 1 << 17;

/** A zlib stream, inflated by the platform's native code, in pieces of any size. */
export async function* inflateStream(parts: Uint8Array[]): AsyncGenerator<Uint8Array> {
  const { readable, writable } = new DecompressionStream('deflate');
  // The reader meets the same error, or has stopped on purpose.
  feed(writable.getWriter(), parts).catch(() => {});
  const reader = readable.getReader();
  try {
    for (let next = await reader.read(); !next.done; next = await reader.read()) yield next.value;
  } finally {
    reader.cancel().catch(() => {});
  }
}

/** Gathers small parts, since each write costs a trip to another thread. */
async function feed(writer: WritableStreamDefaultWriter<BufferSource>, parts: Uint8Array[]): Promise<void> {
  let [gathered, size]: [Uint8Array[], number] = [[], 0];
  for (const part of parts) {
    for (let at = 0; at < part.length; at += FEED_BYTES) {
      gathered.push(part.subarray(at, at + FEED_BYTES));
      size += Math.min(FEED_BYTES, part.length - at);
      if (size < FEED_BYTES) continue;
      await writer.write(concatBytes(gathered));
      [gathered, size] = [[], 0];
    }
  }
  if (size > 0) await writer.write(concatBytes(gathered));
  await writer.close();
}

/** The first `size` bytes of a zlib stream. */
export async function inflate(bytes: Uint8Array, size: number): Promise<Uint8Array> {
  const out = new Uint8Array(size);
  let filled = 0;
  for await (const piece of inflateStream([bytes])) {
    out.set(piece.subarray(0, size - filled), filled);
    filled += piece.length;
    if (filled > size) break;
  }
  if (filled < size) throw new Error('its compressed data ends early');
  return out;
}

/** Keeps a few chunks in flight, because Node inflates on other threads while this one unpacks. */
export async function forEachOverlapped<Chunk>(chunks: Chunk[], work: (chunk: Chunk) => Promise<void>): Promise<void> {
  let next = 0;
  async function drain(): Promise<void> {
    try {
      while (next < chunks.length) await work(chunks[next++]);
    } finally {
      next = chunks.length;
    }
  }
  await Promise.all(Array.from({ length: 4 }, drain));
}
