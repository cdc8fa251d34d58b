/** The copy of a dependent that is built. Each build gets a new one. */

import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { DependentSettings } from '../../config/schema.js';
import type { CargoPatch } from '../library/cargo-patch.js';
import type { Snapshot } from '../library/change.js';
import type { Checkout } from '../sources/source.js';
import { changeOf, type BuildSubject } from '../subject.js';
import { copySources, isWithin, mirrored, remove } from '../tools/folders.js';
import { mergedTables, writeToml, type Table } from '../tools/toml.js';

export interface FetchedDependent {
  checkout: Checkout;
  settings: DependentSettings;
  /** With the dependent's own toolchain, if it has one. */
  subject: BuildSubject;
  /** Its own folder. That holds cargo's config, its `files` as they were fetched, and the `tree` that is built. */
  home: string;
  files: string;
  tree: string;
  /** Where it is in the tree. */
  folder: string;
}

export function placesIn(
  home: string,
  checkout: Checkout,
): Pick<FetchedDependent, 'home' | 'files' | 'tree' | 'folder'> {
  const tree = join(home, 'tree');
  return { home, tree, files: join(home, 'files'), folder: mirrored(tree, checkout.path) };
}

/** `library` is the side whose files are put where the dependent would look for them. */
export function layOut(
  { checkout, subject, files, tree, folder }: FetchedDependent,
  library?: Snapshot,
): void {
  remove(tree);
  copySources(files, tree);
  const repository = changeOf(subject)?.repository;
  if (!library || repository === undefined) return;
  for (const neighbour of library.neighbours.filter((path) => existsSync(path)))
    copySources(neighbour, mirrored(tree, neighbour));
  const copy = mirrored(tree, repository);
  remove(copy);
  copySources(library.folder, copy);
  // A dependent in the library's own repository is the same on both sides too.
  const isOfTheLibrary = library.members.some((member) => join(copy, member.folder) === folder);
  if (isWithin(copy, folder) && !isOfTheLibrary) {
    remove(folder);
    copySources(mirrored(files, checkout.path), folder);
  }
}

/** `vendored` are patches for crates that only the dependent's own vendor folder has. */
export function configure({ home }: FetchedDependent, { config }: CargoPatch, vendored: Table): void {
  writeToml(join(home, '.cargo', 'config.toml'), mergedTables({ patch: { 'crates-io': vendored } }, config));
}
