/** Streaming gzip and zstd. Whatever was decoded before a failure is still given, and then the failure is thrown. */
import { once } from 'node:events';
import type { Transform } from 'node:stream';
import zlib from 'node:zlib';
import { LIMITS } from '../../limits.js';
import { errorCode, messageOf } from '../../util/errors.js';
import { pieces } from '../chunks.js';
import type { Chunks } from '../source.js';
import { splitAtFrameEnds, type FramePart } from './zstd-frames.js';
import { unzstdInJavaScript } from './zstd-on-node-20.js';

const MiB = 1024 * 1024;
/** How many decoded chunks may wait, so that the decoder's thread works ahead of ours. */
const CHUNKS_AHEAD = 4;

export async function* gunzip(chunks: Chunks, small: boolean): Chunks {
  const decoder = zlib.createGunzip({ chunkSize: small ? 64 * 1024 : MiB });
  const input = chunks[Symbol.asyncIterator]();
  let length = 0;
  let dataEnd = 0;
  async function* measured(): Chunks {
    for (let next; !(next = await input.next()).done;) {
      const last = next.value.findLastIndex((byte) => byte !== 0);
      if (last >= 0) dataEnd = length + last + 1;
      length += next.value.length;
      yield next.value;
    }
  }
  yield* decode('gzip', decoder, measured());
  // Node takes a zero after a member for padding, and drops whatever follows it without a word.
  const rest = measured()[Symbol.asyncIterator]();
  while (!(await rest.next()).done);
  if (dataEnd > decoder.bytesWritten) throw new Error('the gzip data is corrupt (more data follows its end)');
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
  const state: { closed?: boolean; failure?: Error; wake?: () => void } = {};
  decoder.on('data', (chunk: Buffer) => {
    if (ready.push(chunk) >= CHUNKS_AHEAD) decoder.pause();
    state.wake?.();
  });
  decoder.on('error', (error) => {
    const what = errorCode(error) === 'Z_BUF_ERROR' ? 'cut short' : `corrupt (${messageOf(error)})`;
    state.failure ??= new Error(`the ${format} data is ${what}`);
  });
  // Where the data ends before the input does, the stream ends and does not close.
  decoder.on('end', () => decoder.destroy());
  decoder.on('close', () => {
    state.closed = true;
    state.wake?.();
  });
  const fed = feed(decoder, input).catch((error: unknown) => {
    state.failure ??= error as Error;
    decoder.end();
  });
  try {
    for (;;) {
      const chunk = ready.shift() ?? (state.closed ? (decoder.read() as Buffer | null) : null);
      if (chunk) {
        decoder.resume();
        yield chunk;
      } else if (state.closed) break;
      else await new Promise<void>((resolve) => (state.wake = resolve));
    }
  } finally {
    decoder.destroy();
    await fed;
  }
  if (state.failure) throw state.failure;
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
