/** Names a library's break by its own item, and places it on the line that changed, where the log or the diff shows more than the message. */

import type { Edit } from '../model/builder-output.js';
import type { ChangeName, UnnamedError } from '../model/crate-error.js';
import { isTestError } from '../model/errors.js';
import type { SourcePlace } from '../model/run.js';
import { groupBy, orNothing } from '../util/collections.js';
import { quote } from '../util/words.js';
import { changeId, type Locate, type Naming } from './kinds/kind.js';
import { baseName, marked } from './kinds/rust-names.js';
import { LibraryDiff, type ChangedItem } from './library-diff.js';

interface Clues {
  error: UnnamedError;
  /** All that the error printed. */
  text: string;
  locate: Locate;
  /** Only the builder records it. */
  diff?: LibraryDiff;
}

type Better = Pick<Naming, 'title' | 'place'> & Partial<Pick<Naming, 'key'>>;

/** These show where something went wrong, which need not be a line that changed. */
const PLACED_BY_THE_LOG = new Set(['panic-in-library', 'library-does-not-compile']);
/** These take their name from the dependent's line, so it may be none of the library's. */
const GUESSED = new Set(['changed-result', 'unmet-trait', 'generic-error', 'specific-message']);

export function nameByLibrary(
  error: UnnamedError,
  name: ChangeName,
  locate: Locate,
  diff: LibraryDiff | undefined,
): ChangeName {
  if (PLACED_BY_THE_LOG.has(name.kind) || (isTestError(error) && !error.spans)) return name;
  const text = [
    error.message,
    error.evidence?.text,
    error.excerpt,
    ...(error.notes ?? []).map((note) => note.text),
  ].join('\n');
  const clues = { error, text, locate, diff };
  const better =
    lostFeature(clues) ??
    behindFeature(clues, name) ??
    bumpedDependency(clues) ??
    lostAutoTrait(clues) ??
    nonExhaustive(clues) ??
    changedSubject(clues, name) ??
    (GUESSED.has(name.kind) ? mentionedItem(clues) : undefined);
  const place =
    better?.place ?? (name.place && diff?.changedAt(name.place) !== false ? name.place : undefined);
  if (!better) return { ...name, place };
  const id = better.key ? changeId(better.key) : name.id;
  return {
    ...name,
    id,
    ownId: name.id,
    title: better.title,
    place,
    generic: undefined,
    kind: 'library-item',
  };
}

function placeOf(edit: Edit | undefined): SourcePlace | undefined {
  return edit && { file: edit.file, line: edit.line };
}

function lostFeature({ text, diff }: Clues): Better | undefined {
  const feature = /with features?:? `([^`]+)` but `[^`]+` does not have/.exec(text)?.[1];
  return feature === undefined
    ? undefined
    : {
        key: ['feature', feature],
        title: `feature ${quote(feature)} is gone`,
        place: placeOf(diff?.inManifest(feature, /features|dependencies/)[0]),
      };
}

