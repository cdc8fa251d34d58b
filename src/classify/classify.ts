/** A file's bytes in, one small record for each log in it out. */
import { parsePlainLog } from '../log/cargo/plain-log.js';
import { parseCraterLogs, type FramedLog } from '../log/crater/frame.js';
import { lineEnd } from '../log/line.js';
import { findLogs, type FoundLog } from '../log/recognise.js';
import { readWarnings } from '../log/warnings.js';
import { BUILDER_HEADER, builderHeaderSchema } from '../model/builder-output.js';
import type { Run } from '../model/run.js';
import { parseJson } from '../util/json.js';
import { decodeText } from '../util/text.js';
import { checksumOf } from './checksum.js';
import { applyCustomRules } from './custom-rules.js';
import { evidenceOf } from './evidence.js';
import { identityOf, type LogIdentity } from './identity.js';
import { judgeCraterLog } from './judge-crater-log.js';
import { judgePlainLog } from './judge-plain-log.js';
import type { CustomRule } from './rule.js';
import { structural } from './structural.js';

export interface ClassifiedLog {
  run: Run;
  identity: LogIdentity;
}

const STATED_RESULT = /overridden task result to ([\w:-]{1,80})/;

/** None if the bytes hold no log. */
export function classify(bytes: Uint8Array, customRules: readonly CustomRule[] = []): ClassifiedLog[] {
  const classified: ClassifiedLog[] = [];
  for (const log of findLogs(decodeText(bytes))) {
    if (log.framing === 'plain') classified.push(classifyPlainLog(log, customRules));
    else for (const framed of parseCraterLogs(log)) classified.push(classifyCraterLog(framed, customRules));
  }
  return classified;
}

function classifyCraterLog({ source, frame }: FramedLog, customRules: readonly CustomRule[]): ClassifiedLog {
  const { commit, trailer, side, attempts, ending, last } = frame;
  const stepBegins = source.newlinesLost ? 0 : source.firstLine + last.from.line - 1;
  const run = applyCustomRules(customRules, judgeCraterLog(source, frame), source, stepBegins);
  run.attempts = attempts;
  // They tell which later errors were foretold, and so matter only in a run that can be a good start.
  if (run.class === 'success' && side !== 'end') run.warnings = readWarnings(source);
  // Changes are named from the end run, so a start keeps only the excerpt that is shown.
  if (side === 'start') for (const error of run.errors?.slice(1) ?? []) error.excerpt = undefined;
  if (trailer) run.crater = STATED_RESULT.exec(source.text.slice(trailer.offset))?.[1];
  run.commit = commit;
  run.checksum = checksumOf(source.text, run, ending === 'removed');
  return { run, identity: identityOf(frame) };
}

function classifyPlainLog(log: FoundLog, customRules: readonly CustomRule[]): ClassifiedLog {
  const { text, job } = log;
  const builder = text.startsWith(BUILDER_HEADER)
    ? builderHeaderSchema.safeParse(parseJson(text.slice(BUILDER_HEADER.length, lineEnd(text, 0)))).data
    : undefined;
  const plain = parsePlainLog(log);
  const run: Run =
    builder?.notTested === undefined
      ? applyCustomRules(
          customRules,
          judgePlainLog(plain, text.startsWith(BUILDER_HEADER)),
          log,
          plain.stepBegins,
        )
      : {
          ...structural('not-tested'),
          errors: [{ kind: 'other', evidence: evidenceOf({ number: 2, text: builder.notTested }) }],
        };
  run.attempts = 1;
  run.warnings = readWarnings(log);
  run.source = builder?.source;
  run.commit = builder?.commit;
  run.checksum = checksumOf(text, run, false);
  return { run, identity: { job, builder } };
}
