/** Errors that show an item of the library under test. Only its change can have caused them. */
import type { Note, SourcePlace } from '../model/run.js';
import { quote } from '../util/words.js';
import { inNotes, type Naming, type Worded } from './naming.js';
import {
  baseName,
  callEndingAt,
  isEverydayMethod,
  isStdType,
  lastCall,
  marked,
  traitOfMethod,
  type Call,
} from './rust-names.js';

/** Gives a place in the library's repository, if the path is in the library. */
export type Locate = (place: SourcePlace | undefined) => SourcePlace | undefined;

export interface LibraryNaming extends Naming {
  place?: SourcePlace;
}

/** Groups: `item`, and the `owner` that it belongs to. In the phrase, `$` stands for both. */
const MESSAGES: [RegExp, string][] = [
  [
    /^cannot find (?:[\w ,]+ )?`(?<item>\w+)` in (?:this scope|(?:crate |module )?`|the crate root)/,
    '$ is missing',
  ],
  [/^failed to resolve: (?:could not find|use of undeclared \w+) `(?<item>\w+)`/, '$ is missing'],
  [/^no field `(?<item>\w+)` on type `(?<owner>.+)`/, '$ is missing'],
  [
    /^(?:struct|variant) `(?<owner>.+)` (?:has no|does not have a) field named `(?<item>\w+)`/,
    '$ is missing',
  ],
  [/^(?:method|type|const) `(?<item>\w+)` is not a member of trait `(?<owner>.+)`/, '$ is missing'],
  [/^missing fields? `(?<item>\w+)`.* in initializer of `(?<owner>.+)`/, '$ is a new field'],
  [/^pattern does not mention fields? `(?<item>\w+)`/, '$ is a new field'],
  [/^field `(?<item>\w+)` of (?:struct|union) `(?<owner>.+)` is private/, '$ is private'],
  [/^[\w ]+ `(?<item>\w+)` is private/, '$ is private'],
  [/^non-exhaustive patterns: `[&\w:]*?(?<owner>\w+)::(?<item>[A-Z]\w*)\b[^:]/, '$ is a new variant'],
  [/^not all trait items implemented, missing: `(?<item>\w+)`/, '$ must now be implemented'],
  [
    /^method `(?<item>\w+)` has (?:an incompatible type|\d+ (?:type )?parameters? but|a `.*` declaration in)/,
    'the signature of $ changed',
  ],
  [/^call to unsafe function `(?:.*::)?(?<item>\w+)`/, '$ is now unsafe'],
  [/^missing (?:generics|lifetime specifiers?) for [\w ]+ `(?<item>.+)`/, 'the parameters of $ changed'],
  [/^expected [\w ,]+, found [\w ]+ `(?<item>.+)`/, '$ is another kind of item'],
];

const UNMET_TRAIT = [
  /the trait bound `(?<type>.+?): (?<trait>.+?)` is not satisfied/,
  /`(?<type>[^`]+)` (?:does not|doesn't) implement `(?<trait>[^`]+)`/,
  /doesn't satisfy `(?<type>[^`]+?): (?<trait>[^`]+)`/,
  /the trait `(?<trait>[^`]+)` is not implemented for `(?<type>[^`]+)`/,
  /(?:bounds were not satisfied:) `(?<type>[^`]+?): (?<trait>[^`]+)`/,
];
const OPERATOR_TRAITS: Record<string, string> = {
  '==': 'PartialEq',
  '!=': 'PartialEq',
  '<': 'PartialOrd',
  '>': 'PartialOrd',
  '<=': 'PartialOrd',
  '>=': 'PartialOrd',
};
const DEFINITION = /\b(?:fn|struct|enum|trait|type|const|static|mod|union)\s+(?:fn\s+)?(\w+)/;

/** Several, where one import names several items. */
export function libraryItems(error: Worded, locate: Locate): LibraryNaming[] {
  const noteInLibrary = (pattern: RegExp): Note | undefined =>
    error.notes?.find(({ text, place }) => pattern.test(text) && locate(place));
  const definition = noteInLibrary(
    /defined here|required by (?:a|this) bound|takes ownership|from trait|not covered|(?:does not|doesn't) (?:implement|satisfy)/,
  );
  const place = locate(definition?.place);
  if (error.message.startsWith('unresolved import'))
    return [...error.message.matchAll(/`([^`]+)`/g)].map(([, path = '']) =>
      named(undefined, baseName(path), '$ is missing'),
    );
  const naming =
    missingMember(error) ??
    byMessage(error) ??
    unmetTrait(error, noteInLibrary) ??
    changedDefinition(error, definition) ??
    changedResult(error);
  return naming ? [{ ...naming, place }] : [];
}

function named(owner: string | undefined, item: string, phrase: string): Naming {
  const path = owner ? `${baseName(owner)}::${item}` : item;
  return { key: `item:${path}`, title: phrase.replace('$', () => quote(path)) };
}

/** A function's errors share a key, whether they are about its arguments or its result. */
function ofFunction({ name, qualifier }: Call, phrase: string): Naming {
  const owner = qualifier && /^[A-Z]/.test(qualifier) ? qualifier : undefined;
  return {
    key: `function:${isEverydayMethod(name) ? `${owner ?? ''}::` : ''}${name}`,
    title: named(owner, name, phrase).title,
  };
}

function lostTrait(type: string, trait: string): Naming {
  return {
    key: `impl:${baseName(type)}:${baseName(trait)}`,
    title: `${quote(baseName(type))} no longer implements ${quote(baseName(trait))}`,
  };
}

function missingMember(error: Worded): Naming | undefined {
  const [, member, type = ''] = /^no [\w ,]+ named `(\w+)` found for [\w ]+ `(.+)`/.exec(error.message) ?? [];
  if (!member) return undefined;
  const trait = traitOfMethod(member);
  if (
    !isStdType(type) &&
    !(
      isEverydayMethod(member) &&
      !trait &&
      receiverCall(error) &&
      /^(?:unwrap|expect|ok|map_err|and_then)/.test(member)
    )
  )
    return trait ? lostTrait(type, trait) : named(type, member, '$ is missing');
  const receiver = receiverCall(error);
  const isOutOfScope = inNotes(error, /only be used if the trait is in scope/);
  return receiver && !isOutOfScope && isEverydayMethod(member)
    ? ofFunction(receiver, 'the return type of $ changed')
    : named(undefined, member, 'method $ is missing');
}

function receiverCall({ spans: [primary] = [] }: Worded): Call | undefined {
  const call = primary && lastCall(primary.source.slice(0, primary.from).replace(/\.$/, ''));
  return call && (!isEverydayMethod(call.name) || call.qualifier) ? call : undefined;
}

function byMessage({ message }: Worded): Naming | undefined {
  for (const [pattern, phrase] of MESSAGES) {
    const { item, owner } = pattern.exec(message)?.groups ?? {};
    if (item) return named(owner, baseName(item), phrase);
  }
  return undefined;
}

function unmetTrait(error: Worded, noteInLibrary: (pattern: RegExp) => Note | undefined): Naming | undefined {
  const { message, notes = [], spans = [] } = error;
  const said = [
    noteInLibrary(/implement|satisfy/)?.text,
    message,
    spans[0]?.label,
    ...notes.map(({ text }) => text),
  ];
  const { type, trait } =
    said.flatMap((text = '') => UNMET_TRAIT.map((pattern) => pattern.exec(text)?.groups)).find(Boolean) ?? {};
  const bounded = /required by a bound in `(.+)`/.exec(
    noteInLibrary(/required by a bound in/)?.text ?? '',
  )?.[1];
  if (bounded && !noteInLibrary(/(?:does not|doesn't) (?:implement|satisfy)/)) {
    const [name = '', qualifier] = bounded
      .replace(/::<.*>/, '')
      .split('::')
      .reverse();
    return ofFunction(
      { name, qualifier },
      trait ? `$ now needs ${quote(baseName(trait))}` : 'the bounds of $ changed',
    );
  }
  const [, operator = '', operand] =
    /^binary operation `(.+?)` cannot be applied to type `(.+)`/.exec(message) ?? [];
  if (type && trait && !isStdType(type)) return lostTrait(type, trait);
  const ofOperator = OPERATOR_TRAITS[operator];
  return operand && ofOperator && !isStdType(operand) ? lostTrait(operand, ofOperator) : undefined;
}

function changedDefinition({ spans = [] }: Worded, definition: Note | undefined): Naming | undefined {
  if (!definition) return undefined;
  const calls = spans.flatMap((span) => callEndingAt(marked(span)) ?? []);
  const name = DEFINITION.exec(definition.source ?? '')?.[1] ?? calls[0]?.name;
  if (name === undefined) return undefined;
  const phrase = /^[A-Z]/.test(name) ? 'the definition of $ changed' : 'the signature of $ changed';
  return ofFunction(calls.find((call) => call.name === name) ?? { name }, phrase);
}

/** What a call gives no longer fits where it is used. */
function changedResult(error: Worded): Naming | undefined {
  const calls = (error.spans ?? []).flatMap((span) => lastCall(marked(span)) ?? []);
  const call =
    calls.find(
      ({ name, qualifier }) => !isEverydayMethod(name) || (qualifier !== undefined && !isStdType(qualifier)),
    ) ?? receiverCall(error);
  return call && ofFunction(call, 'the return type of $ changed');
}
