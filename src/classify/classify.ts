/** One log's bytes in, one small record out. */
import { crc32 } from 'node:zlib';
import { parseCraterLog, type CraterLog } from '../log/crater-log.js';
import { rawLines } from '../log/crater-output.js';
import { keep } from '../log/line.js';
import { normalise, type LogText } from '../log/normalise.js';
import { parsePlainLog } from '../log/plain-log.js';
import type { Run } from '../model/run.js';
import { applyCustomRules } from './custom-rules.js';
import { judgeCraterLog } from './judge-crater-log.js';
import { judgePlainLog } from './judge-plain-log.js';
import type { CustomRule } from './rule.js';

export interface ClassifiedLog {
  run: Run;
  /** What a crater log says about itself. Its strings are still slices of the log. */
  frame?: CraterLog;
}

const STATED_RESULT = /overridden task result to ([\w:-]{1,80})/;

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
  run.checksum = checksumOf(log);
  if (frame?.commit) run.commit = frame.commit;
  const stated = frame?.trailer && STATED_RESULT.exec(log.text.slice(frame.trailer.offset))?.[1];
  if (stated) run.crater = keep(stated);
  return { run, frame };
}

/** Of the cleaned text, less its final newline. 31 bits fit in a V8 small integer. */
function checksumOf({ bytes }: LogText): number {
  let end = bytes.length;
  while (bytes[end - 1] === 0x0a) end--;
  return crc32(bytes.subarray(0, end)) >>> 1;
}
