import { extract as createExtractor } from 'tar-stream';
import { messageOf } from '../../util/errors.js';
import { withoutClosing } from '../chunks.js';
import { LENT_BYTES } from './lent-chunks.js';
import type { Chunks } from '../source.js';

export interface TarVisitor {
  /** Gives a promise only if it needs one: most entries are logs, and are dealt with at once. */
  small(name: string, bytes: Buffer): Promise<void> | undefined;
  large(name: string, chunks: Chunks): Promise<void>;
}

const BLOCK = 512;
/** A small entry is gathered from the chunks themselves, with no copy. */
const SMALL_ENTRY = LENT_BYTES / 2;

export async function readTar(chunks: Chunks, visitor: TarVisitor): Promise<void> {
  const extractor = createExtractor();
  const state: { fault?: Error; visiting?: Promise<void>; drained?: () => void } = {};
  const tail = new Tail();
  const fail = (error: unknown): void => {
    state.fault ??= error as Error;
    extractor.destroy();
  };

  extractor.on('entry', (header, stream, next) => {
    tail.expect(stream.offset, header.size);
    const finish = (visit: () => Promise<void> | undefined): void => {
      try {
        const visiting = visit();
        if (visiting) state.visiting = visiting.then(() => next(), fail);
        else next();
      } catch (error) {
        fail(error);
      }
    };
    if (header.type !== 'file' && header.type !== 'contiguous-file') {
      stream.resume();
      next();
    } else if (header.size > SMALL_ENTRY) {
      finish(() => visitLarge(header.name, stream as unknown as Chunks, visitor));
    } else {
      const parts: Buffer[] = [];
      stream.on('data', (part) => parts.push(part as Buffer));
      stream.on('end', () =>
        finish(() =>
          visitor.small(header.name, parts.length === 1 && parts[0] ? parts[0] : Buffer.concat(parts)),
        ),
      );
    }
  });
  extractor.on('drain', () => state.drained?.());
  extractor.on('error', (error) => {
    const cutShort = error.message === 'Unexpected end of data';
    state.fault ??= new Error(
      `the tar archive is ${cutShort ? 'cut short' : `corrupt (${messageOf(error)})`}`,
    );
  });
  const closed = new Promise<void>((resolve) => extractor.on('close', resolve)).then(() => state.drained?.());

  let inputFault: Error | undefined;
  try {
    for await (const chunk of chunks) {
      if (extractor.destroying) break;
      tail.add(chunk);
      if (!extractor.write(chunk)) await new Promise<void>((resolve) => (state.drained = resolve));
    }
  } catch (error) {
    inputFault = error as Error;
  }
  extractor.end(undefined);
  await closed;
  await state.visiting;
  const fault = inputFault ?? state.fault;
  if (fault) throw fault;
  if (!tail.hasEndMarker) throw new Error('the tar archive is cut short');
}

async function visitLarge(name: string, entry: Chunks, visitor: TarVisitor): Promise<void> {
  // Closing an entry would close the archive, so what the visitor leaves is read and dropped.
  const iterator = entry[Symbol.asyncIterator]();
  await visitor.large(name, withoutClosing(iterator));
  while (!(await iterator.next()).done);
}

/** tar-stream takes a cut between two entries for the end. A whole archive closes with a block of zeros. */
class Tail {
  private length = 0;
  private zeros = 0;
  private lastEntryEnd = 0;

  expect(headerOffset: number, size: number): void {
    this.lastEntryEnd = headerOffset + BLOCK + Math.ceil(size / BLOCK) * BLOCK;
  }

  add(chunk: Buffer): void {
    const last = chunk.subarray(-BLOCK);
    const zeros = last.length - 1 - last.findLastIndex((byte) => byte !== 0);
    this.zeros = zeros === last.length ? this.zeros + zeros : zeros;
    this.length += chunk.length;
  }

  get hasEndMarker(): boolean {
    return this.zeros >= BLOCK && this.length - this.lastEntryEnd >= BLOCK;
  }
}
