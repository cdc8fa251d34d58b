/** The part of the HTML report that needs no script: the verdict, the charts and the empty lists. */
import { causeInWords } from '../../model/cause-names.js';
import type { Report } from '../../model/report.js';
import { groupBy } from '../../util/collections.js';
import { count, figure } from '../../util/words.js';
import { retryOffers } from '../retry.js';
import { escapeHtml, sentenceAsHtml } from '../safe-text.js';
import {
  describeExperiment,
  describeRounds,
  disagreements,
  headline,
  OUTCOME_NAMES,
  outcomesToShow,
} from '../phrases.js';

interface Bar {
  label: string;
  amount: number;
  /** The filter that it links to. */
  filter: string;
  outcome: string;
}

export function pageBody(report: Report): string {
  const rounds = describeRounds(report);
  const disagreeing = disagreements(report).length;
  const facts = [
    ...report.experiments.map(describeExperiment).filter(Boolean).map(sentenceAsHtml),
    ...report.reasons.slice(1).map((reason) => `Also, ${reason}.`),
    rounds && `Over all rounds: ${rounds}.`,
    disagreeing > 0 && `The log and crater disagree on ${count(disagreeing, 'run')}.`,
    report.config && `Config: <code>${escapeHtml(report.config.file)}</code>`,
  ];
  const alerts = [
    ...report.problems.map(
      ({ input, message }) =>
        `<p class="alert failed"><code>${escapeHtml(input)}</code>: ${escapeHtml(message)}</p>`,
    ),
    ...report.warnings.map((warning) => `<p class="alert inconclusive">${sentenceAsHtml(warning)}</p>`),
    ...(report.config?.expired ?? []).map(
      (line) => `<p class="alert">Expired: <code>${escapeHtml(line)}</code></p>`,
    ),
    ...(report.config?.unused ?? []).map(
      (line) => `<p class="alert">Matched nothing: <code>${escapeHtml(line)}</code></p>`,
    ),
  ];
  return `<header>
<h1><span class="verdict ${report.verdict}">${report.verdict}</span> Crater: ${headline(report)}</h1>
${facts.flatMap((fact) => (fact ? `<p class="quiet">${fact}</p>` : [])).join('\n')}
${alerts.join('\n')}
</header>
<main>
<div class="charts">
${chart(`Outcomes of ${count(report.crates.length, 'crate')}`, outcomeBars(report))}
${chart('Why crates could not be judged', spuriousBars(report))}
</div>
<form id="filters" role="search">
<label class="search">Search <input type="search" name="q" placeholder="Crate, error or root cause" aria-keyshortcuts="/" autocomplete="off"></label>
<label>Outcome <select name="outcome"></select></label>
<label>Class <select name="class"></select></label>
<label>Cause <select name="cause"></select></label>
<button type="reset">Clear</button>
</form>
<noscript><p class="alert">The lists need JavaScript.</p></noscript>
<section aria-labelledby="causes-heading"><h2 id="causes-heading">Root causes <span id="cause-count"></span></h2><div id="causes"></div></section>
<section aria-labelledby="crates-heading"><h2 id="crates-heading" tabindex="-1">Crates <span id="crate-count" role="status"></span></h2><div id="crates"></div></section>
${retry(report)}
</main>`;
}

function outcomeBars(report: Report): Bar[] {
  return outcomesToShow(report).map((outcome) => ({
    label: OUTCOME_NAMES[outcome],
    amount: report.totals.crates[outcome],
    filter: `outcome=${outcome}`,
    outcome,
  }));
}

function spuriousBars({ causes }: Report): Bar[] {
  const inconclusive = groupBy(
    causes.filter(({ outcome }) => outcome === 'inconclusive'),
    ({ cause }) => cause,
  );
  return [...inconclusive]
    .map(([cause, roots]) => ({
      label: causeInWords(cause),
      amount: roots.reduce((sum, { crates }) => sum + crates.length, 0),
      filter: `outcome=inconclusive&amp;cause=${cause}`,
      outcome: 'inconclusive',
    }))
    .sort((a, b) => b.amount - a.amount);
}

function chart(title: string, bars: Bar[]): string {
  const most = Math.max(1, ...bars.map(({ amount }) => amount));
  const rows = bars.map(
    ({ label, amount, filter, outcome }) =>
      `<a class="bar ${outcome}" href="#${filter}"><span>${label}</span><span class="track">${amount > 0 ? `<span style="width:${((100 * amount) / most).toFixed(1)}%"></span>` : ''}</span><b>${figure(amount)}</b></a>`,
  );
  return `<figure><figcaption>${title}</figcaption>\n${rows.join('\n') || '<p class="quiet">Every crate was judged.</p>'}</figure>`;
}

function retry(report: Report): string {
  const offers = retryOffers(report).flatMap(({ crates, command, needsAddress }) => {
    const how = needsAddress ? 'publish the retry list at some URL, and tell craterbot' : 'tell craterbot';
    return command
      ? `<p>To retry ${count(crates, 'open crate')}, ${how}:</p><pre class="wrap">${escapeHtml(command)}</pre>`
      : [];
  });
  return offers.length > 0 ? `<section><h2>Next round</h2>${offers.join('')}</section>` : '';
}
