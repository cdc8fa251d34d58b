/** What Rust's test harness printed. */
import { isBlank, type Line } from '../line.js';

export interface FailedTest {
  name: string;
  /** The line that says so. */
  line: Line;
  /** What the harness captured of it. */
  captured: Line[];
}

export interface TestOutput {
  passed: string[];
  failed: FailedTest[];
  /** Lines that the harness did not capture. */
  uncaptured: Line[];
}

const RESULT = /^test (.+?)(?: - (?:should panic|compile fail|compile))? \.\.\. (ok|FAILED)\b/;
const CAPTURED = /^---- (.+) stdout ----/;
const OVERFLOW = /^thread '(.+)'(?: \(\d+\))? has overflowed its stack/;

export function readTestOutput(lines: Line[]): TestOutput {
  const passed = new Set<string>();
  const reported = new Map<string, Line>();
  const listed = new Map<string, Line>();
  const captured = new Map<string, Line[]>();
  const uncaptured: Line[] = [];
  let section: Line[] | undefined;
  let list: Line[] | undefined;

  for (const line of lines) {
    const { text } = line;
    const heading = text.startsWith('---- ') ? CAPTURED.exec(text)?.[1] : undefined;
    if (heading) {
      captured.set(heading, (section = [line]));
      list = undefined;
    } else if (/^(?:failures|successes):/.test(text)) {
      section = undefined;
      list = [];
    } else if (text.startsWith('test result: ')) {
      if (text.startsWith('test result: FAILED'))
        for (const item of list ?? []) listed.set(item.text.trim(), item);
      section = list = undefined;
    } else if (section) section.push(line);
    else if (list) {
      if (!isBlank(text)) list.push(line);
    } else {
      const [, name = '', result] = RESULT.exec(text) ?? [];
      const overflowed = OVERFLOW.exec(text)?.[1];
      if (result === 'ok') passed.add(name);
      else if (result) reported.set(name, line);
      else if (overflowed && overflowed !== 'main') reported.set(overflowed, line);
      else uncaptured.push(line);
    }
  }

  // A test can print a result line of its own, so the harness's closing list is trusted first.
  const failures = listed.size > 0 ? listed : reported;
  return {
    passed: [...passed].filter((name) => !failures.has(name)),
    failed: [...failures].map(([name, line]) => ({
      name,
      line: reported.get(name) ?? line,
      captured: captured.get(name) ?? [],
    })),
    uncaptured,
  };
}
