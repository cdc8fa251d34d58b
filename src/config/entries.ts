/** The entries of the config file's `accept` and `issues` lists, and how one is written. */
import type { Cause, Tag } from '../model/taxonomy.js';

export interface AcceptEntry extends MatchKeys {
  reason: string;
  /** The last day on which it holds, as `YYYY-MM-DD`. */
  until?: string;
}

/** An entry as one line of YAML. */
export function acceptLine(entry: Partial<AcceptEntry>): string {
  const pairs = [...MATCH_KEYS, 'reason' as const, 'until' as const].flatMap((key) => {
    const value = key === 'reason' ? (entry.reason ?? 'say why') : entry[key];
    const texts = [value ?? []].flat().map(yamlString);
    return texts.length === 0 ? [] : `${key}: ${texts.length > 1 ? `[${texts.join(', ')}]` : texts.join('')}`;
  });
  return `- { ${pairs.join(', ')} }`;
}

/** ASCII alone, so that the line survives whatever a renderer does to make text safe. */
export function yamlString(value: string): string {
  return JSON.stringify(value).replace(
    /[^ -~]|(?<=##)\[/g,
    (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

export interface IssueEntry extends MatchKeys {
  url: string;
  title?: string;
}

export interface MatchKeys {
  /** Several ids, where a change joins errors that share none. */
  change?: string | string[];
  crate?: string;
  culprit?: string;
  code?: string;
  test?: string;
  cause?: Cause;
  signature?: string;
  tag?: Tag;
}

export const MATCH_KEYS = [
  'change',
  'crate',
  'culprit',
  'code',
  'test',
  'cause',
  'signature',
  'tag',
] as const;
