/** Format 1. A full run's report is longer than a string can be, so it comes in pieces, with `crates` last, one a line. */
import {
  REPORT_FORMAT,
  type Change,
  type CrateResult,
  type Report,
  type RootCause,
  type RunPair,
} from '../model/report.js';
import type { StoredRun } from '../model/stored-run.js';
import { SIDES } from '../model/taxonomy.js';
import { orNothing } from '../util/collections.js';

export function* renderJson(report: Report): Generator<string> {
  const {
    verdict,
    reasons,
    totals,
    inputs,
    experiments,
    libraries,
    config,
    problems,
    warnings,
    newWarnings,
  } = report;
  const fields = {
    format: REPORT_FORMAT,
    verdict,
    reasons: orNothing(reasons),
    totals,
    inputs,
    experiments,
    libraries: orNothing(libraries),
    config,
    problems,
    warnings: orNothing(warnings),
    newWarnings: orNothing(
      newWarnings.map((warning) => ({ ...warning, crates: references(warning.crates) })),
    ),
  };
  yield '{\n';
  for (const [key, value] of Object.entries(fields))
    if (value !== undefined) yield `"${key}":${JSON.stringify(value)},\n`;
  yield* list('changes', report.changes, changeAsJson);
  yield ',\n';
  yield* list('causes', report.causes, causeAsJson);
  yield ',\n';
  yield* list('crates', report.crates, crateAsJson);
  yield '\n}\n';
}

function* list<T>(key: string, items: T[], asJson: (item: T) => string): Generator<string> {
  yield `"${key}":[`;
  for (const [index, item] of items.entries()) yield `${index === 0 ? '' : ','}\n${asJson(item)}`;
  yield '\n]';
}

function references(crates: CrateResult[]): object[] {
  return crates.map(({ id, experiment }) => ({ id, experiment }));
}

function changeAsJson(change: Change): string {
  const { id, title, outcome, tags, status, via, place, issue, issueTitle, accept } = change;
  return JSON.stringify({
    ...{ id, title, outcome, tags, status, via, place, issue, issueTitle, accept },
    evidence: change.example.error.evidence,
    crates: references(change.crates),
    alsoHits: references(change.alsoHits),
    goneFrom: change.goneFrom && references(change.goneFrom),
  });
}

function causeAsJson(root: RootCause): string {
  const { id, outcome, cause, title, culprit, suspectedHang, evidence, accept } = root;
  const crates = references(root.crates);
  return JSON.stringify({
    id,
    outcome,
    class: root.class,
    cause,
    title,
    culprit,
    suspectedHang,
    evidence,
    accept,
    crates,
  });
}

// The store holds each run as JSON already, so a crate's text is put together around it.

export function crateAsJson(crate: CrateResult): string {
  const { errorChanged, confirmed, persistent, suspectedHang, tags, reasons, rounds } = crate;
  const notes =
    (errorChanged ?? tags ?? reasons ?? rounds) &&
    members({ errorChanged, confirmed, persistent, suspectedHang, tags, reasons });
  const earlier = rounds && `,"rounds":[${rounds.map((round) => `{${pairMembers(round)}}`).join(',')}]`;
  return `{${pairMembers(crate)}${notes ? `,${notes}` : ''}${earlier ?? ''}}`;
}

function pairMembers({
  id,
  experiment,
  outcome,
  gap,
  crater,
  status,
  start,
  end,
  lost,
  duplicates,
}: RunPair): string {
  let text = `${members({ id, experiment, outcome, gap, crater, status })},"start":${runAsJson(start)},"end":${runAsJson(end)}`;
  if (lost) text += `,${members({ lost: { start: lost.start, end: lost.end } })}`;
  if (duplicates) {
    const sides = SIDES.flatMap((side) =>
      duplicates[side] ? `"${side}":[${duplicates[side].map(runAsJson).join(',')}]` : [],
    );
    text += `,"duplicates":{${sides.join(',')}}`;
  }
  return text;
}

function members(fields: object): string {
  return JSON.stringify(fields).slice(1, -1);
}

function runAsJson(run: StoredRun | null): string {
  return run?.json() ?? 'null';
}
