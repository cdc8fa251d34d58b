/** Errors that show an item of the library under test, named by the message alone. That is for logs that come with no API. */
import type { UnnamedError } from '../../model/crate-error.js';
import type { Note } from '../../model/run.js';
import { quote } from '../../util/words.js';
import { inNotes, quoteBriefly, type Locate, type Naming } from './kind.js';
import {
  baseName,
  callEndingAt,
  isEverydayMethod,
  isStdType,
  lastCall,
  marked,
  traitOfMethod,
  unresolvedImports,
  type Call,
} from './rust-names.js';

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

/** The library's own code fails, perhaps with features that only a dependent turns on. */
export function errorInLibrary(
  { place: at, inDependency, message }: UnnamedError,
  locate: Locate,
): Naming | undefined {
  const place = inDependency && locate(at);
  return (
    place && {
      key: ['library', place.file, message],
      title: `the library does not compile: ${quoteBriefly(message)}`,
      place,
    }
  );
}

export function lostImports({ message }: UnnamedError): Naming[] {
  return unresolvedImports(message).map((path) =>
    inModule(named(undefined, baseName(path.join('::')), '$ is missing'), path.slice(0, -1).join('::')),
  );
}

/** Namesakes in two modules are two items. */
function inModule({ key: [kind = '', ...rest], ...naming }: Naming, module = ''): Naming {
  const within = /(?<=::)\w+$|^\w+$/.exec(module.replace(/^\w+(?:::|$)/, ''))?.[0];
  return { ...naming, key: [kind, ...(within === undefined ? [] : [within]), ...rest] };
}

function noteInLibrary({ notes }: UnnamedError, locate: Locate, pattern: RegExp): Note | undefined {
  return notes?.find(({ text, place }) => pattern.test(text) && locate(place));
}

