/** Shell commands that show a change's error again. Names come from logs, so each is quoted. */
import { parseCrateId, percentDecode } from '../../crater/crate-id.js';
import { parseToolchain, type Toolchain } from '../../crater/toolchain.js';
import type { Change, Experiment } from '../../model/report.js';
import type { Run } from '../../model/run.js';
import type { Step } from '../../model/taxonomy.js';

/** As crater runs each step, but for `--frozen`. */
const CARGO_ARGUMENTS: Partial<Record<Step, string>> = {
  metadata: 'metadata --format-version=1',
  prepare: 'fetch',
  check: 'check --all --all-targets',
  clippy: 'clippy --all --all-targets',
  fix: 'fix --allow-no-vcs --allow-dirty --all --all-targets',
  'test-build': 'test --no-run',
  test: 'test',
  doc: 'doc --no-deps --document-private-items',
  'docs-rs': 'doc --no-deps',
};

function word(text: string): string {
  return /^[\w@%+=:,./-]+$/.test(text) ? text : `'${text.replaceAll("'", "'\\''")}'`;
}

export function reproduceCommands(
  { pair, error }: Change['example'],
  experiment: Experiment | undefined,
): string[] {
  const run = pair.end?.open();
  const toolchain = experiment?.end === undefined ? undefined : parseToolchain(experiment.end);
  const cargo = ['cargo', ...(toolchain?.name ? [word(`+${toolchain.name}`)] : [])].join(' ');
  const { name, version } = (error.inDependency && error.package) || {};
  return [
    ...fetchCommands(pair.id, run),
    ...(toolchain?.name
      ? [
          `${toolchain.commit ? 'rustup-toolchain-install-master' : 'rustup toolchain install'} ${word(toolchain.name)}`,
        ]
      : []),
    ...(name && version && !run?.commit
      ? [`${cargo} update -p ${word(name)} --precise ${word(version)}`]
      : []),
    [...environment(toolchain, experiment?.capLints), cargo, cargoArguments(run, toolchain)].join(' '),
  ];
}

function fetchCommands(id: string, run: Run | undefined): string[] {
  const { source, name, version = '' } = parseCrateId(id);
  const clone = (url: string): string[] => [
    `git clone -- ${word(url)} crate`,
    'cd crate',
    ...(/^[0-9a-f]+$/.test(run?.commit ?? '') ? [`git checkout ${run?.commit ?? ''}`] : []),
  ];
  if (source === 'reg') {
    const folder = `${name}-${version}`;
    return [
      `curl -sSfL ${word(`https://static.crates.io/crates/${name}/${encodeURIComponent(folder)}.crate`)} | tar xz`,
      `cd ${word(`./${folder}`)}`,
    ];
  }
  if (source === 'gh') return clone(run?.source ?? `https://github.com/${name}`);
  return source === 'git' ? clone(percentDecode(name)) : ["# In the crate's folder:"];
}

function environment(toolchain: Toolchain | undefined, capLints: string | undefined): string[] {
  const cap = capLints && `--cap-lints=${capLints}`;
  const { rustflags, rustdocflags } = toolchain?.options ?? {};
  return Object.entries({
    RUSTFLAGS: [cap, rustflags],
    RUSTDOCFLAGS: [rustdocflags && cap, rustdocflags],
  }).flatMap(([variable, flags]) =>
    flags.some(Boolean) ? `${variable}=${word(flags.filter(Boolean).join(' '))}` : [],
  );
}

function cargoArguments(run: Run | undefined, toolchain: Toolchain | undefined): string {
  const { cargoflags, target } = toolchain?.options ?? {};
  const extra = [...(target ? ['--target', target] : []), ...(cargoflags?.split(' ') ?? [])];
  const step = run?.step ?? (run?.cause === 'test-failure' ? 'test' : 'build');
  return [CARGO_ARGUMENTS[step] ?? 'build', ...extra.map(word)].join(' ');
}

/** cargo-bisect-rustc takes releases, dates of nightlies and commits of the main branch, but no date with a commit. */
export function bisectCommand(
  { pair }: Change['example'],
  { start, end, capLints }: Experiment = {},
): string | undefined {
  if (start === undefined || end === undefined) return undefined;
  const [good, bad] = [parseToolchain(start), parseToolchain(end)];
  const bound = ({ name, commit, isTryBuild }: Toolchain, dated: RegExp): string | undefined =>
    isTryBuild ? undefined : (commit ?? /^1\.\d+\.\d+$/.exec(name ?? '')?.[0] ?? dated.exec(name ?? '')?.[1]);
  // The nightly of a beta's day has all that the beta has. The other way round it does not hold.
  const [from, to] = [bound(good, /^nightly-([\d-]{10})$/), bound(bad, /^(?:nightly|beta)-([\d-]{10})$/)];
  const mixesKinds =
    [from, to].some((one) => one?.includes('-')) && (good.commit ?? bad.commit) !== undefined;
  if (from === undefined || to === undefined || from === to || mixesKinds) return undefined;
  const run = pair.end?.open();
  const regress = run?.cause === 'ice' ? ['--regress ice'] : [];
  return [
    ...environment(bad, capLints),
    `cargo bisect-rustc --start ${from} --end ${to}`,
    ...regress,
    '--',
    cargoArguments(run, bad),
  ].join(' ');
}
