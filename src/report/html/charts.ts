/** Bar charts that need no script. Each bar links to the crates that it counts. */
import type { Report } from '../../model/report.js';
import { causeInWords } from '../../model/taxonomy.js';
import { groupBy } from '../../util/collections.js';
import { count, figure } from '../../util/words.js';
import type { Finding } from '../findings.js';
import { OUTCOME_NAMES, outcomesToShow } from '../phrases.js';
import { escapeHtml, sentenceAsHtml } from '../safe-text.js';
import { explainSum } from '../tallies.js';
import { vocabularyOf } from '../vocabulary.js';

interface Bar {
  /** HTML. */
  label: string;
  amount: number;
  filter: Record<string, string>;
  outcome: string;
}

const LARGEST_CHANGES = 6;

export function charts(report: Report, open: Finding[]): string {
  const { crate } = vocabularyOf(report);
  const largest = open.toSorted((a, b) => b.size - a.size).slice(0, LARGEST_CHANGES);
  const changeBars = largest.map(({ id, title, size, outcome }) => ({
    label: sentenceAsHtml(title),
    amount: size,
    filter: { change: id },
    outcome,
  }));
  const outcomeBars = outcomesToShow(report).map((outcome) => ({
    label: OUTCOME_NAMES[outcome],
    amount: report.totals.crates[outcome],
    filter: { outcome },
    outcome,
  }));
  const title =
    largest.length < open.length
      ? `The ${figure(largest.length)} largest of ${figure(open.length)} changes`
      : 'Largest changes';
  const sum = explainSum(report, open, count(open.length, 'change')) || '';
  return `<div class="charts">
${open.length > 0 ? chart(title, changeBars, 'wide', sum) : ''}
${chart(`Outcomes of ${count(report.crates.length, crate)}`, outcomeBars)}
${chart(`Why ${crate}s could not be judged`, unjudgedBars(report))}
</div>`;
}

function unjudgedBars({ unjudged }: Report): Bar[] {
  const byCause = groupBy(unjudged, ({ cause }) => cause);
  return [...byCause]
    .map(([cause, roots]) => ({
      label: causeInWords(cause),
      amount: roots.reduce((sum, { crates }) => sum + crates.length, 0),
      filter: { outcome: 'inconclusive', cause },
      outcome: 'inconclusive',
    }))
    .sort((a, b) => b.amount - a.amount);
}

function chart(title: string, bars: Bar[], className = '', note = ''): string {
  const most = Math.max(1, ...bars.map(({ amount }) => amount));
  const rows = bars.map(({ label, amount, filter, outcome }) => {
    const fill = amount > 0 ? `<span style="width:${((100 * amount) / most).toFixed(1)}%"></span>` : '';
    return `<a class="bar ${outcome}" href="#${escapeHtml(new URLSearchParams(filter).toString())}"><span>${label}</span><span class="track">${fill}</span><b>${figure(amount)}</b></a>`;
  });
  return `<figure class="${className}"><figcaption>${title}</figcaption>\n${rows.join('\n') || '<p class="quiet">All were judged.</p>'}${note && `<p class="quiet">${note}</p>`}</figure>`;
}
