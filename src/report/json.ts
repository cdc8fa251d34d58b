/** Format 1. A full run's report is longer than a string can be, so it comes in pieces, with `crates` last, one a line. */
import {
  REPORT_FORMAT,
  type CrateResult,
  type Report,
  type RootCause,
  type RunPair,
} from '../model/report.js';
import type { Run } from '../model/run.js';
import { orNothing } from '../util/collections.js';

export function* renderJson(report: Report): Generator<string> {
  const { verdict, reasons, totals, experiments, config, problems, warnings } = report;
  const fields = {
    format: REPORT_FORMAT,
    verdict,
    reasons: orNothing(reasons),
    totals,
    experiments,
    config,
    problems,
    warnings: orNothing(warnings),
  };
  yield '{\n';
  for (const [key, value] of Object.entries(fields))
    if (value !== undefined) yield `"${key}":${JSON.stringify(value)},\n`;
  yield* list('causes', report.causes, causeAsJson);
  yield ',\n';
  yield* list('crates', report.crates, crateAsJson);
  yield '\n}\n';
}

function* list<T>(key: string, items: T[], asJson: (item: T) => object): Generator<string> {
  yield `"${key}":[`;
  for (const [index, item] of items.entries())
    yield `${index === 0 ? '' : ','}\n${JSON.stringify(asJson(item))}`;
  yield '\n]';
}

// Each of these fixes the order of its keys, so that the same facts always give the same bytes.

function causeAsJson(root: RootCause): object {
  const { id, outcome, cause, title, culprit, suspectedHang, evidence, accept } = root;
  const crates = root.crates.map((crate) => ({ id: crate.id, experiment: crate.experiment }));
  return { id, outcome, class: root.class, cause, title, culprit, suspectedHang, evidence, accept, crates };
}

export function crateAsJson(crate: CrateResult): CrateResult {
  const json: CrateResult = roundAsJson(crate);
  if (crate.errorChanged) json.errorChanged = true;
  if (crate.confirmed) json.confirmed = true;
  if (crate.persistent) json.persistent = true;
  if (crate.reasons) json.reasons = crate.reasons;
  if (crate.rounds) json.rounds = crate.rounds.map(roundAsJson);
  return json;
}

function roundAsJson({ id, experiment, outcome, crater, start, end, lost, duplicates }: RunPair): RunPair {
  return {
    id,
    experiment,
    outcome,
    crater,
    start: start && runAsJson(start),
    end: end && runAsJson(end),
    lost: lost && { start: lost.start, end: lost.end },
    duplicates: duplicates && {
      start: duplicates.start?.map(runAsJson),
      end: duplicates.end?.map(runAsJson),
    },
  };
}

function runAsJson(run: Run): Run {
  return {
    log: run.log,
    url: run.url,
    class: run.class,
    cause: run.cause,
    rule: run.rule,
    step: run.step,
    attempts: run.attempts,
    culprits: run.culprits,
    codes: run.codes,
    signature: run.signature,
    evidence: run.evidence,
    excerpt: run.excerpt,
    otherErrors: run.otherErrors,
    tests: run.tests,
    fetching: run.fetching,
    building: run.building,
    crater: run.crater,
    disagrees: run.disagrees,
    commit: run.commit,
    checksum: run.checksum,
  };
}
