import { displayName } from '../../../crater/crate-id.js';
import { anyOf } from '../../../util/text.js';
import type { Data } from './data.js';
import type { Filters } from './view-state.js';

const QUOTE = /[`'"‘’“”]/;
/** The address of a crate's page, its repository or its log. The first group that matches names the crate. */
const ADDRESS = anyOf(
  /\/(?:reg|gh)\/([^/]+)\/[^/]+\.txt$/,
  /\b(?:crates\.io\/crates|lib\.rs\/crates|docs\.rs(?:\/crate)?)\/([\w-]+(?:\/\d[^/?#]*)?)/,
  /\bgithub\.com[/:]([\w.-]+\/[\w.-]+?)(?:\.git)?(?:[/?#]|$)/,
);

/** An address may stand in an error, too. */
function spellingsOf(word: string): string {
  const named = ADDRESS.exec(word)?.slice(1).find(Boolean);
  return named ? `(?:${patternOf(word)}|${patternOf(named)})` : patternOf(word);
}

/** Quotes differ from place to place, and the page shows none around code. Cargo takes `-` and `_` for the same, crater writes `owner.repo`, and a version may follow its name in several ways. */
function patternOf(word: string): string {
  return word
    .replace(/^v(?=\d+\.)/, '')
    .split(/[-@/ ]v?(?=\d+\.)/)
    .map((part) =>
      part.replace(/[\W_]/g, (mark) =>
        QUOTE.test(mark)
          ? `${QUOTE.source}?`
          : /[-_]/.test(mark)
            ? '[-_]'
            : mark === '.'
              ? '[./]'
              : `\\${mark}`,
      ),
    )
    .join('[-@/ ]v?');
}

/** The numbers of the rows that match, an exact name first. Every word must be in the crate's name, experiment, errors or changes. */
export function matchingRows({ rows, groups }: Data, filters: Filters): number[] {
  const words = filters.q
    .split(/\s+/)
    .filter(Boolean)
    .map((word) => {
      const pattern = new RegExp(spellingsOf(word), 'i');
      return {
        pattern,
        isPath: word.includes('/'),
        inGroup: groups.map(({ title, id }) => pattern.test(title) || id === word),
      };
    });
  const exactName = new RegExp(`(?:^|/)${spellingsOf(filters.q.trim())}(?: |$)`, 'i');
  const wanted = groups.map(({ id }) => id === filters.change);
  const [exact, others]: [number[], number[]] = [[], []];
  rows.forEach(
    (
      [id, outcome, runClass, cause, experiment, inGroups = [], line = '', further = '', disagrees],
      index,
    ) => {
      if ((filters.outcome && outcome !== filters.outcome) || (filters.class && runClass !== filters.class))
        return;
      if ((filters.cause && cause !== filters.cause) || (filters.disagrees && !disagrees)) return;
      if (filters.change && !inGroups.some((group) => wanted[group])) return;
      const name = words.length > 0 ? displayName(id) : '';
      const matches = words.every(
        ({ pattern, isPath, inGroup }) =>
          [name, isPath ? id : '', experiment, line, further].some((text) => pattern.test(text)) ||
          inGroups.some((group) => inGroup[group]),
      );
      if (matches) (name && exactName.test(name) ? exact : others).push(index);
    },
  );
  return exact.concat(others);
}
