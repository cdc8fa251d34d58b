/** Which change an error belongs to. A key keeps what belongs to the thing that changed, and masks what belongs to the crate. */

import type { ApiChange } from '../../model/api-change.js';
import type { UnnamedError } from '../../model/crate-error.js';
import { isTestError } from '../../model/errors.js';
import type { ChangeName } from '../../model/report.js';
import { nameByApi } from '../library/names.js';
import { failedTest, panicInDependency, panicInLibrary, specificPanic, stall } from './failed-tests.js';
import { changeId, inNotes, isFromCompiler, type ChangeKind, type Locate } from './kind.js';
import {
  changedDefinition,
  changedResult,
  definitionIn,
  errorInLibrary,
  featureInMessage,
  itemInMessage,
  lostAutoTrait,
  lostImports,
  missingMember,
  unmetTrait,
  versionsInMessage,
} from './library-items.js';
import {
  brokenDependency,
  compilerBug,
  deniedDeprecation,
  genericError,
  lint,
  otherFailure,
  specificMessage,
} from './messages.js';
import {
  ambiguity,
  callIntoStd,
  inference,
  layout,
  missingFromStd,
  resultOfCall,
  stdImpl,
  unstableFeature,
} from './std-items.js';

/** The first kind that names an error wins. They go from the most telling to the last resorts. */
export const CHANGE_KINDS: readonly ChangeKind[] = [
  { id: 'stall', name: stall },
  { id: 'compiler-bug', when: ({ kind }) => kind === 'compiler-bug', name: compilerBug },
  { id: 'denied-deprecation', library: true, name: deniedDeprecation },
  { id: 'lint', name: lint },
  {
    id: 'panic-in-library',
    library: true,
    when: (error) => isTestError(error) && !error.spans,
    name: panicInLibrary,
  },
  {
    id: 'library-does-not-compile',
    library: true,
    when: (error) => isFromCompiler(error) && !isTestError(error),
    name: errorInLibrary,
  },
  {
    id: 'api-change',
    library: true,
    when: (error) => isFromCompiler(error) || error.kind === 'other',
    name: (error, locate, changes) => changes && nameByApi(error, changes, locate),
  },
  { id: 'lost-feature', library: true, guesses: true, name: featureInMessage },
  { id: 'two-versions', library: true, guesses: true, when: isFromCompiler, name: versionsInMessage },
  { id: 'lost-auto-trait', library: true, guesses: true, when: isFromCompiler, name: lostAutoTrait },
  { id: 'lost-import', library: true, guesses: true, when: isFromCompiler, name: lostImports },
  { id: 'missing-member', library: true, guesses: true, when: isFromCompiler, name: missingMember },
  { id: 'item-in-message', library: true, guesses: true, when: isFromCompiler, name: itemInMessage },
  { id: 'unmet-trait', library: true, guesses: true, when: isFromCompiler, name: unmetTrait },
  { id: 'changed-definition', library: true, guesses: true, when: isFromCompiler, name: changedDefinition },
  { id: 'changed-result', library: true, guesses: true, when: isFromCompiler, name: changedResult },
  { id: 'unstable-feature', when: isFromCompiler, name: unstableFeature },
  { id: 'ambiguous-name', library: false, when: isFromCompiler, name: ambiguity },
  { id: 'call-into-std', library: false, when: isFromCompiler, name: callIntoStd },
  { id: 'inference', library: false, when: isFromCompiler, name: inference },
  { id: 'layout', library: false, when: isFromCompiler, name: layout },
  { id: 'impl-in-std', library: false, when: isFromCompiler, name: stdImpl },
  { id: 'result-of-call', library: false, when: isFromCompiler, name: resultOfCall },
  { id: 'missing-from-std', library: false, when: isFromCompiler, name: missingFromStd },
  { id: 'specific-message', when: isFromCompiler, name: specificMessage },
  { id: 'specific-panic', when: isTestError, name: specificPanic },
  { id: 'panic-in-dependency', when: isTestError, name: panicInDependency },
  { id: 'failed-test', when: isTestError, name: failedTest },
  { id: 'generic-error', when: isFromCompiler, name: genericError },
  { id: 'broken-dependency', name: brokenDependency },
  { id: 'other-failure', name: otherFailure },
];

/** The changes behind each of one run's errors. `locate` is set where a library is under test, and `changes` where its API is known. */
export function nameChanges(
  errors: UnnamedError[],
  locate: Locate | undefined,
  changes: ApiChange[] | undefined,
): ChangeName[][] {
  let lostImport: ChangeName | undefined;
  return errors.map((error) => {
    // A trait that cannot be imported takes its methods with it.
    if (lostImport && inNotes(error, /only be used if the trait is in scope/)) return [lostImport];
    const names = namesOf(error, locate, changes);
    if (error.code === 'E0432') lostImport ??= names[0];
    return names;
  });
}

function namesOf(
  error: UnnamedError,
  locate: Locate | undefined,
  changes: ApiChange[] | undefined,
): ChangeName[] {
  for (const { id: kind, when, library, guesses, name } of CHANGE_KINDS) {
    if (guesses && changes) continue;
    if (when?.(error) === false || (library !== undefined && library !== (locate !== undefined))) continue;
    const namings = [name(error, locate ?? (() => undefined), changes) ?? []].flat();
    if (namings.length === 0) continue;
    const place = guesses ? locate?.(definitionIn(error, locate)?.place) : undefined;
    return namings.map(({ key, ...naming }) => ({ id: changeId(key), kind, place, ...naming }));
  }
  return [];
}
