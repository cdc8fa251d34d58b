/** Writes a report whole, or not at all. */
import { randomUUID } from 'node:crypto';
import {
  accessSync,
  constants,
  existsSync,
  fstatSync,
  mkdirSync,
  realpathSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { chmod, open, rename, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import type { Writable } from 'node:stream';
import { errorCode, messageOf, UsageError } from '../util/errors.js';
import { onSignal } from '../util/process.js';

/** The most that `writeFile` hands to the system at once. */
const CHUNK_BYTES = 512 * 1024;

export async function writeToFile(file: string, pieces: Iterable<string>): Promise<void> {
  try {
    const earlier = statSync(file, { throwIfNoEntry: false });
    // A pipe or a device cannot be replaced, and holds nothing to lose.
    if (earlier && !earlier.isFile()) {
      await writeFile(file, inChunks(pieces));
      return;
    }
    if (earlier) accessSync(file, constants.W_OK);
    mkdirSync(dirname(file), { recursive: true });
    await replace(existsSync(file) ? realpathSync(file) : file, inChunks(pieces), earlier?.mode);
  } catch (error) {
    throw new UsageError(
      `${file}: the report cannot be written there (${messageOf(error)}). Choose another file.`,
    );
  }
}

async function replace(file: string, chunks: Iterable<Buffer>, mode: number | undefined): Promise<void> {
  const draft = join(dirname(file), `.crater-triage-${randomUUID()}`);
  const discard = (): void => rmSync(draft, { force: true });
  const stopListening = onSignal(discard);
  try {
    await writeNew(draft, chunks);
    if (mode !== undefined) await chmod(draft, mode);
    await rename(draft, file);
  } finally {
    stopListening();
    discard();
  }
}

/** Each chunk is made while the one before it is being written. */
async function writeNew(path: string, chunks: Iterable<Buffer>): Promise<void> {
  const file = await open(path, 'wx');
  let writing: Promise<void> | undefined;
  try {
    for (const chunk of chunks) {
      await writing;
      writing = file.writeFile(chunk);
    }
  } finally {
    await Promise.resolve(writing).finally(() => file.close());
  }
}

export async function writeToStandardOutput(pieces: Iterable<string>): Promise<void> {
  try {
    // To a file, Node's stream takes a write that a full disk cut short for a whole one.
    if (fstatSync(1).isFile()) for (const chunk of inChunks(pieces)) writeFileSync(1, chunk);
    else await writeToStream(process.stdout, pieces);
  } catch (error) {
    throw new UsageError(`the report could not be written whole to standard output (${messageOf(error)}).`);
  }
}

/** Messages that no one can read change nothing. */
export function writeToStandardError(pieces: Iterable<string>): Promise<void> {
  return writeToStream(process.stderr, pieces).catch(() => undefined);
}

/** A reader that stops early, as `head` does, is no error. */
async function writeToStream(stream: Writable, pieces: Iterable<string>): Promise<void> {
  if (stream.listenerCount('error') === 0) stream.on('error', () => undefined);
  for (const chunk of inChunks(pieces)) {
    const error = await new Promise<Error | null | undefined>((resolve) => stream.write(chunk, resolve));
    if (errorCode(error) === 'EPIPE') return;
    if (error) throw error;
  }
}

/** Each piece is encoded alone: joined, one character outside Latin-1 would slow down all the rest. */
function* inChunks(pieces: Iterable<string>): Generator<Buffer> {
  let chunk = Buffer.alloc(0);
  let length = 0;
  for (const piece of pieces) {
    // A UTF-16 unit takes at most three bytes.
    const mostBytes = 3 * piece.length;
    if (length + mostBytes > chunk.length) {
      if (length > 0) yield chunk.subarray(0, length);
      // Most writes are one short message.
      chunk = Buffer.allocUnsafe(Math.max(length > 0 ? CHUNK_BYTES : 0, mostBytes));
      length = 0;
    }
    length += chunk.write(piece, length);
  }
  if (length > 0) yield chunk.subarray(0, length);
}
