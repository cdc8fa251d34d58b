/** What tar-stream does not know of a header: whether it is one, and the blocks of GNU tar's that are no entries. */
import type { Chunks } from '../source.js';

export const BLOCK = 512;
const SIZE = { from: 124, to: 136 };
const CHECKSUM = { from: 148, to: 156 };
const TYPE_AT = 156;
const [VOLUME_LABEL, SPARSE] = Buffer.from('VS');
/** Where a sparse file's header, and each further block of its map of holes, says that another follows. */
const MAP_GOES_ON = { inHeader: 482, inBlock: 504 };

/** By its checksum, since a volume label has no magic number. */
export function isTarHeader(bytes: Buffer): boolean {
  const stated = /^ *([0-7]{3,7})[\0 ]/.exec(bytes.toString('latin1', CHECKSUM.from, CHECKSUM.to))?.[1];
  if (stated === undefined || bytes.length < BLOCK) return false;
  const header = Buffer.from(bytes.subarray(0, BLOCK)).fill(' ', CHECKSUM.from, CHECKSUM.to);
  return header.reduce((sum, byte) => sum + byte, 0) === parseInt(stated, 8) && header.includes(0);
}

/** An entry's size leaves its map of holes out, so tar-stream would lose its place there. */
export async function* withoutLabelsAndMaps(chunks: Chunks): Chunks {
  let partOfBlock: Buffer = Buffer.alloc(0);
  let content = 0;
  let inMap = false;
  for await (const next of chunks) {
    const chunk = partOfBlock.length > 0 ? Buffer.concat([partOfBlock, next]) : next;
    let from = 0;
    let at = 0;
    for (;;) {
      const passed = inMap ? 0 : Math.min(content, chunk.length - at);
      at += passed;
      content -= passed;
      if (at + BLOCK > chunk.length) break;
      const type = chunk[at + TYPE_AT];
      if (inMap || (type === VOLUME_LABEL && isTarHeader(chunk.subarray(at)))) {
        yield chunk.subarray(from, at);
        from = at + BLOCK;
        inMap &&= chunk[at + MAP_GOES_ON.inBlock] !== 0;
      } else {
        content = Math.ceil(sizeAt(chunk, at) / BLOCK) * BLOCK;
        inMap = type === SPARSE && chunk[at + MAP_GOES_ON.inHeader] !== 0;
      }
      at += BLOCK;
    }
    yield chunk.subarray(from, at);
    partOfBlock = chunk.subarray(at);
  }
  yield partOfBlock;
}

/** In octal, or from 8 GiB on in binary. */
function sizeAt(chunk: Buffer, header: number): number {
  if (chunk[header + SIZE.from] === 0x80) return chunk.readUIntBE(header + SIZE.to - 6, 6);
  return Math.max(0, parseInt(chunk.toString('latin1', header + SIZE.from, header + SIZE.to), 8) || 0);
}
