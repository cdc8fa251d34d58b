/** What makes a regression less of a surprise. Tags change the order of a report, and no verdict. */
import type { UnnamedError } from '../model/crate-error.js';
import type { Run, RunError } from '../model/run.js';
import { TAGS, type Tag } from '../model/taxonomy.js';
import { inNotes, lintOf } from './kinds/kind.js';

const UNSTABLE_CODES = new Set([
  'E0554',
  'E0557',
  'E0635',

  'internal_features',
  'incomplete_features',
  'stable_features',
]);

/** The tags of each error. `flagsGiven`: the experiment passed flags of its own to the compiler. */
export function tagErrors(errors: UnnamedError[], start: Run | undefined, flagsGiven: boolean): Tag[][] {
  const ownerOf = ({ package: built, inDependency }: RunError): string =>
    inDependency ? (built?.name ?? '') : '';
  // A feature that is gone takes its methods with it, so it explains its package's other errors too.
  const unstable = new Set(errors.filter(usesUnstable).map(ownerOf));
  const hadFeatures = start?.warnings?.some(({ lint = '' }) => UNSTABLE_CODES.has(lint)) === true;
  return errors.map((error) => {
    const holds = {
      'opted-in': isOptedIn(error, flagsGiven),
      unstable:
        unstable.has(ownerOf(error)) || (hadFeatures && !error.inDependency && error.code === 'E0658'),
      'warned-before': error.foretoldBy !== undefined || wasForetold(error, start),
    };
    return TAGS.filter((tag) => holds[tag]);
  });
}

/** An unstable item that a crate merely meets, as through a glob import, is not one that it asked for. */
function usesUnstable(error: UnnamedError): boolean {
  return (
    UNSTABLE_CODES.has(error.code ?? '') ||
    /^(?:cannot find attribute `rustc_|attributes starting with `rustc`)/.test(error.message)
  );
}

/** Cargo passes a manifest's `[lints]` on the command line. */
function isOptedIn(error: RunError, flagsGiven: boolean): boolean {
  if (lintOf(error) === undefined || error.inDependency) return false;
  const inSource = inNotes(error, /lint level (?:is )?defined here|implied by `#\[(?:deny|forbid)/);
  return (
    inSource !== undefined ||
    (!flagsGiven && inNotes(error, /requested on the command line|implied by `-[DF]/) !== undefined)
  );
}

function wasForetold(
  { code, kind, place, package: built, inDependency }: RunError,
  start: Run | undefined,
): boolean {
  return (start?.warnings ?? []).some((warning) => {
    if (warning.package) return inDependency === true && warning.package.name === built?.name;
    if (kind === 'lint' && !inDependency && warning.lint === code) return true;
    return (
      warning.lint === 'deprecated' &&
      place !== undefined &&
      warning.place?.file === place.file &&
      warning.place.line === place.line
    );
  });
}
