/** What broke and why, and what could not be judged. */
import { gateOf } from '../../compare/gate.js';
import { DEFAULT_CONFIG } from '../../config/schema.js';
import type { CrateResult, RootCause } from '../../model/report.js';
import { failsGate, SIDES } from '../../model/taxonomy.js';
import { count, figure } from '../../util/words.js';
import { sentenceAsHtml } from '../safe-text.js';
import { ADVICE, crateNotes, ruleOf } from '../phrases.js';
import { crateName, evidenceCell, leftOut, logLink, type Context } from './context.js';
import { bullets, code, fenced, folded, paragraphs, sentence, table } from './syntax.js';

const ACCEPT_LINES = 12;

export function failureTable(context: Context): string | false {
  const causes = context.report.causes.filter(({ outcome }) => failsGate(outcome));
  const rows = causes
    .slice(0, context.room.causes)
    .map(({ title, class: runClass, crates, evidence, example }) => {
      const log = logLink('log', example.run, context);
      return [
        sentence(title),
        runClass,
        figure(crates.length),
        `${evidenceCell(evidence, null)}${log === 'log' ? '' : ` (${log})`}`,
      ];
    });
  return causes.length > 0 && table(['Root cause', 'Class', 'Crates:', 'First error'], rows);
}

export function failureDetails(context: Context): string {
  const causes = context.report.causes.filter(({ outcome }) => failsGate(outcome));
  const shown = causes.slice(0, context.room.causes);
  return paragraphs([
    leftOut(causes.length, shown.length, 'root cause', context),
    shown.map((cause) => details(cause, context)).join('\n'),
  ]);
}

export function inconclusiveNote(context: Context): string | false {
  const { report, failOn } = context;
  const { inconclusive } = report.totals.crates;
  const blocks = gateOf({ verdict: report.unjudgedVerdict, problems: report.problems }, failOn) !== 'passed';
  const spurious = report.causes.every(
    (cause) => cause.outcome !== 'inconclusive' || (cause.class === 'infra' && !cause.suspectedHang),
  );
  const consequence = blocks
    ? ''
    : ` These ${spurious ? 'failures are spurious and ' : ''}do not block the merge.`;
  return inconclusive > 0 && `**${count(inconclusive, 'crate')} could not be judged.**${consequence}`;
}

export function inconclusiveTable(context: Context): string {
  const causes = context.report.causes.filter(({ outcome }) => outcome === 'inconclusive');
  if (causes.length === 0) return '';
  const shown = causes.slice(0, context.room.causes);
  const rows = shown.map(({ title, crates, evidence, example }) => {
    const name = logLink(crateName(example.crate, context), example.run, context);
    return [
      sentence(title),
      figure(crates.length),
      [name, evidenceCell(evidence, example.run)].filter(Boolean).join(': '),
    ];
  });
  return paragraphs([
    table(['Cause', 'Crates:', 'Example'], rows),
    leftOut(causes.length, shown.length, 'cause', context),
    shown.flatMap((cause) => (cause.suspectedHang ? details(cause, context) : [])).join('\n'),
  ]);
}

function details(cause: RootCause, context: Context): string {
  const { title, crates, excerpt, evidence, accept = [] } = cause;
  const shown = crates.slice(0, context.room.rows);
  const diagnostic = excerpt ?? evidence?.text;
  const lines = accept.slice(0, Math.min(ACCEPT_LINES, context.room.rows));
  const rule = ruleOf(cause);
  return folded(`${sentenceAsHtml(title)} · ${count(crates.length, 'crate')}`, [
    diagnostic && fenced(diagnostic.slice(0, 2500)),
    rule &&
      [`Rule ${code(rule)}${evidence ? `, line ${evidence.line}` : ''}.`, ADVICE.get(rule)]
        .filter(Boolean)
        .join(' '),
    bullets(shown.map((crate) => crateItem(crate, context))),
    leftOut(crates.length, shown.length, 'crate', context),
    lines.length > 0 &&
      `To accept this, add under \`accept:\` in ${code(context.report.config?.file ?? DEFAULT_CONFIG)}:`,
    lines.length > 0 && fenced(lines.filter((line) => line.length < 1000).join('\n'), 'yaml'),
    leftOut(accept.length, lines.length, 'line', context),
  ]);
}

export function crateItem(crate: CrateResult, context: Context): string {
  const links = SIDES.flatMap((side) => {
    const linked = logLink(`${side} log`, crate[side], context);
    return linked.startsWith('[') ? [linked] : [];
  });
  return [crateName(crate, context), ...links, ...crateNotes(crate).map(sentence)].join(' · ');
}
