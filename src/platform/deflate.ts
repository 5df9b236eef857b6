/** Raw deflate, for win tables, replay codes and backup codes. */

import { slicer } from './slices.js';
import { type Bytes, readAll } from './streams.js';

/**
 * A browser works through all that a stream is given, on the calling thread, before anyone can stop
 * it. This many bytes take under a millisecond to pack, and unpack to about 4 MB at worst.
 */
const PIECE = 4096;

async function writeInPieces(stream: WritableStream<BufferSource>, bytes: Bytes): Promise<void> {
  const writer = stream.getWriter();
  const pauseIfDue = slicer();
  for (let start = 0; start < bytes.length; start += PIECE) {
    await writer.write(bytes.subarray(start, start + PIECE));
    await pauseIfDue();
  }
  await writer.close();
}

/** A first answer waits for this, and a pipe would have Node load and run much more of its streams. */
function pass(
  bytes: Bytes,
  { writable, readable }: CompressionStream,
  limit: number,
): Promise<Bytes> {
  // Writing fails only when reading does, or has stopped.
  writeInPieces(writable, bytes).catch(() => {});
  return readAll(readable, limit);
}

export function deflate(bytes: Bytes): Promise<Bytes> {
  return pass(bytes, new CompressionStream('deflate-raw'), Infinity);
}

/** Gives `undefined` as soon as the result passes `limit` bytes, and rejects if it is not deflate. */
export async function inflate(packed: Bytes, limit: number): Promise<Bytes | undefined> {
  try {
    return await pass(packed, new DecompressionStream('deflate-raw'), limit);
  } catch (error) {
    if ((error as Error).name === 'RangeError') return undefined;
    throw error;
  }
}
