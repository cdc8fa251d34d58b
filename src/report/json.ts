/** A full run's report is longer than a string can be, so it comes in pieces, with `crates` last, one a line. */

import { packageId } from '../model/errors.js';
import {
  REPORT_FORMAT,
  type Change,
  type CrateResult,
  type Report,
  type UnjudgedGroup,
} from '../model/report.js';
import type { StoredRun } from '../model/run.js';
import { librariesOf } from '../model/subject.js';
import { runToJson, type RunJson } from '../stored/run-json.js';
import { orNothing } from '../util/collections.js';
import { builderCommand } from './drafts/builder-command.js';
import { describeReason } from './reasons.js';

export function* renderJson(report: Report): Generator<string> {
  const { verdict, reasons, totals, inputs, experiments, config, problems, warnings, newWarnings } = report;
  const fields = {
    format: REPORT_FORMAT,
    verdict,
    reasons: orNothing(reasons.map((reason) => describeReason(reason, report))),
    totals,
    inputs,
    experiments,
    libraries: orNothing([...librariesOf(report.subject)]),
    builds: orNothing(report.builds),
    config: config && { ...config, unusedChanges: undefined },
    problems,
    warnings: orNothing(warnings),
    newWarnings: orNothing(
      newWarnings.map((warning) => ({ ...warning, crates: references(warning.crates) })),
    ),
  };
  yield '{\n';
  for (const [key, value] of Object.entries(fields))
    if (value !== undefined) yield `"${key}":${JSON.stringify(value)},\n`;
  yield* list('changes', report.changes, (change) => changeAsJson(change, builderCommand(change, report)));
  yield ',\n';
  yield* list('unjudged', report.unjudged, unjudgedAsJson);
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

function changeAsJson(
  { example, via, crates, alsoHits, goneFrom, ...fields }: Change,
  reproduce: string | undefined,
): string {
  return JSON.stringify({
    ...fields,
    titleEndsIn: undefined,
    generic: undefined,
    errors: undefined,
    via: via.map((one) => ({ ...one, culprit: packageId(one.culprit) })),
    evidence: example.error.evidence,
    reproduce,
    crates: references(crates),
    alsoHits: references(alsoHits),
    goneFrom: goneFrom && references(goneFrom),
  });
}

function unjudgedAsJson({ suspectedHang, crates, ...fields }: UnjudgedGroup): string {
  return JSON.stringify({
    ...fields,
    example: undefined,
    culprit: suspectedHang && packageId(suspectedHang),
    suspectedHang: suspectedHang && true,
    crates: references(crates),
  });
}

/** The store holds each run as JSON already, so a crate's text is put together around it. */
export function crateAsJson({ start, end, lost, duplicates, rounds, ...fields }: CrateResult): string {
  const opened = (runs: StoredRun[] | undefined): RunJson[] | undefined =>
    runs?.map((run) => runToJson(run.open()));
  const own = JSON.stringify({
    ...fields,
    lost: lost && { start: lost.start, end: lost.end },
    duplicates: duplicates && { start: opened(duplicates.start), end: opened(duplicates.end) },
  });
  const others = rounds ? `,"rounds":[${rounds.map(crateAsJson).join(',')}]` : '';
  return `${own.slice(0, -1)},"start":${start?.json() ?? 'null'},"end":${end?.json() ?? 'null'}${others}}`;
}
