import { closeSync, mkdirSync, openSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import type { Writable } from 'node:stream';
import { errorCode, messageOf, UsageError } from '../util/errors.js';

const CHUNK_LENGTH = 32 * 1024;

export function writeToFile(file: string, pieces: Iterable<string>): void {
  let descriptor: number | undefined;
  try {
    mkdirSync(dirname(file), { recursive: true });
    descriptor = openSync(file, 'w');
    for (const chunk of inChunks(pieces)) writeFileSync(descriptor, chunk);
  } catch (error) {
    throw new UsageError(
      `${file}: the report cannot be written there (${messageOf(error)}). Choose another file.`,
    );
  } finally {
    if (descriptor !== undefined) closeSync(descriptor);
  }
}

/** A reader that stops early, as `head` does, is no error. */
export async function writeToStream(stream: Writable, pieces: Iterable<string>): Promise<void> {
  stream.on('error', () => undefined);
  for (const chunk of inChunks(pieces)) {
    const error = await new Promise<Error | null | undefined>((resolve) => stream.write(chunk, resolve));
    if (errorCode(error) === 'EPIPE') return;
    if (error) throw error;
  }
}

function* inChunks(pieces: Iterable<string>): Generator<string> {
  let chunk = '';
  for (const piece of pieces) {
    chunk += piece;
    if (chunk.length < CHUNK_LENGTH) continue;
    yield chunk;
    chunk = '';
  }
  if (chunk !== '') yield chunk;
}
