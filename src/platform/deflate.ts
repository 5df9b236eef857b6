/** Raw deflate, for win tables, replay codes and backup codes. */

import { slicer } from './slices.js';
import { type Bytes, readAll } from './streams.js';

/**
 * A browser works through all that a stream is given, on the calling thread, before anyone can stop
 * it. This many bytes take under a millisecond to pack, and unpack to about 4 MB at worst.
 */
const PIECE = 4096;

function inPieces(bytes: Bytes): ReadableStream<BufferSource> {
  const pauseIfDue = slicer();
  let start = 0;
  return new ReadableStream({
    async pull(stream): Promise<void> {
      await pauseIfDue();
      if (start >= bytes.length) stream.close();
      else stream.enqueue(bytes.subarray(start, (start += PIECE)));
    },
  });
}

export function deflate(bytes: Bytes): Promise<Bytes> {
  return readAll(inPieces(bytes).pipeThrough(new CompressionStream('deflate-raw')), Infinity);
}

/** Gives `undefined` as soon as the result passes `limit` bytes, and rejects if it is not deflate. */
export async function inflate(packed: Bytes, limit: number): Promise<Bytes | undefined> {
  try {
    return await readAll(
      inPieces(packed).pipeThrough(new DecompressionStream('deflate-raw')),
      limit,
    );
  } catch (error) {
    if ((error as Error).name === 'RangeError') return undefined;
    throw error;
  }
}
