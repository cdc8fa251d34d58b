/** The lists above the crates: changes, and the causes for which crates could not be judged. */
import type { CrateResult, Report, UnjudgedGroup } from '../../model/report.js';
import { quote } from '../../util/words.js';
import { renderDraft } from '../drafts/draft.js';
import { dependenciesOf, describeDependency, describeTest, labelsOf } from '../finding-phrases.js';
import { cratesOf, diagnosticOf, type Finding, type Findings } from '../findings.js';
import { adviceFor } from '../phrases.js';
import { capitalised, vocabularyOf } from '../vocabulary.js';
import type { Group, GroupDetails } from './page-data.js';

export interface GroupSource {
  group: Group;
  crates: CrateResult[];
  details: () => GroupDetails;
}

export function groupsOf(report: Report, findings: Findings): GroupSource[] {
  return [
    ...(['open', 'accepted', 'gone'] as const).flatMap((list) =>
      findings[list].map((finding) => ofFinding(finding, list, report)),
    ),
    ...report.unjudged.map((cause) => ofUnjudged(cause, report)),
  ];
}

function ofFinding(finding: Finding, list: Group['list'], report: Report): GroupSource {
  const { id, outcome, title, size, issue, place, example } = finding;
  const labels = [...labelsOf(finding), ...(issue ? ['filed'] : [])].join(' · ') || undefined;
  const details = (): GroupDetails => {
    const words = vocabularyOf(report);
    const sentences = [
      place && `at ${quote(`${place.file}:${place.line}`)}`,
      describeTest(finding),
      ...dependenciesOf(finding).map((dependency) => describeDependency(dependency, words)),
    ].flatMap((sentence) => (sentence ? `${capitalised(sentence)}.` : []));
    return {
      sentences: [...sentences, adviceFor(example.rule, words) ?? []].flat(),
      diagnostic: diagnosticOf(finding),
      accept: finding.accept.join('\n') || undefined,
      draft: list === 'gone' ? undefined : renderDraft(finding, report),
      issue,
      url: example.url,
    };
  };
  return { group: { id, list, outcome, title, size, labels }, crates: cratesOf(finding), details };
}

function ofUnjudged(
  { id, title, crates, evidence, example: { run, crate } }: UnjudgedGroup,
  report: Report,
): GroupSource {
  return {
    group: { id, list: 'unjudged', outcome: 'inconclusive', title, size: crates.length },
    crates,
    details: () => ({
      sentences: [adviceFor(run?.rule ?? crate.gap, vocabularyOf(report)) ?? []].flat(),
      diagnostic: evidence?.text,
      url: run?.open().url,
    }),
  };
}
