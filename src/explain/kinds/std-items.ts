/** Errors that show an item of the standard library, or an unstable feature. */
import { isInStd } from '../../log/cargo/paths.js';
import type { UnnamedError } from '../../model/crate-error.js';
import { quote } from '../../util/words.js';
import { inNotes, type Naming } from './kind.js';
import {
  baseName,
  callEndingAt,
  family,
  isEverydayMethod,
  isPrimitive,
  isStdPath,
  isStdType,
  lastCall,
  marked,
} from './rust-names.js';

/** A feature is often named for the method that it adds, so the two share their keys. */
function item(name: string, title: string): Naming {
  return { key: ['item', family(name)], title, item: name };
}

function coded({ code }: UnnamedError): string {
  return code && /^E\d{4}$/.test(code) ? code : 'error';
}

/** Files of std that hold the methods of one type alone. */
const OWNERS_BY_FILE: Record<string, string> = {
  'slice/mod.rs': 'slice',
  'str/mod.rs': 'str',
  'iter/traits/iterator.rs': 'Iterator',
  'option.rs': 'Option',
  'result.rs': 'Result',
  'vec/mod.rs': 'Vec',
  'string.rs': 'String',
  'collections/vec_deque/mod.rs': 'VecDeque',
  'char/methods.rs': 'char',
  'num/f32.rs': 'f32',
  'num/f64.rs': 'f64',
};

