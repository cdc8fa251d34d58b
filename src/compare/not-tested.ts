/** A build that never compiled the change proves nothing about it. */
import { structural } from '../classify/structural.js';
import { isCraterId } from '../crater/crate-id.js';
import { BUILDER_MODE, type Library } from '../model/builder-output.js';
import type { Experiment, RunPair } from '../model/report.js';
import { withVerdict, type Run, type RunStore, type StoredRun } from '../model/run.js';
import { libraryNamed } from '../model/subject.js';
import { isJudged } from '../model/taxonomy.js';

/** Crater builds no library from a folder, and leaves its own patches unused in most crates. */
export function isCargoOutputOf({ name, mode }: Experiment, crateId: string): boolean {
  return mode === BUILDER_MODE || (name === undefined && !isCraterId(crateId));
}

export function markNotTested(pair: RunPair, libraries: readonly Library[], store: RunStore): void {
  const start = pair.start?.open();
  const checked = (stored: StoredRun): StoredRun => {
    const end = isJudged(stored) ? stored.open() : undefined;
    if (!end || wasTested(start, end, libraries)) return stored;
    return store.keep(withVerdict(end, structural('not-tested')));
  };
  pair.end &&= checked(pair.end);
  if (pair.duplicates?.end) pair.duplicates.end = pair.duplicates.end.map(checked);
}

function wasTested(start: Run | undefined, end: Run, libraries: readonly Library[]): boolean {
  const { unusedPatches = [], localPackages = [] } = end;
  // With no library named, any unused patch may be the change under test.
  if (libraries.length === 0) return unusedPatches.length === 0;
  const isLibrary = (name: string): boolean => libraryNamed(libraries, name) !== undefined;
  if (localPackages.some(({ name }) => isLibrary(name))) return true;
  // A change can break a build before anything is compiled, as when it removes a feature.
  const startBuiltIt =
    start?.class === 'success' || start?.localPackages?.some(({ name }) => isLibrary(name)) === true;
  const brokeEarly = end.class !== 'success' && localPackages.length === 0 && startBuiltIt;
  return brokeEarly && !unusedPatches.some(isLibrary);
}
