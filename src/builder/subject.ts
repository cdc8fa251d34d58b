/** What the builder compares: two versions of a library, or two toolchains. */

import type { Side } from '../model/taxonomy.js';
import type { LibraryChange, Snapshot } from './library/change.js';
import { ReleaseLines } from './library/versions.js';
import { Cargo } from './tools/cargo.js';

export interface LibrarySubject {
  kind: 'library';
  /** The two are one. */
  cargo: Record<Side, Cargo>;
  change: LibraryChange;
  lines: ReleaseLines;
}

export type BuildSubject = LibrarySubject | { kind: 'toolchains'; cargo: Record<Side, Cargo> };

/** What one build runs with. With no snapshot, the dependent keeps the release that it has. */
export interface BuildSide {
  cargo: Cargo;
  snapshot?: Snapshot;
}

export function sideOf(subject: BuildSubject, side: Side): BuildSide {
  return {
    cargo: subject.cargo[side],
    snapshot: subject.kind === 'library' ? subject.change[side] : undefined,
  };
}

export function changeOf(subject: BuildSubject): LibraryChange | undefined {
  return subject.kind === 'library' ? subject.change : undefined;
}