/** The note that points at the library's item. */
export function definitionIn(error: UnnamedError, locate: Locate): Note | undefined {
  return noteInLibrary(
    error,
    locate,
    /defined here|required by (?:a|this) bound|takes ownership|from trait|not covered|(?:does not|doesn't) (?:implement|satisfy)/,
  );
}

function named(owner: string | undefined, item: string, phrase: string): Naming {
  const path = owner ? `${baseName(owner)}::${item}` : item;
  return {
    key: ['item', path],
    title: phrase.replace('$', () => quote(path)),
  };
}

/** A function's errors share a key, whether they are about its arguments or its result. */
function ofFunction({ name, qualifier }: Call, phrase: string): Naming {
  const owner = qualifier && /^[A-Z]/.test(qualifier) ? qualifier : undefined;
  return {
    ...named(owner, name, phrase),
    key: ['function', isEverydayMethod(name) ? `${owner ?? ''}::${name}` : name],
  };
}

function lostTrait(type: string, trait: string): Naming {
  return {
    key: ['impl', baseName(type), baseName(trait)],
    title: `${quote(baseName(type))} no longer implements ${quote(baseName(trait))}`,
  };
}

export function missingMember(error: UnnamedError): Naming | undefined {
  const [, member, type = ''] = /^no [\w ,]+ named `(\w+)` found for [\w ]+ `(.+)`/.exec(error.message) ?? [];
  if (!member) return undefined;
  const trait = traitOfMethod(member);
  const receiver = receiverCall(error);
  const unwrapsAResult = isEverydayMethod(member) && /^(?:unwrap|expect|ok|map_err|and_then)/.test(member);
  if (!isStdType(type) && !(receiver && unwrapsAResult))
    return trait ? lostTrait(type, trait) : named(type, member, '$ is missing');
  const isOutOfScope = inNotes(error, /only be used if the trait is in scope/);
  return receiver && !isOutOfScope && isEverydayMethod(member)
    ? ofFunction(receiver, 'the return type of $ changed')
    : named(undefined, member, 'method $ is missing');
}

function receiverCall({ spans: [primary] = [] }: UnnamedError): Call | undefined {
  const call = primary && lastCall(primary.source.slice(0, primary.from).replace(/\.$/, ''));
  return call && (!isEverydayMethod(call.name) || call.qualifier) ? call : undefined;
}

export function itemInMessage({ message, code = '', excerpt = '' }: UnnamedError): Naming | undefined {
  const implemented = /^E0(?:046|050|053|185|186)$/.test(code)
    ? /\bimpl(?:<.*?>)?\s+(?:\w+::)*(\w+)\S* for /.exec(excerpt)?.[1]
    : undefined;
  const module = / in module `([\w:]+)`/.exec(message)?.[1];
  for (const [pattern, phrase] of MESSAGES) {
    const { item, owner = implemented } = pattern.exec(message)?.groups ?? {};
    if (item)
      return inModule(
        named(owner, baseName(item), phrase),
        module?.includes('::') === false ? `crate::${module}` : module,
      );
  }
  return undefined;
}

export function unmetTrait(error: UnnamedError, locate: Locate): Naming | undefined {
  const { message, notes = [], spans = [] } = error;
  const printed = [
    noteInLibrary(error, locate, /implement|satisfy/)?.text,
    message,
    spans[0]?.label,
    ...notes.map(({ text }) => text),
  ];
  const { type, trait } =
    printed.flatMap((text = '') => UNMET_TRAIT.map((pattern) => pattern.exec(text)?.groups)).find(Boolean) ??
    {};
  const bounded = /required by a bound in `(.+)`/.exec(
    noteInLibrary(error, locate, /required by a bound in/)?.text ?? '',
  )?.[1];
  if (bounded && !noteInLibrary(error, locate, /(?:does not|doesn't) (?:implement|satisfy)/)) {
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

export function changedDefinition(error: UnnamedError, locate: Locate): Naming | undefined {
  const { spans = [] } = error;
  const definition = definitionIn(error, locate);
  if (!definition) return undefined;
  const calls = spans.flatMap((span) => callEndingAt(marked(span)) ?? []);
  const name = DEFINITION.exec(definition.source ?? '')?.[1] ?? calls[0]?.name;
  if (name === undefined) return undefined;
  const phrase = /^[A-Z]/.test(name) ? 'the definition of $ changed' : 'the signature of $ changed';
  return ofFunction(calls.find((call) => call.name === name) ?? { name }, phrase);
}

/** The errors that a value of another type gives. */
const ABOUT_A_TYPE = /^E0(?:27[17]|28[234]|308|36[89]|599|60\d|61[04])$/;

/** A call, or what it gives, no longer fits where it is used. */
export function changedResult(error: UnnamedError): Naming | undefined {
  const calls = (error.spans ?? []).flatMap((span) => lastCall(marked(span)) ?? []);
  const call =
    calls.find(
      ({ name, qualifier }) => !isEverydayMethod(name) || (qualifier !== undefined && !isStdType(qualifier)),
    ) ?? receiverCall(error);
  if (!call) return undefined;
  if (error.code === 'E0015') return ofFunction(call, '$ is no longer `const`');
  return ofFunction(call, ABOUT_A_TYPE.test(error.code ?? '') ? 'the return type of $ changed' : '$ changed');
}

export function featureInMessage({ message, excerpt = '' }: UnnamedError): Naming | undefined {
  const feature = /with features?:? `([^`]+)` but `[^`]+` does not have/.exec(message + excerpt)?.[1];
  return feature === undefined
    ? undefined
    : { key: ['feature', feature], title: `feature ${quote(feature)} is gone` };
}

export function versionsInMessage(error: UnnamedError): Naming | undefined {
  const name = inNotes(error, /different versions of crate `(\w+)`/)?.[1];
  return name === undefined
    ? undefined
    : {
        key: ['public-dependency', name],
        title: `the library takes another version of ${quote(name)}, whose types are in its API`,
      };
}

/** The error names the field that lost it, and then each type around that, out to the dependent's own. */
export function lostAutoTrait(error: UnnamedError, locate: Locate): Naming | undefined {
  const trait = /the trait `(?:[\w:]+::)?(Send|Sync|Unpin|(?:Ref)?UnwindSafe)` is not implemented/.exec(
    error.excerpt ?? '',
  )?.[1];
  const around = (error.notes ?? []).flatMap((note) => {
    const [type, place] = [/appears within the type `(.+?)`/.exec(note.text)?.[1], locate(note.place)];
    return type !== undefined && place ? { type: baseName(type), place } : [];
  });
  const type = around.at(-1)?.type;
  if (trait === undefined || type === undefined) return undefined;
  return {
    key: ['impl', type, trait],
    title: `${quote(type)} is no longer ${quote(trait)}`,
    place: around[0]?.place,
  };
}
