/** The HTML report: one file that works offline. */
import { createHash } from 'node:crypto';
import { gzipSync } from 'node:zlib';
import { whyInconclusive } from '../../compare/outcome.js';
import type { CrateResult, Report, RootCause } from '../../model/report.js';
import { crateAsJson } from '../json.js';
import {
  ADVICE,
  decidingRun,
  describeExperiment,
  headline,
  OUTCOME_NAMES,
  ruleOf,
  worstFirst,
} from '../phrases.js';
import { pageBody } from './body.js';
import { ROWS_PER_BLOCK, type PageCause, type PageData, type Row } from './page-data.js';

export interface PageAssets {
  script: string;
  style: string;
}

export function* renderHtml(report: Report, { script, style }: PageAssets): Generator<string> {
  // Even if log text did escape into the page, it could run nothing and fetch nothing.
  const policy = `default-src 'none'; style-src 'unsafe-inline'; script-src 'sha256-${createHash('sha256').update(script).digest('base64')}'`;
  yield `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Crater: ${headline(report)}</title>
<style>${style}</style>
</head>
<body>
${pageBody(report)}
`;
  const data: PageData = {
    causes: report.causes.map(pageCause),
    experiments: report.experiments.map(describeExperiment).filter(Boolean),
    advice: Object.fromEntries(ADVICE),
    outcomeNames: OUTCOME_NAMES,
  };
  yield jsonScript('id="data"', data);

  const roots = new Map<CrateResult, number>();
  report.causes.forEach(({ crates }, index) => {
    for (const crate of crates) roots.set(crate, index);
  });
  const crates = worstFirst(report.crates);
  for (let from = 0; from < crates.length; from += ROWS_PER_BLOCK) {
    const block = crates.slice(from, from + ROWS_PER_BLOCK);
    yield jsonScript(
      'data-rows',
      block.map((crate) => rowOf(crate, roots.get(crate) ?? -1, report.experiments.length > 1)),
    );
    const details = gzipSync(JSON.stringify(block.map(crateAsJson)), { level: 3 }).toString('base64');
    yield `<script type="text/plain" data-details>${details}</script>\n`;
  }
  yield `<script>${script}</script>\n</body>\n</html>\n`;
}

function jsonScript(attribute: string, value: unknown): string {
  return `<script type="application/json" ${attribute}>${JSON.stringify(value).replaceAll('<', '\\u003c')}</script>\n`;
}

function rowOf(crate: CrateResult, root: number, nameExperiment: boolean): Row {
  const run = decidingRun(crate);
  const cause = crate.outcome === 'inconclusive' ? whyInconclusive(crate) : (run?.cause ?? '');
  return [
    crate.id,
    crate.outcome,
    run?.class ?? '',
    cause,
    root,
    run?.evidence?.text ?? '',
    (nameExperiment && crate.experiment) || '',
  ];
}

function pageCause(root: RootCause): PageCause {
  const { id, outcome, class: runClass, cause, title, crates, excerpt, evidence, accept, example } = root;
  return {
    id,
    outcome,
    class: runClass,
    cause,
    title,
    crates: crates.length,
    diagnostic: excerpt ?? evidence?.text,
    advice: ADVICE.get(ruleOf(root) ?? ''),
    accept,
    url: example.run?.url,
  };
}
