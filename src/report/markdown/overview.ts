/** The top of the comment: can I merge? */
import { gateOf } from '../../compare/gate.js';
import { hasStalled } from '../../compare/outcome.js';
import { BUILDER_MODE } from '../../model/builder-output.js';
import { figure, joined } from '../../util/words.js';
import { describeCoverage } from '../dependents.js';
import { describeProgress } from '../finding-phrases.js';
import { libraryNotes } from '../library.js';
import { describeExperiment, firstRounds, headline, remedyForInconclusive } from '../phrases.js';
import { furtherReasons } from '../reasons.js';
import { renderSentence } from '../safe-text.js';
import { describeRest, explainNumbers } from '../tallies.js';
import { leftOut, type Context } from './context.js';
import { bullets, code, filledTable, link, paragraphs, sentence } from './syntax.js';

const MOST_WARNINGS = 3;

export function overview(context: Context): string {
  const { report } = context;
  const icon =
    report.verdict === 'fail' || report.problems.length > 0 ? '❌' : report.verdict === 'pass' ? '✅' : '⚠️';
  return paragraphs([
    `### ${icon} ${sentence(headline(report))}`,
    joined(' · ', [describeCoverage(report), experiments(context)]),
    gateLine(context),
    problems(context),
    ...report.warnings.slice(0, MOST_WARNINGS).map((warning) => `> ⚠️ ${sentence(warning)}`),
    leftOut(report.warnings.length, MOST_WARNINGS, 'warning', context),
    ...libraryNotes(report).map((note) => `> ${renderSentence(note, (quoted) => code(quoted, 300))}`),
    runs(context),
  ]);
}

function runs({ runs: { columns, rows }, words }: Context): string {
  const headings = [words.runs, ...columns.map((heading) => `${heading}:`), 'Mostly'];
  return filledTable(
    headings,
    rows.map(({ icon, name, amounts, mostly }) => [
      `${icon} ${name}`,
      ...amounts.map(figure),
      sentence(mostly),
    ]),
  );
}

/** What it takes to check the numbers against each other. */
export function numbers(context: Context): string {
  const { report, findings, rows } = context;
  const progress = describeProgress(findings, report).map((fact) => `${fact}.`);
  const sentences = [...explainNumbers(report, rows), describeRest(report), consequenceOfUnjudged(context)];
  return paragraphs([joined(' ', sentences), progress.join(' ')]);
}

function consequenceOfUnjudged({ report, failOn }: Context): string | undefined {
  if (
    report.unjudged.length === 0 ||
    gateOf({ verdict: report.unjudgedVerdict, problems: report.problems }, failOn) !== 'passed'
  )
    return undefined;
  const areSpurious = report.unjudged.every(
    (group) => group.class === 'infra' && !group.crates.some(hasStalled),
  );
  return `Those not judged ${areSpurious ? 'are spurious and ' : ''}do not block the merge.`;
}

function experiments(context: Context): string {
  const { report, room } = context;
  const firsts = firstRounds(report);
  const lines = firsts.slice(0, room.rows).map((first) => {
    const later = report.experiments.filter(({ roundOf }) => roundOf !== undefined && roundOf === first.name);
    const last = first.mode === BUILDER_MODE ? undefined : later.at(-1);
    const lastRound =
      last &&
      sentence(describeExperiment({ name: last.name, end: last.end === first.end ? undefined : last.end }));
    const url = (last ?? first).url ?? first.url;
    return joined(' · ', [
      sentence(describeExperiment(first)),
      lastRound && `${later.length + 1} rounds, the last ${lastRound}`,
      url && link('report', url),
    ]);
  });
  const links = context.filesUrl
    ? link('HTML report, issue drafts and retry list', context.filesUrl)
    : context.runUrl && link('this run', context.runUrl);
  if (firsts.length <= 1) return joined(' · ', [...lines, links]);
  return paragraphs([
    bullets([...lines, links ?? ''].filter(Boolean)),
    leftOut(firsts.length, room.rows, 'experiment', context),
  ]);
}

/** Said only where the heading and its icon do not already answer it. */
function gateLine({ report, failOn }: Context): string | undefined {
  const gate = gateOf(report, failOn);
  // The problems are listed below.
  const further = furtherReasons(report, 'bad-input');
  const also = further.length > 0 ? ` Also, ${further.join('; ')}.` : '';
  if (gate === 'bad-input')
    return `**The check fails**, since the input was not whole. What could be read is below.${also}`;
  if (gate === 'failed')
    return report.verdict === 'fail' && !also
      ? undefined
      : `**The check fails.**${also} ${remedyForInconclusive(report, failOn, 'fail-on:') ?? ''}`.trim();
  return report.verdict === 'pass'
    ? undefined
    : `**The check passes**, since \`fail-on\` is \`${failOn}\`.${also}`;
}

function problems(context: Context): string {
  const { problems: all } = context.report;
  const shown = all.slice(0, Math.min(10, context.room.rows));
  return paragraphs([
    bullets(shown.map(({ input, message }) => `${code(input, 200)}: ${code(message, 400)}`)),
    leftOut(all.length, shown.length, 'problem', context),
  ]);
}
