/** One log's bytes in, one small record out. */
import { crc32 } from 'node:zlib';
import { parseCraterLog } from '../log/crater/frame.js';
import { rawLines } from '../log/crater/output.js';
import { keep } from '../log/line.js';
import { normalise, type LogText } from '../log/normalise.js';
import { parsePlainLog } from '../log/cargo/plain-log.js';
import type { Run } from '../model/run.js';
import type { Side } from '../model/taxonomy.js';
import { applyCustomRules } from './custom-rules.js';
import { judgeCraterLog } from './judge-crater-log.js';
import { judgePlainLog } from './judge-plain-log.js';
import type { CustomRule } from './rule.js';

/** Beside the run, what a crater log says about itself. Those strings are still slices of the log. */
export interface ClassifiedLog {
  run: Run;
  /** The crate as the header spells it; and, for a log with no header, its id from the download. */
  crate?: string;
  downloaded?: string;
  experiment?: string;
  toolchain?: string;
  mode?: string;
  capLints?: string;
  side?: Side;
}

const STATED_RESULT = /overridden task result to ([\w:-]{1,80})/;
const CHECKED_TAIL = 256;

/** Nothing if the bytes are not a log. */
export function classify(bytes: Buffer, customRules: readonly CustomRule[] = []): ClassifiedLog | undefined {
  const log = normalise(bytes);
  if (!log) return undefined;
  const frame = log.framing === 'crater' ? parseCraterLog(log.text) : undefined;
  const builtIn = frame ? judgeCraterLog(log, frame) : judgePlainLog(parsePlainLog(log));
  const run: Run = applyCustomRules(customRules, builtIn, () =>
    rawLines(log, frame?.last.from ?? { offset: 0, line: 1 }),
  );
  run.attempts = frame?.attempts ?? 1;
  run.checksum = checksumOf(log, run, frame?.ending === 'removed');
  if (!frame) return { run };

  const { header, commit, trailer, capLints, side } = frame;
  if (commit) run.commit = commit;
  const stated = trailer && STATED_RESULT.exec(log.text.slice(trailer.offset))?.[1];
  if (stated) run.crater = keep(stated);
  if (!header) return { run, downloaded: frame.downloaded, capLints };
  return {
    run,
    crate: header.crate,
    experiment: header.experiment,
    toolchain: header.toolchain,
    mode: header.mode.name,
    capLints,
    side,
  };
}

/**
 * Of the cleaned text and its verdict. A log that ends in a container's random id is known by that end and its
 * length, which saves a pass over every byte. 31 bits fit in a V8 small integer.
 */
function checksumOf({ bytes }: LogText, { rule, evidence }: Run, endsInId: boolean): number {
  let end = bytes.length;
  while (bytes[end - 1] === 0x0a) end--;
  const ofText = crc32(bytes.subarray(endsInId ? Math.max(0, end - CHECKED_TAIL) : 0, end), end);
  return (evidence ? crc32(rule + evidence.text, ofText) : ofText) >>> 1;
}
