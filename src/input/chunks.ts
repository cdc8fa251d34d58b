import { closeSync, read, writeFileSync } from 'node:fs';
import { promisify } from 'node:util';
import { openScratchFile } from '../util/files.js';
import type { Chunks } from './source.js';

const CHUNK_BYTES = 1024 * 1024;

// eslint-disable-next-line @typescript-eslint/require-await
export async function* chunksOf(bytes: Buffer): Chunks {
  yield bytes;
}

/** Unlike a read stream, this leaves the file open when its reader stops early. */
export async function* chunksOfFile(descriptor: number, from: number, to: number): Chunks {
  for (let at = from; at < to;) {
    const chunk = Buffer.allocUnsafe(Math.min(CHUNK_BYTES, to - at));
    const { bytesRead } = await promisify(read)(descriptor, chunk, 0, chunk.length, at);
    if (bytesRead === 0) return;
    at += bytesRead;
    yield chunk.subarray(0, bytesRead);
  }
}

/** The first `size` bytes or more, and the whole stream again. */
export async function peek(
  source: Chunks,
  size: number,
): Promise<{ head: Buffer; chunks: Chunks; close(): Promise<unknown> }> {
  const iterator = source[Symbol.asyncIterator]();
  const first: Buffer[] = [];
  for (let length = 0; length < size;) {
    const next = await iterator.next();
    if (next.done) break;
    first.push(next.value);
    length += next.value.length;
  }
  const head = Buffer.concat(first);
  async function* chunks(): Chunks {
    yield head;
    for (let next; !(next = await iterator.next()).done;) yield next.value;
  }
  return { head, chunks: chunks(), close: async () => iterator.return?.() };
}

/** Keeps a stream in a file, still packed, for as long as `use` takes. */
export async function withSavedCopy(
  chunks: Chunks,
  scratchFolder: string,
  use: (descriptor: number) => Promise<void>,
): Promise<void> {
  const descriptor = openScratchFile(scratchFolder);
  try {
    for await (const chunk of chunks) writeFileSync(descriptor, chunk);
    await use(descriptor);
  } finally {
    closeSync(descriptor);
  }
}

export function* pieces(chunk: Buffer, size: number): Generator<Buffer> {
  for (let at = 0; at < chunk.length; at += size) yield chunk.subarray(at, at + size);
}
