/** Raw deflate, through the platform's streams. */

type Bytes = Uint8Array<ArrayBuffer>;

/**
 * A stream works through all that it is given before anyone can stop it. Deflate packs at most
 * 1,032 to 1, so a slice of this many bytes overshoots a limit by about 4 MB at worst.
 */
const SLICE = 4096;

function inSlices(bytes: Bytes): ReadableStream<BufferSource> {
  let start = 0;
  return new ReadableStream({
    pull(stream) {
      if (start >= bytes.length) stream.close();
      else stream.enqueue(bytes.subarray(start, start + SLICE));
      start += SLICE;
    },
  });
}

export async function deflate(bytes: Bytes): Promise<Uint8Array> {
  const packed = inSlices(bytes).pipeThrough(new CompressionStream('deflate-raw'));
  return new Uint8Array(await new Response(packed).arrayBuffer());
}

/** The UTF-8 text in `packed`, or undefined as soon as it passes `limit` bytes. */
export async function inflate(packed: Bytes, limit: number): Promise<string | undefined> {
  const reader = inSlices(packed).pipeThrough(new DecompressionStream('deflate-raw')).getReader();
  const decoder = new TextDecoder('utf-8', { fatal: true });
  let text = '';
  let length = 0;
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    length += part.value.length;
    if (length > limit) return reader.cancel().then(() => undefined);
    text += decoder.decode(part.value, { stream: true });
  }
  return text + decoder.decode();
}
