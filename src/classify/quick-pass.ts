/** Most logs of a run are plain passes. This proves one from its frame and its last step, and builds nothing else. */
import { parseCraterLogs, nextStep } from '../log/crater/frame.js';
import type { LogText } from '../log/line.js';
import { untouchedCraterLog } from '../log/recognise.js';
import { decodeText } from '../util/text.js';
import { checksumOf } from './checksum.js';
import { identityOf, type LogIdentity } from './identity.js';
import { proveLastCommand } from './proof-of-pass.js';
import { PLAIN_PASS } from './structural.js';

/** A run that passed at its first attempt. */
export interface QuickPass {
  identity: LogIdentity;
  commit?: string;
  checksum: number;
  /** For its warnings, which are read only if they turn out to matter. */
  source: LogText;
}

/** Enough for the last lines of output, and the removal of the container. */
const TAIL_BYTES = 1024;

/** Nothing where there is any doubt: `classify` then reads the log in full. */
export function quickPass(bytes: Buffer): QuickPass | undefined {
  if (!endsLikeAPass(bytes)) return undefined;
  const source = untouchedCraterLog(decodeText(bytes));
  const logs = source && parseCraterLogs(source);
  const frame = logs?.length === 1 ? logs[0]?.frame : undefined;
  if (!source || !frame?.header || frame.ending !== 'removed' || frame.attempts > 1) return undefined;
  if (nextStep(frame) || proveLastCommand(source.text, frame.last) !== 'passed') return undefined;
  return {
    identity: identityOf(frame),
    commit: frame.commit,
    checksum: checksumOf(source.text, PLAIN_PASS, true),
    source,
  };
}

/** This proves nothing. It only saves decoding most logs that fail. */
function endsLikeAPass(bytes: Buffer): boolean {
  const tail = bytes.toString('ascii', Math.max(0, bytes.length - TAIL_BYTES));
  // V8 builds a table to search for seven characters or more.
  return (tail.includes('Finish') || tail.includes(': ok. ')) && !tail.includes('] erro');
}
