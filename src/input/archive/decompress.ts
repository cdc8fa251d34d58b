/** Streaming gzip and zstd. Whatever was decoded before a fault is still given, and then the fault is thrown. */
import { once } from 'node:events';
import type { Transform } from 'node:stream';
import zlib from 'node:zlib';
import { Decompress } from 'fzstd';
import xxhash from 'xxhash-wasm';
import { LIMITS } from '../../limits.js';
import { errorCode, messageOf } from '../../util/errors.js';
import { LentChunks } from './lent-chunks.js';
import type { Chunks } from '../source.js';
import { splitAtFrameEnds, type FramePart } from './zstd-frames.js';

const MiB = 1024 * 1024;
/** How many decoded chunks may wait, so that the decoder's thread works ahead of ours. */
const CHUNKS_AHEAD = 4;

export function gunzip(chunks: Chunks, small: boolean): Chunks {
  return decode('gzip', zlib.createGunzip({ chunkSize: small ? 64 * 1024 : MiB }), chunks);
}

export function unzstd(chunks: Chunks): Chunks {
  const frames = splitAtFrameEnds(chunks);
  if (!('createZstdDecompress' in (zlib as object))) return unzstdInJavaScript(frames);
  const params = { [zlib.constants.ZSTD_d_windowLogMax]: Math.log2(LIMITS.zstdWindowBytes) };
  return decode('zstd', zlib.createZstdDecompress({ chunkSize: MiB, params }), bytesOf(frames));
}

/** A stream's own iterator would drop what is buffered when the stream fails. */
async function* decode(format: string, decoder: Transform, input: Chunks): Chunks {
  const ready: Buffer[] = [];
  const lent = new LentChunks(MiB);
  const state: { closed?: boolean; fault?: Error; wake?: () => void } = {};
  decoder.on('data', (chunk: Buffer) => {
    if (ready.push(chunk) >= CHUNKS_AHEAD) decoder.pause();
    state.wake?.();
  });
  decoder.on('error', (error) => (state.fault ??= decodingError(format, error)));
  decoder.on('close', () => {
    state.closed = true;
    state.wake?.();
  });
  const fed = feed(decoder, input).catch((error: unknown) => {
    state.fault ??= error as Error;
    decoder.end();
  });
  try {
    for (;;) {
      const chunk = ready.shift() ?? (state.closed ? (decoder.read() as Buffer | null) : null);
      if (chunk) {
        decoder.resume();
        yield chunk;
        lent.add(chunk);
      } else if (state.closed) break;
      else await new Promise<void>((resolve) => (state.wake = resolve));
    }
  } finally {
    decoder.destroy();
    await fed;
  }
  if (state.fault) throw state.fault;
}

async function feed(decoder: Transform, input: Chunks): Promise<void> {
  const closed = once(decoder, 'close').catch(() => undefined);
  let fedBytes = 0;
  for await (const chunk of input) {
    // A write that fails gives nothing, so small writes at first let a small corrupt archive give what it can.
    for (const piece of pieces(chunk, fedBytes < MiB / 4 ? 2048 : MiB)) {
      if (decoder.destroyed) return;
      await Promise.race([new Promise((resolve) => decoder.write(piece, resolve)), closed]);
    }
    fedBytes += chunk.length;
  }
  decoder.end();
}

async function* bytesOf(parts: AsyncIterable<FramePart>): Chunks {
  for await (const { bytes } of parts) yield bytes;
}

/** Node 20 has no zstd. fzstd passes over a frame's checksum, so that is checked here. */
async function* unzstdInJavaScript(parts: AsyncIterable<FramePart>): Chunks {
  const hashes = await xxhash();
  const ready: Buffer[] = [];
  let hash = hashes.create64();
  const newDecoder = (): Decompress =>
    new Decompress((data) => {
      hash.update(data);
      if (data.length > 0) ready.push(Buffer.from(data.buffer, data.byteOffset, data.length));
    });
  let decoder = newDecoder();

  function* push(piece: Buffer, last: boolean): Generator<Buffer> {
    try {
      decoder.push(piece, last);
    } catch (error) {
      yield* ready.splice(0);
      throw decodingError('zstd', error);
    }
    yield* ready.splice(0);
  }

  for await (const { bytes, end } of parts) {
    // It decodes all that it is given at once, and four bytes can stand for 128 KiB.
    for (const piece of pieces(bytes, 2048)) yield* push(piece, false);
    if (!end) continue;
    // It holds back a very short frame until it is told that no more will come.
    yield* push(Buffer.alloc(0), true);
    if (end.checksum !== undefined && end.checksum !== Number(BigInt.asUintN(32, hash.digest())))
      throw new Error('the zstd data is corrupt (its checksum does not match)');
    hash = hashes.create64();
    decoder = newDecoder();
  }
}

function* pieces(chunk: Buffer, size: number): Generator<Buffer> {
  for (let at = 0; at < chunk.length; at += size) yield chunk.subarray(at, at + size);
}

function decodingError(format: string, error: unknown): Error {
  const cutShort = errorCode(error) === 'Z_BUF_ERROR';
  return new Error(`the ${format} data is ${cutShort ? 'cut short' : `corrupt (${messageOf(error)})`}`);
}
