/** Option values, checked the same way for the Action and the CLI. Each takes the name as the user wrote it. */
import { parseArgs, type ParseArgsConfig } from 'node:util';
import type { Library } from '../model/builder-output.js';
import { FAIL_ON, type FailOn } from '../model/taxonomy.js';
import { messageOf, UsageError } from '../util/errors.js';
import { loadConfig, type Config } from './config-file.js';

export interface GateOptions {
  config?: Config;
  failOn: FailOn;
  maxInconclusive: number;
  expect?: number;
  libraries: Library[];
}

/** Percent, by default. */
export const MAX_INCONCLUSIVE = 10;

export type GateOptionName = 'config' | 'fail-on' | 'max-inconclusive' | 'expect';

export function readGateOptions(
  valueOf: (name: GateOptionName) => string | undefined,
  libraries: readonly string[],
  prefix: string,
): GateOptions {
  return {
    failOn: choice(`${prefix}fail-on`, valueOf('fail-on'), FAIL_ON),
    maxInconclusive: percentage(
      `${prefix}max-inconclusive`,
      valueOf('max-inconclusive') ?? String(MAX_INCONCLUSIVE),
    ),
    expect: wholeNumber(`${prefix}expect`, valueOf('expect')),
    libraries: libraries.map((value) => library(`${prefix}library`, value)),
    config: loadConfig(valueOf('config')),
  };
}

export function parseFlags<T extends ParseArgsConfig['options']>(
  args: string[],
  options: T,
): ReturnType<typeof parseArgs<{ options: T; allowPositionals: true }>> {
  try {
    return parseArgs({ args, options, allowPositionals: true });
  } catch (error) {
    throw new UsageError(`${messageOf(error).split('. ')[0] ?? ''}. See --help.`);
  }
}

/** The first of `choices` is the default. */
export function choice<T extends string>(
  name: string,
  value: string | undefined,
  choices: readonly [T, ...T[]],
): T {
  const chosen = choices.find((candidate) => candidate === (value ?? choices[0]));
  if (chosen === undefined) throw badValue(name, value, `Use one of: ${choices.join(', ')}`);
  return chosen;
}

export function wholeNumber(name: string, value: string | undefined): number | undefined {
  if (value !== undefined && !/^\d{1,15}$/.test(value)) throw badValue(name, value, 'Give a whole number');
  return value === undefined ? undefined : Number(value);
}

function library(name: string, value: string): Library {
  const [, crate, folder = '.'] = /^([\w-]+)(?: *= *(?![\\/])(.+))?$/.exec(value) ?? [];
  if (!crate || folder.split(/[\\/]/).includes('..'))
    throw badValue(
      name,
      value,
      "Give the package's name, and after = its folder in the repository if that is not the root",
    );
  return { name: crate, folder: folder.replaceAll('\\', '/') };
}

function percentage(name: string, value: string): number {
  const percent = parseFloat(value);
  if (!/^\d+(?:\.\d+)?%?$/.test(value) || percent > 100)
    throw badValue(name, value, 'Give a percentage from 0 to 100');
  return percent;
}

export function badValue(name: string, value: string | undefined, remedy: string): UsageError {
  return new UsageError(`${name} cannot be ${JSON.stringify(value)}. ${remedy}.`);
}
