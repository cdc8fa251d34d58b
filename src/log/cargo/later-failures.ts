/** Cargo's `Finished` proves its build, and not the program that it then runs, nor the tool that ran cargo. */

import { anyOf } from '../../util/text.js';
import type { Line } from '../line.js';
import { ANNOUNCEMENT, CARGO_ERROR, FINISHED, FORMAT_DIFF } from './line-patterns.js';

/** How programs, shells and build tools commonly say that they gave up. */
const GAVE_UP = anyOf(
  /^\W{0,8}(?:Error|ERROR|[Ff]atal|FATAL|FAILED|FAILURE)(?: \w+)?[:!\]]|^ERROR |^(?:\w+\.)*\w+(?:Error|Exception): |^Traceback \(most recent/,
  /^thread '(?:main|<unnamed>)'(?: \(\d+\))? (?:panicked at|has overflowed)|^fatal runtime error|^memory allocation of \d+ bytes failed/,
  /(?:^|\d +)(?:Segmentation fault|Aborted|Illegal instruction|Bus error|Abort trap|Trace\/breakpoint trap)(?: *\(core dumped\)|: \d| {2}|$)/,
  /^g?make(?:\[\d+\])?: \*\*\* |^npm (?:ERR!|error) |^ninja: build stopped|^error Command failed|ELIFECYCLE|^\W{1,8}\S+ failed$|: command not found$/,
  /\b(?:failed|exited) with (?:non-zero )?(?:exit )?(?:code|status):? -?[1-9]|\bexited with [1-9]|returned (?:non-zero )?exit (?:status|code) [1-9]|\bBUILD FAILED\b/,
  /^Finished: (?:FAILURE|ABORTED|UNSTABLE)|^\S{1,80}: error: /,
  // Checkers that give their findings, and no error.
  FORMAT_DIFF,
  /^(?:\w+ ok, ){0,3}(?:advisories|bans|licenses|sources) FAILED\b|^cargo-machete found the following unused|^unused dependencies:$/,
  // Another cargo failed, behind some tool's prefix.
  new RegExp(`\\S +(?:${CARGO_ERROR.source})`),
);
const MOST_LINES = 20;

/** `build` is what cargo and the programs around it printed. What tests print is not in it. */
export function laterFailures(build: Line[]): Line[] {
  const finished = build.findIndex(({ text }) => FINISHED.test(text));
  if (finished < 0) return [];
  const failures: Line[] = [];
  let isBuilding = false;
  for (const line of build.slice(finished)) {
    if (FINISHED.test(line.text)) isBuilding = false;
    else if (ANNOUNCEMENT.test(line.text)) isBuilding = true;
    else if (!isBuilding && failures.length < MOST_LINES && GAVE_UP.test(line.text)) failures.push(line);
  }
  return failures;
}
