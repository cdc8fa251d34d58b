/** What is asked of a run's errors in more than one place. */
import { sortedDistinct } from '../util/collections.js';
import { quote } from '../util/words.js';
import { errorSignature, isLintName, withoutLevel } from './messages.js';
import type { Package, Run, RunError, SourcePlace } from './run.js';

/** `name@version`, or the bare name where the log has no version. */
export function packageId({ name, version }: Package): string {
  return version === undefined ? name : `${name}@${version}`;
}

/** The reverse of `packageId`. */
export function packageOf(id: string): Package {
  const [name = '', version] = id.split('@');
  return { name, version };
}

export function distinctPackages<T extends Package>(packages: T[]): T[] {
  return sortedDistinct(packages, packageId);
}

export function packageInWords({ name, version }: Package): string {
  return quote(version === undefined ? name : `${name} ${version}`);
}

export function errorWithCode(code: string | undefined): RunError {
  return { kind: code !== undefined && isLintName(code) ? 'lint' : 'compile', code };
}

export function isTestError({ kind }: RunError): boolean {
  return kind === 'test' || kind === 'test-crash';
}

/** The dependency that could not be fetched or built. One that a test panics in did build. */
export function culpritOf(error: RunError): Package | undefined {
  return error.inDependency && !isTestError(error) ? error.package : undefined;
}

export function culpritsOf({ errors = [] }: Pick<Run, 'errors'>): Package[] {
  return distinctPackages(errors.flatMap((error) => culpritOf(error) ?? []));
}

export function headlineOf({ headline, evidence }: RunError): string | undefined {
  return headline ?? evidence?.text;
}

export function messageIn(error: RunError): string {
  return withoutLevel(headlineOf(error) ?? '');
}

export function signatureOf(error: RunError): string | undefined {
  const headline = headlineOf(error);
  return error.signature ?? (headline === undefined ? undefined : errorSignature(error.code, headline));
}

export function decidingError(run: Run | undefined): RunError | undefined {
  return run?.errors?.[0];
}

export function failedTests({ errors = [] }: Run): string[] {
  return [...new Set(errors.flatMap(({ test }) => test ?? []))].sort();
}

export function isSamePlace(a: SourcePlace | undefined, b: SourcePlace | undefined): boolean {
  return a?.file === b?.file && a?.line === b?.line;
}
