/** The config file's `accept` list: which errors it covers, and the lines that would cover the rest. */
import picomatch from 'picomatch';
import { withoutVersion } from '../crater/crate-id.js';
import type { RunPair } from '../model/report.js';
import { isLintName } from '../model/signature.js';
import { isCompilerBug, type Cause } from '../model/taxonomy.js';
import { getOrAdd } from '../util/collections.js';
import type { Fault } from './faults.js';

export interface AcceptKeys {
  crate?: string;
  culprit?: string;
  code?: string;
  test?: string;
  cause?: Cause;
  signature?: string;
}

export interface AcceptEntry extends AcceptKeys {
  reason: string;
  /** The last day on which it holds, as `YYYY-MM-DD`. */
  until?: string;
}

export const MATCH_KEYS = ['crate', 'culprit', 'code', 'test', 'cause', 'signature'] as const;

export class AcceptList {
  readonly expired: AcceptEntry[];
  private readonly current: AcceptEntry[];
  private readonly used = new Set<AcceptEntry>();
  private readonly patterns = new Map<string, (text: string) => boolean>();

  constructor(entries: readonly AcceptEntry[], today: string) {
    this.expired = entries.filter(({ until }) => until !== undefined && until < today);
    this.current = entries.filter((entry) => !this.expired.includes(entry));
  }

  get unused(): AcceptEntry[] {
    return this.current.filter((entry) => !this.used.has(entry));
  }

  /** The reason of each entry that covers the error. */
  reasonsFor(crate: RunPair, fault: Fault): string[] {
    const covering = this.current.filter((entry) => this.covers(entry, crate, fault));
    for (const entry of covering) this.used.add(entry);
    return covering.map(({ reason }) => reason);
  }

  private covers(entry: AcceptKeys, { id, end }: RunPair, fault: Fault): boolean {
    const { crate, culprit, code, test, cause, signature } = entry;
    // A dependency's error is accepted by naming the dependency. A code can only narrow that.
    const codes =
      fault.code ?? (culprit === undefined ? undefined : end?.codes?.find((seen) => seen === code));
    return (
      (crate === undefined || this.matches(crate, id) || crate === withoutVersion(id)) &&
      (culprit === undefined ||
        this.matches(culprit, fault.culprit) ||
        culprit === fault.culprit?.split('@')[0]) &&
      (code === undefined || code === codes) &&
      (test === undefined || this.matches(test, fault.test)) &&
      (cause === undefined ||
        cause === fault.cause ||
        (fault.isCulpritItself === true && cause === end?.cause)) &&
      (signature === undefined || signature === fault.signature)
    );
  }

  private matches(pattern: string, text: string | undefined): boolean {
    if (text === undefined || text === pattern) return text === pattern;
    const isMatch = getOrAdd(this.patterns, pattern, () =>
      picomatch(pattern, { bash: true, dot: true, nonegate: true, noextglob: true }),
    );
    return isMatch(text);
  }
}

/** The narrowest keys that cover an error wherever it occurs; with `inCrate`, in that crate alone. */
export function keysFor(fault: Fault, id: string, inCrate: boolean): AcceptKeys {
  const { culprit, code, test, cause, signature } = fault;
  const crate = id.startsWith('reg/') ? `${withoutVersion(id)}/*` : id;
  if (test !== undefined) return { crate, test };
  const scope = inCrate || cause === 'test-failure' ? { crate } : {};
  if (culprit !== undefined && !isCompilerBug(fault)) return { ...scope, culprit };
  if (code !== undefined) return { ...scope, code, signature: isLintName(code) ? undefined : signature };
  return signature ? { ...scope, cause, signature } : { crate, cause };
}

/** An entry as one line of YAML. */
export function acceptLine(entry: AcceptKeys & Partial<AcceptEntry>): string {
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
