/** The lists above the crates: changes, and the causes for which crates could not be judged. */
import type { CrateResult, Report, UnjudgedGroup } from '../../model/report.js';
import { present } from '../../util/collections.js';
import { builderCommand } from '../drafts/builder-command.js';
import { renderDraft } from '../drafts/draft.js';
import { adviceForUnjudged, findingSentences, labelsOf } from '../finding-phrases.js';
import { cratesOf, diagnosticOf, type Finding, type Findings } from '../findings.js';
import { describePlace } from '../library.js';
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
  const details = (): GroupDetails => ({
    sentences: [
      ...(place ? [`At ${describePlace(place)} in the library.`] : []),
      ...findingSentences(finding, report.subject),
    ],
    diagnostic: diagnosticOf(finding),
    command: list === 'gone' ? undefined : builderCommand(finding, report),
    accept: finding.accept.join('\n') || undefined,
    draft: list === 'gone' ? undefined : renderDraft(finding, report),
    issue,
    url: example.url,
  });
  return { group: { id, list, outcome, title, size, labels }, crates: cratesOf(finding), details };
}

function ofUnjudged(group: UnjudgedGroup, report: Report): GroupSource {
  const { id, title, crates, evidence, example } = group;
  return {
    group: { id, list: 'unjudged', outcome: 'inconclusive', title, size: crates.length },
    crates,
    details: () => ({
      sentences: present([adviceForUnjudged(group, report.subject)]),
      diagnostic: evidence?.text,
      url: example.run?.open().url,
    }),
  };
}
