/** The details of a test step that did not pass. */
import { keep } from '../log/line.js';
import { findPanics, withoutBacktrace } from '../log/tests/panics.js';
import type { TestOutput } from '../log/tests/libtest.js';
import type { Transcript } from '../log/transcript.js';
import type { Finding, TestResults } from '../model/run.js';
import { compareText } from '../util/collections.js';
import { evidenceOf, excerptOf } from './evidence.js';

export function testResults({ failed, passed }: TestOutput): TestResults {
  return { failed: failed.map(({ name }) => keep(name)).sort(), passed: passed.map(keep).sort() };
}

/** Cargo's closing line is the same for every failure, so the evidence is the first failed test's own reason. */
export function describeFailedTests({ tests, statements }: Transcript): Partial<Finding> {
  const [first] = (tests?.failed ?? []).toSorted((a, b) => compareText(a.name, b.name));
  if (!first) {
    const exit = statements.find(
      ({ speaker, text }) => speaker === 'test' && /^\((?:signal|exit)/.test(text),
    );
    return exit ? { evidence: evidenceOf(exit) } : {};
  }
  const captured = withoutBacktrace(first.captured);
  const reason =
    findPanics(captured).at(-1)?.lines[0] ??
    captured.find(({ text }) => text.startsWith('error')) ??
    first.line;
  return { evidence: evidenceOf(reason), excerpt: excerptOf(captured, reason) };
}
