/** One change as an issue that could be filed as it is. Log text is in code spans, so it pings no one. */
import { displayName, parseCrateId, shortName } from '../../crater/crate-id.js';
import { parseToolchain } from '../../crater/toolchain.js';
import { withoutBacktrace } from '../../log/tests/panics.js';
import { BUILDER_MODE } from '../../model/builder-output.js';
import { isTestError } from '../../model/errors.js';
import type { CrateResult, Experiment, Report } from '../../model/report.js';
import { SIDES, type Tag } from '../../model/taxonomy.js';
import { distinctBy, groupBy, sortedUnique } from '../../util/collections.js';
import { count, figure, quote } from '../../util/words.js';
import {
  dependenciesOf,
  describeCommit,
  describeDependency,
  describeFinding,
  describeTest,
} from '../finding-phrases.js';
import { cratesOf, diagnosticOf, type Finding } from '../findings.js';
import { describeLibrary, describePlace } from '../library.js';
import { bullets, code, fenced, link, paragraphs, sentence } from '../markdown/syntax.js';
import { logName } from '../phrases.js';
import { capitalised, vocabularyOf, type Vocabulary } from '../vocabulary.js';
import { builderCommand } from './builder-command.js';
import { portableExperiment } from './built-runs.js';
import { withoutMachinePaths } from './machine-paths.js';
import { bisectCommand, partThatWorked, reproduceCommands } from './reproduce.js';

const TAG_SENTENCES: Record<Tag, string> = {
  'opted-in': 'Every crate that it breaks denies this lint itself.',
  unstable: 'Every crate that it breaks uses unstable features.',
  'warned-before': 'The older toolchain warned of it.',
};
const UNSTABLE_DEPENDENCY = 'The dependency that has the error uses unstable features.';
const SOURCES: Record<string, string> = { reg: 'From crates.io', gh: 'From GitHub' };
/** GitHub takes 65,536 characters in an issue or a comment. */
const LONGEST_PART = 60_000;
const PART_BREAK = '\n\n<!-- Too long for one issue: post what follows as a comment. -->\n\n';

export function renderDraft(finding: Finding, report: Report): string {
  const words = vocabularyOf(report);
  const { example, tags = [] } = finding;
  const crates = cratesOf(finding);
  const distinct = distinctBy(crates, ({ id }) => id);
  const portable = (text: string): string => withoutMachinePaths(text, example.pair.end?.open());
  const printed = diagnosticOf(finding)
    ?.split('\n')
    .map((text) => ({ number: 0, text }));
  const diagnostic =
    printed &&
    withoutBacktrace(printed)
      .map(({ text }) => portable(text))
      .join('\n');
  const warned = finding.announcedBy;
  const worked = partThatWorked(example);
  const test = describeTest(finding);
  const ran = report.experiments.find(({ name }) => name === example.pair.experiment);
  const experiment = words.isLibrary ? ran : portableExperiment(ran, report.builds);
  const bisect = words.isLibrary ? undefined : bisectCommand(example, experiment);
  const command = builderCommand(finding, report);
  const commit = describeCommit(finding);
  const versions = report.builds[0]?.toolchains;
  const cited = citedIssues([diagnostic, ...(example.error.notes ?? []).map(({ text }) => text)].join('\n'));
  return inParts(
    paragraphs([
      `## ${words.isLibrary ? '' : warned ? 'Announced break: ' : 'Regression: '}${sentence(portable(titleOf(finding, distinct, report)))}`,
      warned &&
        `This is no new bug. ${warned.lint ? `The lint ${code(warned.lint)}` : 'A warning'} announced it, and cites ${warned.issue ?? ''}. Post this there.`,
      !words.isLibrary &&
        !warned &&
        `Labels: ${labelsFor(finding, experiment)
          .map((label) => code(label))
          .join(', ')}`,
      [
        `This breaks ${count(distinct.length, words.crate)}.`,
        ...tags.map((tag) =>
          tag === 'unstable' && finding.via.length > 0 ? UNSTABLE_DEPENDENCY : TAG_SENTENCES[tag],
        ),
      ].join(' '),
      finding.place && `It is at ${sentence(describePlace(finding.place))}.`,
      commit !== undefined && `${sentence(capitalised(commit))}.`,
      bullets(toolchains(crates, report)),
      worked && `${code(displayName(example.pair.id))} already failed before, but ${sentence(worked.words)}.`,
      `### The error`,
      `In ${code(displayName(example.pair.id))}${test ? `, ${sentence(portable(test))}` : ''}:`,
      diagnostic
        ? fenced(diagnostic)
        : example.log === undefined
          ? 'Its log was not among the inputs.'
          : 'Its log is cut off before the error.',
      cited.length > 0 && `The compiler cites ${cited.join(', ')}.`,
      bullets(
        dependenciesOf(finding).map(
          (dependency) => `${sentence(capitalised(describeDependency(dependency, report.subject)))}.`,
        ),
      ),
      (!words.isLibrary || command !== undefined) && '### To reproduce',
      !words.isLibrary && fenced(reproduceCommands(example, experiment).join('\n'), 'sh'),
      ...(command === undefined
        ? []
        : [
            words.isLibrary
              ? "In the library's repository, with the change:"
              : 'Or, with both toolchains in a sandbox:',
            fenced(command, 'sh'),
          ]),
      ...(bisect ? ['To find the commit:', fenced(bisect, 'sh')] : []),
      ...(versions ? ['### `rustc -vV`', ...SIDES.map((side) => fenced(versions[side]))] : []),
      ...[...groupBy(distinct, ({ id }) => SOURCES[parseCrateId(id).source ?? ''] ?? `Other ${words.crate}s`)]
        .sort(([a], [b]) => Number(b === SOURCES.reg) - Number(a === SOURCES.reg))
        .flatMap(([source, from]) => [
          `### ${source} (${figure(from.length)})`,
          bullets(from.map((crate) => crateWithLogs(crate, words))),
        ]),
    ]),
  );
}

