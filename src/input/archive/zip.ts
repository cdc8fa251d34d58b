/** By its central directory, since a zip that was written as a stream has no sizes elsewhere. */
import { fstatSync, readSync } from 'node:fs';
import { Readable } from 'node:stream';
import { crc32, inflateRawSync } from 'node:zlib';
import yauzl, { type Entry, type ZipFile } from 'yauzl';
import { messageOf } from '../../util/errors.js';
import { chunksOfFile } from '../chunks.js';
import { SMALL_ENTRY, type Chunks, type EntryVisitor } from '../source.js';

const LOCAL_HEADER = { magic: 0x04034b50, bytes: 30, nameLengthAt: 26, extraLengthAt: 28 };
const END_RECORD = { magic: Buffer.from('PK\x05\x06'), bytes: 22, commentLengthAt: 20 };
const MOST_PADDING = 1024 * 1024;
const STORED = 0;
const DEFLATED = 8;
const SYMBOLIC_LINK = 0o12;

/** An artifact can have a million entries, and a trip to the thread pool for each read would take most of the time. */
class FileReader extends yauzl.RandomAccessReader {
  constructor(private readonly descriptor: number) {
    super();
  }

  override _readStreamForRange(start: number, end: number): Readable {
    return Readable.from(chunksOfFile(this.descriptor, start, end), { objectMode: false });
  }

  override read(
    buffer: Buffer,
    offset: number,
    length: number,
    position: number,
    callback: (error: Error | null, bytes?: number) => void,
  ): void {
    try {
      process.nextTick(callback, null, readSync(this.descriptor, buffer, offset, length, position));
    } catch (error) {
      process.nextTick(callback, error);
    }
  }
}

/** `visitorFor` is told whether the zip has one entry alone. */
export async function readZip(
  descriptor: number,
  visitorFor: (hasOneEntry: boolean) => EntryVisitor,
): Promise<void> {
  let visitor: EntryVisitor | undefined;
  for await (const [zip, entry] of entriesOf(descriptor)) {
    visitor ??= visitorFor(zip.entryCount === 1);
    const name = entry.fileNameRaw.toString().replaceAll('\\', '/');
    if (name.endsWith('/')) continue;
    const bytes = smallContent(descriptor, entry);
    if (!bytes) await visitor.large(name, contentOf(zip, entry));
    else if (entry.externalFileAttributes >>> 28 === SYMBOLIC_LINK) visitor.link(name, bytes.toString());
    else await visitor.small(name, bytes);
  }
}

async function* entriesOf(descriptor: number): AsyncGenerator<[ZipFile, Entry]> {
  try {
    // Left to itself, yauzl refuses a whole archive over one name with `..` in it.
    const options = { decodeStrings: false, autoClose: false };
    const zip = await yauzl.fromRandomAccessReaderPromise(
      new FileReader(descriptor),
      sizeWithoutPadding(descriptor),
      options,
    );
    for await (const entry of zip.eachEntry()) yield [zip, entry];
  } catch (error) {
    throw new Error(`the zip archive is cut short or corrupt (${messageOf(error)})`, { cause: error });
  }
}

/** Bsdtar fills its last block with zeros when it writes to a pipe, and yauzl wants the archive to end the file. */
function sizeWithoutPadding(descriptor: number): number {
  const { size } = fstatSync(descriptor);
  const from = Math.max(0, size - MOST_PADDING);
  const tail = readAt(descriptor, from, size - from);
  const record = tail.lastIndexOf(END_RECORD.magic, -END_RECORD.bytes);
  if (record < 0) return size;
  const end = record + END_RECORD.bytes + tail.readUInt16LE(record + END_RECORD.commentLengthAt);
  return tail.subarray(end).every((byte) => byte === 0) ? Math.min(size, from + end) : size;
}

function readAt(descriptor: number, position: number, size: number): Buffer {
  const buffer = Buffer.allocUnsafe(size);
  return buffer.subarray(0, readSync(descriptor, buffer, 0, size, position));
}

/** Nothing if the entry is large or anything is amiss. Reading it as a stream then says what. */
function smallContent(descriptor: number, entry: Entry): Buffer | undefined {
  const { compressedSize, uncompressedSize, compressionMethod, relativeOffsetOfLocalHeader: at } = entry;
  if (
    Math.max(compressedSize, uncompressedSize) > SMALL_ENTRY ||
    ![STORED, DEFLATED].includes(compressionMethod)
  )
    return undefined;
  try {
    const header = readAt(descriptor, at, LOCAL_HEADER.bytes);
    const skipped =
      header.readUInt16LE(LOCAL_HEADER.nameLengthAt) + header.readUInt16LE(LOCAL_HEADER.extraLengthAt);
    const packed = readAt(descriptor, at + LOCAL_HEADER.bytes + skipped, compressedSize);
    const options = { chunkSize: uncompressedSize + 64, maxOutputLength: uncompressedSize + 1 };
    const bytes = compressionMethod === STORED ? packed : inflateRawSync(packed, options);
    return header.readUInt32LE(0) === LOCAL_HEADER.magic && crc32(bytes) === entry.crc32 ? bytes : undefined;
  } catch {
    return undefined;
  }
}

async function* contentOf(zip: ZipFile, entry: Entry): Chunks {
  let checksum = 0;
  try {
    for await (const chunk of (await zip.openReadStreamPromise(entry)) as Chunks) {
      checksum = crc32(chunk, checksum);
      yield chunk;
    }
  } catch (error) {
    throw new Error(`the zip entry is corrupt or of an unknown kind (${messageOf(error)})`, { cause: error });
  }
  if (checksum !== entry.crc32) throw new Error('the zip entry is corrupt (its checksum does not match)');
}
