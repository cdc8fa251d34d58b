/** What a change adds that fails no build. */

import { addedWarnings } from '../../explain/library/in-logs.js';
import type { BuilderHeader } from '../../model/builder-output.js';
import { runSchema, type Run } from '../../model/run.js';
import { isPatchedIn } from '../library/cargo-patch.js';
import { startWarningsKey } from '../plan/cache-keys.js';
import { changeOf } from '../subject.js';
import { isNewerRust } from '../tools/cargo.js';
import { digestOf } from '../tools/folders.js';
import type { ResolvedDependent } from '../workspace/resolve.js';
import type { SurveyedDependent } from '../workspace/survey.js';
import type { Workspace } from '../workspace/workspace.js';
import type { JudgedBuild } from './logs.js';

type NewWarnings = NonNullable<BuilderHeader['newWarnings']>;

/** The start is compiled for this only if the end has warnings, and only once for each base. */
export async function warningsAdded(
  { subject, files, settings, needsLibraryFiles }: SurveyedDependent,
  end: JudgedBuild,
  { cache }: Workspace,
  compileStart: () => Promise<Run>,
): Promise<NewWarnings> {
  const { warnings = [] } = end.run;
  if (subject.kind !== 'library' || addedWarnings([], warnings).length === 0) return [];
  const key = startWarningsKey({
    base: subject.change.start[needsLibraryFiles ? 'filesDigest' : 'digest'],
    dependent: digestOf(files),
    settings,
    commands: end.header.builder?.commands ?? [],
    toolchain: subject.cargo.start.toolchain.description,
    rustflags: process.env.RUSTFLAGS,
  });
  const before = await cache.answer(key, runSchema.shape.warnings, async () => {
    const start = await compileStart();
    return start.class === 'success' ? (start.warnings ?? []) : undefined;
  });
  return before
    ? addedWarnings(before, warnings).map(({ message = '', lint, place }) => ({ message, lint, place }))
    : [];
}

export function raisedRustVersions({ dependent, graph, cargoPatch }: ResolvedDependent): NewWarnings {
  const { subject, selection } = dependent;
  const promised = selection.members.flatMap(({ rust_version: version }) => version ?? []);
  const used = (graph?.packages ?? []).filter((one) => isPatchedIn(one, cargoPatch));
  return used.flatMap(({ name, rust_version: needed }) => {
    const before =
      changeOf(subject)?.start.members.find((member) => member.name === name)?.rustVersion ?? '1.0';
    const breaksAPromise =
      needed && promised.some((version) => isNewerRust(needed, version) && !isNewerRust(before, version));
    return breaksAPromise
      ? {
          message: `${name} now needs Rust ${needed}, which is newer than this dependent's rust-version`,
          lint: 'rust-version',
        }
      : [];
  });
}
