/** Tar with GNU's and PAX's long names. Reading it here is twice as fast as a stream for each of a million entries. */
import { ByteReader } from '../chunks.js';
import type { Chunks } from '../source.js';
import { SMALL_ENTRY, type EntryVisitor } from './entry.js';

const BLOCK = 512;
const FIELDS = {
  name: [0, 100],
  size: [124, 136],
  checksum: [148, 156],
  link: [157, 257],
  prefix: [345, 500],
} as const;
const TYPE_AT = 156;
/** `ustar` is followed by a NUL in POSIX's header, which has a prefix, and by a space in GNU's. */
const MAGIC_END = 262;

/** What the entries before a file say about it. */
interface Extensions {
  path?: string;
  linkpath?: string;
  size?: string;
}

export async function readTar(chunks: Chunks, visitor: EntryVisitor): Promise<void> {
  const reader = new ByteReader(chunks);
  let extensions: Extensions = {};
  // A whole archive closes with zeros. Another may follow, as when two were joined.
  for (let closed = false; ;) {
    const header = reader.takeNow(BLOCK) ?? (await reader.take(BLOCK));
    const isZeros = header.every((byte) => byte === 0);
    if (header.length < BLOCK && closed && isZeros) return;
    if (header.length < BLOCK) throw cutShort();
    if ((closed = isZeros)) continue;
    checkSum(header);

    const type = String.fromCharCode(header[TYPE_AT] ?? 0);
    const isExtension = 'LKxg'.includes(type);
    const size = '125'.includes(type)
      ? 0
      : Number((isExtension ? undefined : extensions.size) ?? numberIn(header, 'size'));
    if (!Number.isSafeInteger(size) || size < 0 || (isExtension && size > SMALL_ENTRY))
      throw corrupt('a bad size');
    const padded = Math.ceil(size / BLOCK) * BLOCK;
    const name = extensions.path ?? nameIn(header);
    const isFile = '\x0007S'.includes(type) && !name.endsWith('/');
    if (size > SMALL_ENTRY)
      await visitLarge(reader, size, padded, isFile ? (entry) => visitor.large(name, entry) : undefined);
    else {
      const bytes = reader.takeNow(padded) ?? (await reader.take(padded));
      if (bytes.length < padded) throw cutShort();
      if (isExtension) {
        Object.assign(extensions, readExtension(type, bytes.subarray(0, size)));
        continue;
      }
      const visiting = isFile ? visitor.small(name, bytes.subarray(0, size)) : undefined;
      if (visiting) await visiting;
      else if (type === '1' || type === '2')
        visitor.link(name, extensions.linkpath ?? textIn(header, 'link'));
    }
    extensions = {};
  }
}

async function visitLarge(
  reader: ByteReader,
  size: number,
  padded: number,
  visit: ((chunks: Chunks) => Promise<void>) | undefined,
): Promise<void> {
  let taken = 0;
  async function* upTo(end: number): Chunks {
    while (taken < end) {
      const chunk = await reader.takeSome(end - taken);
      if (chunk.length === 0) throw cutShort();
      taken += chunk.length;
      yield chunk;
    }
  }
  await visit?.(upTo(size));
  const rest = upTo(padded)[Symbol.asyncIterator]();
  while (!(await rest.next()).done);
}

function readExtension(type: string, bytes: Buffer): Extensions {
  const text = bytes.toString().replace(/\0+$/, '');
  if (type === 'L') return { path: text };
  if (type === 'K') return { linkpath: text };
  const records = type === 'x' ? [...text.matchAll(/^\d+ (path|linkpath|size)=(.*)$/gm)] : [];
  return Object.fromEntries(records.map(([, key = '', value]) => [key, value]));
}

function nameIn(header: Buffer): string {
  const prefix = header[MAGIC_END] === 0 ? textIn(header, 'prefix') : '';
  return prefix === '' ? textIn(header, 'name') : `${prefix}/${textIn(header, 'name')}`;
}

function textIn(header: Buffer, field: keyof typeof FIELDS): string {
  const [from, to] = FIELDS[field];
  let end: number = from;
  while (end < to && header[end] !== 0) end++;
  return header.toString('utf8', from, end);
}

/** Octal; or binary, for what does not fit. */
function numberIn(header: Buffer, field: 'size' | 'checksum'): number {
  const [from, to] = FIELDS[field];
  if (header[from] === 0x80) return header.readUIntBE(to - 6, 6);
  let value = 0;
  for (let at = from; at < to; at++) {
    const digit = (header[at] ?? 0) - 0x30;
    if (digit >= 0 && digit < 8) value = value * 8 + digit;
  }
  return value;
}

function checkSum(header: Buffer): void {
  const [from, to] = FIELDS.checksum;
  let sum = 0;
  const words = new DataView(header.buffer, header.byteOffset, BLOCK);
  // Four bytes at a time, as two sums of 16 bits.
  for (let at = 0; at < BLOCK; at += 4) {
    const word = words.getInt32(at, true);
    const pairs = (word & 0xff00ff) + ((word >> 8) & 0xff00ff);
    sum += (pairs & 0xffff) + (pairs >> 16);
  }
  for (let at: number = from; at < to; at++) sum += 0x20 - (header[at] ?? 0);
  if (sum !== numberIn(header, 'checksum')) throw corrupt("a header's checksum does not match");
}

function cutShort(): Error {
  return new Error('the tar archive is cut short');
}

function corrupt(why: string): Error {
  return new Error(`the tar archive is corrupt (${why})`);
}
