/** Shell commands that show a change's error again. Names come from logs, so each is quoted. */
import { parseCrateId, percentDecode } from '../../crater/crate-id.js';
import { parseToolchain, type Toolchain } from '../../crater/toolchain.js';
import { isTestError } from '../../model/errors.js';
import type { Change, Experiment } from '../../model/report.js';
import type { Run } from '../../model/run.js';
import { STEP_ORDER, type Step } from '../../model/taxonomy.js';
import { shellLine, shellWord } from '../../util/shell.js';
import { lineOf } from '../../util/versions.js';
import { joined, quote } from '../../util/words.js';
import { commandShowing } from './built-runs.js';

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

export function reproduceCommands(example: Change['example'], experiment: Experiment | undefined): string[] {
  const { pair, error } = example;
  const run = pair.end?.open();
  const toolchain = experiment?.end === undefined ? undefined : parseToolchain(experiment.end);
  const cargo = ['cargo', ...(toolchain?.name ? [shellWord(`+${toolchain.name}`)] : [])].join(' ');
  const { name, version } = (error.inDependency && error.package) || {};
  const built = commandShowing(example);
  const older = parseToolchain(experiment?.start ?? '').name;
  const spec = name && run?.inSeveralVersions?.includes(name) ? `${name}@${lineOf(version ?? '')}` : name;
  return [
    ...fetchCommands(pair.id, run),
    ...(toolchain?.name
      ? [
          [
            toolchain.commit ? 'rustup-toolchain-install-master' : 'rustup toolchain install',
            shellWord(toolchain.name),
            ...extras(run, toolchain, toolchain.commit ? '--targets' : '--target'),
          ].join(' '),
        ]
      : []),
    ...(run?.builder?.resolvedForOlder && older
      ? [
          `rustup toolchain install stable ${shellWord(older)}`,
          `RUSTC=$(rustup which --toolchain ${shellWord(older)} rustc) CARGO_RESOLVER_INCOMPATIBLE_RUST_VERSIONS=fallback cargo +stable generate-lockfile`,
        ]
      : []),
    ...(spec && version && !run?.commit
      ? [`${cargo} update -p ${shellWord(spec)} --precise ${shellWord(version)}`]
      : []),
    built === undefined
      ? [...environment(toolchain, experiment?.capLints), cargo, cargoArguments(example, toolchain)].join(' ')
      : [
          ...environment(toolchain, experiment?.capLints, isTestError(error)),
          ...(isOneCargoCommand(built)
            ? [cargo + built.slice('cargo'.length)]
            : [
                ...(toolchain?.name ? [`RUSTUP_TOOLCHAIN=${shellWord(toolchain.name)}`] : []),
                shellLine(['bash', '-eo', 'pipefail', '-c', built]),
              ]),
        ].join(' '),
  ];
}

function isOneCargoCommand(command: string): boolean {
  return /^cargo [^+\n;&|<>][^\n;&|<>]*$/.test(command);
}

/** What has to be installed with the toolchain. */
function extras(run: Run | undefined, { options: { target } }: Toolchain, targetFlag: string): string[] {
  return [
    ...(run?.step === 'clippy' ? ['--component', 'clippy'] : []),
    ...(target ? [targetFlag, shellWord(target)] : []),
  ];
}

/** The part of a crate that worked at the start, where the whole did not: in words, and as cargo's arguments. */
export function partThatWorked({
  pair,
  error,
}: Change['example']): { words: string; flags?: string[] } | undefined {
  const [start, end] = [pair.start?.open(), pair.end?.open()];
  if (!start || !end || start.class === 'success') return undefined;
  if (error.test !== undefined && start.binaries)
    return {
      words: `its test ${quote(error.test)} passed`,
      flags: [
        '--no-fail-fast',
        '--',
        ...(error.test.includes(' ') ? [] : ['--exact']),
        error.test.replace(/ - .*/, ''),
      ],
    };
  if (start.step && end.step && STEP_ORDER[start.step] > STEP_ORDER[end.step])
    return { words: `it got past the step ${quote(end.step)}` };
  if (!start.librariesBuilt) return undefined;
  const [, kind, name] = /^(\w+) "(.+)"$/.exec(end.librariesBuilt ? (error.target ?? '') : '') ?? [];
  if (kind && name) return { words: `its ${kind} ${quote(name)} did not fail`, flags: [`--${kind}`, name] };
  return end.librariesBuilt ? undefined : { words: 'its library built', flags: ['--lib'] };
}

