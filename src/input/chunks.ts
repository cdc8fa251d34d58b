import { createWriteStream } from 'node:fs';
import { mkdtemp, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import type { Chunks } from './source.js';

// eslint-disable-next-line @typescript-eslint/require-await
export async function* chunksOf(bytes: Buffer): Chunks {
  yield bytes;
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
    yield* withoutClosing(iterator);
  }
  return { head, chunks: chunks(), close: async () => iterator.return?.() };
}

/** A view that leaves the stream open when its reader stops early. */
export function withoutClosing(iterator: AsyncIterator<Buffer>): Chunks {
  return { [Symbol.asyncIterator]: () => ({ next: () => iterator.next() }) };
}

/** Keeps a stream in a file, still packed, for as long as `use` takes. */
export async function withSavedCopy(
  chunks: Chunks,
  scratchFolder: string,
  use: (file: string) => Promise<void>,
): Promise<void> {
  const folder = await mkdtemp(join(scratchFolder, 'crater-triage-'));
  try {
    const file = join(folder, 'download');
    await pipeline(chunks, createWriteStream(file));
    await use(file);
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}
