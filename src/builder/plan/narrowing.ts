/** What fails whatever the change is gets set aside and named, so that it hides nothing and the rest is judged. */

import { isDeepStrictEqual } from 'node:util';
import type { RunPair } from '../../model/report.js';
import type { SetAside } from '../../model/run.js';
import { orNothing } from '../../util/collections.js';
import { isSetAside, targetsIn, type Pass } from './commands.js';
import { settingAside, type Selection } from './selection.js';
import { describeTarget, includesTarget, isShipped, targetsOf, type Target } from './targets.js';

export interface CompileError {
  code?: string;
  message: string;
  /** Absent for a dependency's error. */
  target?: Target;
}

export interface PassResult {
  pass: Pass;
  built: Target[];
  errors: CompileError[];
  testsFailed: boolean;
}

const NEEDS_NIGHTLY = 'E0554';
/** Each is a build or a resolution. */
const MOST_TRIES = 12;

function unbuiltTargets(selection: Selection, { pass, built }: PassResult): Target[] {
  return targetsIn(selection, pass).filter(
    (target) => !includesTarget(built, target) && !isSetAside(selection, pass, target),
  );
}

function errorsOf({ errors }: PassResult, target: Target): CompileError[] {
  return errors.filter(
    (error) => error.target && includesTarget([error.target], { ...target, isOwnTests: false }),
  );
}

/** Each member's library compiled, or a program of one that has none. */
export function builtTheMainTargets({ members }: Selection, { pass, built }: PassResult): boolean {
  return members.every((member) => {
    const shipped = targetsOf(member, pass.features).filter(isShipped);
    const main = orNothing(shipped.filter(({ kind }) => kind === 'lib')) ?? shipped;
    return main.length === 0 || main.some((target) => includesTarget(built, target));
  });
}

export function builtAllThatIsShipped(selection: Selection, result: PassResult): boolean {
  return !unbuiltTargets(selection, result).some(isShipped);
}

/** No library can cause this error, so one side is enough to know. */
export function targetsNeedingNightly(selection: Selection, result: PassResult): SetAside[] {
  if (!builtAllThatIsShipped(selection, result)) return [];
  return unbuiltTargets(selection, result)
    .filter((target) => errorsOf(result, target).some(({ code }) => code === NEEDS_NIGHTLY))
    .map((target) => ({
      kind: 'target',
      name: describeTarget(target) + result.pass.label,
      why: 'it needs a nightly Rust',
    }));
}

/** Tests, examples and benchmarks that compile on neither side, as when a dev-dependency was never published. */
function targetsBrokenOnBothSides(selection: Selection, start: PassResult[], end: PassResult[]): SetAside[] {
  const named = new Set<string>();
  return start.flatMap((before, index) => {
    const after = end[index];
    if (!after || ![before, after].every((result) => builtAllThatIsShipped(selection, result))) return [];
    return unbuiltTargets(selection, before).flatMap((target): SetAside[] => {
      const why = (errorsOf(before, target)[0] ?? before.errors.find((error) => !error.target))?.message;
      if (why === undefined || includesTarget(after.built, target) || named.has(describeTarget(target)))
        return [];
      named.add(describeTarget(target));
      return [{ kind: 'target', name: describeTarget(target) + before.pass.label, why }];
    });
  });
}

/** A smaller selection, where a part of this one fails on both sides. */
export function withoutOldFailures(
  selection: Selection,
  { outcome, gap }: RunPair,
  start: PassResult[],
  end: PassResult[],
): Selection | undefined {
  if (outcome !== 'still-failing' && gap !== 'hidden-by-old-failure') return undefined;
  const broken = targetsBrokenOnBothSides(selection, start, end);
  if (broken.length > 0) return settingAside(selection, broken);
  // Tests may pass as the dependent is, and fail before the change with the features that we added.
  if (start[0]?.testsFailed !== false || !start[1]?.testsFailed) return undefined;
  const name = selection.moreFeatures.join(', ');
  const tests: SetAside = { kind: 'tests', name, why: 'they fail before the change too' };
  return settingAside({ ...selection, testsMoreFeatures: false }, [tests]);
}

/** As many of `candidates` as work together, found by halves. All of them are known not to. */
export async function largestWorkingSet<T>(
  candidates: T[],
  works: (chosen: T[]) => Promise<boolean>,
): Promise<T[]> {
  const halves = (items: T[]): T[][] =>
    items.length < 2 ? [] : [items.slice(0, items.length >> 1), items.slice(items.length >> 1)];
  const chosen: T[] = [];
  const waiting = halves(candidates);
  for (let tries = 0, next; tries < MOST_TRIES && (next = waiting.shift()); tries++) {
    if (await works([...chosen, ...next])) chosen.push(...next);
    else waiting.push(...halves(next));
  }
  return candidates.filter((candidate) => chosen.includes(candidate));
}

/** Features may exclude each other, or need nightly or a system library. Nothing if no choice builds. */
export async function workingFeatures(
  selection: Selection,
  firstPassBuilds: boolean,
  works: (features: string[]) => Promise<boolean>,
): Promise<Selection | undefined> {
  const all = [...selection.features, ...selection.moreFeatures];
  const others = selection.features.length === 0 ? [] : all.map((feature) => [feature]);
  let features = firstPassBuilds ? selection.features : undefined;
  for (const choice of firstPassBuilds ? [] : [all, ...others].slice(0, MOST_TRIES))
    if (!features && !isDeepStrictEqual(choice, selection.features) && (await works(choice)))
      features = choice;
  if (!features) return undefined;
  const first = features;
  const rest = all.filter((feature) => !first.includes(feature));
  const moreFeatures = await largestWorkingSet(rest, (more) => works([...first, ...more]));
  const dropped = rest
    .filter((feature) => !moreFeatures.includes(feature))
    .map((name): SetAside => ({ kind: 'feature', name, why: 'it does not build before the change either' }));
  return settingAside({ ...selection, features, moreFeatures }, dropped);
}
