/**
 * Node's zstd decoder ends quietly when its input is cut short, and after the first of several frames. This walks
 * the frames before it: a part ends at each frame's end, and input that stops inside one is an error.
 */
import { LIMITS } from '../../limits.js';
import { bytesInWords } from '../../util/words.js';
import type { Chunks } from '../source.js';

export const ZSTD_MAGIC = 0xfd2fb528;

export function isSkippableFrame(magic: number): boolean {
  return magic >>> 4 === 0x184d2a5;
}

interface FrameEnd {
  /** The low 32 bits of the content's XXH64, if the frame has them. */
  checksum?: number;
}

export interface FramePart {
  bytes: Buffer;
  end?: FrameEnd;
}

/** A number of bytes to pass over, or to read as a little-endian number. */
type Request = { skip: number } | { read: number } | { end: FrameEnd };

function* frameLayout(): Generator<Request, never, number> {
  for (;;) {
    const magic = yield { read: 4 };
    if (isSkippableFrame(magic)) {
      yield { skip: yield { read: 4 } };
      yield { end: {} };
    } else if (magic === ZSTD_MAGIC) yield { end: yield* dataFrame() };
    else throw new Error('the zstd data is corrupt: a frame has an unknown magic number');
  }
}

function* dataFrame(): Generator<Request, FrameEnd, number> {
  const descriptor = yield { read: 1 };
  const singleSegment = (descriptor >> 5) & 1;
  let window = singleSegment ? 0 : 2 ** (10 + ((yield { read: 1 }) >> 3));
  yield { skip: [0, 1, 2, 4][descriptor & 3] ?? 0 };
  const contentSize = yield { read: [singleSegment, 2, 4, 8][descriptor >> 6] ?? 0 };
  if (singleSegment) window = contentSize;
  if (window > LIMITS.zstdWindowBytes) {
    throw new Error(`its zstd window is over the limit of ${bytesInWords(LIMITS.zstdWindowBytes)}`);
  }
  for (let last = false; !last;) {
    const header = yield { read: 3 };
    const isRunOfOneByte = ((header >> 1) & 3) === 1;
    yield { skip: isRunOfOneByte ? 1 : header >> 3 };
    last = (header & 1) === 1;
  }
  return descriptor & 4 ? { checksum: yield { read: 4 } } : {};
}

export async function* splitAtFrameEnds(chunks: Chunks): AsyncGenerator<FramePart> {
  const layout = frameLayout();
  let request = layout.next(0).value;
  let done = 0;
  let value = 0;
  let atFrameEnd = false;
  let inPadding = false;
  for await (const chunk of chunks) {
    let from = 0;
    let at = 0;
    for (;;) {
      // Bsdtar fills its last block with zeros when it writes to a pipe. No frame begins with one.
      inPadding ||= atFrameEnd && chunk[at] === 0;
      if (inPadding) {
        if (chunk.subarray(at).some((byte) => byte !== 0))
          throw new Error('the zstd data is corrupt (more data follows its end)');
        from = chunk.length;
        break;
      }
      if ('end' in request) {
        yield { bytes: chunk.subarray(from, at), end: request.end };
        from = at;
        atFrameEnd = true;
      } else {
        const wanted = 'skip' in request ? request.skip : request.read;
        const taken = Math.min(wanted - done, chunk.length - at);
        if ('read' in request)
          for (let i = 0; i < taken; i++) value += (chunk[at + i] ?? 0) * 256 ** (done + i);
        at += taken;
        done += taken;
        if (taken > 0) atFrameEnd = false;
        if (done < wanted) break;
      }
      request = layout.next(value).value;
      done = value = 0;
    }
    if (from < chunk.length) yield { bytes: chunk.subarray(from) };
  }
  if (!atFrameEnd) throw new Error('the zstd data is cut short');
}
