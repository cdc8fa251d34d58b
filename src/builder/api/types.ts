/** Types and bounds as text, which is equal for two ways of writing one thing. Lifetimes are left out, but for `'static`. */

import { getOrAdd, orNothing } from '../../util/collections.js';
import { field, listAt, textAt } from '../tools/toml.js';
import { Doc, variantOf, type Item } from './json.js';
import { Surface } from './surface.js';

/** What a type or a trait is called. */
export type Naming = (item: Item | undefined, definition: string[]) => string;

const DEEPEST_ALIAS = 8;

export class TypePrinter {
  /** What `Self` and each parameter stand for. A parameter is numbered as it is first met, so that its name does not count. */
  private readonly parameters = new Map<string, string>();

  /** `forPeople`: parameters and aliases keep their names. */
  constructor(
    private readonly surface: Surface,
    private readonly doc: Doc,
    private readonly naming: Naming,
    private readonly forPeople = false,
    private readonly depth = 0,
  ) {}

  /** In the order in which users give them. Gives how many must be given. */
  declare(generics: unknown): number {
    const parameters = listAt(generics, 'params').map((parameter) => ({
      name: textAt(parameter, 'name'),
      kind: variantOf(field(parameter, 'kind')),
    }));
    for (const { name, kind } of parameters) if (kind[0] !== 'lifetime') this.parameter(name);
    return parameters.filter(({ kind }) => field(kind[1], 'default') === undefined).length;
  }

  enterImpl(impl: Item): string {
    const type = this.type(field(impl.inner, 'for'));
    this.parameters.set('Self', type);
    return type;
  }

  type(node: unknown): string {
    const [kind, value] = variantOf(node);
    const inner = (): string => this.type(field(value, 'type'));
    const mutable = field(value, 'is_mutable', 'mutable') === true ? 'mut ' : '';
    switch (kind) {
      case 'resolved_path':
        return this.path(value);
      case 'generic':
        return this.parameter(String(value));
      case 'primitive':
        return value === 'never' ? '!' : String(value);
      case 'borrowed_ref':
        return `&${field(value, 'lifetime') === "'static" ? "'static " : ''}${mutable}${inner()}`;
      case 'raw_pointer':
        return `*${mutable || 'const '}${inner()}`;
      case 'tuple':
        return `(${this.types(listAt(node, kind))})`;
      case 'slice':
        return `[${this.type(value)}]`;
      case 'array':
        return `[${inner()}; ${this.constant(textAt(value, 'len'))}]`;
      case 'impl_trait':
        return `impl ${this.bounds(listAt(node, kind)).sort().join(' + ')}`;
      case 'dyn_trait':
        return `dyn ${listAt(value, 'traits')
          .map((one) => this.path(field(one, 'trait')))
          .sort()
          .join(' + ')}`;
      case 'qualified_path':
        return `${this.type(field(value, 'self_type'))}::${textAt(value, 'name')}${this.arguments(field(value, 'args'))}`;
      case 'function_pointer':
        return `${field(field(value, 'header'), 'is_unsafe', 'unsafe') === true ? 'unsafe ' : ''}fn${this.signature(value)}`;
      default:
        return '_';
    }
  }

  signature(ofFunction: unknown): string {
    const declared = field(ofFunction, 'sig', 'decl');
    const inputs = listAt(declared, 'inputs').map((input) =>
      Array.isArray(input) ? (input as unknown[]) : [],
    );
    const receiver = inputs[0]?.[0] === 'self' ? 'self: ' : '';
    return `(${receiver}${this.types(inputs.map(([, type]) => type))})${this.output(field(declared, 'output'))}`;
  }

  path(node: unknown): string {
    const id = field(node, 'id');
    const item = this.surface.find(this.doc, id);
    const args = field(node, 'args');
    if (item?.kind === 'type_alias' && !this.forPeople && this.depth < DEEPEST_ALIAS)
      return this.expanded(item, args);
    const definition = orNothing(this.doc.definitionOf(id).path) ?? textAt(node, 'path', 'name').split('::');
    return this.naming(item, definition) + this.arguments(args, item);
  }

  bounds(nodes: unknown[]): string[] {
    return nodes.flatMap((node) => {
      const [kind, value] = variantOf(node);
      if (kind !== 'trait_bound') return value === "'static" ? value : [];
      return (field(value, 'modifier') === 'maybe' ? '?' : '') + this.path(field(value, 'trait'));
    });
  }

