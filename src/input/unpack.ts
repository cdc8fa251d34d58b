/** Reads a file of any format, through every layer of archive, without writing what it unpacks to disk. */
import { closeSync, createReadStream, fstatSync, openSync, statSync } from 'node:fs';
import { posix } from 'node:path';
import { LIMITS } from '../limits.js';
import { messageOf } from '../util/errors.js';
import { bytesInWords, figure } from '../util/words.js';
import { gunzip, unzstd } from './archive/decompress.js';
import { readTar } from './archive/tar.js';
import { readZip } from './archive/zip.js';
import { chunksOf, chunksOfFile, peek, withSavedCopy } from './chunks.js';
import { isIgnoredByName, isNamedForRuns } from './file-names.js';
import { sniff, SNIFFED_BYTES } from './sniff.js';
import {
  filesWithin,
  InputLimitError,
  type Chunks,
  type EntryVisitor,
  type InputFile,
  type Receiver,
} from './source.js';

const STORED_OTHERWISE =
  'it is stored as a sparse file, or in another form that cannot be read. Pack it again without --sparse; with bsdtar, add --no-read-sparse.';

/** One outermost file. Each method records its failures as problems, and keeps what was read before them. */
export class Unpacker {
  private packedBytes = 0;
  private unpackedBytes = 0;

  constructor(private readonly receiver: Receiver) {}

  onDisk(file: InputFile, path: string): Promise<void> {
    return this.guard(file, 0, async () => {
      if (!statSync(path).isFile()) return this.stream(file, createReadStream(path) as Chunks);
      const descriptor = openSync(path, 'r');
      await this.openFile(file, descriptor).finally(() => closeSync(descriptor));
    });
  }

  openFile(file: InputFile, descriptor: number): Promise<void> {
    this.packedBytes = fstatSync(descriptor).size;
    return this.guard(file, 0, () =>
      this.read(file, chunksOfFile(descriptor, 0, this.packedBytes), 0, descriptor),
    );
  }

  stream(file: InputFile, chunks: Chunks): Promise<void> {
    return this.guard(file, 0, () => this.read(file, this.counted(chunks), 0));
  }

  bytes(file: InputFile, bytes: Buffer, depth = 0): Promise<void> | undefined {
    if (depth === 0) this.packedBytes = bytes.length;
    if (sniff(bytes, file.path) !== 'text')
      return this.guard(file, depth, () => this.read(file, chunksOf(bytes), depth));
    this.receiver.log(file, bytes);
    return undefined;
  }

  private async guard(file: InputFile, depth: number, read: () => Promise<void>): Promise<void> {
    try {
      await read();
    } catch (error) {
      if (!(error instanceof InputLimitError) || depth === 0) {
        this.receiver.unreadable(file, withRemedy(error));
        return;
      }
      // The whole input is refused, so this archive needs no problem of its own.
      this.receiver.ledger.accountFor(file.container);
      throw error;
    }
  }

  private async read(file: InputFile, source: Chunks, depth: number, descriptor?: number): Promise<void> {
    const peeked = await peek(source, SNIFFED_BYTES);
    try {
      const format = sniff(peeked.head, file.path);
      if (format === 'json') await this.receiver.document(file, peeked.chunks);
      else if (format === 'text') await this.text(file, peeked.chunks);
      else if (format === 'binary') this.receiver.skipped(file);
      else if (format === 'other-archive')
        throw new Error('it is an archive of a kind that cannot be read. Pack it as zip, tar, gzip or zstd.');
      else if (depth >= LIMITS.nesting)
        throw new InputLimitError(`its archives are nested deeper than the limit of ${LIMITS.nesting}.`);
      else if (format === 'tar' || format === 'zip') {
        const archive = { ...file, container: this.receiver.ledger.open(file.label, file.container) };
        await this.guard(archive, depth, () => {
          if (format === 'tar') return readTar(peeked.chunks, this.entriesOf(archive, depth + 1, true));
          if (descriptor !== undefined) return this.zip(archive, descriptor, depth + 1);
          return withSavedCopy(peeked.chunks, this.receiver.scratchFolder, (copy) =>
            this.zip(archive, copy, depth + 1),
          );
        });
      } else {
        const inner = uncompressed(file);
        const chunks =
          format === 'gzip' ? gunzip(peeked.chunks, peeked.head.length < 64 * 1024) : unzstd(peeked.chunks);
        if (isIgnoredByName(inner)) this.receiver.skipped(inner);
        else await this.read(inner, this.metered(chunks), depth + 1);
      }
    } finally {
      await peeked.close();
    }
  }

