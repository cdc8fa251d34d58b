/** The builder's options, checked the same way for its Action and its command. */
import { badValue, wholeNumber } from '../config/options.js';
import type { Side } from '../model/taxonomy.js';
import { UsageError } from '../util/errors.js';

export const DEFAULTS = {
  dependents: 'top:10',
  library: '.',
  command: 'cargo test --no-fail-fast',
  timeout: '900',
  output: 'crater-logs',
};

export interface Share {
  /** From 1. */
  part: number;
  of: number;
}

export interface BuildOptions {
  dependents: string[];
  library: string;
  base?: string;
  /** The commits of the pull request or merge group that a workflow runs for. */
  proposal?: { base?: string; head?: string };
  toolchains?: Record<Side, string>;
  command: string;
  timeoutSeconds: number;
  share: Share;
  output: string;
}

type OptionName =
  'library' | 'base' | 'start-toolchain' | 'end-toolchain' | 'command' | 'timeout' | 'share' | 'output';

/** The longest that a timer can wait. */
const LONGEST_TIMEOUT = 2_000_000;

export function readBuildOptions(
  valueOf: (name: OptionName) => string | undefined,
  dependents: string[],
  prefix: string,
): BuildOptions {
  const [start, end] = [valueOf('start-toolchain'), valueOf('end-toolchain')];
  if ((start === undefined) !== (end === undefined) || (start !== undefined && start === end))
    throw new UsageError(
      `${prefix}start-toolchain and ${prefix}end-toolchain go together. Give two different toolchains, or neither.`,
    );
  const timeoutSeconds = wholeNumber(`${prefix}timeout`, valueOf('timeout') ?? DEFAULTS.timeout) ?? 0;
  if (timeoutSeconds < 1 || timeoutSeconds > LONGEST_TIMEOUT)
    throw badValue(`${prefix}timeout`, valueOf('timeout'), `Give from 1 to ${LONGEST_TIMEOUT} seconds`);
  const [, part = 0, of = 0] = /^(\d{1,4})\/(\d{1,4})$/.exec(valueOf('share') ?? '1/1')?.map(Number) ?? [];
  if (part < 1 || part > of)
    throw badValue(`${prefix}share`, valueOf('share'), 'Give a part and the number of parts, such as 2/4');
  return {
    dependents:
      dependents.length > 0
        ? dependents.map((line) => line.trim()).filter((line) => /^[^#]/.test(line))
        : [DEFAULTS.dependents],
    library: valueOf('library') ?? DEFAULTS.library,
    base: valueOf('base'),
    toolchains: start !== undefined && end !== undefined ? { start, end } : undefined,
    command: valueOf('command') ?? DEFAULTS.command,
    timeoutSeconds,
    share: { part, of },
    output: valueOf('output') ?? DEFAULTS.output,
  };
}
