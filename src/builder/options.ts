/** The builder's options, checked the same way for its Action and its command. */

import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import { loadConfig, type Config } from '../config/config-file.js';
import { badValue, choice, wholeNumber } from '../config/options.js';
import { DEFAULT_CONFIG, type DependentSettings } from '../config/schema.js';
import { FAIL_ON, type FailOn, type Side } from '../model/taxonomy.js';
import { orNothing } from '../util/collections.js';
import { UsageError } from '../util/errors.js';
import { largestEntry, namedDependents } from './sources/list.js';
import type { Dependent } from './sources/source.js';

export const DEFAULT_DEPENDENTS = ['top:10', 'likely:40'];

export const DEFAULTS = {
  library: '.',
  timeout: '900',
  output: 'crater-logs',
  'cache-size': '4096',
};

export const OPTION_NAMES = [
  'library',
  'base',
  'start-toolchain',
  'end-toolchain',
  'command',
  'features',
  'timeout',
  'share',
  'sandbox',
  'cache',
  'cache-size',
  'config',
  'output',
  'fail-on',
  'bisect',
  'keep',
  'fill-cache',
] as const;

export type OptionName = (typeof OPTION_NAMES)[number];

/** The commits that a workflow's event names. */
export interface EventCommits {
  /** Of a pull request or a merge group. */
  base?: string;
  head?: string;
  /** Of a push. */
  before?: string;
  defaultBranch?: string;
}

export interface Invocation {
  valueOf: (name: OptionName) => string | undefined;
  dependents: string[];
  /** What stands before an option's name, as the user writes it. */
  prefix: string;
  event?: EventCommits;
  /** The machine is thrown away after the job, so the sandbox may be installed on it. */
  isThrowawayMachine?: boolean;
}

export interface Share {
  /** From 1. */
  part: number;
  of: number;
}

export interface BuildOptions extends Pick<Invocation, 'event' | 'isThrowawayMachine'> {
  config?: Config;
  configFile: string;
  named: Dependent[];
  /** The largest of each in the list. */
  top?: DependentSettings;
  likely?: DependentSettings;
  library: string;
  base?: string;
  toolchains?: Record<Side, string>;
  timeoutSeconds: number;
  share: Share;
  sandbox: boolean;
  /** A folder of our own inside the one that was given, which may hold other things. Absent if nothing is to be kept. */
  cache?: string;
  cacheBytes: number;
  output: string;
  /** Absent if the builds' results are not to decide the exit code. */
  failOn?: FailOn;
  bisect: boolean;
  keep?: string;
  fillsCache: boolean;
  /** The options that say how a dependent is built, as they were given. */
  given: Record<string, string>;
}

const HOW_TO_BUILD = [
  'library',
  'start-toolchain',
  'end-toolchain',
  'timeout',
  'sandbox',
  'cache',
  'cache-size',
  'config',
] as const;

/** The longest that a timer can wait. */
const LONGEST_TIMEOUT = 2_000_000;

export function readBuildOptions(invocation: Invocation): BuildOptions {
  const { valueOf, prefix, event, isThrowawayMachine } = invocation;
  const [start, end] = [valueOf('start-toolchain'), valueOf('end-toolchain')];
  if ((start === undefined) !== (end === undefined) || (start !== undefined && start === end))
    throw new UsageError(
      `${prefix}start-toolchain and ${prefix}end-toolchain go together. Give two different toolchains, or neither.`,
    );
  const amount = (name: 'timeout' | 'cache-size'): number =>
    wholeNumber(prefix + name, valueOf(name) ?? DEFAULTS[name]) ?? 0;
  const chosen = <T extends string>(name: OptionName, choices: readonly [T, ...T[]]): T =>
    choice(prefix + name, valueOf(name), choices);
  const timeoutSeconds = amount('timeout');
  if (timeoutSeconds < 1 || timeoutSeconds > LONGEST_TIMEOUT)
    throw badValue(`${prefix}timeout`, valueOf('timeout'), `Give from 1 to ${LONGEST_TIMEOUT} seconds`);
  const [, part = 0, of = 0] = /^(\d{1,4})\/(\d{1,4})$/.exec(valueOf('share') ?? '1/1')?.map(Number) ?? [];
  if (part < 1 || part > of)
    throw badValue(`${prefix}share`, valueOf('share'), 'Give a part and the number of parts, such as 2/4');
  const cache = valueOf('cache') ?? join(usersCacheFolder(), 'crater-triage');
  const config = loadConfig(valueOf('config'));
  const listed = dependentsOf(invocation, config?.dependents ?? []);
  return {
    config,
    configFile: valueOf('config') ?? DEFAULT_CONFIG,
    named: namedDependents(listed),
    top: largestEntry(listed, 'top'),
    likely: largestEntry(listed, 'likely'),
    library: valueOf('library') ?? DEFAULTS.library,
    base: valueOf('base'),
    toolchains: start !== undefined && end !== undefined ? { start, end } : undefined,
    timeoutSeconds,
    share: { part, of },
    sandbox: chosen('sandbox', ['on', 'off']) === 'on',
    cache: cache === 'off' ? undefined : resolve(cache.replace(/^~(?=\/)/, homedir), 'crater-triage-builds'),
    cacheBytes: amount('cache-size') * 1024 * 1024,
    output: valueOf('output') ?? DEFAULTS.output,
    failOn: valueOf('fail-on') === undefined ? undefined : chosen('fail-on', FAIL_ON),
    bisect: chosen('bisect', ['on', 'off']) === 'on',
    keep: valueOf('keep'),
    fillsCache: chosen('fill-cache', ['off', 'on']) === 'on',
    given: Object.fromEntries(
      HOW_TO_BUILD.flatMap((name) => [valueOf(name) ?? []].flat().map((value) => [name, value])),
    ),
    event,
    isThrowawayMachine,
  };
}

/** The list that was given wins over the config file's, whose settings still hold for a dependent of the same name. */
function dependentsOf(
  { dependents: lines, valueOf }: Invocation,
  configured: DependentSettings[],
): DependentSettings[] {
  if (valueOf('features') !== undefined && valueOf('command') !== undefined)
    throw new UsageError('"features" would do nothing beside a "command". Put them in the command.');
  const given = lines.map((line) => line.trim()).filter((line) => /^[^#]/.test(line));
  if (lines.length > 0 && given.length === 0)
    throw new UsageError(
      'there are no dependents to build. List some: a repository, a folder, or a crate from crates.io.',
    );
  const listed =
    orNothing(
      given.map((name) => ({
        ...(configured.find((entry) => entry.name === name) ??
          configured.find((entry) => name.startsWith(`${entry.name}@`))),
        name,
      })),
    ) ??
    orNothing(configured) ??
    DEFAULT_DEPENDENTS.map((name) => ({ name }));
  return listed.map((entry: DependentSettings) => ({
    ...entry,
    features:
      valueOf('features')
        ?.split(/[\s,]+/)
        .filter(Boolean) ?? entry.features,
    // Those that are likely to break are only checked.
    command: entry.name.startsWith('likely:') ? entry.command : (valueOf('command') ?? entry.command),
  }));
}

function usersCacheFolder(): string {
  const { XDG_CACHE_HOME, LOCALAPPDATA } = process.env;
  return (
    XDG_CACHE_HOME ||
    LOCALAPPDATA ||
    join(homedir(), process.platform === 'darwin' ? 'Library/Caches' : '.cache')
  );
}
