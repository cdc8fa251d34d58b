/** The line that a person would point at for a change, in the files as they are after it. */

import { existsSync, readFileSync } from 'node:fs';
import { dirname, join, posix } from 'node:path';
import { lastSegment, type ApiChange } from '../../model/api-change.js';
import type { SourcePlace } from '../../model/run.js';
import { SIDES, type Side } from '../../model/taxonomy.js';
import { getOrAdd } from '../../util/collections.js';
import type { Member } from '../library/layout.js';
import { gitIn } from '../tools/git.js';
import { ignoreRefusal } from '../tools/processes.js';
import type { FoundChange } from './difference.js';

/** Lines that were replaced. An empty side has the number of the line that comes next. */
export interface Hunk {
  old: { from: number; lines: string[] };
  now: { from: number; lines: string[] };
}

export function parseHunks(diff: string): Hunk[] {
  return diff
    .split(/^(?=@@ )/m)
    .slice(1)
    .map((hunk) => {
      const [header = '', ...lines] = hunk.split('\n');
      const side = (mark: string): Hunk['old'] => {
        const own = lines.filter((line) => line.startsWith(mark)).map((line) => line.slice(1));
        return {
          from: Number(new RegExp(` \\${mark}(\\d+)`).exec(header)?.[1]) + (own.length === 0 ? 1 : 0),
          lines: own,
        };
      };
      return { old: side('-'), now: side('+') };
    });
}

/** Where a line of the base is now, or what took its place. */
export function lineAfter(hunks: Hunk[], line: number): number {
  const hunk = hunks.findLast(({ old }) => old.from <= line);
  if (!hunk) return line;
  const { old, now } = hunk;
  const past = line - old.from - old.lines.length;
  return past >= 0
    ? now.from + now.lines.length + past
    : now.from + Math.max(0, Math.min(line - old.from, now.lines.length - 1));
}

/** The first changed line within `lines` of one side that is no comment. One that has `word` comes first. */
export function changedLine(
  hunks: Hunk[],
  side: keyof Hunk,
  [first, last]: [number, number],
  word: string,
  mustHaveWord = false,
): number | undefined {
  const changed = hunks
    .flatMap((hunk) => hunk[side].lines.map((text, offset) => ({ text, line: hunk[side].from + offset })))
    .filter(({ text, line }) => line >= first && line <= last && /^\s*(?!\/\/|# )\S/.test(text));
  return (
    changed.find(({ text }) => text.split(/[^\w-]+/).includes(word)) ??
    (mustHaveWord ? undefined : changed[0])
  )?.line;
}

export class Places {
  private readonly hunks = new Map<string, Promise<Hunk[]>>();

  constructor(private readonly folders: Record<Side, string>) {}

  /** A span is of the base if the item is gone. */
  async ofItem({ what, kind, path, owner, spans }: FoundChange): Promise<Pick<ApiChange, 'place' | 'lines'>> {
    const span = spans.find(({ file }) => existsSync(join(this.folders.end, file)));
    if (!span) return {};
    const { file, lines } = span;
    const hunks = await this.hunksOf(file);
    const name = kind === 'impl' ? (owner ?? '') : lastSegment(path);
    if (what !== 'removed')
      return { place: { file, line: changedLine(hunks, 'now', lines, name) ?? lines[0] }, lines };
    // A module's span begins after its `mod` line, where that is in the same file.
    const within: [number, number] = span === spans[0] && kind !== 'module' ? lines : [1, Infinity];
    const line = lineAfter(
      hunks,
      changedLine(hunks, 'old', within, name, within[1] === Infinity) ?? lines[0],
    );
    return { place: { file, line: Math.max(1, Math.min(line, this.lengthOf(file))) } };
  }

  /** A member may inherit a dependency from its workspace. */
  async inManifest({ path }: ApiChange, { folder, workspace }: Member): Promise<SourcePlace> {
    const files = [folder, workspace].map((where) => posix.join(where, 'Cargo.toml'));
    for (const file of files) {
      const hunks = await this.hunksOf(file);
      const [now, old] = (['now', 'old'] as const).map((side) =>
        changedLine(hunks, side, [1, Infinity], path, true),
      );
      const line = now ?? (old && lineAfter(hunks, old));
      if (line) return { file, line: Math.min(line, this.lengthOf(file)) };
    }
    // It may be a table of its own, whose heading did not change.
    const [file = ''] = files;
    const heading =
      readFileSync(join(this.folders.end, file), 'utf8')
        .split('\n')
        .findIndex((text) => text.trim().endsWith(`.${path}]`)) + 1;
    return { file, line: changedLine(await this.hunksOf(file), 'now', [heading, Infinity], path) ?? 1 };
  }

  private lengthOf(file: string): number {
    return readFileSync(join(this.folders.end, file), 'utf8').trimEnd().split('\n').length;
  }

  private hunksOf(file: string): Promise<Hunk[]> {
    return getOrAdd(this.hunks, file, async () => {
      const [paths, patch] = [
        SIDES.map((side) => join(this.folders[side], file)),
        `${this.folders.end}-${this.hunks.size}.diff`,
      ];
      const flags = [
        '--no-index',
        '--no-color',
        '--no-ext-diff',
        '--text',
        '--unified=0',
        '--ignore-space-at-eol',
        `--output=${patch}`,
      ];
      // It fails whenever there is a difference.
      await gitIn(dirname(patch))('diff', ...flags, '--', ...paths).catch(ignoreRefusal);
      return existsSync(patch) ? parseHunks(readFileSync(patch, 'utf8')) : [];
    });
  }
}
