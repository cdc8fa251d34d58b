/** What can be told of a crate that was failing already. */

import { pathWithin } from '../log/cargo/paths.js';
import type { Library } from '../model/builder-output.js';
import { culpritsOf, failedTests, headlineOf, isTestError, packageId, signatureOf } from '../model/errors.js';
import type { Run, RunError } from '../model/run.js';
import { isReal } from '../model/taxonomy.js';
import { orNothing, sortedUnique } from '../util/collections.js';
import { newTestErrors } from './tests.js';

/** Only what the start did not have. Where it passed, that is everything. */
export function newErrors(start: Run | undefined, end: Run): RunError[] {
  const keyOf = (error: RunError): string =>
    [error.package?.name, placeKey(error, end), error.code, headlineOf(error)].join('\n');
  const before = new Set(start?.errors?.map(keyOf));
  const ofBuild = (end.errors ?? []).filter((error) => !isTestError(error) && !before.has(keyOf(error)));
  return [...ofBuild, ...newTestErrors(start, end)];
}

/** The builder gives both sides the same source, so there a line counts too. The library's own lines move. */
function placeKey({ place }: RunError, { builder, localPackages = [] }: Run): string {
  const isInLibrary = localPackages.some(({ folder }) => pathWithin(folder, place?.file ?? '') !== undefined);
  return `${place?.file ?? ''}:${builder && !isInLibrary ? (place?.line ?? 0) : 0}`;
}

/** Every place that failed still does, so the end got no further. And it has an error more. */
export function hasOneErrorMore(start: Run, end: Run): boolean {
  const [before = [], after = []] = [start, end].map(({ errors = [] }) =>
    errors.filter(({ kind }) => kind === 'compile'),
  );
  const places = new Set(after.map((error) => placeKey(error, end)));
  return (
    end.builder !== undefined &&
    !end.partlyRead &&
    !start.partlyRead &&
    before.length > 0 &&
    after.length > before.length &&
    before.every((error) => places.has(placeKey(error, end))) &&
    (end.builtTargets?.length ?? 0) <= (start.builtTargets?.length ?? 0) &&
    newErrors(start, end).some(({ kind }) => kind === 'compile')
  );
}

export function hasBrokenLibrary(start: Run, end: Run): boolean {
  const { librariesBuilt: built } = start;
  if (start.class !== 'genuine' || !built) return false;
  if (end.class === 'dependency') return true;
  return (
    !end.librariesBuilt &&
    (end.errors ?? []).some(
      ({ kind, target, package: failed }) =>
        (kind === 'build-script' || target === 'lib' || target === 'build script') &&
        built.includes(failed?.name ?? ''),
    )
  );
}

/** Those that fail only at the end, where the start got as far as its targets. */
function newFailedTargets(
  { librariesBuilt, failedTargets: before = [] }: Run,
  { failedTargets: after = [] }: Run,
): string[] {
  return librariesBuilt && before.length > 0 ? after.filter((target) => !before.includes(target)) : [];
}

/** Cargo begins no target once one has failed. So a further one tells of a break only if the old ones are still there. */
export function hasBrokenTarget(start: Run, end: Run): boolean {
  const [before, after] = [start.builtTargets, end.builtTargets];
  if (before && after) return before.some((target) => !after.includes(target));
  return (
    newFailedTargets(start, end).length > 0 &&
    (start.failedTargets ?? []).every((target) => end.failedTargets?.includes(target))
  );
}

function namesLibrary(libraries: readonly Library[], error: RunError): boolean {
  const text = [headlineOf(error), error.excerpt].join('\n');
  return libraries.some(({ name }) =>
    new RegExp(`(?<![\\w-])${name.replace(/\W|_/g, '[-_]')}(?:::|\`|-\\d|/src/)`).test(text),
  );
}

/** Whether some new error names the library, or points into it. */
export function showsTheLibrary(libraries: readonly Library[], start: Run, end: Run): boolean {
  return newErrors(start, end).some(
    (error) => !isTestError(error) && (error.related !== undefined || namesLibrary(libraries, error)),
  );
}

export function hasNewErrorNaming(libraries: readonly Library[], start: Run, end: Run): boolean {
  // An end that gets further meets errors that the start never reached.
  const gotFurther =
    start.builtTargets && end.builtTargets
      ? end.builtTargets.length > start.builtTargets.length
      : end.librariesBuilt !== undefined && start.librariesBuilt === undefined;
  return (
    !gotFurther &&
    newErrors(start, end).some((error) => !isTestError(error) && namesLibrary(libraries, error))
  );
}

export function compiledSomething({
  class: runClass,
  step,
  binaries,
  builtTargets,
  librariesBuilt = [],
  failedTargets = [],
}: Run): boolean {
  if (builtTargets) return builtTargets.length > 0;
  if (runClass === 'success' || step === 'test' || binaries) return true;
  // A package whose own program failed may have no library at all.
  return librariesBuilt.some((name) => !failedTargets.includes(`${name} (bin "${name}")`));
}

export function failsInOtherTargets(start: Run, end: Run): boolean {
  return !end.builtTargets && newFailedTargets(start, end).length > 0;
}

/** Tests that neither log shows may have broken. A program that a signal ended names no test in any format. */
export function hidesOtherTests(start: Run, end: Run): boolean {
  const isUnnamed = (error: RunError): boolean =>
    isTestError(error) && error.test === undefined && !headlineOf(error)?.startsWith('(signal: ');
  // The builder runs every test program, so there one that dies is all that keeps tests from running.
  if (
    end.builder &&
    end.errors?.some(({ kind, binary }) => kind === 'test-crash' && !hasFinished(end, binary))
  )
    return true;
  return (start.failedFast && end.failedFast) ?? (end.errors ?? []).some(isUnnamed);
}

function hasFinished({ binaries = [] }: Run, name: string | undefined): boolean {
  return binaries.every((binary) => binary.name !== name || binary.finished);
}

/** The end's log has no exit status, and lacks a test program or a command that the start's has. */
export function stopsEarly(start: Run, end: Run): boolean {
  if (!end.noExitStatus) return false;
  const reached = new Set(end.binaries?.filter(({ finished }) => finished).map(({ name }) => name));
  const lacksTests = (start.binaries ?? []).some(({ name, finished }) => finished && !reached.has(name));
  return lacksTests || (end.buildsFinished ?? 0) < (start.buildsFinished ?? 0);
}

/** Equal for two runs that fail in the same way. */
export function fingerprintOf(run: Run): string {
  const [first] = run.errors ?? [];
  const codes = sortedUnique((run.errors ?? []).map(({ code }) => code));
  const how = orNothing(failedTests(run)) ?? (first && isReal(run) ? signatureOf(first) : undefined);
  return JSON.stringify([run.cause, culpritsOf(run).map(packageId), codes, how]);
}
