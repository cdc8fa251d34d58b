/** The part of the HTML report that needs no script: the verdict, the charts and the empty lists. */
import type { NewWarning, Report } from '../../model/report.js';
import { failsGate } from '../../model/taxonomy.js';
import { present } from '../../util/collections.js';
import { count, figure, joined } from '../../util/words.js';
import { describeCoverage, type Listing } from '../dependents.js';
import { describeProgress } from '../finding-phrases.js';
import type { Findings } from '../findings.js';
import { describeUses, libraryNotes, listingsOf } from '../library.js';
import { describeDisagreements, describeExperiment, headline, staleEntries } from '../phrases.js';
import { furtherReasons } from '../reasons.js';
import { isOpen, type RetryOffer } from '../retry.js';
import { escapeHtml, sentenceAsHtml } from '../safe-text.js';
import { explainNumbers } from '../tallies.js';
import { capitalised, vocabularyOf } from '../vocabulary.js';
import { charts } from './charts.js';
import { LISTS } from './page-data.js';

const LIST_HEADINGS = {
  open: 'Changes',
  unjudged: 'Could not be judged',
  accepted: 'Accepted changes',
  gone: 'Changes that are gone',
};
/** More than this would push the charts off the screen. */
const MOST_UNFOLDED = 3;

export function pageBody(report: Report, findings: Findings, offers: RetryOffer[]): string {
  const words = vocabularyOf(report);
  const quiet = (html: string): string => `<p class="quiet">${html}</p>`;
  const lists = LISTS.map(
    (list) =>
      `<section id="${list}-section" hidden><h2>${LIST_HEADINGS[list]} <span id="${list}-count"></span></h2><div id="${list}"></div></section>`,
  );
  return `<header>
<h1><span class="verdict ${report.verdict}">${report.verdict}</span> ${sentenceAsHtml(headline(report, true))}</h1>
${facts(report, findings).map(quiet).join('\n')}
${alerts(report)}
${listingsOf(report).map(listing).join('\n')}
</header>
<main>
${charts(report, findings.open)}
${explainNumbers(report, []).map(quiet).join('')}
${nextRound(report, offers)}
<form id="filters" role="search">
<label class="search">Search <input type="search" name="q" placeholder="Name, error or change" aria-keyshortcuts="/" autocomplete="off"></label>
<label>Outcome <select name="outcome"></select></label>
<label${words.isLibrary ? ' hidden' : ''}>Class <select name="class"></select></label>
<label>Cause <select name="cause"></select></label>
<label>Sort <select name="sort"><option value="">Worst first</option><option value="size">Largest first</option></select></label>
<button type="reset">Clear</button>
</form>
<p id="notice" class="alert failed" role="alert">The lists are missing. Either the file is still loading, or it is cut short, or JavaScript is off.</p>
${lists.join('\n')}
<section id="crates-section"><h2 id="crates-heading" tabindex="-1">${capitalised(words.crate)}s <span id="crate-count" role="status"></span></h2><p id="chips" class="actions"></p><div id="crates"></div></section>
</main>`;
}

function facts(report: Report, findings: Findings): string[] {
  const disagreeing = describeDisagreements(report);
  const experiments = report.experiments.map(
    (experiment) =>
      sentenceAsHtml(describeExperiment(experiment)) +
      (experiment.url
        ? ` · <a href="${escapeHtml(experiment.url)}" rel="noreferrer">published report</a>`
        : ''),
  );
  return present([
    describeCoverage(report),
    ...new Set(experiments),
    ...furtherReasons(report).map((reason) => `Also, ${reason}.`),
    ...describeProgress(findings, report).map((fact) => `${fact}.`),
    disagreeing && `<a href="#disagrees=yes">${disagreeing}</a>`,
    report.config && `Config: <code>${escapeHtml(report.config.file)}</code>`,
  ]);
}

function alerts(report: Report): string {
  const { problems, warnings, newWarnings } = report;
  const asCode = (text: string): string => `<code>${escapeHtml(text)}</code>`;
  const ofWarning = (warning: NewWarning): string =>
    [
      `New warning in ${count(warning.crates.length, 'dependent')}: ${asCode(warning.message)}`,
      ...describeUses(warning).map(sentenceAsHtml),
    ].join('<br>');
  const kinds: [tone: string, noun: string, items: string[]][] = [
    ['failed', 'problem', problems.map(({ input, message }) => `${asCode(input)}: ${escapeHtml(message)}`)],
    ['inconclusive', 'warning', [...warnings, ...libraryNotes(report)].map(sentenceAsHtml)],
    ['', 'new compiler warning', newWarnings.map(ofWarning)],
    ['', 'note', staleEntries(report).map(({ why, line }) => `${why}: ${asCode(line)}`)],
  ];
  return kinds
    .map(([tone, noun, items]) => {
      const all = items.map((item) => `<p class="alert ${tone}">${item}</p>`).join('\n');
      return items.length > MOST_UNFOLDED
        ? `<details class="alert ${tone}"><summary>${count(items.length, noun)}</summary>${all}</details>`
        : all;
    })
    .join('\n');
}

function listing({ title, items, config }: Listing): string {
  const lines =
    (config ? `<p>${sentenceAsHtml(config.lead)}</p>` : '') +
    (config?.lines.length ? `<pre class="wrap">${config.lines.map(escapeHtml).join('\n')}</pre>` : '');
  return `<details class="alert"><summary>${title}</summary><ul>${items.map((item) => `<li>${sentenceAsHtml(item)}</li>`).join('')}</ul>${lines}</details>`;
}

function nextRound({ crates }: Report, offers: RetryOffer[]): string {
  if (offers.length === 0) return '';
  const unsettled = crates.filter(({ outcome }) => failsGate(outcome) || outcome === 'inconclusive');
  const open = unsettled.filter(isOpen).length;
  const listed = offers.reduce((sum, { names }) => sum + names.length, 0);
  const parts = [
    `${figure(listed)} to retry`,
    unsettled.length > open && `${figure(unsettled.length - open)} settled by a second round`,
    open > listed &&
      `${figure(open - listed)} that craterbot cannot be asked for, or that share a name with another`,
  ];
  const commands = offers.map(({ experiment = 'these logs', names, command, needsAddress }, index) => {
    const heading = offers.length > 1 ? `<h3>${escapeHtml(experiment)}</h3>` : '';
    const how = needsAddress
      ? 'download the list, publish it at some URL, and tell craterbot'
      : 'tell craterbot';
    return `${heading}<p>To retry ${count(names.length, 'open crate')}, ${how}:</p><pre class="wrap" data-retry="${index}">${escapeHtml(command)}</pre>`;
  });
  return `<details id="next-round" open><summary>Next round: ${count(listed, 'crate')} to build again</summary><div class="content"><p>Of the ${count(unsettled.length, 'crate')} that broke or could not be judged: ${joined(', ', parts)}.</p>${commands.join('')}</div></details>`;
}
