/** The folder that `--keep` writes: for each regressed dependent its source, to edit, and the scripts that build it. */

import { existsSync, lstatSync, readdirSync, statSync, writeFileSync } from 'node:fs';
import { dirname, isAbsolute, join, relative, resolve } from 'node:path';
import * as z from 'zod/mini';
import { dependentSettings } from '../../config/schema.js';
import { displayName } from '../../crater/crate-id.js';
import type { Report } from '../../model/report.js';
import { setAsideSchema } from '../../model/run.js';
import { UsageError } from '../../util/errors.js';
import { builtFile, readJson } from '../../util/files.js';
import { isOwnIgnoreFile, writeIgnoreFile } from '../output/ignore-file.js';
import { entriesOf } from '../tools/downloads.js';
import { copySources, digestOf, isWithin, mirrored, remove } from '../tools/folders.js';
import { withoutPasswords } from '../tools/processes.js';
import type { SurveyedDependent } from '../workspace/survey.js';
import type { Workspace } from '../workspace/workspace.js';
import { interestingScript, reproduceScript } from './scripts.js';

export const KEPT_FILE = 'kept.json';
export const SOURCE_FOLDER = 'source';
/** Where `interesting.sh` builds. */
const BUILD_FOLDER = 'build';
const OWN_NAMES = [KEPT_FILE, SOURCE_FOLDER, BUILD_FOLDER, 'reproduce.sh', 'interesting.sh'];

const texts = z.array(z.string());
const keptSchema = z.object({
  /** The builder's own options. */
  options: z.record(z.string(), z.string()),
  id: z.string(),
  isUsersOwn: z.boolean(),
  /** What the source folder stands for in the dependent's tree, and where the dependent itself is there. */
  root: z.string(),
  path: z.string(),
  settings: dependentSettings,
  isOnlyChecked: z.boolean(),
  selection: z.object({
    features: texts,
    moreFeatures: texts,
    testsMoreFeatures: z.boolean(),
    setAside: z.array(setAsideSchema),
  }),
  /** Of the source as it was written. */
  digest: z.string(),
});
export type Kept = z.infer<typeof keptSchema>;

export function readKept(folder: string): Kept | undefined {
  return keptSchema.safeParse(readJson(join(folder, KEPT_FILE))).data;
}

/** An edit is the user's work, and so counts as a file that the builder did not write. */
export function requireOwnFolder(folder: string): void {
  const isOurs = (name: string): boolean => {
    const path = join(folder, name);
    if (isOwnIgnoreFile(path)) return true;
    const digest = lstatSync(path).isDirectory() ? readKept(path)?.digest : undefined;
    return (
      digest !== undefined &&
      readdirSync(path).every((entry) => OWN_NAMES.includes(entry)) &&
      existsSync(join(path, SOURCE_FOLDER)) &&
      digestOf(join(path, SOURCE_FOLDER)) === digest
    );
  };
  const stats = statSync(folder, { throwIfNoEntry: false });
  const other = stats?.isDirectory() === false ? '.' : entriesOf(folder).find((name) => !isOurs(name));
  if (other !== undefined)
    throw new UsageError(
      `${join(folder, other)} is not as the builder wrote it, and would be lost. Give "keep" a new or empty folder.`,
    );
}

export async function keepDependents(
  keep: string,
  report: Report,
  regressed: SurveyedDependent[],
  workspace: Workspace,
): Promise<void> {
  const { options, progress } = workspace;
  requireOwnFolder(keep);
  for (const name of entriesOf(keep)) remove(join(keep, name));
  writeIgnoreFile(keep);
  for (const dependent of regressed) {
    const { settings, selection, files, tree, lock, subject } = dependent;
    const { id, path } = dependent.checkout;
    const crate = report.crates.find(
      (one) => one.id === id && (one.outcome === 'regressed' || one.outcome === 'accepted'),
    );
    if (!crate) continue;
    let name =
      displayName(id)
        .replace(/[^\w.-]+/g, '-')
        .replace(/^[.-]+/, '')
        .slice(-80) || 'dependent';
    while (existsSync(join(keep, name))) name += '-2';
    const folder = resolve(keep, name);
    const root = commonRoot(files, path);
    const source = join(folder, SOURCE_FOLDER);
    copySources(mirrored(files, root), source);
    const lockfile = lock && relative(mirrored(tree, root), lock.file);
    if (lock && lockfile !== undefined && isWithin(source, join(source, lockfile))) {
      remove(join(source, lockfile));
      writeFileSync(join(source, lockfile), lock.bytes);
    }
    const kept: Kept = {
      options: { ...options.given, ...(subject.kind === 'library' && { base: subject.change.baseCommit }) },
      id,
      isUsersOwn: isAbsolute(path),
      root,
      path,
      // The source has the patch already.
      settings: { ...settings, name: withoutPasswords(settings.name), patch: undefined },
      isOnlyChecked: dependent.chosenFor !== undefined,
      selection,
      digest: digestOf(source),
    };
    writeFileSync(join(folder, KEPT_FILE), `${JSON.stringify(keptSchema.parse(kept), undefined, 2)}\n`);
    const script = (file: string, text: string): void =>
      writeFileSync(join(folder, file), text, { mode: 0o755 });
    script('reproduce.sh', reproduceScript([process.execPath, builtFile('build-cli', 'index.js')]));
    const error = report.changes.flatMap(({ errors }) => errors).find((one) => one.crate === crate);
    if (subject.kind === 'toolchains' && error) {
      const places = { source, build: join(folder, BUILD_FOLDER), within: relative(root, path) };
      script('interesting.sh', await interestingScript(dependent, error, places, workspace));
    }
    progress.say(`Kept ${join(keep, name)}. Its reproduce.sh builds it again.`);
  }
}

/** A folder of the user's is copied under its whole path, with its neighbours. This is the deepest folder that holds them all. */
function commonRoot(files: string, path: string): string {
  let root = path;
  for (let above = path; above !== dirname(above); above = dirname(above))
    if (readdirSync(mirrored(files, dirname(above))).length > 1) root = dirname(above);
  return root;
}
