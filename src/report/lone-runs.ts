/** Reports in which no run has another side. */
import type { Report } from '../model/report.js';
import { isMadeByBuilder } from '../model/subject.js';
import { CLASSES, type RunClass } from '../model/taxonomy.js';
import { count } from '../util/words.js';

const NOUNS: Record<RunClass, [string, string?]> = {
  success: ['success', 'successes'],
  infra: ['spurious failure'],
  dependency: ['dependency failure'],
  genuine: ['genuine failure'],
  incomplete: ['log that does not tell', 'logs that do not tell'],
};

/** The builder leaves out a start on purpose. */
export function hasOnlyLoneRuns({ crates, subject }: Report): boolean {
  return !isMadeByBuilder(subject) && crates.length > 0 && crates.every(({ start, end }) => !start !== !end);
}

/** End runs alone can be judged. Among start runs, that there is no pair is all that can be said. */
export function isUncompared(report: Report): boolean {
  const { verdict, problems, crates } = report;
  return (
    verdict === 'inconclusive' &&
    problems.length === 0 &&
    hasOnlyLoneRuns(report) &&
    crates.some(({ start }) => start)
  );
}

export function describeLoneRuns({ crates, totals: { runs } }: Report): string {
  const parts = CLASSES.filter((one) => runs[one] > 0)
    .sort((a, b) => runs[b] - runs[a])
    .map((one) => count(runs[one], ...NOUNS[one]));
  return `${count(crates.length, 'run')}, with ${new Intl.ListFormat('en-GB').format(parts)}`;
}