  private async text(file: InputFile, chunks: Chunks): Promise<void> {
    const parts: Buffer[] = [];
    let length = 0;
    try {
      for await (const chunk of chunks) {
        length += chunk.length;
        if (length > LIMITS.logBytes) break;
        parts.push(chunk);
      }
    } catch (error) {
      if (error instanceof InputLimitError) throw error;
      this.receiver.log(file, Buffer.concat(parts), true);
      this.receiver.ledger.bad(file, withRemedy(error));
      return;
    }
    if (length > LIMITS.logBytes)
      throw new Error(`it is over the limit of ${bytesInWords(LIMITS.logBytes)} for one log.`);
    this.receiver.log(file, Buffer.concat(parts.splice(0)));
  }

  private zip(archive: InputFile, descriptor: number, depth: number): Promise<void> {
    return readZip(descriptor, (hasOneEntry) => {
      // An artifact is often a zip around one archive, whose name then says nothing about the logs in it.
      const entries = this.entriesOf(archive, depth, false, hasOneEntry ? archive.entryPrefix : undefined);
      return {
        ...entries,
        small: (name, bytes) => {
          this.countUnpacked(bytes.length);
          return entries.small(name, bytes);
        },
        large: (name, chunks) => entries.large(name, this.metered(chunks)),
      };
    });
  }

  private entriesOf(archive: InputFile, depth: number, inOrder: boolean, entryPrefix?: string): EntryVisitor {
    const fileWithin = filesWithin(archive, inOrder);
    const fileOf = (name: string): InputFile | undefined => {
      if (name.length > LIMITS.pathLength)
        throw new InputLimitError(
          `it has an entry whose name is over the limit of ${figure(LIMITS.pathLength)} characters.`,
        );
      const file = fileWithin(name);
      if (entryPrefix !== undefined) file.entryPrefix = entryPrefix;
      if (!isIgnoredByName(file)) return file;
      this.receiver.skipped(file);
      return undefined;
    };
    return {
      small: (name, bytes) => {
        const file = fileOf(name);
        return file && this.bytes(file, bytes, depth);
      },
      large: async (name, chunks) => {
        const file = fileOf(name);
        if (file) await this.guard(file, depth, () => this.read(file, chunks, depth));
      },
      link: (name, target) => {
        const file = fileOf(name);
        if (file) this.link(file, target);
      },
      unknownForm: (name) => {
        const file = fileOf(name);
        if (file && isNamedForRuns(file)) this.receiver.unreadable(file, STORED_OTHERWISE);
        else if (file) this.receiver.ledger.ignored(file, true);
      },
    };
  }

  /** A stream cannot go back to a link's target. Only another name for a folder at the top loses nothing. */
  private link(file: InputFile, target: string): void {
    const staysInside = !posix.isAbsolute(target) && !posix.normalize(target).startsWith('..');
    if (staysInside && !isNamedForRuns(file)) this.receiver.skipped(file);
    else
      this.receiver.unreadable(
        file,
        'it is a link, so the archive does not hold it. Pack it again with tar --dereference --hard-dereference.',
      );
  }

  private async *counted(chunks: Chunks): Chunks {
    for await (const chunk of chunks) {
      this.packedBytes += chunk.length;
      this.receiver.tick();
      yield chunk;
    }
  }

  private async *metered(chunks: Chunks): Chunks {
    for await (const chunk of chunks) {
      this.countUnpacked(chunk.length);
      yield chunk;
    }
  }

  private countUnpacked(bytes: number): void {
    this.unpackedBytes += bytes;
    if (this.unpackedBytes <= LIMITS.expansionBytes + LIMITS.expansionRatio * this.packedBytes) return;
    const limit = `${bytesInWords(LIMITS.expansionBytes)} plus ${figure(LIMITS.expansionRatio)} times its size`;
    throw new InputLimitError(`it unpacks to more than the expansion limit of ${limit}.`);
  }
}

/** So that `build.log.gz` is the same crate as `build.log`, and `log.txt.gz` is still in crater's layout. */
function uncompressed(file: InputFile): InputFile {
  const suffix = /\.(?:gz|zst)$/;
  return {
    ...file,
    name: file.name.replace(suffix, ''),
    path: file.path.replace(suffix, ''),
    mustHoldRuns: true,
  };
}

/** An error that has its own remedy is a whole sentence already. */
function withRemedy(error: unknown): string {
  const message = messageOf(error);
  return message.endsWith('.') ? message : `${message}. Fetch or make it again.`;
}