/** A method of std never changes, so one that a call no longer fits is new. Its owner is given where the error shows it. */
function hiddenByStd(error: UnnamedError, name: string): Naming {
  const source = error.spans?.[0]?.source ?? '';
  const receiver = new RegExp(`(\\w+)\\.${name}\\b`).exec(source)?.[1] ?? '-';
  const declared = new RegExp(
    `\\b${receiver}\\s*:\\s*&?(?:mut )?(?:(?:std|core)::[\\w:]*?)(\\w+)\\b(?!::)`,
  ).exec(source)?.[1];
  const file =
    error.notes
      ?.find(({ place }) => isInStd(place?.file))
      ?.place?.file.replace(/.*library\/\w+\/src\//, '') ?? '';
  const owner = declared ?? /^\d[\d_]*([iuf]\d+|[iu]size)$/.exec(receiver)?.[1] ?? OWNERS_BY_FILE[file];
  const path = owner === undefined ? name : `${owner}::${name}`;
  return {
    ...item(
      name,
      `std's new ${quote(path)} hides ${error.inDependency ? "a dependency's" : "the crate's"} own`,
    ),
    item: path,
  };
}

export function unstableFeature(error: UnnamedError): Naming | undefined {
  const { code, message, spans: [primary] = [] } = error;
  const underlined = primary && /^\w+/.exec(marked(primary))?.[0];
  const named = /^(?:unknown feature|use of unstable library feature|the feature) [`'](\w+)/.exec(
    message,
  )?.[1];
  const gated = inNotes(error, /add `#!\[feature\((\w+)\)\]`/)?.[1];
  if (code === 'E0635' && named) return item(named, `unstable feature ${quote(named)} is gone`);
  if (code === 'E0557' && underlined)
    return item(underlined, `unstable feature ${quote(underlined)} was removed`);
  const feature = code === 'E0658' ? (named ?? gated) : gated;
  const isNewInStd = error.foretoldBy?.lint === 'unstable_name_collisions' && underlined;
  if (feature)
    return item(
      feature,
      isNewInStd ? hiddenByStd(error, underlined).title : `unstable feature ${quote(feature)} is needed`,
    );
  const attribute =
    /^cannot find attribute `(rustc_\w+)`/.exec(message)?.[1] ??
    (message.startsWith('attributes starting with `rustc`') ? underlined : undefined);
  return attribute ? item(attribute, `internal attribute ${quote(attribute)} is gone`) : undefined;
}

export function ambiguity(error: UnnamedError): Naming | undefined {
  const name =
    /^`(\w+)` is ambiguous/.exec(error.message)?.[1] ??
    /^multiple `(\w+)` found/.exec(error.spans?.[0]?.label ?? '')?.[1];
  return name && !isEverydayMethod(name)
    ? item(name, `${coded(error)}: ${quote(name)} is ambiguous`)
    : undefined;
}

/** A new method of std wins over a trait's method of that name. */
export function callIntoStd(error: UnnamedError): Naming | undefined {
  const { notes = [], spans = [] } = error;
  if (!notes.some(({ text, place }) => /(?:function|method) defined here/.test(text) && isInStd(place?.file)))
    return undefined;
  const callee = error.code === 'E0308' ? spans.slice(1) : spans;
  const name = callee.map((span) => callEndingAt(marked(span))?.name).find(Boolean);
  return name && !isEverydayMethod(name) ? hiddenByStd(error, name) : undefined;
}

export function resultOfCall(error: UnnamedError): Naming | undefined {
  const [primary] = error.spans ?? [];
  if (!primary) return undefined;
  // `?` and a further method stand after the call whose result no longer fits.
  const follows = error.code === 'E0599' || /^the `\?` operator/.test(error.message);
  const expression =
    error.code === 'E0599' ? primary.source.slice(0, primary.from).replace(/\.$/, '') : marked(primary);
  const call = follows || error.code === 'E0308' ? lastCall(expression) : undefined;
  const isMethod = call && expression.includes(`.${call.name}`);
  if (!isMethod || isEverydayMethod(call.name)) return undefined;
  return error.foretoldBy?.lint === 'unstable_name_collisions'
    ? hiddenByStd(error, call.name)
    : item(call.name, `${coded(error)}: the result of ${quote(call.name)} no longer fits`);
}

export function missingFromStd(error: UnnamedError): Naming | undefined {
  const { message } = error;
  const [, method, type = ''] =
    /^no (?:method|function or associated item|associated item) named `(\w+)` found for [\w ]+ `(.+)`/.exec(
      message,
    ) ?? [];
  if (method && isStdType(type) && !isEverydayMethod(method))
    return item(method, `${coded(error)}: no method ${quote(method)}`);
  const path =
    /^unresolved import `(.+)`/.exec(message)?.[1] ??
    /^cannot find [\w ,]+ `(\w+)` in (?:module|crate) `(.+)`/.exec(message)?.slice(1).reverse().join('::');
  return path && isStdPath(path)
    ? item(baseName(path), `${coded(error)}: ${quote(path)} is missing`)
    : undefined;
}

/** A new impl makes a choice where there was none. */
export function inference(error: UnnamedError): Naming | undefined {
  if (!error.message.startsWith('type annotations needed')) return undefined;
  const [, type = '', trait = '', home = ''] =
    inNotes(error, /multiple `impl`s satisfying `(.+?): (.+?)` found in the (.{0,60})/) ?? [];
  if (/`(?:core|alloc|std)`/.test(home)) {
    const bound =
      baseName(type) === '_' ? `${type}: ${trait}` : `${baseName(type) || type}: ${baseName(trait)}`;
    return {
      key: ['inference', bound],
      title: `${coded(error)}: type annotations needed for ${quote(bound)}`,
    };
  }
  const open =
    /for `(\w+)<_/.exec(error.message)?.[1] ?? /\b([A-Z]\w+)<_[,>]/.exec(error.spans?.[0]?.source ?? '')?.[1];
  return open && isStdType(open)
    ? { key: ['inference', open], title: `${coded(error)}: type annotations needed for ${quote(open)}` }
    : undefined;
}

/** A type of std changed its size or its layout. */
export function layout(error: UnnamedError): Naming | undefined {
  const types =
    error.code === 'E0512'
      ? (error.notes ?? []).flatMap(({ text }) => /type: `(.+)` \(/.exec(text)?.[1] ?? [])
      : error.code === 'E0080'
        ? [/(?:size|align)_of::<([^<>]+)>/.exec(error.message)?.[1] ?? '']
        : [];
  const name = types.filter((type) => !isPrimitive(type)).map(baseName)[0];
  return name ? item(name, `${coded(error)}: the size of ${quote(name)} changed`) : undefined;
}

/** A type of std gained or lost an impl. */
export function stdImpl(error: UnnamedError): Naming | undefined {
  const { message } = error;
  const [, trait = '', type = ''] =
    /^conflicting implementations of trait `(.+?)` for type `(.+)`/.exec(message) ?? [];
  const [, bounded = '', bound = ''] = /^the trait bound `(.+?): (.+)` is not satisfied/.exec(message) ?? [];
  if (trait && inNotes(error, /conflicting implementation in crate `(?:core|alloc|std)`/) && isStdType(type))
    return {
      key: ['impl', baseName(type), baseName(trait)],
      title: `${coded(error)}: ${quote(trait)} for ${quote(type)} conflicts with the standard library`,
    };
  // `()` in a bound is most often the fallback of the never type, whichever trait it is.
  if (bounded === '!')
    return {
      key: ['never-type-fallback'],
      title: `${coded(error)}: the never type ${quote('!')} does not meet a bound such as ${quote(bound)}`,
    };
  return undefined;
}
