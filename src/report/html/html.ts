/** The HTML report: one file that works offline. */

import { createHash } from 'node:crypto';
import { gzipSync } from 'node:zlib';
import { whyInconclusive } from '../../compare/outcome.js';
import { locatorFor } from '../../explain/library/in-logs.js';
import { BUILDER_MODE } from '../../model/builder-output.js';
import { culpritsOf, isTestError, packageId } from '../../model/errors.js';
import type { CrateResult, Report } from '../../model/report.js';
import { isMadeByBuilder } from '../../model/subject.js';
import { getOrAdd, sortedUnique } from '../../util/collections.js';
import { ADVICE, adviceFor } from '../advice.js';
import { findingsOf } from '../findings.js';
import { crateAsJson } from '../json.js';
import {
  decidingErrorOf,
  decidingRun,
  headline,
  OUTCOME_NAMES,
  outcomesToShow,
  worstFirst,
} from '../phrases.js';
import { retryOffers } from '../retry.js';
import { escapeHtml, sentenceAsText } from '../safe-text.js';
import { vocabularyOf } from '../vocabulary.js';
import { pageBody } from './body.js';
import { groupsOf } from './groups.js';
import { ITEMS_PER_BLOCK, type LibraryLines, type PageData, type Row } from './page-data.js';

export interface PageAssets {
  script: string;
  style: string;
}

export function* renderHtml(report: Report, assets: PageAssets): Generator<string> {
  // A browser hashes the script after it has turned CRLF, which git may have written, into LF.
  const script = assets.script.replaceAll('\r\n', '\n');
  // Even if log text did escape into the page, it could run nothing and fetch nothing.
  const policy = `default-src 'none'; style-src 'unsafe-inline'; script-src 'sha256-${createHash('sha256').update(script).digest('base64')}'`;
  const words = vocabularyOf(report);
  const findings = findingsOf(report);
  const offers = retryOffers(report);
  yield `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${escapeHtml(sentenceAsText(headline(report)))}</title>
<style>${assets.style}</style>
</head>
<body>
${pageBody(report, findings, offers)}
`;
  const groups = groupsOf(report, findings);
  const data: PageData = {
    groups: groups.map(({ group }) => group),
    words,
    advice: Object.fromEntries([...ADVICE.keys()].map((rule) => [rule, adviceFor(rule, report.subject)])),
    outcomeNames: OUTCOME_NAMES,
    isBuilders: isMadeByBuilder(report.subject),
    chartedOutcomes: outcomesToShow(report),
    retryLists: offers.map(({ names, experiment = '' }) => ({
      file: offers.length > 1 ? `retry-${experiment.replace(/[^\w.-]+/g, '-')}-list.txt` : 'retry-list.txt',
      text: `${names.join('\n')}\n`,
    })),
  };
  yield jsonScript('id="data"', data);
  for (const block of blocks(groups))
    yield packedScript(
      'data-groups',
      block.map(({ details }) => JSON.stringify(details())),
    );

  const groupsOfCrate = new Map<CrateResult, number[]>();
  for (const [index, { crates }] of groups.entries())
    for (const crate of crates) getOrAdd(groupsOfCrate, crate, () => []).push(index);
  const namesExperiments = report.experiments.filter(({ mode }) => mode !== BUILDER_MODE).length > 1;
  for (const block of blocks(worstFirst(report.crates))) {
    yield jsonScript(
      'data-rows',
      block.map((crate) => rowOf(crate, groupsOfCrate.get(crate), namesExperiments)),
    );
    yield packedScript(
      'data-crates',
      block.map((crate) => `[${crateAsJson(crate)},${JSON.stringify(libraryLines(crate, report))}]`),
    );
  }
  yield `<script>${script}</script>\n</body>\n</html>\n`;
}

function libraryLines(crate: CrateResult, { subject }: Report): LibraryLines {
  if (subject.kind !== 'library') return {};
  const runs = [crate, ...(crate.rounds ?? [])].flatMap(({ start, end }) =>
    [start, end].flatMap((run) => run?.open() ?? []),
  );
  return Object.fromEntries(
    runs.flatMap((run) =>
      (run.errors ?? []).flatMap(({ place }) => {
        const there = locatorFor(run, subject.libraries)(place);
        return place && there ? [[`${place.file}:${place.line}`, `${there.file}:${there.line}`]] : [];
      }),
    ),
  );
}

function* blocks<T>(items: T[]): Generator<T[]> {
  for (let from = 0; from < items.length; from += ITEMS_PER_BLOCK)
    yield items.slice(from, from + ITEMS_PER_BLOCK);
}

function jsonScript(attribute: string, value: unknown): string {
  return `<script type="application/json" ${attribute}>${JSON.stringify(value).replaceAll('<', '\\u003c')}</script>\n`;
}

function packedScript(attribute: string, items: string[]): string {
  return `<script type="text/plain" ${attribute}>${gzipSync(`[${items.join(',')}]`, { level: 3 }).toString('base64')}</script>\n`;
}

function rowOf(crate: CrateResult, groups: number[] | undefined, namesExperiment: boolean): Row {
  const run = decidingRun(crate);
  const cause = crate.outcome === 'inconclusive' ? whyInconclusive(crate) : (run?.cause ?? '');
  const basics = [
    crate.id,
    crate.outcome,
    run?.class ?? '',
    cause,
    (namesExperiment && crate.experiment) || '',
  ] as const;
  const disagrees = crate.start?.disagrees ?? crate.end?.disagrees ?? false;
  if (run?.class === 'success' && !groups && !disagrees) return [...basics];
  const errors = run?.open().errors ?? [];
  const evidence = decidingErrorOf(crate)?.evidence;
  const further = sortedUnique([
    ...errors.map((error) =>
      isTestError(error) || error.evidence?.text === evidence?.text ? undefined : error.evidence?.text,
    ),
    ...culpritsOf({ errors }).map(packageId),
    ...(crate.tags ?? []),
    ...errors.flatMap(({ code, test }) => [code, test]),
  ]);
  return [...basics, groups ?? [], evidence?.text ?? '', further.join('\n'), disagrees];
}