function behindFeature({ text, diff }: Clues, { subject }: ChangeName): Better | undefined {
  const feature = /gated behind the `([^`]+)` feature/.exec(text)?.[1];
  if (feature === undefined || !subject) return undefined;
  const gate = diff
    ?.linesOf(subject.name)
    .find(({ edit }) => edit.isAdded && edit.text.includes('cfg'))?.edit;
  const lostDefault = gate ? undefined : diff?.inManifest('default', /features/)[0];
  if (lostDefault)
    return {
      key: ['default-feature', feature],
      title: `feature ${quote(feature)} is no longer on by default`,
      place: placeOf(lostDefault),
    };
  return { title: `${quote(subject.name)} now needs feature ${quote(feature)}`, place: placeOf(gate) };
}

function bumpedDependency({ text, diff }: Clues): Better | undefined {
  const name = /different versions of crate `(\w+)`/.exec(text)?.[1];
  const [edit] = name === undefined ? [] : (diff?.inManifest(name, /dependencies/) ?? []);
  if (name === undefined || (diff && !edit)) return undefined;
  return {
    key: ['public-dependency', name],
    title: `the library takes another version of ${quote(name)}, whose types are in its API`,
    place: placeOf(edit),
  };
}

const AUTO_TRAIT =
  /the trait `(?:[\w:]+::)?(Send|Sync|Unpin|(?:Ref)?UnwindSafe)` is not implemented|cannot be (sent|shared) between threads/;

/** The error names the field that lost it, and then each type around that, out to the dependent's own. */
function lostAutoTrait({ error, text, locate, diff }: Clues): Better | undefined {
  const [, stated, verb] = AUTO_TRAIT.exec(text) ?? [];
  const trait = stated ?? (verb && (verb === 'sent' ? 'Send' : 'Sync'));
  if (trait === undefined) return undefined;
  const around = (error.notes ?? []).flatMap((note) => {
    const [type, place] = [/appears within the type `(.+?)`/.exec(note.text)?.[1], locate(note.place)];
    return type !== undefined && place ? { type: baseName(type), place } : [];
  });
  const named = [...text.matchAll(/(?:has type|within(?: the type)?) `(.+?)`/g)].map(([, type = '']) =>
    baseName(type),
  );
  const changed = [...around.map(({ type }) => type), ...named].flatMap((type) => diff?.linesOf(type) ?? []);
  const type = around.at(-1)?.type ?? changed[0]?.name;
  if (type === undefined) return undefined;
  return {
    key: ['impl', type, trait],
    title: `${quote(type)} is no longer ${quote(trait)}`,
    place: diff ? placeOf(changed[0]?.edit) : around[0]?.place,
  };
}

function nonExhaustive({ text, diff }: Clues): Better | undefined {
  if (!diff || !/non.exhaustive/.test(text)) return undefined;
  const marked = wordsOf(text)
    .flatMap((word) => diff.linesOf(word))
    .find(({ edit }) => edit.isAdded && edit.text.includes('non_exhaustive'));
  return (
    marked && {
      key: ['non-exhaustive', marked.name],
      title: `${quote(marked.name)} is now ${quote('#[non_exhaustive]')}`,
      place: placeOf(marked.edit),
    }
  );
}

/** The item that the message named, with its owner and its line. */
function changedSubject(
  { error, text, diff }: Clues,
  { subject, id, place }: ChangeName,
): Better | undefined {
  if (!subject) return undefined;
  const { name, phrase, trait } = subject;
  const implemented = /^E0(?:046|050|053|185|186)$/.test(error.code ?? '')
    ? /\bimpl(?:<.*?>)?\s+(?:\w+::)*(\w+)\S* for /.exec(text)?.[1]
    : undefined;
  const all = diff?.linesOf(name, subject.owner ?? implemented) ?? [];
  const hasTrait = ({ edit }: ChangedItem): boolean => wordsOf(edit.text).includes(trait ?? '');
  const isGone = phrase.endsWith('is missing');
  const lines =
    trait === undefined ? all.filter(({ edit }) => !isGone || !edit.isAdded) : all.filter(hasTrait);
  // Several types may have a method of one name.
  const shown = lines.filter(
    ({ edit, owner }) =>
      (edit.file === place?.file && edit.line === place.line) || wordsOf(text).includes(owner ?? ''),
  );
  const [found] = shown.length > 0 ? shown : new Set(lines.map(({ owner }) => owner)).size === 1 ? lines : [];
  const owner = subject.owner ?? (trait === undefined ? found?.owner : undefined) ?? implemented;
  if (!found && implemented === undefined) return undefined;
  const path = owner === undefined ? name : `${owner}::${name}`;
  const [prefix = ''] = id.split(':');
  return {
    key: trait === undefined ? [prefix, path] : undefined,
    title: phrase.replace('$', () => quote(path)),
    place: placeOf(found?.edit),
  };
}

/** The one changed item that the error's own lines mention. */
function mentionedItem({ error, diff }: Clues): Better | undefined {
  const spans = error.spans ?? [];
  for (const mentions of [
    spans.map(marked),
    [error.message, ...spans.map(({ label }) => label)],
    spans.map(({ source }) => source),
  ]) {
    const lines = wordsOf(mentions.join(' '))
      .flatMap((word) => diff?.linesOf(word) ?? [])
      .filter(({ keyword }) => keyword !== 'use' && keyword !== 'impl');
    const items = [
      ...groupBy(orNothing(lines.filter(({ isDetail }) => !isDetail)) ?? lines, ({ owner, name }) =>
        owner === undefined ? name : `${owner}::${name}`,
      ),
    ];
    // A line that was only added broke nothing that was there.
    const [only, other] = items.filter(([, same]) => same.some(({ edit }) => !edit.isAdded));
    if (!only || other) continue;
    const [path, [{ keyword, edit }]] = only;
    const title = edit.isAdded
      ? `the ${keyword === 'fn' ? 'signature' : 'definition'} of ${quote(path)} changed`
      : `${quote(path)} is missing`;
    return {
      key: [keyword === 'fn' && edit.isAdded ? 'function' : 'item', path],
      title,
      place: placeOf(edit),
    };
  }
  return undefined;
}

function wordsOf(text: string): string[] {
  return [...new Set(text.match(/\w+/g))];
}
