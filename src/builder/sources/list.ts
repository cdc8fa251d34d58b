/** From what the user listed to dependents, each with a name of its own and a way to fetch it. */

import { existsSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { valid } from 'semver';
import type { DependentSettings } from '../../config/schema.js';
import { groupBy } from '../../util/collections.js';
import { UsageError } from '../../util/errors.js';
import { withoutPasswords } from '../tools/processes.js';

export type Dependent = { id: string; source?: string; settings: DependentSettings } & (
  | { kind: 'folder'; folder: string }
  | { kind: 'git'; url: string; ref?: string }
  | { kind: 'release'; name: string; requirement: string }
);

/** A ref follows the repository's path after `@` or `#`. */
const GIT_URL = /^((?:(?:https?|ssh|git|file):\/\/[^/]*\/|\w[\w.-]*@[\w.-]+:)[^@#]+)(?:[@#](.+))?$/;
const REPOSITORY = /^(\w[\w-]*\/[\w.-]+)(?:@(.+))?$/;
const RELEASE = /^([A-Za-z][\w-]*)(?:@(\d[\w.+-]*))?$/;

/** The N of `top:N`, and else 0. */
export function amountWanted({ name }: DependentSettings): number {
  return Number(/^top:([1-9]\d{0,3})$/.exec(name)?.[1] ?? 0);
}

export function namedDependents(listed: DependentSettings[]): Dependent[] {
  const all = listed.filter((settings) => amountWanted(settings) === 0).map(parse);
  const distinct = groupBy(all, ({ settings, ...dependent }) =>
    JSON.stringify([dependent, { ...settings, name: undefined }]),
  );
  const byId = groupBy(
    [...distinct.values()].map(([first]) => first),
    ({ id }) => id,
  );
  return [...byId.values()].flatMap((namesakes) =>
    namesakes.map((dependent, index) =>
      index === 0 ? dependent : { ...dependent, id: `${dependent.id} (${index + 1})` },
    ),
  );
}

/** Until cargo has chosen its version, its id is what the user wrote. */
export function releasedDependent(
  name: string,
  version: string | undefined,
  settings: DependentSettings,
): Dependent {
  const isExact = version !== undefined && valid(version) !== null;
  const requirement = isExact ? `=${version}` : version === undefined ? '*' : `${version}.*`;
  return {
    id: isExact ? `reg/${name}/${version}` : settings.name,
    kind: 'release',
    name,
    requirement,
    settings,
  };
}

function parse(settings: DependentSettings): Dependent {
  const { name: line } = settings;
  if (existsSync(join(line, 'Cargo.toml')) || /^(?:\.{0,2}[\\/]|[A-Z]:[\\/]|\.{1,2}$)/.test(line))
    return { id: basename(resolve(line)), kind: 'folder', folder: resolve(line), settings };
  const [, url, urlRef] = GIT_URL.exec(line) ?? [];
  if (url) {
    // A password in the address is shown nowhere.
    const shown = url.replace(/^(\w+:\/\/)?[^/]*@/, '$1').replace(/(?:\.git)?\/?$/, '');
    const id = shown.replace(/^(?:\w+:\/\/)?github\.com[/:]/, 'gh/').replace(/^file:.*\/|^\w+:\/\//, '');
    return { id, source: shown, kind: 'git', url, ref: urlRef, settings };
  }
  const [, repository, ref] = REPOSITORY.exec(line) ?? [];
  if (repository) {
    const source = `${process.env.GITHUB_SERVER_URL || 'https://github.com'}/${repository}`;
    return { id: `gh/${repository}`, source, kind: 'git', url: source, ref, settings };
  }
  const [, name, version] = RELEASE.exec(line) ?? [];
  if (!name)
    throw new UsageError(
      `${JSON.stringify(withoutPasswords(line))} is no dependent. Give owner/repo[@ref], a git URL, a folder with a Cargo.toml, name[@version] or top:N.`,
    );
  return releasedDependent(name, version, settings);
}
