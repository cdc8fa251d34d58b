/** One annotation a root cause, worst first. A step keeps ten of each level. */
import { displayName } from '../crater/crate-id.js';
import type { Report, RootCause } from '../model/report.js';
import { failsGate } from '../model/taxonomy.js';
import { shorten } from '../util/shorten.js';
import { count, someOf } from '../util/words.js';
import { safeLine, safeLines, sentenceAsText } from './safe-text.js';
import { ADVICE, headline, runNotes } from './phrases.js';

export interface Annotation {
  level: 'error' | 'warning' | 'notice';
  title: string;
  /** Paths in it belong to someone else's crate, so an annotation never has a `file`. */
  message: string;
}

/** The tenth error is kept for the verdict, and the last warnings for what GitHub may refuse. */
const MOST = { error: 9, warning: 8 };

export function annotationsOf(report: Report): Annotation[] {
  const { problems, causes, warnings, totals, crates } = report;
  const errors: Annotation[] = [
    ...problems.map(({ input, message }) => ({
      level: 'error' as const,
      title: 'Bad input',
      message: safeLine(`${input}: ${message}`),
    })),
    ...causes.filter(({ outcome }) => failsGate(outcome)).map((cause) => annotate('error', cause)),
  ];
  const doubts: Annotation[] = [
    ...warnings.map((warning) => ({
      level: 'warning' as const,
      title: 'Crater',
      message: sentenceAsText(warning),
    })),
    ...causes.filter(({ outcome }) => outcome === 'inconclusive').map((cause) => annotate('warning', cause)),
  ];
  const fixed = crates.filter(({ outcome }) => outcome === 'fixed').map(({ id }) => displayName(id));
  const notices = [
    report.verdict === 'pass' &&
      (totals.crates.passed === crates.length
        ? `All passed: ${count(crates.length, 'crate')}.`
        : `There are ${headline(report)}.`),
    fixed.length > 0 &&
      safeLine(`${count(fixed.length, 'crate')} fixed: ${shorten(someOf(fixed, 10), 1000)}`),
  ].flatMap((message): Annotation[] => (message ? [{ level: 'notice', title: 'Crater', message }] : []));
  return [...limited(errors, MOST.error), ...limited(doubts, MOST.warning), ...notices];
}

function limited(annotations: Annotation[], most: number): Annotation[] {
  const shown = annotations.slice(0, most);
  const last = shown.at(-1);
  if (last && annotations.length > most) {
    last.message += `\n\n${count(annotations.length - most, `more ${last.level}`)} left out of the annotations: see the job summary.`;
  }
  return shown;
}

function annotate(
  level: Annotation['level'],
  { title, crates, excerpt, evidence, example }: RootCause,
): Annotation {
  const { run } = example;
  const lines = [
    shorten(
      someOf(
        crates.slice(0, 10).map(({ id }) => displayName(id)),
        10,
      ),
      800,
    ) + (crates.length > 10 ? ', …' : ''),
    shorten((level === 'error' ? excerpt : undefined) ?? evidence?.text ?? '', 2000),
    sentenceAsText(runNotes(run).join(', ')),
    ADVICE.get(run?.rule ?? ''),
    shorten(run?.url ?? run?.log ?? '', 500),
  ];
  return {
    level,
    title: shorten(
      `${count(crates.length, 'crate')}${level === 'warning' ? ' not judged' : ''}: ${sentenceAsText(title)}`,
      200,
    ),
    message: shorten(safeLines(lines.filter(Boolean).join('\n')).join('\n'), 3900),
  };
}
