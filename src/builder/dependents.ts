/** From what the user listed to dependents, each with a name of its own and a way to fetch it. */
import { existsSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import valid from 'semver/functions/valid.js';
import { groupBy } from '../util/collections.js';
import { messageOf, UsageError } from '../util/errors.js';
import type { CratesIo, Release } from './crates-io.js';

export type Dependent = { id: string; source?: string } & (
  | { kind: 'folder'; folder: string }
  | { kind: 'git'; url: string; ref?: string }
  | { kind: 'release'; release: Release }
  | { kind: 'unavailable'; reason: string }
);

const TOP = /^top:([1-9]\d{0,3})$/;
/** A ref follows the repository's path after `@` or `#`. */
const GIT_URL = /^((?:(?:https?|ssh|git|file):\/\/[^/]*\/|\w[\w.-]*@[\w.-]+:)[^@#]+)(?:[@#](.+))?$/;
const REPOSITORY = /^(\w[\w-]*\/[\w.-]+)(?:@(.+))?$/;
const RELEASE = /^([A-Za-z][\w-]*)(?:@(\d[\w.+-]*))?$/;

/** `libraries` is asked only for `top:N`. */
export async function listDependents(
  lines: string[],
  cratesIo: CratesIo,
  libraries: () => Promise<Release[]>,
): Promise<Dependent[]> {
  const listed: Dependent[] = [];
  for (const line of new Set(lines)) {
    const wanted = Number(TOP.exec(line)?.[1]);
    listed.push(
      ...(wanted ? await mostDownloaded(wanted, cratesIo, await libraries()) : [await parse(line, cratesIo)]),
    );
  }
  if (listed.length === 0)
    throw new UsageError(
      'there are no dependents to build. List some: a repository, a folder, or a crate from crates.io.',
    );
  const distinct = [...groupBy(listed, (dependent) => JSON.stringify(dependent)).values()].map(
    ([first]) => first,
  );
  return [...groupBy(distinct, ({ id }) => id).values()].flatMap((namesakes) =>
    namesakes.map((dependent, index) =>
      index === 0 ? dependent : { ...dependent, id: `${dependent.id} (${index + 1})` },
    ),
  );
}

async function mostDownloaded(
  wanted: number,
  cratesIo: CratesIo,
  libraries: Release[],
): Promise<Dependent[]> {
  const isOwn = (name: string): boolean => libraries.some((library) => library.name === name);
  const found = [];
  for (const library of libraries) found.push(...(await cratesIo.dependentsOf(library, wanted, isOwn)));
  const byName = groupBy(
    found.sort((a, b) => b.downloads - a.downloads),
    ({ name }) => name,
  );
  return [...byName.values()]
    .slice(0, wanted)
    .map(([{ name, version }]) => released({ name, version }, cratesIo));
}

function released(release: Release, cratesIo: CratesIo): Dependent {
  return {
    id: `reg/${release.name}/${release.version}`,
    source: cratesIo.pageOf(release),
    kind: 'release',
    release,
  };
}

async function parse(line: string, cratesIo: CratesIo): Promise<Dependent> {
  if (existsSync(join(line, 'Cargo.toml')) || /^(?:\.{0,2}[\\/]|[A-Z]:[\\/]|\.{1,2}$)/.test(line))
    return { id: basename(resolve(line)), kind: 'folder', folder: resolve(line) };

  const [, url, urlRef] = GIT_URL.exec(line) ?? [];
  if (url) {
    // A password in the address is shown nowhere.
    const shown = url.replace(/^(\w+:\/\/)?[^/]*@/, '$1').replace(/(?:\.git)?\/?$/, '');
    const id = shown.replace(/^(?:\w+:\/\/)?github\.com[/:]/, 'gh/').replace(/^file:.*\/|^\w+:\/\//, '');
    return { id, source: shown, kind: 'git', url, ref: urlRef };
  }

  const [, repository, ref] = REPOSITORY.exec(line) ?? [];
  if (repository) {
    const source = `${process.env.GITHUB_SERVER_URL || 'https://github.com'}/${repository}`;
    return { id: `gh/${repository}`, source, kind: 'git', url: source, ref };
  }

  const [, name, version] = RELEASE.exec(line) ?? [];
  if (!name)
    throw new UsageError(
      `${JSON.stringify(line)} is no dependent. Give owner/repo[@ref], a git URL, a folder with a Cargo.toml, name[@version] or top:N.`,
    );
  try {
    return released(
      { name, version: version && valid(version) ? version : await cratesIo.newestVersion(name, version) },
      cratesIo,
    );
  } catch (error) {
    return { id: line, kind: 'unavailable', reason: messageOf(error) };
  }
}
