/** Reading the names of items out of rustc's messages and the source that it quotes. */
import type { Span } from '../../model/run.js';

const PRIMITIVE = /^(?:[iuf](?:8|16|32|64|128|size)|bool|char|str|[A-Z]|_|\{\w+\}|\(\)|!|)$/;
const COMMON_STD_TYPES = new Set(
  'Option Result Vec VecDeque String Box Rc Arc Cow HashMap HashSet BTreeMap BTreeSet Cell RefCell Mutex RwLock Pin PathBuf Path Duration Range Iter IntoIter'.split(
    ' ',
  ),
);
/** So many types have these that the name alone says nothing about what changed. */
const EVERYDAY_METHODS = new Set(
  `new default clone into from try_into try_from parse unwrap unwrap_or unwrap_or_else unwrap_or_default expect ok ok_or err
   map map_err and_then filter collect iter iter_mut into_iter next len is_empty get get_mut insert push as_ref as_mut as_str
   as_slice as_bytes as_ptr to_string to_owned to_vec borrow borrow_mut cloned copied sum count min max cmp eq fmt call take`.split(
    /\s+/,
  ),
);
/** The traits whose loss shows as a missing method. */
const TRAIT_OF_METHOD: Record<string, string> = {
  default: 'Default',
  clone: 'Clone',
  from_str: 'FromStr',
  into_iter: 'IntoIterator',
  from_iter: 'FromIterator',
  to_string: 'Display',
  hash: 'Hash',
  cmp: 'Ord',
  partial_cmp: 'PartialOrd',
  as_ref: 'AsRef',
  extend: 'Extend',
};

/** `&mut a::Thing<T>` is `Thing`. */
export function baseName(type: string): string {
  const bare = type.replace(/^(?:&(?:'\w+ )?|\*const |\*mut |mut |dyn |impl )+/, '');
  return /^[[(]/.test(bare)
    ? ''
    : (bare
        .replace(/(?:::)?[<({ ].*/s, '')
        .split('::')
        .at(-1) ?? '');
}

export function isPrimitive(type: string): boolean {
  return PRIMITIVE.test(baseName(type));
}

export function isStdType(type: string): boolean {
  return (
    isPrimitive(type) ||
    COMMON_STD_TYPES.has(baseName(type)) ||
    isStdPath(type.replace(/^[&\s]*(?:mut )?/, ''))
  );
}

export function isStdPath(path: string): boolean {
  return /^(?:::)?(?:std|core|alloc)::/.test(path);
}

export function isEverydayMethod(name: string): boolean {
  return EVERYDAY_METHODS.has(name);
}

export function traitOfMethod(method: string): string | undefined {
  return Object.hasOwn(TRAIT_OF_METHOD, method) ? TRAIT_OF_METHOD[method] : undefined;
}

/** The standard library adds a method with its variants, which its naming conventions mark: `try_x`, `x_by_key`, `x_mut`. */
export function family(name: string): string {
  const stem = name.replace(/^(?:try|checked|wrapping|saturating|overflowing|unchecked)_/, '');
  return stem.replace(/(?:_(?:mut|ref|by|key|with|unchecked|start|end|left|right|front|back|shared))+$/, '');
}

export function marked({ source, from, to }: Span): string {
  return source.slice(from, to);
}

export interface Call {
  name: string;
  /** What stands before `::`. */
  qualifier?: string;
}

/** The call that an expression ends in: `a.b(c).d(e)` ends in `d`. */
export function lastCall(expression: string): Call | undefined {
  const text = expression.replace(/\?$/, '');
  if (!text.endsWith(')')) return undefined;
  let at = text.length;
  for (let depth = 0; at-- > 0 && (depth += text[at] === ')' ? 1 : text[at] === '(' ? -1 : 0) > 0;);
  return callEndingAt(text.slice(0, Math.max(0, at)));
}

/** The function that a path or a receiver ends in. Constructors such as `Some` are no calls. */
export function callEndingAt(text: string): Call | undefined {
  const [, qualifier, name] =
    /(?:(\w+)(?:::<[^()]*>)?::|\b)([a-z_]\w*)(?:::<[^()]*>)?$/.exec(text.slice(-200)) ?? [];
  return name ? { name, qualifier } : undefined;
}

/** The paths of an unresolved import, each as its segments. */
export function unresolvedImports(message: string): string[][] {
  const paths = message.startsWith('unresolved import') ? [...message.matchAll(/`([^`]+)`/g)] : [];
  return paths.map(([, path = '']) => path.split('::'));
}
