/** One library, and for each way of tying an error to its API a change, a dependent that it breaks, and the title that it must get. */
import { rustPackage } from './cargo.js';
import { under, type Files } from './files.js';

interface ApiCase {
  before?: string;
  after?: string;
  /** The dependent's source, and what it asks of the library. */
  uses: string;
  asks?: string;
  needs?: string;
  title: string;
}

export const API_CASES: Record<string, ApiCase> = {
  'lost-feature': { uses: '', asks: 'features = ["extra"]', title: 'extra' },
  'dropped-default': {
    before: '#[cfg(feature = "fast")] pub fn hurry() {}',
    after: '#[cfg(feature = "fast")] pub fn hurry() {}',
    uses: 'pub fn run() { stack::hurry() }',
    title: 'fast',
  },
  'two-versions': {
    before: 'pub fn colour() -> paint::Colour { paint::Colour }',
    after: 'pub fn colour() -> paint::Colour { paint::Colour }',
    uses: 'pub fn run() -> paint::Colour { stack::colour() }',
    needs: 'paint = "1"',
    title: 'paint 2',
  },
  'lost-import': {
    before: 'pub mod json { pub fn parse() {} } pub mod yaml { pub fn parse() {} }',
    after: 'pub mod json {} pub mod yaml { pub fn parse() {} }',
    uses: 'pub use stack::json::parse;',
    title: '`json::parse` was removed',
  },
  'missing-name': {
    before: 'pub fn top() {}',
    uses: 'pub fn run() { stack::top() }',
    title: '`top` was removed',
  },
  'missing-member': {
    before: 'pub struct Pile; impl Pile { pub fn tumble(&self) {} }',
    after: 'pub struct Pile;',
    uses: 'pub fn run() { stack::Pile.tumble() }',
    title: '`Pile::tumble` was removed',
  },
  'required-member': {
    before: 'pub enum Kind { A }',
    after: 'pub enum Kind { A, B }',
    uses: 'pub fn run(kind: stack::Kind) { match kind { stack::Kind::A => {} } }',
    title: 'Kind::B',
  },
  collision: {
    before: 'pub trait Dated {} impl Dated for u8 {}',
    after: 'pub trait Dated { fn quarter(&self) {} } impl Dated for u8 {}',
    uses: 'pub use stack::Dated; trait Own { fn quarter(&self) {} } impl Own for u8 {} pub fn run() { 1u8.quarter() }',
    title: 'the new `Dated::quarter` collides',
  },
  'conflicting-impl': {
    before: 'pub trait Stackable {}',
    after: 'pub trait Stackable {} impl<T: Copy> Stackable for T {}',
    uses: '#[derive(Clone, Copy)] pub struct Own; impl stack::Stackable for Own {}',
    title: 'Stackable',
  },
  'ambiguous-impl': {
    before: 'pub struct Depth;',
    after: 'pub struct Depth; impl PartialEq<Depth> for u64 { fn eq(&self, _: &Depth) -> bool { true } }',
    uses: 'pub use stack::Depth; pub fn run(a: u64) -> bool { a == 1u8.into() }',
    title: 'PartialEq<Depth> for u64',
  },
  'unmet-bound': {
    before: 'pub struct Handle(pub(crate) u8);',
    after: 'pub struct Handle(pub(crate) std::rc::Rc<u8>);',
    uses: 'fn sends<T: Send>() {} pub fn run() { sends::<stack::Handle>() }',
    title: '`Handle` no longer implements `Send`',
  },
  'at-its-place': {
    before: 'pub fn shove(_: u8) {}',
    after: 'pub fn shove(_: u8, _: u8) {}',
    uses: 'pub fn run() { stack::shove(1) }',
    title: '`shove`',
  },
  mentioned: {
    before: 'pub fn height() -> u8 { 1 }',
    after: 'pub fn height() -> u16 { 1 }',
    uses: 'pub fn run() -> u8 { stack::height() }',
    title: '`height`',
  },
  shadowing: {
    before: 'pub struct Shelf;',
    after: 'pub struct Shelf; impl Shelf { pub const WIDTH: u8 = 1; }',
    uses: 'trait Own { const WIDTH: bool = true; } impl Own for stack::Shelf {} pub fn run() -> bool { stack::Shelf::WIDTH }',
    title: 'the new `Shelf::WIDTH` collides',
  },
  'by-its-types': {
    before: 'pub struct Label; pub fn caption() -> String { String::new() }',
    after: 'pub struct Label; pub fn caption() -> Label { Label }',
    uses: 'pub fn run() -> String {\n    let got = stack::caption();\n\n\n\n    got\n}',
    title: '`caption`',
  },
  'from-dependency': {
    before: 'pub use paint::Brush;',
    after: 'pub use paint::Brush;',
    uses: 'pub fn run(brush: stack::Brush) { brush.rinse() }',
    title: 'paint 2',
  },
};

const paint = (version, more = '') =>
  rustPackage('paint', `pub struct Colour; pub struct Brush; ${more}`, { version });

function library(side: 'before' | 'after'): Files {
  const isBefore = side === 'before';
  return rustPackage(
    'stack',
    `${Object.values(API_CASES)
      .map((one) => one[side] ?? '')
      .join('\n')}\n`,
    {
      version: isBefore ? '1.0.0' : '1.0.1',
      dependencies: `paint = "${isBefore ? 1 : 2}"`,
      more: `[features]\nfast = []\n${isBefore ? 'extra = []\ndefault = ["fast"]' : ''}\n`,
    },
  );
}

export const API_LIBRARY = { before: library('before'), after: library('after') };

export const API_PUBLISHED = {
  stack: API_LIBRARY.before,
  paint: paint('1.0.0', 'impl Brush { pub fn rinse(&self) {} }'),
  'paint-2': paint('2.0.0'),
};

export const API_DEPENDENTS: Files = Object.assign(
  {},
  ...Object.entries(API_CASES).map(([name, { uses, asks, needs = '' }]) =>
    under(
      name,
      rustPackage(name, `${uses}\n`, {
        dependencies: `stack = { version = "1"${asks ? `, ${asks}` : ''} }\n${needs}`,
      }),
    ),
  ),
);

/** By dependent, the titles of the changes that it is listed under. */
export function titlesByDependent({ changes }): Record<string, string> {
  const listed = changes.flatMap(({ title, crates, alsoHits }) =>
    [...crates, ...alsoHits].map(({ id }) => [id, title]),
  );
  return Object.fromEntries(
    listed.map(([id]) => [
      id,
      listed
        .filter(([other]) => other === id)
        .map(([, title]) => title)
        .join('; '),
    ]),
  );
}
