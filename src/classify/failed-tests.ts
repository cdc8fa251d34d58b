/** The details of a test step that did not pass. */
import { readAnnotations } from '../log/cargo/annotations.js';
import { groupBlocks } from '../log/cargo/blocks.js';
import { placeOf, readDiagnostics } from '../log/cargo/diagnostics.js';
import { MIRI_ERROR } from '../log/cargo/line-patterns.js';
import { isInStd, registryPackageAt } from '../log/cargo/paths.js';
import { isBlank, type Line } from '../log/line.js';
import { findPanics, firstCaller, withoutBacktrace } from '../log/tests/panics.js';
import type { TestResults } from '../log/tests/phases.js';
import type { FailedTest } from '../log/tests/runner.js';
import type { Run, RunError } from '../model/run.js';
import { compareText, orNothing } from '../util/collections.js';
import { excerptOf, statedAndWhy } from './evidence.js';

/** Further ones keep their name and their reason. */
const MOST_IN_FULL = 30;
const DYING_WORDS = /^memory allocation of |has overflowed its stack/;
/** The runtime says this after the panic that matters. */
const SECOND_PANIC = /^panic in a (?:function that cannot unwind|destructor during cleanup)/;
const LINES_BEFORE_A_CRASH = 12;

export function testFields(tests: TestResults | undefined): Pick<Run, 'binaries' | 'failedFast'> {
  return {
    binaries: tests?.binaries.map(({ name, state, passed }) => ({
      name,
      finished: state !== 'unfinished' || undefined,
      passed: orNothing(passed.toSorted()),
    })),
    failedFast: tests?.failedFast === true || undefined,
  };
}

/** Named tests first, in sorted order. */
export function testErrors(tests: TestResults | undefined): RunError[] {
  return (tests?.binaries ?? [])
    .flatMap(({ name: binary, failed }) => failed.map((test) => ({ binary, test })))
    .sort((a, b) => Number(!a.test.name) - Number(!b.test.name) || compareText(a.test.name, b.test.name))
    .map(({ binary, test }, index) =>
      Object.assign(testError(test, index < MOST_IN_FULL), { test: test.name, binary }),
    );
}

/** Cargo's closing line is the same for every failure, so the evidence is the test's own reason. */
function testError({ name, line, output, exit }: FailedTest, inFull: boolean): RunError {
  const printed = withoutBacktrace(output).filter(({ text }) => !isBlank(text));
  const ofMiri = exit && miriError(line, printed, inFull);
  if (ofMiri) return ofMiri;
  const panics = findPanics(printed).filter(({ lines }) => !SECOND_PANIC.test(lines[0].text));
  const panic = exit ? panics.findLast(({ thread = 'main' }) => thread === (name ?? 'main')) : panics.at(-1);
  const dying = exit && printed.slice(-4).find(({ text }) => DYING_WORDS.test(text));
  const why =
    dying ?? panic?.lines[0] ?? (exit ? undefined : printed.find(({ text }) => text.startsWith('error')));
  const stated = dying?.text.includes('overflowed') ? dying : (exit ?? why ?? line);
  const from = panic && !dying ? printed.indexOf(panic.opening) : -LINES_BEFORE_A_CRASH;
  const inDependency = registryPackageAt(
    (isInStd(panic?.place?.file) ? firstCaller(output) : panic?.place)?.file,
  );
  return {
    kind: exit ? 'test-crash' : 'test',
    ...statedAndWhy(stated, why),
    package: inDependency,
    inDependency: inDependency && true,
    place: panic?.place,
    ...(inFull && !panic && !exit && doctestAnnotations(printed)),
    excerpt: inFull ? excerptOf(exit ? [...printed.slice(from), exit] : printed, why) : undefined,
  };
}

/** It may be on the line that names the test. */
function miriError(opening: Line, printed: Line[], inFull: boolean): RunError | undefined {
  const found = [opening, ...printed].find(({ text }) => MIRI_ERROR.test(text));
  if (!found) return undefined;
  const stated = { ...found, text: found.text.slice(found.text.search(MIRI_ERROR)) };
  const lines = [stated, ...printed.filter(({ number }) => number > found.number)];
  return {
    kind: 'test-crash',
    ...statedAndWhy(stated, undefined),
    place: placeOf({ kind: 'error', head: stated, lines }),
    excerpt: inFull ? excerptOf(lines, stated) : undefined,
  };
}

/** A doctest that does not compile shows the compiler's error. */
function doctestAnnotations(printed: Line[]): Partial<RunError> | undefined {
  const [diagnostic] = readDiagnostics(groupBlocks(printed, false).filter(({ kind }) => kind === 'error'));
  return (
    diagnostic && {
      place: diagnostic.place,
      ...readAnnotations(diagnostic.lines.slice(1).map(({ text }) => text)),
    }
  );
}
