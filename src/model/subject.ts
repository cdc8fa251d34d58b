/** What is under test. It is decided once, and passed down. */

import type { Library } from './builder-output.js';

export type Subject =
  | { kind: 'crater' }
  | { kind: 'toolchains' }
  /** `isBuilders`: the builder made the logs, and not the user's own script. */
  | { kind: 'library'; libraries: readonly Library[]; isBuilders: boolean };

export function subjectOf(libraries: readonly Library[], isBuilders: boolean): Subject {
  if (libraries.length > 0) return { kind: 'library', libraries, isBuilders };
  return { kind: isBuilders ? 'toolchains' : 'crater' };
}

export function librariesOf(subject: Subject): readonly Library[] {
  return subject.kind === 'library' ? subject.libraries : [];
}

export function isMadeByBuilder(subject: Subject): boolean {
  return subject.kind === 'library' ? subject.isBuilders : subject.kind === 'toolchains';
}

/** Cargo takes `-` and `_` for the same. */
export function isSameName(a: string, b: string): boolean {
  return a.replaceAll('-', '_') === b.replaceAll('-', '_');
}

export function libraryNamed(libraries: readonly Library[], name = ''): Library | undefined {
  return libraries.find((library) => isSameName(library.name, name));
}
