/** The top of the comment: can I merge? */
import { gateOf } from '../../compare/gate.js';
import { BUILDER_MODE } from '../../model/builder-output.js';
import type { Outcome } from '../../model/taxonomy.js';
import { count, figure, someOf } from '../../util/words.js';
import { describeProgress } from '../finding-phrases.js';
import {
  describeExperiment,
  describeRounds,
  firstRounds,
  headline,
  OUTCOME_NAMES,
  outcomesToShow,
  remedyForInconclusive,
} from '../phrases.js';
import { leftOut, type Context } from './context.js';
import { bullets, code, link, paragraphs, sentence, table } from './syntax.js';

export const ICONS: Partial<Record<Outcome, string>> = {
  regressed: '❌ ',
  failed: '❌ ',
  inconclusive: '⚠️ ',
  passed: '✅ ',
};

export function overview(context: Context): string {
  const { report } = context;
  const icon =
    report.verdict === 'fail' || report.problems.length > 0 ? '❌' : report.verdict === 'pass' ? '✅' : '⚠️';
  const outcomes = outcomesToShow(report);
  const rounds = describeRounds(report);
  const progress = describeProgress(context.findings, report);
  return paragraphs([
    `### ${icon} ${context.words.name}: ${headline(report)}`,
    experiments(context),
    gateLine(context),
    problems(context),
    report.crates.length > 0 &&
      table(
        outcomes.map((outcome) => `${ICONS[outcome] ?? ''}${OUTCOME_NAMES[outcome]}:`),
        [outcomes.map((outcome) => figure(report.totals.crates[outcome]))],
      ),
    rounds && `**Over all rounds:** ${rounds}.`,
    progress && `**Changes:** ${progress}.`,
    ...report.warnings.slice(0, context.room.rows).map((warning) => `> ⚠️ ${sentence(warning)}`),
    leftOut(report.warnings.length, context.room.rows, 'warning', context),
  ]);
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
    return [
      sentence(describeExperiment(first)),
      lastRound && `${later.length + 1} rounds, the last ${lastRound}`,
      url && link('published report', url),
    ]
      .filter(Boolean)
      .join(' · ');
  });
  const libraries = someOf(
    report.libraries.map(({ name }) => code(name)),
    5,
  );
  const crates = count(report.crates.length, context.words.crate) + (libraries && ` of ${libraries}`);
  if (firsts.length <= 1) return [...lines, crates].filter(Boolean).join(' · ');
  return paragraphs([
    bullets(lines.filter(Boolean)),
    leftOut(firsts.length, room.rows, 'experiment', context),
  ]);
}

/** Said only where the heading and its icon do not already answer it. */
function gateLine({ report, failOn }: Context): string | undefined {
  const gate = gateOf(report, failOn);
  const also = report.reasons.length > 1 ? ` Note too that ${report.reasons.slice(1).join('; ')}.` : '';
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
