/** The logs that a benchmark archive is made of, as templates with the crate's name cut out. */
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { classify } from '../src/classify/classify.js';
import { splitNameAndVersion } from '../src/crater/crate-id.js';
import { locateLog } from '../src/crater/layout.js';
import type { Run } from '../src/model/run.js';
import { SIDES } from '../src/model/taxonomy.js';
import { getOrAdd, groupBy } from '../src/util/collections.js';

export const EXPERIMENT = 'bench';
export const TOOLCHAINS = { start: `master#${'a'.repeat(40)}`, end: `try#${'b'.repeat(40)}` };

/** Of 100 crates. Public runs of 685,000 have had 121,000 fail to build, and over 100,000 fail to prepare or lack disk. */
const MIX = { passed: 66, 'fails-twice': 18, 'not-prepared': 10, spurious: 5, regressed: 1 };
type Kind = keyof typeof MIX;

export interface SampleRun {
  /** The log, split at each mention of the crate's name. */
  parts: string[];
  run: Run;
  result: string;
}

export interface Sample {
  name: string;
  version: string;
  start: SampleRun;
  end: SampleRun;
}

/** Every registry crate that has both its logs in a report tree under `folders`. A lone log that failed to prepare stands for both. */
export function loadSamples(folders: string[]): Sample[] {
  const found = new Map<string, Partial<Sample>>();
  const files = folders.flatMap((folder) =>
    readdirSync(folder, { recursive: true, encoding: 'utf8' }).map((file) => join(folder, file)),
  );
  for (const file of files.filter((path) => path.endsWith('.txt')).sort()) {
    const bytes = readFileSync(file);
    const { run, identity: { side, crate = '' } = {} } = classify(bytes).at(-1) ?? {};
    const { name, version } = splitNameAndVersion(crate) ?? {};
    if (!run || !side || !name || crate.includes('/')) continue;
    const location = locateLog(file);
    const sample = getOrAdd(found, location ? location.prefix + location.id : file, () => ({
      name,
      version,
    }));
    for (const as of location ? [side] : run.step === 'prepare' ? SIDES : []) {
      const text = bytes
        .toString()
        .replace(/^(\[INFO\] \w+ \S+ against ).*$/gm, `$1${TOOLCHAINS[as]} for ${EXPERIMENT}`)
        .replace(/-tc[12]\//g, `-tc${SIDES.indexOf(as) + 1}/`);
      sample[as] = {
        parts: text.split(new RegExp(`(?<=[ \`/])${name}(?=[ \`]|-\\d)`)),
        run,
        result: resultOf(run),
      };
    }
  }
  return [...found.values()].filter(
    (sample): sample is Sample => sample.start !== undefined && sample.end !== undefined,
  );
}

/** So many crates in a real run's mix, each under a name of its own. */
export function* mixOf(samples: Sample[], amount: number): Generator<Sample> {
  const byKind = groupBy(samples, kindOf);
  const hundred = Object.entries(MIX).flatMap(([kind, share]) =>
    byKind.has(kind as Kind) ? Array<Kind>(share).fill(kind as Kind) : [],
  );
  for (let index = 0; index < amount; index++) {
    const ofKind = byKind.get(hundred[index % hundred.length] ?? 'passed') ?? [];
    const sample = ofKind[(index + Math.floor(index / hundred.length)) % ofKind.length];
    if (sample) yield { ...sample, name: `${sample.name}-n${index.toString(36)}` };
  }
}

function kindOf({ start: { run: start }, end: { run: end } }: Sample): Kind {
  if (end.class === 'success') return 'passed';
  if (start.class === 'success') return end.class === 'infra' ? 'spurious' : 'regressed';
  return end.step === 'prepare' ? 'not-prepared' : 'fails-twice';
}

function resultOf({ class: runClass, step }: Run): string {
  return runClass === 'success' ? 'test-pass' : step === 'test' ? 'test-fail:unknown' : 'build-fail:unknown';
}

export function comparisonOf({ start, end }: Sample): string {
  if (start.result === end.result) return start.result.replace(/:.*/, '');
  return end.result === 'test-pass' ? 'fixed' : 'regressed';
}
