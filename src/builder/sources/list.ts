/** From what the user listed to dependents, each with a name of its own and a way to fetch it. */

import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import type { DependentSettings } from '../../config/schema.js';
import { groupBy } from '../../util/collections.js';
import { UsageError } from '../../util/errors.js';
import { withoutPasswords } from '../tools/processes.js';
import { folderSource } from './folder.js';
import { gitSource } from './git.js';
import { releaseSource } from './registry.js';
import type { Dependent, Source } from './source.js';

/** A ref follows the repository's path after `@` or `#`. */
const GIT_URL = /^((?:(?:https?|ssh|git|file):\/\/[^/]*\/|\w[\w.-]*@[\w.-]+:)[^@#]+)(?:[@#](.+))?$/;
const REPOSITORY = /^(\w[\w-]*\/[\w.-]+)(?:@(.+))?$/;
const RELEASE = /^([A-Za-z][\w-]*)(?:@(\d[\w.+-]*))?$/;

const CHOSEN = /^(top|likely):([1-9]\d{0,3})$/;

/** The N of `top:N` or `likely:N`, and else 0. */
export function amountOf({ name }: DependentSettings): number {
  return Number(CHOSEN.exec(name)?.[2] ?? 0);
}

export function largestEntry(
  listed: DependentSettings[],
  way: 'top' | 'likely',
): DependentSettings | undefined {
  return listed
    .filter(({ name }) => CHOSEN.exec(name)?.[1] === way)
    .sort((a, b) => amountOf(b) - amountOf(a))[0];
}

export function namedDependents(listed: DependentSettings[]): Dependent[] {
  const all = listed
    .filter((settings) => amountOf(settings) === 0)
    .map((settings) => ({ ...sourceOf(settings.name), settings }));
  const distinct = groupBy(all, ({ kind, settings }) =>
    JSON.stringify({ ...settings, name: kind === 'folder' ? resolve(settings.name) : settings.name }),
  );
  const byId = groupBy(
    [...distinct.values()].map(([first]) => first),
    ({ id }) => id,
  );
  return [...byId.values()].flatMap((namesakes) =>
    namesakes.map((dependent, index) => (index === 0 ? dependent : numbered(dependent, ` (${index + 1})`))),
  );
}

function numbered(dependent: Dependent, suffix: string): Dependent {
  return {
    ...dependent,
    id: dependent.id + suffix,
    async fetch(...where) {
      const checkout = await dependent.fetch(...where);
      return { ...checkout, id: checkout.id + suffix };
    },
  };
}

function sourceOf(line: string): Source {
  if (existsSync(join(line, 'Cargo.toml')) || /^(?:\.{0,2}[\\/]|[A-Z]:[\\/]|\.{1,2}$)/.test(line))
    return folderSource(line);
  const [, url, urlRef] = GIT_URL.exec(line) ?? [];
  if (url) {
    // A password in the address is shown nowhere.
    const shown = url.replace(/^(\w+:\/\/)?[^/]*@/, '$1').replace(/(?:\.git)?\/?$/, '');
    const id = shown.replace(/^(?:\w+:\/\/)?github\.com[/:]/, 'gh/').replace(/^file:.*\/|^\w+:\/\//, '');
    return gitSource(id, url, shown, urlRef);
  }
  const [, repository, ref] = REPOSITORY.exec(line) ?? [];
  if (repository) {
    const address = `${process.env.GITHUB_SERVER_URL || 'https://github.com'}/${repository}`;
    return gitSource(`gh/${repository}`, address, address, ref, repository);
  }
  const [, name, version] = RELEASE.exec(line) ?? [];
  if (!name)
    throw new UsageError(
      `${JSON.stringify(withoutPasswords(line))} is no dependent. Give owner/repo[@ref], a git URL, a folder with a Cargo.toml, name[@version], top:N or likely:N.`,
    );
  return releaseSource(name, version);
}
