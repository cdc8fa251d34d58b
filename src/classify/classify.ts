/** A file's bytes in, one small record for each log in it out. */

import { parsePlainLog } from '../log/cargo/plain-log.js';
import { packagesCompiled, versionsShown } from '../log/cargo/versions.js';
import { parseCraterLogs, type CraterLog, type FramedLog } from '../log/crater/frame.js';
import { lineEnd } from '../log/line.js';
import { findLogs, type FoundLog } from '../log/recognise.js';
import { readWarnings } from '../log/warnings.js';
import { BUILDER_HEADER, builderHeaderSchema, type BuilderHeader } from '../model/builder-output.js';
import { checksumsOf } from '../model/checksum.js';
import { culpritsOf, isSamePlace } from '../model/errors.js';
import type { Run } from '../model/run.js';
import type { Side } from '../model/taxonomy.js';
import { orNothing } from '../util/collections.js';
import { decodeText, parseJson } from '../util/text.js';
import { applyCustomRules } from './custom-rules.js';
import { evidenceOf } from './evidence.js';
import { judgeCraterLog } from './judge-crater-log.js';
import { judgePlainLog } from './judge-plain-log.js';
import type { CustomRule } from './rule.js';
import { structural } from './structural.js';

export interface ClassifiedLog {
  run: Run;
  identity: LogIdentity;
  /** Of a start that passed. They only tell which of the end's errors were foretold, so they are read on demand. */
  readWarnings?: () => Run['warnings'];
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
  if (run.class === 'dependency' && side !== 'start')
    Object.assign(run, versionsShown(source.text, culpritsOf(run)));
  const warnings = run.class === 'success' && side !== 'end' ? () => readWarnings(source) : undefined;
  // Changes are named from the end run, so a start keeps only the excerpt that is shown.
  if (side === 'start') for (const error of run.errors?.slice(1) ?? []) error.excerpt = undefined;
  if (trailer) run.crater = STATED_RESULT.exec(source.text.slice(trailer.offset))?.[1];
  run.commit = commit;
  Object.assign(run, checksumsOf(source.text, run, ending === 'removed'));
  const compiled = run.class === 'success' && side !== 'start' ? packagesCompiled(source.text) : undefined;
  return { run, identity: { ...identityOf(frame), compiled }, readWarnings: warnings };
}

function knownToBuilder(
  {
    source,
    commit,
    builtTargets,
    shortened,
    builder,
    packages = [],
    newWarnings = [],
    errorPlaces = [],
  }: BuilderHeader,
  run: Run,
): Partial<Run> {
  const shown = (run.localPackages ?? []).filter(
    ({ name }) => !packages.some((known) => known.name === name),
  );
  return {
    source,
    builder,
    errors: run.errors?.map((error) => ({
      ...error,
      related: errorPlaces.find(({ place }) => place && isSamePlace(place, error.place))?.related,
    })),
    commit,
    builtTargets,
    partlyRead: run.partlyRead ?? (run.class === 'success' ? undefined : shortened),
    localPackages: orNothing([...packages, ...shown]),
    warnings: orNothing([
      ...newWarnings.map((warning) => ({ ...warning, isNew: true as const })),
      ...(run.warnings ?? []),
    ]),
  };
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
          judgePlainLog(plain, text.startsWith(BUILDER_HEADER), builder?.builder !== undefined),
          log,
          plain.stepBegins,
        )
      : {
          ...structural('not-tested'),
          errors: [{ kind: 'other', evidence: evidenceOf({ number: 2, text: builder.notTested }) }],
        };
  run.attempts = 1;
  if (run.class === 'dependency') Object.assign(run, versionsShown(text, culpritsOf(run)));
  run.warnings = readWarnings(log);
  if (builder) Object.assign(run, knownToBuilder(builder, run));
  Object.assign(run, checksumsOf(text, run, false));
  return {
    run,
    identity: { job, builder, compiled: run.class === 'success' ? packagesCompiled(text) : undefined },
  };
}

/** What a log says about whose run it is. */
export interface LogIdentity {
  /** The crate as the header spells it; and, for a log with no header, its id from the download. */
  crate?: string;
  downloaded?: string;
  experiment?: string;
  toolchain?: string;
  mode?: string;
  capLints?: string;
  side?: Side;
  /** Only the end toolchain gets a second attempt. */
  retried?: boolean;
  /** Its job, where the file holds several. */
  job?: string;
  builder?: BuilderHeader;
  /** Of a pass. It may show that a version is fixed. */
  compiled?: string[];
}

function identityOf({ header, downloaded, capLints, side, attempts }: CraterLog): LogIdentity {
  if (!header) return { downloaded, capLints };
  const { crate, experiment, toolchain, mode } = header;
  return { crate, experiment, toolchain, mode: mode.name, capLints, side, retried: attempts > 1 };
}