  /** Each as `type: bound`, whether it stands beside its parameter or after `where`. */
  predicates(generics: unknown): string[] {
    const bounded = (type: string, owner: unknown): string[] =>
      this.bounds(listAt(owner, 'bounds')).map((bound) => `${type}: ${bound}`);
    return [
      ...listAt(generics, 'params').flatMap((parameter) => {
        const type = field(field(parameter, 'kind'), 'type');
        return type ? bounded(this.parameter(textAt(parameter, 'name')), type) : [];
      }),
      ...listAt(generics, 'where_predicates').flatMap((node) => {
        const predicate = field(node, 'bound_predicate');
        return predicate ? bounded(this.type(field(predicate, 'type')), predicate) : [];
      }),
    ];
  }

  /** `impl Trait` as an argument is a parameter with no name, and prints as one that has a name. */
  argumentsAsParameters(ofFunction: unknown): unknown {
    const unnamed = listAt(field(ofFunction, 'generics'), 'params').filter((parameter) =>
      textAt(parameter, 'name').startsWith('impl '),
    );
    const replaced = (key: string, value: unknown): unknown =>
      key !== 'output' && field(value, 'impl_trait') && unnamed.length > 0
        ? { generic: textAt(unnamed.shift(), 'name') }
        : value;
    return unnamed.length === 0
      ? ofFunction
      : { sig: JSON.parse(JSON.stringify(field(ofFunction, 'sig', 'decl'), replaced)) as unknown };
  }

  private types(nodes: unknown[]): string {
    return nodes.map((node) => this.type(node)).join(', ');
  }

  private output(node: unknown): string {
    const type = node === undefined ? '()' : this.type(node);
    return type === '()' ? '' : ` -> ${type}`;
  }

  private parameter(name: string): string {
    if (this.forPeople) return name;
    return getOrAdd(this.parameters, name, () =>
      name === 'Self' ? name : `$${[...this.parameters.keys()].filter((other) => other !== 'Self').length}`,
    );
  }

  private constant(text: string): string {
    return /^[A-Z]\w*$/.test(text) ? this.parameter(text) : text;
  }

  private given(args: unknown): string[] {
    return listAt(field(args, 'angle_bracketed'), 'args').flatMap((node) => {
      const [kind, value] = variantOf(node);
      return kind === 'type'
        ? this.type(value)
        : kind === 'const'
          ? this.constant(textAt(value, 'expr'))
          : [];
    });
  }

  /** One that repeats its default is left out, if the item is the library's. */
  private arguments(args: unknown, item?: Item): string {
    const call = field(args, 'parenthesized');
    if (call) return `(${this.types(listAt(call, 'inputs'))})${this.output(field(call, 'output'))}`;
    const constraints = listAt(field(args, 'angle_bracketed'), 'constraints', 'bindings').map(
      (constraint) => {
        const binding = field(constraint, 'binding');
        const equal = field(field(binding, 'equality'), 'type');
        return `${textAt(constraint, 'name')} = ${equal ? this.type(equal) : this.bounds(listAt(binding, 'constraint')).join(' + ')}`;
      },
    );
    const given = this.given(args);
    const all = [
      ...(item && !this.forPeople ? this.withoutDefaults(item, given) : given),
      ...constraints.sort(),
    ];
    return all.length > 0 ? `<${all.join(', ')}>` : '';
  }

  private withoutDefaults(item: Item, given: string[]): string[] {
    const defaults = typeParameters(item).map(
      ({ fallback }) => fallback && this.depth < DEEPEST_ALIAS && this.inside(item).type(fallback),
    );
    return given.slice(0, given.findLastIndex((type, index) => type !== defaults[index]) + 1);
  }

  private expanded(alias: Item, args: unknown): string {
    const [printer, given] = [this.inside(alias), this.given(args)];
    typeParameters(alias).forEach(({ name, fallback }, index) =>
      printer.parameters.set(name, given[index] ?? printer.type(fallback)),
    );
    return printer.type(field(alias.inner, 'type'));
  }

  private inside({ doc }: Item): TypePrinter {
    return new TypePrinter(this.surface, doc, this.naming, false, this.depth + 1);
  }
}

function typeParameters({ inner }: Item): { name: string; fallback: unknown }[] {
  return listAt(field(inner, 'generics'), 'params')
    .filter((parameter) => !field(field(parameter, 'kind'), 'lifetime'))
    .map((parameter) => ({
      name: textAt(parameter, 'name'),
      fallback: field(field(field(parameter, 'kind'), 'type'), 'default'),
    }));
}
