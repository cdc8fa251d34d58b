/** One change as an issue that could be filed as it is. Log text is in code spans, so it pings no one. */
import { displayName, parseCrateId } from '../../crater/crate-id.js';
import type { CrateResult, Report } from '../../model/report.js';
import { SIDES, type Tag } from '../../model/taxonomy.js';
import { groupBy, sortedUnique } from '../../util/collections.js';
import { count, figure, quote } from '../../util/words.js';
import { dependenciesOf, describeDependency, describeTest } from '../finding-phrases.js';
import { cratesOf, diagnosticOf, type Finding } from '../findings.js';
import { bullets, code, fenced, link, paragraphs, sentence } from '../markdown/syntax.js';
import { capitalised, vocabularyOf, type Vocabulary } from '../vocabulary.js';
import { bisectCommand, reproduceCommands } from './reproduce.js';

const TAG_SENTENCES: Record<Tag, string> = {
  'opted-in': 'Every crate that it breaks denies this lint itself.',
  unstable: 'Every crate that it breaks uses unstable features.',
  'warned-before': 'The older toolchain warned of it.',
};
const SOURCES: Record<string, string> = { reg: 'From crates.io', gh: 'From GitHub' };
/** GitHub takes 65,536 characters in an issue or a comment. */
const LONGEST_PART = 60_000;
const PART_BREAK = '\n\n<!-- Too long for one issue: post what follows as a comment. -->\n\n';

export function renderDraft(finding: Finding, report: Report): string {
  const words = vocabularyOf(report);
  const { example, tags = [] } = finding;
  const crates = cratesOf(finding);
  const diagnostic = diagnosticOf(finding);
  const test = describeTest(finding);
  const experiment = report.experiments.find(({ name }) => name === example.pair.experiment);
  const bisect = bisectCommand(example, experiment);
  const cited = citedIssues([diagnostic, ...(example.error.notes ?? []).map(({ text }) => text)].join('\n'));
  return inParts(
    paragraphs([
      `## ${words.isLibrary ? '' : 'Regression: '}${sentence(finding.title)}`,
      [`This breaks ${count(crates.length, words.crate)}.`, ...tags.map((tag) => TAG_SENTENCES[tag])].join(
        ' ',
      ),
      bullets(toolchains(crates, report)),
      `### The error`,
      `In ${code(displayName(example.pair.id))}${test ? `, ${sentence(test)}` : ''}:`,
      diagnostic ? fenced(diagnostic) : 'Its log was not among the inputs.',
      cited.length > 0 && `The compiler cites ${cited.join(', ')}.`,
      bullets(
        dependenciesOf(finding).map(
          (dependency) => `${sentence(capitalised(describeDependency(dependency, words)))}.`,
        ),
      ),
      // A library's change is in its pull request, which no command here could fetch.
      ...(words.isLibrary
        ? []
        : ['### To reproduce', fenced(reproduceCommands(example, experiment).join('\n'), 'sh')]),
      ...(bisect ? ['To find the commit:', fenced(bisect, 'sh')] : []),
      ...[...groupBy(crates, ({ id }) => SOURCES[parseCrateId(id).source ?? ''] ?? `Other ${words.crate}s`)]
        .sort(([a], [b]) => Number(b === SOURCES.reg) - Number(a === SOURCES.reg))
        .flatMap(([source, from]) => [
          `### ${source} (${figure(from.length)})`,
          bullets(from.map((crate) => crateWithLogs(crate, words))),
        ]),
    ]),
  );
}

/** Only those of the experiments in which it showed. */
function toolchains(crates: CrateResult[], { experiments }: Report): string[] {
  const names = new Set(crates.map(({ experiment }) => experiment));
  return experiments.flatMap(({ name, mode, start, end, url }) => {
    if (!names.has(name) || end === undefined) return [];
    const where =
      name === undefined
        ? ''
        : ` (${link(code(name), url)}${mode && mode !== name ? `, ${code(mode)}` : ''})`;
    return (
      (start === undefined
        ? `Fails on ${code(end, 300)}`
        : `Worked on ${code(start, 300)}, and broke on ${code(end, 300)}`) + where
    );
  });
}

function citedIssues(text: string): string[] {
  const cited = text.matchAll(/github\.com\/(rust-lang\/[\w-]+)\/(?:issues|pull)\/(\d+)|\bsee issue #(\d+)/g);
  return sortedUnique(
    [...cited].map(
      ([, repository = 'rust-lang/rust', number, bare]) =>
        `https://github.com/${repository}/issues/${number ?? bare ?? ''}`,
    ),
  );
}

function crateWithLogs(crate: CrateResult, words: Vocabulary): string {
  const logs = SIDES.flatMap((side) => {
    const { url, log } = crate[side]?.open() ?? {};
    return url ? link(`${words[side]} log`, url) : log && side === 'end' ? code(log, 1000) : [];
  });
  return [sentence(quote(displayName(crate.id))), ...logs].join(' · ');
}

function inParts(text: string): string {
  const parts: string[] = [];
  let from = 0;
  while (text.length - from > LONGEST_PART) {
    const to = text.lastIndexOf('\n- ', from + LONGEST_PART);
    if (to <= from) break;
    parts.push(text.slice(from, to));
    from = to + 1;
  }
  return [...parts, text.slice(from)].join(PART_BREAK);
}