function fetchCommands(id: string, run: Run | undefined): string[] {
  const { source, name, version = '' } = parseCrateId(id);
  const clone = (url: string): string[] => [
    `git clone -- ${shellWord(url)} crate`,
    'cd crate',
    ...(/^[0-9a-f]+$/.test(run?.commit ?? '') ? [`git checkout ${run?.commit ?? ''}`] : []),
  ];
  if (source === 'reg') {
    const folder = `${name}-${version}`;
    return [
      `curl -sSfL ${shellWord(`https://static.crates.io/crates/${name}/${encodeURIComponent(folder)}.crate`)} | tar xz`,
      `cd ${shellWord(`./${folder}`)}`,
    ];
  }
  if (source === 'gh') return clone(run?.source ?? `https://github.com/${name}`);
  if (source === 'git' || run?.source !== undefined) return clone(run?.source ?? percentDecode(name));
  const argument = run?.builder?.argument;
  if (argument === undefined) return ["# In the crate's folder:"];
  return run?.commit === undefined ? [`cd ${shellWord(argument)}`] : clone(argument.replace(/@\w+$/, ''));
}

export function environment(
  toolchain: Toolchain | undefined,
  capLints: string | undefined,
  hasDoctests = false,
): string[] {
  const cap = capLints && `--cap-lints=${capLints}`;
  const { rustflags, rustdocflags } = toolchain?.options ?? {};
  return Object.entries({
    RUSTFLAGS: [cap, rustflags],
    RUSTDOCFLAGS: [(hasDoctests || rustdocflags) && cap, rustdocflags],
  }).flatMap(([variable, flags]) =>
    flags.some(Boolean) ? `${variable}=${shellWord(joined(' ', flags))}` : [],
  );
}

export function cargoArguments(example: Change['example'], toolchain: Toolchain | undefined): string {
  const run = example.pair.end?.open();
  const { cargoflags, target } = toolchain?.options ?? {};
  const patches = (toolchain?.patches ?? []).flatMap(({ name, repository, branch }) =>
    Object.entries({ git: repository, branch }).flatMap(([key, value]) => [
      '--config',
      `patch.crates-io.${name}.${key}=${JSON.stringify(value)}`,
    ]),
  );
  const { flags = [] } = partThatWorked(example) ?? {};
  const whole = CARGO_ARGUMENTS[run?.step ?? (run?.cause === 'test-failure' ? 'test' : 'build')] ?? 'build';
  const extra = [
    ...(target ? ['--target', target] : []),
    ...(cargoflags?.split(' ') ?? []),
    ...patches,
    ...flags,
  ];
  return [flags.length > 0 ? whole.replace(' --all-targets', '') : whole, ...extra.map(shellWord)].join(' ');
}

/** cargo-bisect-rustc takes releases, dates of nightlies and commits of the main branch, but no date with a commit. */
export function bisectCommand(
  example: Change['example'],
  { start, end, capLints, createdAt }: Experiment = {},
): string | undefined {
  const run = example.pair.end?.open();
  const isIce = run?.cause === 'ice';
  const hasPassingStart = example.pair.start?.class === 'success' || partThatWorked(example) !== undefined;
  if (start === undefined || end === undefined || !(hasPassingStart || (isIce && example.pair.start)))
    return undefined;
  const [good, bad] = [parseToolchain(start), parseToolchain(end)];
  const bound = ({ name = '', commit, isTryBuild }: Toolchain, ...forms: RegExp[]): string | undefined =>
    isTryBuild ? undefined : (commit ?? forms.map((form) => form.exec(name)?.[1]).find(Boolean));
  // A release stands for the day that its beta left the main branch. The nightly of a beta's day has all that the beta has.
  const from = bound(good, /^(1\.\d+\.\d+)(?:-beta.*)?$/, /^nightly-([\d-]{10})$/);
  const isNumberedBeta = /^1\.\d+\.\d+-beta/.test(bad.name ?? '');
  // Such a beta has no release yet. With no end, the latest nightly is taken.
  const to = isNumberedBeta
    ? /^\d{4}-\d\d-\d\d/.exec(createdAt ?? '')?.[0]
    : bound(bad, /^(1\.\d+\.\d+)$/, /^(?:nightly|beta)-([\d-]{10})$/);
  const mixesKinds =
    [from, to].some((one) => one?.includes('-')) && (good.commit ?? bad.commit) !== undefined;
  if (from === undefined || (to === undefined && !isNumberedBeta) || from === to || mixesKinds)
    return undefined;
  const flags = [
    '--start',
    from,
    ...(to === undefined ? [] : ['--end', to]),
    ...extras(run, bad, '--target'),
    ...(isIce ? ['--regress ice'] : []),
  ];
  const built = commandShowing(example);
  const what =
    built === undefined
      ? ['--', cargoArguments(example, bad)]
      : isOneCargoCommand(built)
        ? ['--', built.slice('cargo '.length)]
        : [shellLine(['--script', 'bash', '--', '-eo', 'pipefail', '-c', built])];
  return [
    ...environment(bad, capLints, built !== undefined && isTestError(example.error)),
    'cargo bisect-rustc',
    ...flags,
    ...what,
  ].join(' ');
}
