/** What the pull request itself changes in the config file. It could take the dependent that it breaks off the list. */

import { existsSync } from 'node:fs';
import { join, relative, resolve } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { loadConfig, type Config } from '../../config/config-file.js';
import { acceptLine } from '../../config/entries.js';
import type { ConfigChange } from '../../model/builder-output.js';
import { orNothing } from '../../util/collections.js';
import { UsageError } from '../../util/errors.js';
import { DEFAULT_DEPENDENTS } from '../options.js';
import { isWithin } from '../tools/folders.js';
import { withoutPasswords } from '../tools/processes.js';
import type { LibraryChange } from './change.js';

export function configChanges(
  { repository, start }: LibraryChange,
  file: string,
  now: Config | undefined,
): ConfigChange[] {
  if (!isWithin(repository, resolve(file))) return [];
  const atTheBase = join(start.folder, relative(repository, resolve(file)));
  try {
    return differenceOf(existsSync(atTheBase) ? loadConfig(atTheBase) : undefined, now);
  } catch (error) {
    if (!(error instanceof UsageError)) throw error;
    // The base's file is not valid, so all that is in this one is new.
    return differenceOf(undefined, now);
  }
}

export function differenceOf(before: Config | undefined, after: Config | undefined): ConfigChange[] {
  const entriesOf = (
    config: Config | undefined,
  ): Map<string, Omit<ConfigChange, 'what'> & { settings: unknown }> => {
    const dependents = orNothing(config?.dependents ?? []) ?? DEFAULT_DEPENDENTS.map((name) => ({ name }));
    const entries = [
      ...dependents.map((settings) => ({
        list: 'dependents' as const,
        entry: withoutPasswords(settings.name),
        settings,
      })),
      ...(config?.accept ?? []).map((settings) => ({
        list: 'accept' as const,
        entry: acceptLine(settings).slice(2),
        settings,
      })),
      ...(config?.rules ?? []).map((settings) => ({ list: 'rules' as const, entry: settings.id, settings })),
    ];
    return new Map(entries.map((one) => [`${one.list} ${one.entry}`, one]));
  };
  const [old, now] = [entriesOf(before), entriesOf(after)];
  return [...new Map([...old, ...now])].flatMap(([key, { list, entry }]) => {
    if (isDeepStrictEqual(old.get(key), now.get(key))) return [];
    return { list, entry, what: !now.has(key) ? 'removed' : old.has(key) ? 'changed' : 'added' };
  });
}