/** An issue's title stands alone, so it names the library, and the one package that it is about. */
function titleOf(finding: Finding, [only, ...others]: CrateResult[], report: Report): string {
  const title = describeFinding(finding);
  const name = only && others.length === 0 && finding.via.length === 0 ? shortName(only.id) : undefined;
  const bare = name?.split(' ')[0];
  const whole =
    name === undefined || title.includes(quote(bare ?? '')) ? title : `${title}, in ${quote(name)}`;
  return report.subject.kind === 'library' ? `${describeLibrary(report)}: ${whole}` : whole;
}

/** As rust-lang/rust labels its regressions. */
function labelsFor(
  { id, example: { error, pair } }: Finding,
  { start = '', end = '' }: Experiment = {},
): string[] {
  const channelOf = (toolchain: string): string =>
    /beta/.test(toolchain) ? 'beta' : /^(?:stable|1\.\d+)/.test(toolchain) ? 'stable' : 'nightly';
  const isFromStable = channelOf(start) === 'stable' && !parseToolchain(end).isTryBuild;
  const step = pair.end?.step;
  const team =
    step === 'doc' || step === 'docs-rs'
      ? 'T-rustdoc'
      : /^(?:item|impl|inference):/.test(id)
        ? 'T-libs-api'
        : isTestError(error)
          ? undefined
          : 'T-compiler';
  const bug =
    pair.end?.cause === 'ice' ? 'I-ICE' : pair.end?.cause === 'compiler-crash' ? 'I-crash' : undefined;
  return [
    'C-bug',
    isFromStable ? `regression-from-stable-to-${channelOf(end)}` : 'regression-untriaged',
    team,
    bug,
  ].filter((label) => label !== undefined);
}

/** Only those of the experiments in which it showed. */
function toolchains(crates: CrateResult[], { experiments, builds, subject }: Report): string[] {
  const names = new Set(crates.map(({ experiment }) => experiment));
  const passedIn = new Set(
    crates.filter(({ start }) => start?.class === 'success').map(({ experiment }) => experiment),
  );
  return experiments.flatMap((ran) => {
    const { name, mode, start, end, url } =
      (subject.kind === 'toolchains' && portableExperiment(ran, builds)) || ran;
    if (!names.has(name) || end === undefined) return [];
    const where =
      name === undefined || mode === BUILDER_MODE
        ? ''
        : ` (${link(code(name), url)}${mode && mode !== name ? `, ${code(mode)}` : ''})`;
    return (
      (start === undefined
        ? `Fails on ${code(end, 300)}`
        : passedIn.has(name)
          ? `Worked on ${code(start, 300)}, and broke on ${code(end, 300)}`
          : `Broke further between ${code(start, 300)} and ${code(end, 300)}`) + where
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
    return url ? link(`${words[side]} log`, url) : log && side === 'end' ? sentence(logName(log)) : [];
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
