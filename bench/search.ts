/** Times `likely:N`'s search of made-up crates, from a registry on loopback. docs/limits.md explains the figures. */

import { execFile } from 'node:child_process';
import { hash } from 'node:crypto';
import { mkdirSync, mkdtempSync, readFileSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { parseArgs, promisify } from 'node:util';
import { remove } from '../src/builder/tools/folders.js';
import { writeToml } from '../src/builder/tools/toml.js';
import { commitAll, mustRun } from './crates.js';
import { pageOfDependents, serve } from './registry.js';

const { values } = parseArgs({ options: { crates: { type: 'string', default: '500' } } });
const FILES = 12;
const FUNCTIONS = 150;
const KEPT = 'pub fn answer() -> u32 { 42 }\n';
const PROBE = 'pub fn probe() {}\n';
const PEAK = `data:text/javascript,process.on('exit',()=>console.log('peak',process.resourceUsage().maxRSS))`;

const scratch = mkdtempSync(join(tmpdir(), 'crater-triage-search-'));
const published = new Map<string, { archive: Buffer; entry: string }>();

function publish(name: string, sources: Record<string, string>, needs: string[]): string {
  const folder = join(scratch, `${name}-1.0.0`);
  const dependencies = Object.fromEntries(needs.map((needed) => [needed, '1']));
  writeToml(join(folder, 'Cargo.toml'), {
    package: { name, version: '1.0.0', edition: '2021' },
    dependencies,
  });
  mkdirSync(join(folder, 'src'));
  for (const [file, source] of Object.entries(sources)) writeFileSync(join(folder, 'src', file), source);
  mustRun('tar', ['-czf', 'packed', `${name}-1.0.0`], scratch);
  const archive = readFileSync(join(scratch, 'packed'));
  const deps = needs.map((needed) => ({
    name: needed,
    req: '^1',
    features: [],
    optional: false,
    default_features: true,
    kind: 'normal',
  }));
  const entry = { name, vers: '1.0.0', deps, cksum: hash('sha256', archive), features: {}, yanked: false };
  published.set(name, { archive, entry: JSON.stringify(entry) });
  return folder;
}

/** About 130 KiB, with names of its own. */
function sourcesOf(index: number, call: string): Record<string, string> {
  const modules = Array.from({ length: FILES }, (_, file) => `part_${file}`);
  const bodyOf = (module: string): string =>
    Array.from(
      { length: FUNCTIONS },
      (_, at) => `pub fn item_${index}_${module}_${at}(value: u32) -> u32 { u32::max(value, ${at}) }\n`,
    ).join('');
  return {
    ...Object.fromEntries(modules.map((module) => [`${module}.rs`, bodyOf(module)])),
    'lib.rs': `${modules.map((module) => `pub mod ${module};`).join('\n')}\npub fn run() { widget::${call}(); }\n`,
  };
}

const library = publish('widget', { 'lib.rs': KEPT + PROBE }, []);
const names = Array.from({ length: Number(values.crates) }, (_, index) => `user-${index}`);
names.forEach((name, index) =>
  publish(name, sourcesOf(index, name === names.at(-1) ? 'probe' : 'answer'), ['widget']),
);
const server = await serve((path, query) => {
  const [first, name = ''] = path;
  const last = path.at(-1) ?? '';
  if (first === 'config.json') return JSON.stringify({ dl: `${server.url}/files` });
  if (first === 'files') return published.get(name)?.archive;
  if (first !== 'api') return published.get(last)?.entry;
  return last === 'reverse_dependencies'
    ? pageOfDependents(
        names.map((one) => `${one}@1.0.0`),
        query,
      )
    : JSON.stringify({ versions: [{ num: '1.0.0', yanked: false }], meta: {} });
});

try {
  writeToml(join(scratch, 'cargo/config.toml'), {
    source: { 'crates-io': { 'replace-with': 'loopback' }, loopback: { registry: `sparse+${server.url}/` } },
  });
  commitAll(library);
  const time = async (label: string, source: string, verdict: string): Promise<void> => {
    writeFileSync(join(library, 'src/lib.rs'), source);
    const began = performance.now();
    const { stdout } = await promisify(execFile)(
      process.execPath,
      [
        '--import',
        PEAK,
        resolve('dist/build-cli/index.js'),
        'top:1',
        'likely:5',
        '--cache',
        join(scratch, 'cache'),
        '--output',
        join(scratch, 'logs'),
      ],
      {
        cwd: library,
        env: { ...process.env, CARGO_HOME: join(scratch, 'cargo'), CRATER_TRIAGE_CRATES_IO: server.url },
      },
    );
    if (!stdout.startsWith(verdict)) throw new Error(`${label} gave another verdict:\n${stdout}`);
    const megabytes = Number(/^peak (\d+)/m.exec(stdout)?.[1]) / 1000;
    console.log(
      `${label.padEnd(28)}${((performance.now() - began) / 1000).toFixed(1).padStart(6)} s${megabytes.toFixed(0).padStart(6)} MB`,
    );
  };
  await time('a removal, empty cache', KEPT, 'FAIL');
  await time('a removal, warm cache', KEPT, 'FAIL');
  await time('no change to the API', `${KEPT}${PROBE}// A comment\n`, 'PASS');
} finally {
  server.close();
  remove(scratch);
}
