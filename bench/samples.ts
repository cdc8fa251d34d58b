/** The logs that a benchmark archive is made of, as templates with the crate's name cut out. */
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { classify } from '../src/classify/classify.js';
import { locateLog } from '../src/crater/layout.js';
import type { Run } from '../src/model/run.js';
import { getOrAdd } from '../src/util/collections.js';

export const EXPERIMENT = 'bench';
export const TOOLCHAINS = { start: `master#${'a'.repeat(40)}`, end: `try#${'b'.repeat(40)}` };

export interface SampleRun {
  /** The log, split at each mention of the crate's name. */
  parts: string[];
  result: string;
}

export interface Sample {
  name: string;
  version: string;
  start: SampleRun;
  end: SampleRun;
}

/** Every registry crate that has both its logs in a report tree under `folders`. */
export function loadSamples(folders: string[]): Sample[] {
  const found = new Map<string, Partial<Sample>>();
  const files = folders.flatMap((folder) =>
    readdirSync(folder, { recursive: true, encoding: 'utf8' }).map((file) => join(folder, file)),
  );
  for (const file of files.sort()) {
    const location = locateLog(file);
    const [kind, name, version] = location?.id.split('/') ?? [];
    if (!location || kind !== 'reg' || !name) continue;
    const bytes = readFileSync(file);
    const { run, identity: { side } = {} } = classify(bytes).at(-1) ?? {};
    if (!run || !side) continue;
    const text = bytes
      .toString('latin1')
      .replace(/^(\[INFO\] \w+ \S+ against ).*$/gm, `$1${TOOLCHAINS[side]} for ${EXPERIMENT}`);
    const sample = getOrAdd(found, location.prefix + location.id, () => ({ name, version }));
    sample[side] = {
      parts: text.split(new RegExp(`(?<=[ \`/])${name}(?=[ \`]|-\\d)`)),
      result: resultOf(run),
    };
  }
  return [...found.values()].filter(
    (sample): sample is Sample => sample.start !== undefined && sample.end !== undefined,
  );
}

function resultOf({ class: runClass, step }: Run): string {
  return runClass === 'success' ? 'test-pass' : step === 'test' ? 'test-fail:unknown' : 'build-fail:unknown';
}

export function comparisonOf({ start, end }: Sample): string {
  if (start.result === end.result) return start.result.replace(/:.*/, '');
  return end.result === 'test-pass' ? 'fixed' : 'regressed';
}
