/** Changes as a reader sees them. Those that share an issue are one finding. */
import { headlineOf, packageId } from '../model/errors.js';
import type { Change, CrateResult, Report, Via } from '../model/report.js';
import { librariesOf, libraryNamed } from '../model/subject.js';
import { failsGate } from '../model/taxonomy.js';
import { distinctBy, groupBy, grouped, orNothing } from '../util/collections.js';
import { figure, quote } from '../util/words.js';

export interface Finding extends Omit<Change, 'accept' | 'goneFrom'> {
  changes: Change[];
  /** How many crates it shows in, or showed in if it is gone. */
  size: number;
  accept: string[];
  /** Its changes have nothing in common but a heading. */
  folded?: boolean;
}

export type Findings = Record<'open' | 'accepted' | 'gone', Finding[]>;

export function findingsOf({ changes, subject }: Report): Findings {
  // That an error is in the library is said by its title.
  const isOutside = ({ culprit }: Via): boolean => !libraryNamed(librariesOf(subject), culprit.name);
  const outside = (change: Change): Change => ({ ...change, via: change.via.filter(isOutside) });
  const where = (test: (change: Change) => boolean): Finding[] =>
    grouped(changes.filter(test).map(outside), ({ issue, id }) => issue ?? id).map(join);
  return {
    open: where(({ outcome }) => failsGate(outcome)),
    accepted: where(({ outcome }) => outcome === 'accepted'),
    gone: where(({ outcome }) => outcome === 'passed'),
  };
}

/** The largest first. Where room is short, errors that do not tell their change share a row. */
export function rowsOf(findings: Finding[]): Finding[] {
  const groups = groupBy(findings, (finding) => (finding.issue ? undefined : finding.generic) ?? finding);
  const rows = [...groups].map(([heading, group]): Finding => {
    if (group.length < 2 || typeof heading !== 'string') return group[0];
    const changes = group.flatMap((finding) => finding.changes) as [Change, ...Change[]];
    return {
      ...join(changes),
      title: `${heading} (${figure(changes.length)} different errors)`,
      folded: true,
    };
  });
  return rows.sort((a, b) => b.size - a.size);
}

function join(changes: [Change, ...Change[]]): Finding {
  const [first] = changes;
  const crates = new Set(changes.flatMap((change) => change.goneFrom ?? change.crates));
  const alsoHits = [...new Set(changes.flatMap((change) => change.alsoHits))].filter(
    (crate) => !crates.has(crate),
  );
  const issueTitle = changes.find((change) => change.issueTitle)?.issueTitle;
  const statuses = new Set(changes.map(({ status }) => status));
  return {
    ...first,
    ...(issueTitle !== undefined && { title: quote(issueTitle), titleEndsIn: undefined }),
    changes,
    size: crates.size + alsoHits.length,
    crates: [...crates],
    alsoHits,
    tags: orNothing(first.tags?.filter((tag) => changes.every(({ tags }) => tags?.includes(tag))) ?? []),
    status: statuses.size > 1 ? 'still-there' : first.status,
    via: changes.length > 1 ? joinVia(changes.flatMap(({ via }) => via)) : first.via,
    accept: changes.flatMap(({ accept }) => accept ?? []),
  };
}

/** Two errors in one dependency reach the same crates, so their counts are not added. */
function joinVia(all: Via[]): Via[] {
  const largestFirst = all.toSorted((a, b) => b.crates - a.crates);
  return distinctBy(largestFirst, ({ culprit }) => packageId(culprit));
}

export function cratesOf({ crates, alsoHits }: Pick<Change, 'crates' | 'alsoHits'>): CrateResult[] {
  return [...crates, ...alsoHits];
}

export function diagnosticOf({ example: { error } }: Pick<Change, 'example'>): string | undefined {
  return (
    error.excerpt ??
    orNothing([...new Set([headlineOf(error), error.evidence?.text])].filter(Boolean))?.join('\n')
  );
}
