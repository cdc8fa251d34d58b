/** The change's diff, so that the report can point at a line that no log shows. */

import { existsSync, readFileSync } from 'node:fs';
import { dirname, join, posix } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import type { Edit } from '../../model/builder-output.js';
import { head } from '../../util/text.js';
import { filesUnder } from '../tools/folders.js';
import { gitIn } from '../tools/git.js';
import { ignoreRefusal } from '../tools/processes.js';
import type { LibraryChange } from './change.js';

const HUNK = /^@@ -(\d+)(?:,(\d+))? \+(\d+)(?:,(\d+))? @@/gm;
/** A rewrite has no line that a person would point at, and the plan goes into the report. */
const MOST_EDITS = 3000;
const LONGEST_LINE = 200;
const OPENS_ITEM =
  /^\s*(?:(?:pub(?:\(.*?\))?|unsafe|async|const|default|extern "\w+")\s+)*(?:impl|trait|struct|enum|union|mod|fn|use|macro_rules!)[\s<]/;

export async function editsOf({ start, end }: LibraryChange): Promise<Edit[]> {
  const members = [...start.members, ...end.members];
  const isSource = (file: string): boolean =>
    file === posix.join(end.workspace, 'Cargo.toml') ||
    members.some(({ folder }) =>
      /^(?:Cargo\.toml|(?!\.\.|tests\/|benches\/|examples\/).*\.rs)$/.test(posix.relative(folder, file)),
    );
  const edits: Edit[] = [];
  for (const file of new Set([...filesUnder(start.folder), ...filesUnder(end.folder)].filter(isSource))) {
    const paths = [start, end].map(({ folder }) => join(folder, file));
    const [before = [], after = []] = paths.map((path) =>
      existsSync(path) ? readFileSync(path, 'utf8').split(/\r?\n/) : [],
    );
    // A file that is gone has no line to annotate. Its `mod` line does.
    if (after.length === 0 || before.length === 0 || isDeepStrictEqual(before, after)) continue;
    const patch = `${end.folder}.diff`;
    await gitIn(dirname(patch))(
      'diff',
      '--no-index',
      '--no-color',
      '--no-ext-diff',
      '--text',
      '--unified=0',
      '--ignore-space-at-eol',
      `--output=${patch}`,
      '--',
      ...paths,
    ).catch(ignoreRefusal);
    for (const [, oldLine = '', oldLength = '1', newLine = '', newLength = '1'] of readFileSync(
      patch,
      'utf8',
    ).matchAll(HUNK)) {
      const added = linesAt(after, Number(newLine), Number(newLength), file);
      const removed = linesAt(before, Number(oldLine), Number(oldLength), file);
      const line = Math.min(after.length, Number(newLine) + (newLength === '0' ? 1 : 0));
      edits.push(
        ...added.map((one) => ({ file, ...one, isAdded: true })),
        ...removed.map((one) => ({ file, ...one, line, isAdded: false })),
      );
    }
  }
  return edits.slice(0, MOST_EDITS);
}

/** Comments and bare brackets say nothing of the library's items. */
function linesAt(
  lines: string[],
  from: number,
  length: number,
  file: string,
): Pick<Edit, 'line' | 'text' | 'within'>[] {
  return lines.slice(from - 1, from - 1 + length).flatMap((text, offset) => {
    const line = from + offset;
    if (!/\w/.test(text) || /^\s*(?:\/\/|# )/.test(text)) return [];
    const above = lines.slice(0, line - 1);
    const within = file.endsWith('.toml')
      ? above.filter((other) => other.startsWith('[')).slice(-1)
      : [...enclosingItems(above, text), ...attributedItem(lines, line)];
    return {
      line,
      text: head(text.trim(), LONGEST_LINE),
      within: within.map((other) => head(other.trim(), LONGEST_LINE)),
    };
  });
}

/** An attribute belongs to the item below it. */
function attributedItem(lines: string[], line: number): string[] {
  const isAttribute = /^\s*#\[.*\]\s*$/.test(lines[line - 1] ?? '');
  return isAttribute
    ? lines
        .slice(line, line + 50)
        .filter((text) => !/^\s*(?:#\[.*\]\s*$|\/\/|$)/.test(text))
        .slice(0, 1)
    : [];
}

/** By indentation, which rustfmt makes dependable. */
function enclosingItems(above: string[], text: string): string[] {
  const items: string[] = [];
  let indent = text.search(/\S/);
  for (const line of above.toReversed()) {
    if (indent === 0) break;
    if (line.search(/\S/) >= indent || !OPENS_ITEM.test(line)) continue;
    indent = line.search(/\S/);
    items.unshift(line);
  }
  return items;
}
