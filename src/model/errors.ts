/** What is asked of a run's errors in more than one place. */
import type { Package, Run, RunError } from './run.js';
import { errorSignature } from './signature.js';

/** `name@version`, or the bare name where the log has no version. */
export function packageId({ name, version }: Package): string {
  return version === undefined ? name : `${name}@${version}`;
}

export function parsePackageId(id: string): Package {
  const at = id.indexOf('@', 1);
  return at < 0 ? { name: id } : { name: id.slice(0, at), version: id.slice(at + 1) };
}

export function isTestError({ kind }: RunError): boolean {
  return kind === 'test' || kind === 'test-crash';
}

/** The dependency that could not be fetched or built. One that a test panics in did build. */
export function culpritOf(error: RunError): string | undefined {
  return error.inDependency && error.package && !isTestError(error) ? packageId(error.package) : undefined;
}

export function headlineOf({ headline, evidence }: RunError): string | undefined {
  return headline ?? evidence?.text;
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
