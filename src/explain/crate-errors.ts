/** Lists the errors of every crate that broke, each with its change and its tags. */

import type { Comparison } from '../compare/compare.js';
import { newErrors } from '../compare/old-failures.js';
import { isSameSource } from '../compare/rounds.js';
import { newTestErrors } from '../compare/tests.js';
import { asPackage } from '../crater/crate-id.js';
import { readAnnotations } from '../log/cargo/annotations.js';
import { BUILDER_MODE } from '../model/builder-output.js';
import type { CrateError, UnnamedError } from '../model/crate-error.js';
import { culpritOf, isTestError, messageIn, packageId, signatureOf } from '../model/errors.js';
import type { CrateResult, Experiment, RunPair } from '../model/report.js';
import type { Run, RunError } from '../model/run.js';
import { failsGate, isCompilerBug, isJudged, isReal, type Cause } from '../model/taxonomy.js';
import { compareText, getOrAdd, groupBy, grouped, orNothing } from '../util/collections.js';
import { foretoldBy } from './foretold.js';
import { nameChanges } from './kinds/table.js';
import { locatorFor } from './library/in-logs.js';
import { libraryFactsOf, originOf, type LibraryFacts } from './library/names.js';
import { linksOf } from './links.js';
import { withNewItemsNamed } from './new-in-std.js';
import { tagErrors } from './tags.js';

export function listErrors({ series, subject, builds }: Comparison): CrateError[] {
  const library = subject.kind === 'library' ? libraryFactsOf(subject.libraries, builds) : undefined;
  const errors = series.flatMap(({ crates, rounds }) =>
    crates.flatMap((crate) =>
      crate.outcome === 'flaky'
        ? []
        : [crate, ...(crate.rounds ?? [])]
            .filter(({ outcome }) => failsGate(outcome))
            .flatMap((pair) => errorsOfRound(crate, pair, rounds, library)),
    ),
  );
  errors.sort(
    ({ crate: a }, { crate: b }) => compareText(a.id, b.id) || compareText(a.experiment, b.experiment),
  );
  return withCulpritsJoined(withNewItemsNamed(errors));
}

function errorsOfRound(
  crate: CrateResult,
  pair: RunPair,
  rounds: Experiment[],
  library: LibraryFacts | undefined,
): CrateError[] {
  const [start, end] = [pair.start?.open(), pair.end?.open()];
  if (!end) return [];
  // A change stands until the version or commit that it broke is built again.
  const stands = failsGate(crate.outcome) && (pair === crate || !wasRetested(pair, crate, rounds));
  // The builder's second round is part of one run, so what it did not meet again was a flake.
  if (!stands && rounds[0]?.mode === BUILDER_MODE) return [];
  // Accepting what one log shows must not hide what another log of the same run does.
  const duplicates = (pair.duplicates?.end ?? []).filter(isReal).map((stored) => stored.open());
  const unnamed = [end, ...duplicates].flatMap((run) =>
    errorsOfRun(start, run).map((error): UnnamedError => ({
      ...error,
      crate,
      pair,
      end,
      stands,
      foretoldBy: foretoldBy(start, error),
      decides: error.decides && run === end,
    })),
  );
  const tags = tagErrors(
    unnamed,
    start,
    rounds.some((round) => round.end?.includes('flags=')),
  );
  const names = nameChanges(unnamed, library && locatorFor(end, library.libraries), library?.changes);
  const origin = library && originOf(library, [start, end]);
  const scoped = <T extends { id: string }>(named: T): T =>
    origin === undefined ? named : { ...named, id: `${origin}:${named.id}` };
  return unnamed.flatMap((error, index) =>
    (names[index] ?? []).map((change) => ({
      ...error,
      change: scoped(change),
      links: change.api ? [] : linksOf(error, change, library === undefined).map(scoped),
      tags: tags[index] ?? [],
    })),
  );
}

function wasRetested(pair: RunPair, crate: CrateResult, rounds: Experiment[]): boolean {
  const position = ({ experiment }: RunPair): number => rounds.findIndex(({ name }) => name === experiment);
  return [crate, ...(crate.rounds ?? [])].some(
    (other) => position(other) > position(pair) && isJudged(other.end) && isSameSource(other, pair),
  );
}

function errorsOfRun(
  start: Run | undefined,
  run: Run,
): Omit<UnnamedError, 'crate' | 'pair' | 'end' | 'stands'>[] {
  const errors = errorsToBlame(start, run);
  // `signature` beside `culprit` names that dependency's first error, and covers them all.
  const signatures = new Map<string, string | undefined>();
  return errors.map((error, index) => {
    const culprit = culpritOf(error);
    const own = error.kind === 'test' && error.test ? undefined : signatureOf(error);
    const signature = culprit
      ? getOrAdd(signatures, packageId(culprit), () => own ?? (errors[0] && signatureOf(errors[0])))
      : own;
    const decides = index === 0;
    return {
      ...withAnnotations(error),
      message: messageIn(error),
      decides,
      cause: causeOf(error, run, decides),
      culprit,
      signature,
    };
  });
}

/** What was broken before is not this change's doing. */
function errorsToBlame(start: Run | undefined, run: Run): RunError[] {
  const all = run.errors ?? [{ kind: 'other' }];
  if (run.cause === 'test-failure') return orNothing(newTestErrors(start, run)) ?? all;
  const fresh = start && isReal(start) && isReal(run) ? newErrors(start, run) : [];
  return orNothing(fresh) ?? all.filter((error, index) => index === 0 || !isTestError(error));
}

function causeOf(error: RunError, run: Run, decides: boolean): Cause {
  if (isTestError(error) && isReal(run) && run.cause !== 'system-library') return 'test-failure';
  if (decides || culpritOf(error)) return run.cause;
  return error.kind === 'lint' ? 'lint' : 'compile-error';
}

/** A run keeps an error's notes apart only where its excerpt does not hold them. */
export function withAnnotations(error: RunError): RunError {
  const { kind, excerpt, spans, notes } = error;
  if ((kind !== 'compile' && kind !== 'lint') || excerpt === undefined || (spans ?? notes)) return error;
  return { ...error, ...readAnnotations(excerpt.split('\n').slice(1)) };
}

/** A broken dependency's own run joins its dependents, for the errors that they see. Its lints stay its own. */
function withCulpritsJoined(errors: CrateError[]): CrateError[] {
  const keyOf = (error: CrateError): string => error.code ?? signatureOf(error) ?? '';
  const seenByDependents = groupBy(errors, ({ culprit, end }) =>
    culprit && end.class === 'dependency' ? packageId(culprit) : undefined,
  );
  return grouped(errors, ({ pair }) => pair).flatMap((own) => {
    const [{ pair, end }] = own;
    const itself = asPackage(pair.id);
    const seen = itself && seenByDependents.get(packageId(itself));
    if (!seen || own.some(({ culprit }) => culprit) || end.cause === 'test-failure' || isCompilerBug(end))
      return own;
    const keys = new Set(seen.map(keyOf));
    const shared = orNothing(own.filter((error) => keys.has(keyOf(error)))) ?? own.slice(0, 1);
    return own.map((error) =>
      shared.includes(error) ? { ...error, cause: seen[0].end.cause, culprit: itself } : error,
    );
  });
}
