/** One annotation a change, worst first. A step keeps ten of each level. */
import type { CrateResult, Report, UnjudgedGroup } from '../model/report.js';
import type { Evidence, Run, SourcePlace } from '../model/run.js';
import type { Subject } from '../model/subject.js';
import { shorten } from '../util/text.js';
import { count, joined } from '../util/words.js';
import { builderCommand } from './drafts/builder-command.js';
import { adviceForUnjudged, findingSentences, labelsOf } from './finding-phrases.js';
import { cratesOf, diagnosticOf, findingsOf, rowsOf, type Finding } from './findings.js';
import { libraryNotes, unusedBreaks } from './library.js';
import { crateNames, describeLog, headline, runNotes } from './phrases.js';
import { safeLine, safeLines, sentenceAsText } from './safe-text.js';
import { vocabularyOf, type Vocabulary } from './vocabulary.js';

export interface Annotation {
  level: 'error' | 'warning' | 'notice';
  title: string;
  message: string;
  /** Only ever in the library under test. Any other path belongs to someone else's crate. */
  place?: SourcePlace;
}

/** The tenth error is kept for the verdict, and the last warnings for what GitHub may refuse. */
const MOST = { error: 9, warning: 8, notice: 10 };

export function annotationsOf(report: Report): Annotation[] {
  const { problems, unjudged, warnings, newWarnings, totals, crates } = report;
  const words = vocabularyOf(report);
  const general = (level: Annotation['level'], message: string): Annotation => ({
    level,
    title: sentenceAsText(words.name),
    message: safeLine(message),
  });
  const errors = [
    ...problems.map(({ input, message }) => ({
      ...general('error', `${input}: ${message}`),
      title: 'Bad input',
    })),
    ...rowsOf(findingsOf(report).open).map((finding) => ofFinding(finding, report, words)),
  ];
  const doubts = [
    ...warnings.map((warning) => general('warning', sentenceAsText(warning))),
    ...libraryNotes(report).map((note) => general('warning', sentenceAsText(note))),
    ...unjudged.map((group) => ofUnjudged(group, report.subject, words)),
  ];
  const fixed = crates.filter(({ outcome }) => outcome === 'fixed');
  const notices = [
    report.verdict === 'pass' &&
      (totals.crates.passed === crates.length && crates.length > 0
        ? `All passed: ${count(crates.length, words.crate)}.`
        : `${sentenceAsText(headline(report))}.`),
    fixed.length > 0 && `${count(fixed.length, words.crate)} fixed: ${names(fixed)}`,
    ...newWarnings.map(
      (warning) => `New warning in ${names(warning.crates)}: ${shorten(warning.message, 1000)}`,
    ),
  ].flatMap((message) => (message ? general('notice', message) : []));
  const unused = unusedBreaks(report).map(({ title, place }) => ({
    ...general('notice', `${sentenceAsText(title)}. It broke no one who was built.`),
    place,
  }));
  return [
    ...limited(errors, MOST.error),
    ...limited(doubts, MOST.warning),
    ...limited([...notices, ...unused], MOST.notice),
  ];
}

function limited(annotations: Annotation[], most: number): Annotation[] {
  const shown = annotations.slice(0, most);
  const last = shown.at(-1);
  if (last && annotations.length > most) {
    last.message += `\n\n${count(annotations.length - most, `more ${last.level}`)} left out of the annotations: see the job summary.`;
  }
  return shown;
}

function names(crates: CrateResult[]): string {
  return shorten(crateNames(crates, 10), 800);
}

function ofFinding(finding: Finding, report: Report, words: Vocabulary): Annotation {
  const { title, size, example, issue, place } = finding;
  const sentences = [...findingSentences(finding, report.subject, 3), labelsOf(finding).join(', ')];
  return {
    level: 'error',
    title: shorten(`${count(size, words.crate)}: ${sentenceAsText(title)}`, 200),
    place: finding.folded ? undefined : place,
    message: messageOf([
      names(cratesOf(finding)),
      ...sentences.map((sentence) => sentence && shorten(sentenceAsText(sentence), 300)),
      shorten(diagnosticOf(finding) ?? '', 2000),
      builderCommand(finding, report),
      issue,
      logLine(example, example.error.evidence),
    ]),
  };
}

function ofUnjudged(group: UnjudgedGroup, subject: Subject, words: Vocabulary): Annotation {
  const { title, crates, evidence, example } = group;
  const run = example.run?.open();
  return {
    level: 'warning',
    title: shorten(`${count(crates.length, words.crate)} not judged: ${sentenceAsText(title)}`, 200),
    message: messageOf([
      names(crates),
      evidence?.text,
      sentenceAsText(runNotes(run).join(', ')),
      adviceForUnjudged(group, subject),
      logLine(run, evidence),
    ]),
  };
}

function logLine({ url, log }: Pick<Run, 'url' | 'log'> = {}, evidence?: Evidence): string | undefined {
  return url ?? (log && `See ${sentenceAsText(describeLog(log, evidence?.line))}`);
}

function messageOf(lines: (string | undefined)[]): string {
  return shorten(safeLines(joined('\n', lines)).join('\n'), 3900);
}
