/** The config file's `accept` list: which errors it covers, and how an entry is written. */
import type { Failure, Fault } from './faults.js';
import { MATCH_KEYS, Matcher, type MatchKeys } from './matching.js';

export interface AcceptEntry extends MatchKeys {
  reason: string;
  /** The last day on which it holds, as `YYYY-MM-DD`. */
  until?: string;
}

export class AcceptList {
  readonly expired: AcceptEntry[];
  readonly unused: Set<AcceptEntry>;
  private readonly matcher: Matcher<AcceptEntry>;

  constructor(entries: readonly AcceptEntry[], today: string) {
    const hasExpired = ({ until }: AcceptEntry): boolean => until !== undefined && until < today;
    this.expired = entries.filter(hasExpired);
    this.unused = new Set(entries.filter((entry) => !hasExpired(entry)));
    this.matcher = new Matcher([...this.unused]);
  }

  /** The reason of each entry that covers the error. */
  reasonsFor(failure: Failure, fault: Fault): string[] {
    const covering = this.matcher.matching(failure, fault);
    for (const entry of covering) this.unused.delete(entry);
    return covering.map(({ reason }) => reason);
  }
}

/** An entry as one line of YAML. */
export function acceptLine(entry: Partial<AcceptEntry>): string {
  const pairs = [...MATCH_KEYS, 'reason' as const, 'until' as const].flatMap((key) => {
    const value = key === 'reason' ? (entry.reason ?? 'say why') : entry[key];
    return value === undefined ? [] : [`${key}: ${yamlString(value)}`];
  });
  return `- { ${pairs.join(', ')} }`;
}

/** ASCII alone, so that the line survives whatever a renderer does to make text safe. */
function yamlString(value: string): string {
  return JSON.stringify(value).replace(
    /[^ -~]|(?<=##)\[/g,
    (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}
