/** The keys that entries of the config file match an error by. */
import picomatch from 'picomatch';
import { withoutVersion } from '../crater/crate-id.js';
import type { Cause, Tag } from '../model/taxonomy.js';
import { getOrAdd } from '../util/collections.js';
import type { Failure, Fault } from './faults.js';

export interface MatchKeys {
  change?: string;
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

/** A later rule may know such an error better. An entry that gives its signature still means that error. */
const VAGUE_CAUSES: Cause[] = ['unrecognised', 'build-script', 'unresolvable'];

const PIECE = 4;
const GLOB_SYNTAX = /\[.*\]|\{.*\}|\(.*\)|[*?\\/.+]/;

/** Each entry is filed under one piece of text that a match must hold, so an error is compared with few of them. */
export class Matcher<Entry extends MatchKeys> {
  private readonly byPiece = new Map<string, Entry[]>();
  private readonly globs = new Map<string, (text: string) => boolean>();
  private readonly order: Map<Entry, number>;

  constructor(entries: readonly Entry[]) {
    this.order = new Map(entries.map((entry, index) => [entry, index]));
    const pieces = entries.map(requiredPieces);
    const uses = new Map<string, number>();
    for (const piece of pieces.flat()) uses.set(piece, (uses.get(piece) ?? 0) + 1);
    entries.forEach((entry, index) => {
      const [rarest = ''] = (pieces[index] ?? []).sort((a, b) => (uses.get(a) ?? 0) - (uses.get(b) ?? 0));
      getOrAdd(this.byPiece, rarest, () => []).push(entry);
    });
  }

  /** In the file's order. */
  matching(failure: Failure, fault: Fault): Entry[] {
    if (this.order.size === 0) return [];
    const texts = [fault.change.id, failure.pair.id, fault.culprit, fault.error.test, fault.signature];
    return ['', ...new Set(texts.flatMap((text = '') => piecesOf(text)))]
      .flatMap((piece) => this.byPiece.get(piece) ?? [])
      .filter((entry) => this.matches(entry, failure, fault))
      .sort((a, b) => (this.order.get(a) ?? 0) - (this.order.get(b) ?? 0));
  }

  private matches(entry: MatchKeys, { pair: { id }, end }: Failure, fault: Fault): boolean {
    const { change, crate, culprit, code, test, cause, signature, tag } = entry;
    // A dependency's error is accepted by naming the dependency. A code can only narrow that.
    const hasCode = (): boolean =>
      fault.code === undefined
        ? culprit !== undefined && (end.errors ?? []).some((error) => error.code === code)
        : fault.code === code;
    return (
      (change === undefined || change === fault.change.id) &&
      (tag === undefined || fault.tags.includes(tag)) &&
      (crate === undefined || crate === withoutVersion(id) || this.fits(crate, id)) &&
      (culprit === undefined ||
        culprit === fault.culprit?.split('@')[0] ||
        this.fits(culprit, fault.culprit)) &&
      (code === undefined || hasCode()) &&
      (test === undefined || this.fits(test, fault.error.test)) &&
      (cause === undefined ||
        cause === fault.cause ||
        (signature !== undefined && VAGUE_CAUSES.includes(cause)) ||
        (fault.isCulpritItself === true && cause === end.cause)) &&
      (signature === undefined || signature === fault.signature)
    );
  }

  private fits(glob: string, text: string | undefined): boolean {
    if (text === undefined || text === glob) return text === glob;
    return getOrAdd(this.globs, glob, () =>
      picomatch(glob, { bash: true, dot: true, nonegate: true, noextglob: true }),
    )(text);
  }
}

function requiredPieces({ change, signature, crate, culprit, test }: MatchKeys): string[] {
  const literals = [crate, culprit, test].flatMap((glob = '') =>
    /[|"]/.test(glob) ? [] : glob.split(GLOB_SYNTAX),
  );
  return [...new Set([change ?? '', signature ?? '', ...literals].flatMap(piecesOf))];
}

function piecesOf(text: string): string[] {
  return Array.from({ length: text.length - PIECE + 1 }, (_, at) => text.slice(at, at + PIECE));
}
