/** Times the builder in turns with an earlier one, and with the floor. docs/limits.md explains the figures. */

import {
  appendFileSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  realpathSync,
  writeFileSync,
} from 'node:fs';
import { availableParallelism, cpus, tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { copySources, remove } from '../src/builder/tools/folders.js';
import type { Environment } from '../src/builder/tools/processes.js';
import { readToml, tableAt, writeToml } from '../src/builder/tools/toml.js';
import { getOrAdd } from '../src/util/collections.js';
import { commitAll, copyRelease, mustRun, run } from './crates.js';

const { values } = parseArgs({
  options: {
    'made-up': { type: 'boolean', default: false },
    repeat: { type: 'string', default: '3' },
    against: { type: 'string', default: 'HEAD' },
  },
});

const REAL = {
  library: 'serde_json@1.0.145',
  dependents: [
    'serde_path_to_error@0.1.16',
    'serde_ignored@0.1.10',
    'serde-untagged@0.1.6',
    'json_value_merge@2.0.1',
    'serde_stacker@0.1.11',
  ],
};
/** Only one dependent calls it, so taking it away breaks that one. */
const PROBE = '\n/// For the benchmark.\npub fn probe() {}\n';

const scratch = realpathSync(mkdtempSync(join(tmpdir(), 'crater-triage-bench-')));
const library = join(scratch, 'library');
const env: Environment = {};

function writeCrate(folder: string, name: string, source: string, needs: string[] = []): void {
  writeToml(join(folder, 'Cargo.toml'), {
    package: { name, version: '1.0.0', edition: '2021' },
    dependencies: Object.fromEntries(needs.map((needed) => [needed, '1'])),
  });
  mkdirSync(join(folder, 'src'));
  writeFileSync(join(folder, 'src/lib.rs'), source);
}

/** Six dependents that share two dependencies, in a registry that is a folder. */
function madeUp(): string[] {
  const bulk = Array.from(
    { length: 400 },
    (_, index) =>
      `#[derive(Debug, Clone, PartialEq, Hash)] pub struct S${index}(pub Vec<String>, pub u64);\n`,
  ).join('');
  const answer = 'pub fn answer() -> u32 { 42 }\n';
  for (const [name, source] of Object.entries({ widget: answer, first: bulk, second: bulk })) {
    writeCrate(join(scratch, 'registry', name), name, source);
    writeFileSync(join(scratch, 'registry', name, '.cargo-checksum.json'), '{"files":{}}');
  }
  env.CARGO_HOME = join(scratch, 'cargo');
  writeToml(join(env.CARGO_HOME, 'config.toml'), {
    source: { 'crates-io': { 'replace-with': 'folder' }, folder: { directory: join(scratch, 'registry') } },
  });
  writeCrate(library, 'widget', answer);
  return ['a', 'b', 'c', 'd', 'e', 'f'].map((name) => {
    writeCrate(join(scratch, name), name, '#[test] fn asks() { assert_eq!(widget::answer(), 42) }\n', [
      'widget',
      'first',
      'second',
    ]);
    return join(scratch, name);
  });
}

function real(): string[] {
  copyRelease(REAL.library, library);
  return REAL.dependents.map((release) => {
    const folder = join(scratch, release.replace('@', '-'));
    copyRelease(release, folder);
    return folder;
  });
}

function seconds(act: () => void): number {
  const began = performance.now();
  act();
  return (performance.now() - began) / 1000;
}

try {
  const dependents = values['made-up'] ? madeUp() : real();
  const name = String(tableAt(readToml(join(library, 'Cargo.toml')), 'package').name);
  const source = join(library, 'src/lib.rs');
  const original = readFileSync(source, 'utf8');
  writeFileSync(source, original + PROBE);
  appendFileSync(join(dependents[0] ?? '', 'src/lib.rs'), `\n#[test] fn probes() { ${name}::probe() }\n`);
  commitAll(library);
  mustRun('sh', ['-c', 'git archive "$0" dist | tar -x -C "$1"', values.against, scratch], '.');

  let pushes = 0;
  const push = (rest: string): void => writeFileSync(source, `${original}${rest}\n// Push ${++pushes}\n`);
  const build = (dist: string, ...args: string[]): number => {
    const logs = mkdtempSync(join(scratch, 'logs-'));
    const time = seconds(() =>
      mustRun(
        process.execPath,
        [resolve(dist, 'build-cli/index.js'), ...dependents, '--output', logs, ...args],
        library,
        env,
      ),
    );
    const verdict = run(process.execPath, [resolve('dist/cli/index.js'), logs], scratch).stdout;
    if (!verdict.startsWith(readFileSync(source, 'utf8').includes(PROBE) ? 'PASS' : 'FAIL'))
      throw new Error(`${dist} gave another verdict:\n${verdict}`);
    return time;
  };
  const floor = (): number =>
    seconds(() => {
      const patch = `patch.crates-io.${name}.path=${JSON.stringify(library)}`;
      for (const folder of dependents) {
        // A patch takes the place of a newer release only when it is asked for.
        const { version } = tableAt(readToml(join(library, 'Cargo.toml')), 'package');
        const copy = `${folder}-floor`;
        if (!existsSync(copy)) {
          copySources(folder, copy);
          mustRun(
            'cargo',
            ['update', '--config', patch, '-p', name, '--precise', String(version)],
            copy,
            env,
          );
        }
        mustRun('cargo', ['test', '--config', patch], copy, {
          ...env,
          CARGO_TARGET_DIR: join(scratch, 'floor'),
        });
      }
    });

  floor();
  const times = new Map<string, number[]>();
  const time = (what: string, measured: number): unknown => getOrAdd(times, what, () => []).push(measured);
  for (let turn = 0; turn < Number(values.repeat); turn++) {
    for (const [label, dist] of [
      [values.against, join(scratch, 'dist')],
      ['this build', 'dist'],
    ] as const) {
      const cache = ['--cache', mkdtempSync(join(scratch, 'cache-'))];
      push(PROBE);
      time(`first run, ${label}`, build(dist, ...cache));
      push(PROBE);
      time(`next push, ${label}`, build(dist, ...cache));
      push('');
      time(`one break, ${label}`, build(dist, ...cache));
    }
    push(PROBE);
    time('next push, the floor', floor());
  }
  console.log(
    `${run('cargo', ['--version'], scratch).stdout.trim()}, ${availableParallelism()} cores of ${cpus()[0]?.model ?? ''}`,
  );
  for (const [what, measured] of times)
    console.log(
      `${what.padEnd(26)}${(measured.sort((a, b) => a - b)[Math.floor(measured.length / 2)] ?? NaN).toFixed(1).padStart(8)} s`,
    );
} finally {
  remove(scratch);
}
