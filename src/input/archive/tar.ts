import { Readable } from 'node:stream';
import { extract, type Header } from 'tar-stream';
import { messageOf } from '../../util/errors.js';
import { InputLimitError, SMALL_ENTRY, type Chunks, type EntryVisitor } from '../source.js';

import { BLOCK, withoutLabelsAndMaps } from './tar-headers.js';

export async function readTar(chunks: Chunks, visitor: EntryVisitor): Promise<void> {
  const archive = extract({ allowUnknownFormat: true } as never);
  const input: { length: number; tail: Buffer; failure?: Error } = { length: 0, tail: Buffer.alloc(0) };
  // A failure ends the input like a cut, so that the entries before it are still read.
  async function* measured(): Chunks {
    try {
      for await (const chunk of withoutLabelsAndMaps(chunks)) {
        if (chunk.length === 0) continue;
        input.length += chunk.length;
        input.tail = Buffer.concat([input.tail, chunk.subarray(-BLOCK)]).subarray(-BLOCK);
        yield chunk;
      }
    } catch (error) {
      input.failure = error as Error;
    }
  }
  const source = Readable.from(measured(), { highWaterMark: 1 });
  source.pipe(archive as never);

  let lastEntryEnd = 0;
  try {
    for await (const entry of archive) {
      lastEntryEnd = entry.offset + BLOCK + Math.ceil(entry.header.size / BLOCK) * BLOCK;
      await visitEntry(entry.header as EntryHeader, entry as Chunks, visitor);
    }
  } catch (error) {
    if (error instanceof InputLimitError) throw error;
    if (!/end of data/.test(messageOf(error)))
      throw input.failure ?? new Error(`the tar archive is corrupt (${messageOf(error)})`, { cause: error });
  } finally {
    source.destroy();
  }
  if (input.failure) throw input.failure;
  // The library takes a cut between two entries for the end. A whole archive closes with zeros.
  if (input.length < lastEntryEnd + BLOCK || input.tail.some((byte) => byte !== 0))
    throw new Error('the tar archive is cut short');
}

/** As the library really gives it. A kind of entry that it does not know has no type. */
interface EntryHeader extends Pick<Header, 'name' | 'size'> {
  type: Header['type'] | null;
  linkname: string | null;
  pax?: Record<string, string | undefined> | null;
}

async function visitEntry(header: EntryHeader, content: Chunks, visitor: EntryVisitor): Promise<void> {
  const { type, size, linkname } = header;
  const pax = header.pax ?? {};
  const name = pax['GNU.sparse.name'] ?? header.name;
  const isPlain = type !== null && !Object.keys(pax).some((key) => key.startsWith('GNU.sparse.'));
  const isFile = isPlain && (type === 'file' || type === 'contiguous-file') && !name.endsWith('/');
  if (type === 'link' || type === 'symlink') visitor.link(name, linkname ?? '');
  else if (!isPlain && !name.endsWith('/')) visitor.unknownForm(name);
  const iterator = content[Symbol.asyncIterator]();
  // The visitor may stop early, which must not close the archive.
  if (isFile && size > SMALL_ENTRY)
    await visitor.large(name, { [Symbol.asyncIterator]: () => ({ next: () => iterator.next() }) });
  const parts: Buffer[] = [];
  for (let next; !(next = await iterator.next()).done;) if (size <= SMALL_ENTRY) parts.push(next.value);
  if (isFile && size <= SMALL_ENTRY)
    await visitor.small(name, parts.length === 1 && parts[0] ? parts[0] : Buffer.concat(parts));
}
