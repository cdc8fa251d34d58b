/** Replays real releases as pull requests. The truth is what cargo does when a dependent is pinned to each release. */

import { mkdtempSync, readFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { remove } from '../src/builder/tools/folders.js';
import { editToml, tableAt } from '../src/builder/tools/toml.js';
import { getOrAdd } from '../src/util/collections.js';
import { commitAll, copyRelease, mustRun, run, writeWorkspace } from './crates.js';

interface Listed {
  members: string[];
  releases: [string, string][];
  dependents: string[];
}

const { positionals: only } = parseArgs({ allowPositionals: true });
const listed = (JSON.parse(readFileSync('bench/replay.json', 'utf8')) as Listed[]).filter(
  ({ members }) => only.length === 0 || members.some((name) => only.includes(name)),
);
const scratch = mkdtempSync(join(tmpdir(), 'crater-triage-replay-'));
const FAILURE =
  /^error: could not compile `[^`]*` \([^)]*\)|^error: failed to run custom build command|^test .* FAILED$/gm;
const pinnedResults = new Map<string, string[] | undefined>();

/** What fails with that release. Nothing if the dependent cannot be pinned to it. */
function failuresWhenPinned(dependent: string, members: string[], version: string): string[] | undefined {
  const folder = join(scratch, 'pinned');
  remove(folder);
  copyRelease(dependent, folder);
  editToml(join(folder, 'Cargo.toml'), (manifest) => {
    // No platform has these, so they only bind the resolver.
    const dependencies = Object.fromEntries(
      members.map((name) => [name, { version: `=${version}`, 'default-features': false }]),
    );
    manifest.target = { ...tableAt(manifest, 'target'), 'cfg(any())': { dependencies } };
  });
  const env = {
    RUSTFLAGS: '--cap-lints=warn',
    CARGO_TARGET_DIR: join(scratch, 'target'),
    CARGO_PROFILE_DEV_DEBUG: '0',
    CARGO_INCREMENTAL: '0',
  };
  if (run('cargo', ['generate-lockfile'], folder).status !== 0) return undefined;
  const output = [
    ['build', '--all-targets', '--keep-going'],
    ['test', '--no-fail-fast'],
  ].map((args) => run('cargo', args, folder, env).output);
  return output.join('\n').match(FAILURE) ?? [];
}

function truthOf(dependent: string, members: string[], versions: string[]): 'broken' | 'fine' | undefined {
  const [before, after] = versions.map((version) =>
    getOrAdd(pinnedResults, `${dependent} ${members.join()} ${version}`, () =>
      failuresWhenPinned(dependent, members, version),
    ),
  );
  if (!before || !after) return undefined;
  return after.some((failure) => !before.includes(failure)) ? 'broken' : 'fine';
}

function outcomesOf(repository: string, dependents: string[], sandbox: string): (string | undefined)[] {
  const logs = `${repository}-logs-${sandbox}`;
  mustRun(
    process.execPath,
    [
      resolve('dist/build-cli/index.js'),
      ...dependents,
      '--sandbox',
      sandbox,
      '--cache',
      join(scratch, 'cache'),
      '--output',
      logs,
    ],
    repository,
  );
  const { crates } = JSON.parse(
    run(process.execPath, [resolve('dist/cli/index.js'), logs, '--format', 'json'], scratch).stdout,
  ) as { crates: { id: string; outcome: string }[] };
  return dependents.map(
    (dependent) => crates.find(({ id }) => id === `reg/${dependent.replace('@', '/')}`)?.outcome,
  );
}

const tally = new Map<string, number>();
const note = (what: string): unknown => tally.set(what, (tally.get(what) ?? 0) + 1);
try {
  for (const { members, releases, dependents } of listed) {
    for (const [from, to] of releases) {
      const repository = join(scratch, `${members[0] ?? ''}-${to}`);
      writeWorkspace(repository, members, from);
      commitAll(repository);
      writeWorkspace(repository, members, to);
      const [inside, outside] = [
        outcomesOf(repository, dependents, 'on'),
        outcomesOf(repository, dependents, 'off'),
      ];
      dependents.forEach((dependent, index) => {
        const [truth, outcome] = [truthOf(dependent, members, [from, to]), inside[index]];
        const isRight = outcome !== 'inconclusive' && (outcome === 'regressed') === (truth === 'broken');
        const result =
          truth === undefined
            ? 'cannot be pinned'
            : isRight
              ? `right, ${truth}`
              : outcome === 'inconclusive'
                ? 'not tested'
                : 'wrong';
        note(result);
        if (outside[index] !== outcome) note('otherwise with no sandbox');
        console.log(
          `${basename(repository)} ${dependent}: ${result} (${outcome ?? ''}; with no sandbox, ${outside[index] ?? ''})`,
        );
      });
    }
  }
  console.log([...tally].map(([what, amount]) => `${what}: ${amount}`).join('\n'));
  process.exitCode = Number(tally.has('wrong'));
} finally {
  if (process.env.KEEP) console.log(`Kept in ${scratch}`);
  else remove(scratch);
}
