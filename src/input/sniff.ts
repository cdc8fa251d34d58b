/** Tells a file's format from its first bytes, since an artifact or a download may have any name. */
import { isBinary } from '../log/recognise.js';
import { decodeText } from '../util/text.js';
import { isTarHeader } from './archive/tar-headers.js';
import { isSkippableFrame, ZSTD_MAGIC } from './archive/zstd-frames.js';

export type Format = 'zip' | 'gzip' | 'zstd' | 'tar' | 'other-archive' | 'json' | 'text' | 'binary';

export const SNIFFED_BYTES = 512;

const JSON_OBJECT = /^\s*\{\s*"/;
/** A line of cargo's, rustc's or a test runner's JSON begins a log. */
const JSON_MESSAGE = /^\s*\{\s*"(?:reason|type|\$message_type)"\s*:/;
/** A tool may have sorted the keys of a report, a plan, a results.json or a config.json, or added some. */
const OUR_KEY =
  /^\s*\{\s*"(?:name|inputs|config|reasons|warnings|\$schema)"\s*:|"(?:format|verdict|totals|experiments|problems|causes|changes|unjudged|libraries|newWarnings|crates|builderPlan|toolchains|assigned_to|cap_lints)"\s*:/;
/** xz, bzip2, 7z, lz4 and rar. */
const OTHER_ARCHIVE = /^(?:fd377a585a00|425a683\d314159|377abcaf271c|04224d18|526172211a07)/;

export function sniff(bytes: Buffer, path: string): Format {
  const magic = bytes.length >= 4 ? bytes.readUInt32LE(0) : 0;
  // `[INF`, which nearly every log begins with.
  if (magic === 0x464e495b) return 'text';
  if (magic === 0x04034b50 || magic === 0x06054b50) return 'zip';
  if ((magic & 0xffff) === 0x8b1f) return 'gzip';
  if (magic === ZSTD_MAGIC || isSkippableFrame(magic)) return 'zstd';
  if (/^ustar(?:\0| {2}\0)/.test(bytes.toString('ascii', 257, 265)) || isTarHeader(bytes)) return 'tar';
  if (OTHER_ARCHIVE.test(bytes.toString('hex', 0, 8))) return 'other-archive';
  const head = decodeText(bytes.subarray(0, SNIFFED_BYTES));
  if (isBinary(head)) return 'binary';
  const isDocument =
    JSON_OBJECT.test(head) && !JSON_MESSAGE.test(head) && (/\.json$/i.test(path) || OUR_KEY.test(head));
  return isDocument ? 'json' : 'text';
}
