/** Which tests broke between two runs. A test is known by its binary and its name. */
import { ALL_BINARIES } from '../log/tests/runner.js';
import { isTestError } from '../model/errors.js';
import type { Run, RunError, TestBinary } from '../model/run.js';
import { isReal } from '../model/taxonomy.js';
import { groupBy } from '../util/collections.js';

/** A doctest's name holds its line, which moves. */
export function stableName(name = ''): string {
  return name.replace(/ \(line \d+\)$/, '');
}

/** What one run shows about the tests that fail in another. */
export class TestHistory {
  private readonly failures: Map<string, RunError[]>;
  private readonly binaries: Map<string, { finished: boolean; passed: Set<string> }>;
  private readonly crashed: Set<string>;
  /** False where the two runs name their binaries differently, as an old report or an old cargo does. */
  private readonly byBinary: boolean;

  constructor(
    private readonly run: Run | undefined,
    other: Run,
  ) {
    const { errors = [], binaries = [] } = run ?? {};
    const names = new Set(binaries.map(({ name }) => name));
    this.byBinary = (other.binaries ?? []).some(({ name }) => names.has(name));
    this.failures = groupBy(errors.filter(isTestError), (error) => this.keyOf(error));
    this.crashed = new Set(
      errors.filter(({ kind }) => kind === 'test-crash').map((error) => this.binaryOf(error)),
    );
    // A run that was stopped from outside may have been stopped in its last binary.
    const isFinished = (binary: TestBinary): boolean =>
      binary.finished === true && (isReal(run ?? null) || binary !== binaries.at(-1));
    this.binaries = new Map(
      [...groupBy(binaries, ({ name }) => (this.byBinary ? name : ''))].map(([name, same]) => [
        name,
        {
          finished: this.byBinary && same.every(isFinished),
          passed: new Set(same.flatMap(({ passed = [] }) => passed.map(stableName))),
        },
      ]),
    );
  }

  /** Those of `errors` that this run does not have. */
  newAmong(errors: RunError[]): RunError[] {
    const alike = groupBy(errors, (error) => this.keyOf(error));
    return errors.filter((error) => {
      const binary = this.binaryOf(error);
      if (error.kind === 'test-crash' && !this.crashed.has(binary)) return true;
      // Where a binary dies twice, which test was running is a matter of chance.
      if (error.kind === 'test-crash' && !this.binaries.get(binary)?.finished) return false;
      const before = this.failures.get(this.keyOf(error)) ?? [];
      const isOneMore = (alike.get(this.keyOf(error))?.length ?? 0) > before.length;
      return isOneMore && (before.length === 0 || !before.some(({ test }) => test === error.test));
    });
  }

  /** Whether this run got as far as the test. */
  reached(error: RunError): boolean {
    const binary = this.binaries.get(this.binaryOf(error));
    return (
      this.run?.class === 'success' ||
      this.binaries.get(ALL_BINARIES)?.finished === true ||
      (binary !== undefined &&
        (binary.finished || (error.test !== undefined && binary.passed.has(stableName(error.test)))))
    );
  }

  private binaryOf({ binary = '' }: RunError): string {
    return this.byBinary ? binary : '';
  }

  private keyOf(error: RunError): string {
    return `${this.binaryOf(error)}\n${stableName(error.test)}`;
  }
}

/** The tests that fail at the end and did not fail at the start. */
export function newTestErrors(start: Run | undefined, end: Run): RunError[] {
  return new TestHistory(start, end).newAmong((end.errors ?? []).filter(isTestError));
}

export function hasBrokenTest(start: Run, end: Run): boolean {
  // A start that did not build may have run no test at all.
  if (!start.binaries && start.step !== 'test') return false;
  const history = new TestHistory(start, end);
  return history.newAmong((end.errors ?? []).filter(isTestError)).some((error) => history.reached(error));
}
