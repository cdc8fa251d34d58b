/** A run of cargo-nextest, which gives each test a process and a status line of its own. */
import { ERROR_HEADLINE } from '../../../model/messages.js';
import { getOrAdd } from '../../../util/collections.js';
import { ANNOUNCEMENT, FINISHED, TESTS_FAILED, VERB_COLUMN } from '../../cargo/line-patterns.js';
import type { Line } from '../../line.js';
import { ALL_BINARIES, type BinaryRun, type RunnerOutput, type TestRunner } from '../runner.js';

const STARTING = /^ *Starting \d+ tests? across \d+ binar/;
/** `  TRY 2 FAIL [   0.053s] (2/3) binary test`. The counter is new in 2025. */
const STATUS =
  /^( *(?:TRY \d+ )?([A-Z][A-Z\d +/-]{1,20}?)) \[[^\]]{1,20}\] (?:\[[^\]]{1,40}\] )?(?:\([^)]{1,20}\) )?(\S+) +(\S.*)$/;
const SUMMARY = /^ *Summary \[[^\]]{1,20}\] (\d+\/)?\d+ tests? run: (.*)/;
const CANCELLING = /^ *(?:Cancell?ing|Killing) due to (.{1,40})/;
const PASSED = /^(?:PASS|LEAK|FLAKY .*|TMPASS|TIMEOUT-PASS|SLOW ?\+ ?(?:LEAK|TMPASS))$/;
const FAILED = /^(?:FAIL|FAIL \+ LEAK|FL\+LK|XFAIL|LEAK-FAIL|LKFAIL|FLKY-FL .*)$/;
/** After `TRY`, a signal's name has no `SIG`. */
const DIED =
  /^(?:TIMEOUT|TMT|ABO?RT.*|SIG.*|HUP|INT|QUIT|ILL|TRAP|BUS|FPE|KILL|SEGV|PIPE|(?:VT)?ALRM|TERM|XCPU|XFSZ|PROF)$/;
/** What nextest sends on to its tests when it is stopped itself. */
const STOPPED = /^(?:SIG ?)?(?:INT|TERM|HUP|QUIT|KILL)$/;
const OUTPUT_HEADING =
  /^(?: *std(?:out|err) ─| *output ─|(?:---|─+) (?:TRY \d+ )?(?:STD(?:OUT|ERR)|OUTPUT):|─{4})/;
const OUTPUT_INDENT = '    ';

interface TestStatus {
  binary: string;
  name: string;
  status: string;
  line: Line;
  output: Line[];
}

export const nextest: TestRunner = {
  begins: ({ text }) => STARTING.test(text),
  read(lines, from): RunnerOutput {
    const tests = new Map<string, TestStatus>();
    let output: Line[] | undefined;
    let summary: RegExpExecArray | undefined;
    let summaryLine: Line | undefined;
    let interrupted = false;
    let at = from + 1;
    for (let line; (line = lines[at]); at++) {
      const { text } = line;
      if (STARTING.test(text) && text.indexOf('Starting') + 'Starting'.length === VERB_COLUMN) break;
      if (summary && endsTheRun(text)) break;
      const [, verb = '', status = '', binary = '', name = ''] = STATUS.exec(text) ?? [];
      const cancelling = CANCELLING.exec(text)?.[1];
      // A test's own output is indented further.
      if (verb !== '' && (verb.length <= VERB_COLUMN || !verb.startsWith(' '))) {
        if (![PASSED, FAILED, DIED].some((result) => result.test(status))) continue;
        // The summary lists the failures again, with their output only if that was held back.
        const test = summary ? tests.get(`${binary} ${name}`) : undefined;
        output = test?.output ?? [];
        if (!test && !(interrupted && STOPPED.test(status)))
          tests.set(`${binary} ${name}`, { binary, name, status, line, output });
      } else if (cancelling) interrupted ||= /signal|interrupt/.test(cancelling);
      else if (!summary && SUMMARY.test(text)) {
        summary = SUMMARY.exec(text) ?? undefined;
        summaryLine = line;
      } else if (!OUTPUT_HEADING.test(text))
        output?.push(
          text.startsWith(OUTPUT_INDENT) ? { ...line, text: text.slice(OUTPUT_INDENT.length) } : line,
        );
    }

    const allRan = summary !== undefined && summary[1] === undefined && !interrupted;
    const binaries = binariesOf([...tests.values()], allRan);
    // With `--status-level none`, or a status that is not known here, the summary alone shows a failure.
    const unnamed =
      !interrupted && failuresIn(summary?.[2]) > binaries.flatMap(({ failed }) => failed).length;
    // It stands for the binaries whose tests all passed unseen.
    binaries.push({
      name: ALL_BINARIES,
      state: allRan ? 'finished' : 'unfinished',
      passed: [],
      failed: unnamed && summaryLine ? [{ line: summaryLine, output: [] }] : [],
      uncaptured: [],
    });
    return { binaries, end: at, interrupted, failedFast: summary?.[1] !== undefined && !interrupted };
  },
};

/** Counts in brackets are parts of the count before them. */
function failuresIn(counts = ''): number {
  return [...counts.replace(/\([^)]*\)/g, '').matchAll(/\b(\d+) (?:failed|timed out|exec failed)/g)].reduce(
    (sum, [, amount]) => sum + Number(amount),
    0,
  );
}

function endsTheRun(text: string): boolean {
  return (
    TESTS_FAILED.test(text) ||
    ERROR_HEADLINE.test(text) ||
    ((ANNOUNCEMENT.test(text) || FINISHED.test(text) || text.startsWith('   Doc-tests ')) &&
      text.charAt(VERB_COLUMN) === ' ')
  );
}

function binariesOf(tests: TestStatus[], allRan: boolean): BinaryRun[] {
  const binaries = new Map<string, BinaryRun>();
  for (const { binary, name, status, line, output } of tests) {
    const run = getOrAdd(binaries, binary, () => ({
      name: binary,
      state: allRan ? ('finished' as const) : ('unfinished' as const),
      passed: [],
      failed: [],
      uncaptured: [],
    }));
    if (PASSED.test(status)) run.passed.push(name);
    else
      run.failed.push({
        name,
        line,
        output,
        exit: DIED.test(status) ? line : undefined,
      });
  }
  return [...binaries.values()];
}
