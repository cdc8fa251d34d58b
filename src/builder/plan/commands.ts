/** The commands that are run in a dependent. Every target is compiled, and then those that compiled are tested. */

import { WITH_MORE_FEATURES } from '../../model/builder-output.js';
import type { Dependent } from '../sources/source.js';
import { isNewerRust, type CargoPackage, type Metadata } from '../tools/cargo.js';
import { featureFlags } from './features.js';
import type { Selection } from './selection.js';
import {
  describeTarget,
  flagOf,
  includesTarget,
  isShipped,
  targetFlags,
  targetOf,
  targetsOf,
  type Target,
} from './targets.js';

/** One set of features, and all that is done with it. */
export interface Pass {
  features: string[];
  runsTests: boolean;
  /** What follows the name of a target that was compiled in it. */
  label: string;
}

export type Goal = 'test' | 'build' | 'check';

/** One that is only likely to break is checked, and no more. */
export function goalOf({ chosenFor }: Pick<Dependent, 'chosenFor'>): Goal {
  return chosenFor ? 'check' : 'test';
}

export function passesOf({ features, moreFeatures, testsMoreFeatures }: Selection, goal: Goal): Pass[] {
  const first = { features, runsTests: goal === 'test', label: '' };
  const second = {
    features: [...features, ...moreFeatures],
    runsTests: first.runsTests && testsMoreFeatures,
    label: WITH_MORE_FEATURES,
  };
  return moreFeatures.length > 0 ? [first, second] : [first];
}

export function targetsIn({ members }: Selection, { features }: Pass): Target[] {
  return members.flatMap((member) => targetsOf(member, features));
}

export function isSetAside({ setAside }: Selection, { label }: Pass, target: Target): boolean {
  return setAside.some(
    ({ kind, name }) =>
      kind === 'target' && [describeTarget(target), describeTarget(target) + label].includes(name),
  );
}

/** A member may also be a dependency of its own dependencies, and then its name alone is ambiguous. */
export function packageFlags(
  selection: Selection,
  members: CargoPackage[],
  features: string[],
  graph?: Metadata,
): string[] {
  const others = selection.members.filter((member) => !members.includes(member));
  const specOf = ({ name }: CargoPackage): string => {
    const namesakes = (graph?.packages ?? []).filter((one) => one.name === name);
    const own = namesakes.find(({ source }) => source === null);
    return own && namesakes.length > 1 ? (own.id.includes(' ') ? `${name}@${own.version}` : own.id) : name;
  };
  return [
    ...members.map((member) => `--package=${specOf(member)}`),
    ...featureFlags(
      features.filter((feature) => !others.some(({ name }) => feature.startsWith(`${name}/`))),
      selection.packageHere,
    ),
  ];
}

export function keepGoing(rust: string): string[] {
  return isNewerRust('1.74', rust) ? [] : ['--keep-going'];
}

export function compileArguments(
  selection: Selection,
  pass: Pass,
  goal: Goal,
  rust: string,
  graph?: Metadata,
): string[] {
  const all = targetsIn(selection, pass);
  return [
    ...(goal === 'check' ? ['check'] : ['build', '--profile=test']),
    ...packageFlags(selection, selection.members, pass.features, graph),
    ...targetFlags(
      all,
      all.filter((target) => isSetAside(selection, pass, target)),
    ),
    ...keepGoing(rust),
  ];
}

/** `cargo test` runs nothing if one of its targets does not compile, so then the others are named. */
export function testArguments(
  selection: Selection,
  pass: Pass,
  built: Target[],
  graph?: Metadata,
): string[][] {
  const command = (members: CargoPackage[], flags: string[]): string[] => [
    'test',
    '--no-fail-fast',
    ...packageFlags(selection, members, pass.features, graph),
    ...flags,
  ];
  const isWhole = targetsIn(selection, pass).every(
    (target) => target.kind === 'bench' || includesTarget(built, target),
  );
  if (isWhole) return [command(selection.members, [])];
  return selection.members.flatMap((member) => {
    const own = targetsOf(member, pass.features);
    const isBuilt = (target: Target): boolean => includesTarget(built, target);
    // An integration test needs every program of its package.
    const hasPrograms = own.filter(isShipped).every(isBuilt);
    const isOn = ({ name }: Target): boolean =>
      member.targets.some((target) => target.name === name && target.test);
    // Where the compiling could not name a library's own tests, they compile as they are run.
    const mayCompile = (target: Target): boolean =>
      isBuilt(target) ||
      (target.isOwnTests &&
        hasPrograms &&
        !isSetAside(selection, pass, target) &&
        own.some((other) => isSetAside(selection, pass, other)));
    const tests = own.filter(
      (target) =>
        (target.isOwnTests || (target.kind === 'test' && hasPrograms && isOn(target))) && mayCompile(target),
    );
    const hasDoctests = member.targets.some(
      (target) => target.doctest && isBuilt(targetOf(member.name, target, false)),
    );
    // Cargo takes `--doc` only alone.
    return [...(tests.length > 0 ? [tests.map(flagOf)] : []), ...(hasDoctests ? [['--doc']] : [])].map(
      (flags) => command([member], flags),
    );
  });
}

/** As a workflow's `run` is with `shell: bash`. */
export function bashCommand(script: string): string[] {
  return ['bash', '--noprofile', '--norc', '-eo', 'pipefail', '-c', script];
}

const PLAIN_CARGO = /^cargo (build|check|clippy|test)((?: +[\w=,./@-]+)*) *$/;
const SHAPES_DEPENDENCIES =
  /^--(?:release|workspace|all|all-targets|tests|(?:all|no-default)-features)$|^(?:--features|-F|--package|-p|--profile)(?:=|$)/;

/** What compiles the dependencies that a user's `command` needs. A wrong guess only costs time. */
export function dependencyArguments(command: string, rust: string): string[] {
  const [, verb = 'test', rest = ''] = PLAIN_CARGO.exec(command.trim()) ?? [];
  const words = (rest.split(' -- ')[0] ?? '').split(' ').filter(Boolean);
  const takesValue = (word = ''): boolean => /^(?:--features|-F|--package|-p|--profile)$/.test(word);
  return [
    ...(verb === 'test' ? ['build', '--tests'] : [verb === 'build' ? verb : 'check']),
    ...words.filter(
      (word, index) =>
        (SHAPES_DEPENDENCIES.test(word) && !(verb === 'test' && word === '--tests')) ||
        takesValue(words[index - 1]),
    ),
    ...keepGoing(rust),
  ];
}
