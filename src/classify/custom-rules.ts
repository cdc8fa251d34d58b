import { FETCH_RETRIED } from '../log/cargo/line-patterns.js';
import { RECORD_PREFIX } from '../log/crater/records.js';
import { forEachLine, START_OF_TEXT, type Line, type LogText } from '../log/line.js';
import { isTestError } from '../model/errors.js';
import type { Run, RunError } from '../model/run.js';
import { evidenceOf } from './evidence.js';
import type { CustomRule } from './rule.js';

const RECORD = new RegExp(String.raw`^${RECORD_PREFIX.source}(?:\[std(?:out|err)\] )?`);

/** The config file's rules come before the built-in ones, and see every line from `stepBegins` on. */
export function applyCustomRules(
  rules: readonly CustomRule[],
  run: Run,
  log: LogText,
  stepBegins: number,
): Run {
  if (rules.length === 0 || run.class === 'success') return run;
  // Cargo warns of each fetch that it tries again. One that it recovered from says nothing about a later error.
  const fetchFailed = run.cause === 'network' || run.cause === 'missing';
  const matches = new Map<CustomRule, Line>();
  forEachLine(log, START_OF_TEXT, log.text.length, (offset, end, number) => {
    // Command lines hold text of the crate's choosing.
    if (number < stepBegins || log.text.startsWith('[INFO] running `', offset)) return;
    const text = log.text.slice(offset, end).replace(RECORD, '');
    if (!fetchFailed && text.startsWith(FETCH_RETRIED)) return;
    for (const rule of rules)
      if (!matches.has(rule) && rule.contains.every((part) => text.includes(part)))
        matches.set(rule, { number, text });
  });
  for (const rule of rules) {
    const line = matches.get(rule);
    if (line) return decidedBy(rule, line, run);
  }
  return run;
}

function decidedBy(rule: CustomRule, line: Line, run: Run): Run {
  const isRealNow = rule.class === 'dependency' || rule.class === 'genuine';
  const errors = run.errors ?? [];
  const blamed = rule.class === 'dependency' ? errors.find(({ inDependency }) => inDependency) : undefined;
  // The other errors keep their codes and culprits, which an `accept` entry may name.
  const others = errors.flatMap((error): RunError[] => {
    if (isTestError(error)) return [error];
    const culprit =
      rule.class === 'dependency' && error.inDependency
        ? { package: error.package, inDependency: error.inDependency }
        : undefined;
    return isRealNow && (error.code ?? culprit) ? [{ kind: error.kind, code: error.code, ...culprit }] : [];
  });
  return {
    ...run,
    class: rule.class,
    cause: rule.cause,
    rule: rule.id,
    errors: [
      {
        kind: 'other',
        evidence: evidenceOf(line),
        package: blamed?.package,
        inDependency: blamed?.inDependency,
      },
      ...others,
    ],
    ...(isRealNow && { fetching: undefined, building: undefined }),
  };
}
