/** Where the library under test shows in its dependents' logs. */
import { posix } from 'node:path';
import { isAbsolutePath, pathWithin } from '../../log/cargo/paths.js';
import type { Library } from '../../model/builder-output.js';
import { isSamePlace } from '../../model/errors.js';
import type { CrateResult, NewWarning } from '../../model/report.js';
import type { Run, SourcePlace, Warning } from '../../model/run.js';
import { libraryNamed } from '../../model/subject.js';
import { compareText, getOrAdd } from '../../util/collections.js';
import type { Locate } from '../kinds/kind.js';

/** A dependent may have been put inside the library's folder, so the innermost package that holds a file has it. */
export function locatorFor({ localPackages = [] }: Run, libraries: readonly Library[]): Locate {
  const innermostFirst = localPackages.toSorted((a, b) => b.folder.length - a.folder.length);
  return (place) => {
    for (const { name, folder } of place ? innermostFirst : []) {
      const within = pathWithin(folder, place?.file ?? '');
      if (within === undefined || !place) continue;
      const library = libraryNamed(libraries, name);
      const file = posix.normalize(within);
      const isSource = !/^(?:\.\.|target|\.cargo)\//.test(file);
      return library && isSource ? { file: posix.join(library.folder, file), line: place.line } : undefined;
    }
    return undefined;
  };
}

/** Those in the dependents' own code. The library's own show in its own build. */
export function newWarnings(crates: CrateResult[]): NewWarning[] {
  const byMessage = new Map<string, NewWarning>();
  for (const crate of crates) {
    const { start, end } = crate;
    const after = end?.open().warnings ?? [];
    const isComparable = start?.hasLog && (start.class === 'success' || start.step === 'test');
    const added = [
      ...after.filter(({ isNew }) => isNew),
      ...(isComparable ? addedWarnings(start.open().warnings, after) : []),
    ];
    for (const { message = '', lint, place } of added) {
      const { crates: warned, uses } = getOrAdd(byMessage, message, () => ({
        message,
        lint,
        crates: [],
        uses: [],
      }));
      if (place && !uses.some((use) => use.id === crate.id && isSamePlace(use, place)))
        uses.push({ id: crate.id, ...place });
      if (warned.at(-1) !== crate) warned.push(crate);
    }
  }
  const isShipped = ({ file }: SourcePlace): boolean =>
    !/(?:^|\/)(?:tests?|benches|examples)(?:\/|\.rs$)/.test(file);
  for (const { uses } of byMessage.values()) uses.sort((a, b) => Number(isShipped(b)) - Number(isShipped(a)));
  return [...byMessage.values()].sort(
    (a, b) => b.crates.length - a.crates.length || compareText(a.message, b.message),
  );
}

/** Only those in the crate's own code. */
export function addedWarnings(before: Warning[] | undefined, after: Warning[]): Warning[] {
  const keyOf = ({ message, place }: Warning): string => `${place?.file ?? ''} ${message ?? ''}`;
  const known = new Set(before?.map(keyOf));
  return after.filter(
    (warning) =>
      warning.message !== undefined &&
      warning.place &&
      !isAbsolutePath(warning.place.file) &&
      !known.has(keyOf(warning)),
  );
}
