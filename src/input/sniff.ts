/** Files are known by their bytes, since an artifact or a download may have any name. */
import { isBinary, toUtf8 } from '../log/encoding.js';
import { isSkippableFrame, ZSTD_MAGIC } from './archive/zstd-frames.js';

export type Format = 'zip' | 'gzip' | 'zstd' | 'tar' | 'json' | 'text' | 'binary';

export const SNIFFED_BYTES = 512;

/** The first key of a report, a results.json or a config.json, in their own order or sorted. */
const OUR_JSON =
  /^\s*\{\s*"(?:format|verdict|totals|experiments|problems|causes|crates|name|toolchains|assigned_to|cap_lints)"\s*:/;

export function sniff(bytes: Buffer): Format {
  const magic = bytes.length >= 4 ? bytes.readUInt32LE(0) : 0;
  if (magic === 0x04034b50 || magic === 0x06054b50) return 'zip';
  if ((magic & 0xffff) === 0x8b1f) return 'gzip';
  if (magic === ZSTD_MAGIC || isSkippableFrame(magic)) return 'zstd';
  if (bytes[257] === 0x75 && /^ustar(?:\0| {2}\0)/.test(bytes.toString('latin1', 257, 265))) return 'tar';
  // `[INF`, which nearly every log begins with.
  if (magic === 0x464e495b) return 'text';
  const head = bytes.subarray(0, SNIFFED_BYTES);
  if (isBinary(head)) return 'binary';
  return OUR_JSON.test(toUtf8(head)?.toString() ?? '') ? 'json' : 'text';
}
