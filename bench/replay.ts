/** Replays real releases as pull requests. The truth is what plain cargo does when a dependent is pinned to each release. */

import { mkdtempSync, readFileSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { parseArgs } from 'node:util';
import { remove } from '../src/builder/tools/folders.js';
import { editToml, tableAt, type Table } from '../src/builder/tools/toml.js';
import { commitAll, copyRelease, releaseFolder, run, writeWorkspace } from './crates.js';
import { buildAndTriage, crateIn, Tally } from './gate.js';
import { serveDependents } from './registry.js';

interface Release {
  members: string[];
  from: string;
  to: string;
  dependents: string[];
  /** In place of building and testing everything. */
  command?: string;
  /** What the title of its break must hold, and the file that it must be placed in. */
  item?: string;
  file?: string;
  /** Other dependents of the library, for `--reach`. */
  crowd?: string[];
}

const { positionals: only, values } = parseArgs({
  allowPositionals: true,
  options: { reach: { type: 'boolean', default: false } },
});
const listed = (JSON.parse(readFileSync('bench/replay.json', 'utf8')) as Release[]).filter(
  ({ members }) => only.length === 0 || members.some((name) => only.includes(name)),
);
const scratch = mkdtempSync(join(tmpdir(), 'crater-triage-replay-'));
const cache = ['--cache', join(scratch, 'cache'), '--bisect=off'];
const tally = new Tally();
const FAILURE =
  /^error: could not compile `[^`]*` \([^)]*\)|^error: failed to run custom build command|^test .* FAILED$/gm;

/** What fails with that release. Nothing if the dependent cannot be pinned to it. */
function failuresWhenPinned(
  dependent: string,
  { members, command }: Release,
  version: string,
): string[] | undefined {
  const folder = join(scratch, 'pinned');
  remove(folder);
  copyRelease(dependent, folder);
  editToml(join(folder, 'Cargo.toml'), (manifest) => {
    const each = (entry: (name: string) => Table): Table =>
      Object.fromEntries(members.map((name) => [name, entry(name)]));
    // No platform has these, so they only bind the resolver. The patch gives it a release that may be yanked.
    const dependencies = each(() => ({ version: `=${version}`, 'default-features': false }));
    manifest.target = { ...tableAt(manifest, 'target'), 'cfg(any())': { dependencies } };
    manifest.patch = { 'crates-io': each((name) => ({ path: releaseFolder(`${name}@${version}`) })) };
  });
  const env = {
    RUSTFLAGS: '--cap-lints=warn',
    CARGO_TARGET_DIR: join(scratch, 'target'),
    CARGO_PROFILE_DEV_DEBUG: '0',
    CARGO_INCREMENTAL: '0',
  };
  if (run('cargo', ['generate-lockfile'], folder).status !== 0) return undefined;
  return (
    run(
      'sh',
      ['-c', command ?? 'cargo build --all-targets --keep-going; cargo test --no-fail-fast'],
      folder,
      env,
    ).output.match(FAILURE) ?? []
  );
}

async function replay(release: Release, repository: string): Promise<void> {
  const { dependents, command, from, to, item, file } = release;
  const report = await buildAndTriage(repository, [
    ...dependents,
    ...cache,
    ...(command === undefined ? [] : ['--command', command]),
  ]);
  for (const dependent of dependents) {
    const after = failuresWhenPinned(dependent, release, to);
    const before = after?.length === 0 ? after : failuresWhenPinned(dependent, release, from);
    const truth = after?.some((failure) => !before?.includes(failure)) ? 'broken' : 'fine';
    const outcome = crateIn(report, dependent)?.outcome;
    const isRight = (outcome === 'regressed') === (truth === 'broken');
    const result =
      !before || !after
        ? 'cannot be pinned'
        : outcome === 'inconclusive'
          ? 'not tested'
          : isRight
            ? `right, ${truth}`
            : 'wrong';
    tally.add(result);
    console.log(`${basename(repository)} ${dependent}: ${result} (${outcome ?? ''})`);
  }
  for (const { title, place } of report.changes)
    console.log(`  ${title}${place ? ` at ${place.file}:${place.line}` : ''}`);
  if (item === undefined) return;
  const named = report.changes.filter(({ title, api }) => api && title.includes(item));
  tally.add(
    named.some(({ place }) => place?.file.endsWith(file ?? ''))
      ? 'named and placed'
      : named.length > 0
        ? 'named only'
        : 'not named',
  );
}

/** The first dependent is the victim, and a server of our own lists it after the crowd. */
async function reach(
  { members: [library = ''], dependents: [victim = ''], crowd = [] }: Release,
  repository: string,
): Promise<void> {
  const server = await serveDependents(library, [...crowd, victim]);
  const config = join(scratch, 'reach.yml');
  // The top three are there to be passed by, so their tests are not worth the time.
  writeFileSync(config, "dependents: [{ name: 'top:3', command: cargo check }, 'likely:5']");
  const report = await buildAndTriage(repository, ['--config', config, ...cache], {
    CRATER_TRIAGE_CRATES_IO: server.url,
  }).finally(server.close);
  const result = crateIn(report, victim)?.outcome === 'regressed' ? 'found' : 'missed';
  tally.add(result);
  const built = report.crates.length + (report.builds[0]?.passedOver?.length ?? 0);
  console.log(`${basename(repository)} ${victim}: ${result}, with ${built} of ${crowd.length + 1} built`);
}

try {
  for (const release of listed.filter(({ crowd }) => !values.reach || crowd)) {
    const repository = join(scratch, `${release.members[0] ?? ''}-${release.to}`);
    writeWorkspace(repository, release.members, release.from);
    commitAll(repository);
    writeWorkspace(repository, release.members, release.to);
    if (values.reach) await reach(release, repository);
    else await replay(release, repository);
  }
  console.log(tally.toString());
  process.exitCode = Number(tally.has('wrong'));
} finally {
  if (process.env.KEEP) console.log(`Kept in ${scratch}`);
  else remove(scratch);
}
