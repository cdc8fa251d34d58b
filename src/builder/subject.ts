/** What the builder compares: two versions of a library, or two toolchains. */

import type { Side } from '../model/taxonomy.js';
import type { BuildContext } from './context.js';
import { libraryFolder, readLibraryChange, type LibraryChange, type Snapshot } from './library/change.js';
import { ReleaseLines } from './library/versions.js';
import type { BuildOptions } from './options.js';
import type { Progress } from './progress.js';
import { Cargo } from './tools/cargo.js';
import { activeToolchain, namedToolchain } from './tools/toolchain.js';

export interface LibrarySubject {
  kind: 'library';
  /** The two are one. */
  cargo: Record<Side, Cargo>;
  change: LibraryChange;
  lines: ReleaseLines;
}

export type BuildSubject =
  LibrarySubject | { kind: 'toolchains'; cargo: Record<Side, Cargo>; names: Record<Side, string> };

/** What one build runs with. With no snapshot, the dependent keeps the release that it has. */
export interface BuildSide {
  cargo: Cargo;
  snapshot?: Snapshot;
}

export function sideOf(subject: BuildSubject, side: Side): BuildSide {
  return { cargo: subject.cargo[side], snapshot: changeOf(subject)?.[side] };
}

export function changeOf(subject: BuildSubject): LibraryChange | undefined {
  return subject.kind === 'library' ? subject.change : undefined;
}

export function memberNames(subject: BuildSubject, side: Side): string[] {
  return changeOf(subject)?.[side].members.map(({ name }) => name) ?? [];
}

export async function findCargo(options: BuildOptions, progress: Progress): Promise<Record<Side, Cargo>> {
  const { toolchains, timeoutSeconds } = options;
  const named = async (name: string): Promise<Cargo> =>
    new Cargo(await namedToolchain(name, progress), timeoutSeconds);
  if (toolchains) return { start: await named(toolchains.start), end: await named(toolchains.end) };
  const cargo = new Cargo(await activeToolchain(libraryFolder(options)), timeoutSeconds);
  return { start: cargo, end: cargo };
}

export async function libraryOf(
  options: BuildOptions,
  cargo: Record<Side, Cargo>,
  context: BuildContext,
): Promise<LibrarySubject> {
  const change = await readLibraryChange(options, context);
  return { kind: 'library', cargo, change, lines: new ReleaseLines(change, context) };
}
