/** Scores the built CLI on the labelled logs in fixtures/, and prints each miss. */
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import type { RunJson } from '../src/stored/run-json.js';
import { groupBy } from '../src/util/collections.js';

interface Listed {
  id: string;
}
interface Report {
  crates: (Listed & { end: RunJson | null })[];
  changes: { crates: Listed[]; alsoHits: Listed[] }[];
}

/** A list of values means that any is right. */
interface LogLabel {
  log: string;
  class: string | string[];
  cause?: string | string[];
  shows?: string;
}
/** A crate that is not evident cannot be placed from its log, and may stand alone. */
interface ChangeLabel {
  crate: string;
  changes: string[];
  evident: boolean;
}

function triage(input: string): Report {
  const { stdout, error } = spawnSync(process.execPath, ['dist/cli/index.js', input, '--format', 'json'], {
    encoding: 'utf8',
    maxBuffer: Infinity,
    timeout: 120_000,
  });
  if (error) throw new Error(`The CLI gave no report for ${input}.`, { cause: error });
  return JSON.parse(stdout) as Report;
}

function labelsIn(folder: string): unknown[] {
  return readFileSync(`${folder}/labels.jsonl`, 'utf8')
    .trim()
    .split('\n')
    .map((line): unknown => JSON.parse(line));
}

function print(what: string, results: [name: string, isRight: boolean][]): void {
  const misses = results.filter(([, isRight]) => !isRight).map(([name]) => `\n  miss: ${name}`);
  console.log(`${what}: ${results.length - misses.length} of ${results.length}${misses.join('')}`);
}

function scoreLogs(folder: string, labels: LogLabel[]): void {
  const fits = (label: string | string[] | undefined, value = ''): boolean =>
    label === undefined || [label].flat().includes(value);
  const results = labels.map((label): [string, boolean] => {
    const run = triage(`${folder}/${label.log}`)
      .crates.flatMap(({ end }) => end ?? [])
      .at(-1);
    const hasClass = label.class === 'failure' ? run?.class !== 'success' : fits(label.class, run?.class);
    const isRight =
      hasClass && fits(label.cause, run?.cause) && (run?.evidence?.text ?? '').includes(label.shows ?? '');
    return [`${label.log} is ${run?.class ?? 'not read'}, ${run?.cause ?? ''}`, isRight];
  });
  print(`${folder}, class and cause`, results);
}

function scoreChanges(folder: string): void {
  const labels = labelsIn(folder) as ChangeLabel[];
  const groups = triage(`${folder}/run.tar.zst`).changes.map(({ crates, alsoHits }) =>
    [...crates, ...alsoHits].map(({ id }) => id),
  );
  const wanted = groupBy(
    labels.flatMap((label) => label.changes.map((change) => ({ ...label, change }))),
    ({ change }) => change,
  );
  const results = [...wanted]
    .filter(([, members]) => members.some(({ evident }) => evident))
    .map(([change, members]): [string, boolean] => {
      const isExact = (group: string[]): boolean =>
        group.every((id) => members.some(({ crate }) => crate === id)) &&
        members.every(({ crate, evident }) => !evident || group.includes(crate));
      return [change, groups.some(isExact)];
    });
  print(`${folder}, changes grouped exactly`, results);
}

for (const folder of ['fixtures/logs/field', 'fixtures/logs/sweep'])
  scoreLogs(folder, labelsIn(folder) as LogLabel[]);
for (const folder of ['fixtures/changes/composed', 'fixtures/changes/recorded']) scoreChanges(folder);
