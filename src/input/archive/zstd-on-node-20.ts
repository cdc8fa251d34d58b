/** Node 20 has no zstd. When it is no longer supported, delete this file, its one use, fzstd and xxhash-wasm. */
import { Decompress } from 'fzstd';
import xxhash from 'xxhash-wasm';
import { messageOf } from '../../util/errors.js';
import { pieces } from '../chunks.js';
import type { Chunks } from '../source.js';
import type { FramePart } from './zstd-frames.js';

/** fzstd passes over a frame's checksum, so that is checked here. */
export async function* unzstdInJavaScript(parts: AsyncIterable<FramePart>): Chunks {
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
      throw new Error(`the zstd data is corrupt (${messageOf(error)})`, { cause: error });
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
