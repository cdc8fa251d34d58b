/** One test binary under `cargo test`: cargo's announcement, and what Rust's test harness printed. */
import { ERROR_HEADLINE } from '../../../model/messages.js';
import {
  ANNOUNCEMENT,
  BUILD_FAILED,
  FINISHED,
  FORMAT_DIFF,
  howItExited,
  NEVER_EXECUTED,
  PROCESS_EXITED,
  SEMVER_BROKEN,
  TESTS_FAILED,
} from '../../cargo/line-patterns.js';
import { isBlank, type Line } from '../../line.js';
import { PANIC } from '../panics.js';
import { TESTS_END, type BinaryRun, type FailedTest, type RunnerOutput, type TestRunner } from '../runner.js';
import { HarnessEvents } from './json-events.js';

/** A test may print `Running migrations`, so it takes a path. With `--verbose`, cargo shows the command of every program that it runs, and a test binary's has a hash. */
export const BINARY_BEGINS =
  /^ *(?:Running (?:(?:unittests )?(\S+) \(([^\\/]*[\\/].+)\)|(?!`)([^\s\\/]*[\\/]\S+)|`(?:\S+=\S+ )*(\S*[\\/](?:deps|out)[\\/][\w-]+(?:\.exe)?)(?: [^`]*)?`)|Doc-tests (\S+)) *$/;
/** Tells cargo's line from a test's, in a log that has kept its indentation. */
export const ALIGNED_AS_CARGO = /^(?: {5}Running| {3}Doc-tests) /;
export const TESTS_BEGIN = /^running (\d+) tests?(?: \(shuffle seed: \d+\))?\s*$/;
const TEST_BEGINS = /^test (.+?)(?: - (?:should panic|compile fail|compile))? \.\.\. ?(.*)$/s;
const QUIET_FAILURE = /^(.+) --- FAILED$/;
const CAPTURED = /^---- (.+) stdout ----/;
const OVERFLOW = /^thread '(.+)'(?: \(\d+\))? has overflowed its stack/;

export const libtest: TestRunner = {
  newEventReader: () => new HarnessEvents(),
  begins: ({ text, fromTest }) => fromTest === true || BINARY_BEGINS.test(text) || TESTS_BEGIN.test(text),
  read(lines, from): RunnerOutput {
    const [, source, ...others] = BINARY_BEGINS.exec(lines[from]?.text ?? '') ?? [];
    const name = binaryName(source, others);
    const first = name === '' ? from : from + 1;
    const isDoctests = name.startsWith('doctests ');
    const { end, results, open } = findExtent(lines, first, isDoctests);
    const own = lines.slice(first, end);
    // Other programs may have a silent harness, but rustdoc always gives a result, in a log that has them in their place.
    const isCut =
      isDoctests &&
      end === lines.length &&
      !own.some(hasText) &&
      lines.slice(0, from).filter(hasText).slice(-1).some(isResult);
    const state = open || isCut ? 'unfinished' : results.size > 0 ? 'finished' : 'no-result';
    const binary = readResults(own, results, { name, state, passed: [], failed: [], uncaptured: [] });
    addCrash(binary, lines.slice(end, end + 6));
    return { binaries: [binary], end: Math.max(end, from + 1) };
  },
};

function hasText({ text }: Line): boolean {
  return !isBlank(text);
}

function isResult({ text }: Line): boolean {
  return text.startsWith(TESTS_END);
}

function binaryName(
  source: string | undefined,
  [program, bare, verbose, docs]: (string | undefined)[],
): string {
  if (docs) return `doctests ${docs}`;
  const file = /[^\\/]*$/.exec(program ?? bare ?? verbose ?? '')?.[0] ?? '';
  const stem = file.replace(/(?:-[0-9a-f]{4,16})?(?:\.exe)?$/, '');
  return source ? `${stem} (${source.replaceAll('\\', '/')})` : stem;
}

interface Extent {
  end: number;
  /** The harness's own result lines. A test may print others. */
  results: Set<Line>;
  /** The tests began and gave no result. */
  open: boolean;
}

/** A result is the harness's own if its numbers add up to those that began, and else if no later one's do. */
function findExtent(lines: Line[], from: number, mayRunTwice: boolean): Extent {
  const results = new Set<Line>();
  let due: number | undefined;
  /** A result that a test printed can add up too. The harness's own then follows it. */
  let latest: { result: Line; due?: number } | undefined;
  let nested = 0;
  let unconfirmed: Line | undefined;
  let closing: number | undefined;
  let at = from;
  for (let line; (line = lines[at]); at++) {
    const { text, fromTest } = line;
    const begun = text.startsWith('running ') ? TESTS_BEGIN.exec(text) : null;
    if (begun) {
      if (closing !== undefined || (due === undefined && results.size > 0 && !mayRunTwice)) break;
      if (due === undefined) due = Number(begun[1]);
      else nested++;
    } else if (isResult(line)) {
      const total = testsCountedIn(text);
      if (nested > 0 || (due !== undefined && total !== undefined && total !== due)) {
        nested = Math.max(0, nested - 1);
        unconfirmed = line;
      } else {
        if (latest && due === undefined && total !== undefined && total === latest.due)
          results.delete(latest.result);
        results.add(line);
        latest = { result: line, due: due ?? latest?.due };
        due = unconfirmed = closing = undefined;
      }
    } else if (fromTest) continue;
    else if (BINARY_BEGINS.test(text)) {
      const testsAreRunning = due !== undefined && closing === undefined && !unconfirmed;
      if (!testsAreRunning || ALIGNED_AS_CARGO.test(text)) break;
    } else if (TESTS_FAILED.test(text)) {
      if (due === undefined) break;
      if (closing === undefined || unconfirmed) closing = at;
    } else if (due === undefined && isCargos(text, results.size > 0)) break;
  }
  if (unconfirmed) results.add(unconfirmed);
  return { end: closing ?? at, results, open: due !== undefined && !unconfirmed };
}

function testsCountedIn(result: string): number | undefined {
  const counts = /(\d+) passed; (\d+) failed; (\d+) ignored(?:; (\d+) measured)?/.exec(result);
  return counts?.slice(1).reduce((sum, amount) => sum + (Number(amount) || 0), 0);
}

/** Until a binary has given its result, an `error:` may be its own. */
function isCargos(text: string, hasResult: boolean): boolean {
  return (
    ANNOUNCEMENT.test(text) ||
    FINISHED.test(text) ||
    BUILD_FAILED.test(text) ||
    (hasResult && (ERROR_HEADLINE.test(text) || FORMAT_DIFF.test(text) || SEMVER_BROKEN.test(text)))
  );
}

function readResults(lines: Line[], results: Set<Line>, binary: BinaryRun): BinaryRun {
  const passed = new Set<string>();
  const reported = new Map<string, Line>();
  const listed = new Map<string, Line>();
  const captured = new Map<string, Line[]>();
  let failedResult: Line | undefined;
  let section: Line[] | undefined;
  let list: Line[] | undefined;
  /** Under `--nocapture`, a test's output comes between its name and its result. */
  let running: string | undefined;

  for (const line of lines) {
    const { text } = line;
    const heading = text.startsWith('---- ') ? CAPTURED.exec(text)?.[1] : undefined;
    if (heading) {
      captured.set(heading, (section = [line]));
      list = undefined;
    } else if (/^(?:failures|successes):(?! *\d)/.test(text)) {
      section = undefined;
      list = [];
    } else if (results.has(line)) {
      if (text.startsWith(`${TESTS_END}FAILED`)) {
        failedResult = line;
        for (const item of list ?? []) listed.set(item.text.trim(), item);
      }
      section = list = undefined;
    } else if (section) section.push(line);
    else if (list) {
      if (!isBlank(text)) list.push(line);
    } else {
      const { 1: name = running, 2: rest = text } = TEST_BEGINS.exec(text) ?? [];
      const result = /^(?:ok|FAILED|ignored)\b/.exec(rest)?.[0];
      const quiet = QUIET_FAILURE.exec(text)?.[1];
      if (name && result === 'ok') passed.add(name);
      else if (name && result === 'FAILED') reported.set(name, line);
      else if (quiet) reported.set(quiet, line);
      else if (!result) binary.uncaptured.push(rest === text ? line : { ...line, text: rest });
      running = result ? undefined : name;
    }
  }

  // A test can print a result line of its own, so the harness's closing words are trusted first.
  const failures = listed.size > 0 || (binary.state === 'finished' && !failedResult) ? listed : reported;
  const byThread = outputByThread(binary.uncaptured);
  binary.passed = [...passed].filter((name) => !failures.has(name));
  binary.failed = [...failures].map(([name, line]) => ({
    name,
    line: reported.get(name) ?? line,
    output: captured.get(name) ?? byThread.get(name) ?? [],
  }));
  if (failedResult && failures.size === 0)
    binary.failed.push({ line: failedResult, output: binary.uncaptured });
  if (running && binary.state === 'unfinished') binary.running = running;
  return binary;
}

/** Each thread's last panic, with what follows it. A test's thread has the test's name. */
function outputByThread(lines: Line[]): Map<string, Line[]> {
  const byThread = new Map<string, Line[]>();
  let current: Line[] | undefined;
  for (const line of lines) {
    const thread = line.text.includes("thread '") ? PANIC.exec(line.text)?.[1] : undefined;
    if (thread !== undefined) byThread.set(thread, (current = []));
    current?.push(line);
  }
  return byThread;
}

/** `closing` are the lines after the binary's own, where cargo says how it ended. */
function addCrash(binary: BinaryRun, closing: Line[]): void {
  const [line] = closing;
  if (!line || !TESTS_FAILED.test(line.text) || /targets? failed/.test(line.text)) return;
  const cause = closing.find(({ text }) => PROCESS_EXITED.test(text));
  const exit = cause && { ...cause, text: howItExited(cause.text) };
  // The harness exits with 101 after it has reported failures.
  if (binary.state === 'finished' && binary.failed.length > 0 && !exit?.text.includes('signal')) return;
  const neverRan = closing.some(({ text }) => NEVER_EXECUTED.test(text));
  const output = neverRan ? closing : binary.uncaptured;
  const crash: FailedTest = { name: crashedTest(binary), line, output, exit: exit ?? line };
  binary.failed.push(crash);
  if (binary.state === 'no-result') binary.state = 'unfinished';
}

function crashedTest({ uncaptured, failed, passed, running, state }: BinaryRun): string | undefined {
  if (state === 'finished') return undefined;
  const reported = new Set(['main', '<unnamed>', ...passed, ...failed.map(({ name }) => name)]);
  const threads = uncaptured.flatMap(({ text }) => (OVERFLOW.exec(text) ?? PANIC.exec(text))?.[1] ?? []);
  return running ?? threads.findLast((thread) => !reported.has(thread));
}
