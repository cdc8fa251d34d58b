/** Compiles and tests a dependent, once for each set of its features. */
import picomatch from 'picomatch';
import { ANNOUNCEMENT } from '../../log/cargo/line-patterns.js';
import { TIMED_OUT, type ErrorPlaces } from '../../model/builder-output.js';
import { sortedUnique } from '../../util/collections.js';
import { compileArguments, passesOf, testArguments, type Goal, type Pass } from '../plan/commands.js';
import { builtTheMainTargets, targetsNeedingNightly, type PassResult } from '../plan/narrowing.js';
import { settingAside, type Selection } from '../plan/selection.js';
import { describeTarget, isShipped } from '../plan/targets.js';
import type { CargoPackage } from '../tools/cargo.js';
import { BoundedOutput } from './bounded-output.js';
import { CargoMessages } from './cargo-messages.js';
import type { ResolvedDependent } from './resolve.js';

/** Runs cargo, and gives its exit status. */
export type RunCargo = (args: string[], onLine: (line: string) => void) => Promise<number>;

export interface Passes {
  status: number;
  /** The arguments of each command whose output was printed. */
  commands: string[][];
  results: (PassResult & { errors: ErrorPlaces[] })[];
  /** With what turned out to need nightly. */
  selection: Selection;
}

export async function runPasses(
  { dependent, graph, side }: ResolvedDependent,
  goal: Goal,
  cargo: RunCargo,
  print: (line: string) => void,
): Promise<Passes> {
  const done: Passes = { status: 0, commands: [], results: [], selection: dependent.selection };
  const isMember = ({ name, source }: CargoPackage): boolean =>
    source === null && done.selection.members.some((member) => member.name === name);
  const members = new Map(graph?.packages.filter(isMember).map(({ id, name }) => [id, name]));
  const record = (args: string[], status: number): boolean => {
    done.commands.push(args);
    if (done.status === 0 || status === TIMED_OUT) done.status = status;
    return status === 0;
  };

  const compile = async (pass: Pass): Promise<Passes['results'][number]> => {
    const args = compileArguments(done.selection, pass, goal, side.cargo.toolchain.version, graph);
    const [messages, output] = [new CargoMessages(members), new BoundedOutput()];
    const status = await cargo([...args, '--message-format=json'], (line) =>
      messages.read(line).forEach((text) => output.add(text)),
    );
    const result = { pass, built: messages.built, errors: messages.errors, testsFailed: false };
    const nightly = status === TIMED_OUT ? [] : targetsNeedingNightly(done.selection, result);
    for (const line of output.text().split('\n'))
      if (nightly.length === 0 || ANNOUNCEMENT.test(line)) print(line);
    if (nightly.length > 0) {
      done.selection = settingAside(done.selection, nightly);
      return compile(pass);
    }
    record(args, status);
    return result;
  };

  for (const pass of passesOf(done.selection, goal)) {
    const result = await compile(pass);
    done.results.push(result);
    for (const tests of pass.runsTests ? testArguments(done.selection, pass, result.built, graph) : []) {
      if (done.status === TIMED_OUT) break;
      const args = [...tests, ...(await skipFlags(tests, dependent.settings['skip-tests'] ?? [], cargo))];
      if (!record(args, await cargo(args, print))) result.testsFailed = true;
    }
    if (done.status === TIMED_OUT || !builtTheMainTargets(done.selection, result)) break;
  }
  return done;
}

/** The harness skips by a part of the name, so the names are listed and matched here. */
async function skipFlags(args: string[], globs: string[], cargo: RunCargo): Promise<string[]> {
  if (globs.length === 0) return [];
  const isSkipped = picomatch(globs, { bash: true, dot: true });
  const names: string[] = [];
  await cargo([...args, '--', '--list'], (line) => {
    const name = /^(\S+): test$/.exec(line)?.[1];
    if (name !== undefined && isSkipped(name)) names.push(name);
  });
  return names.length > 0 ? ['--', '--exact', ...names.map((name) => `--skip=${name}`)] : [];
}

/** Where the library is only a dev-dependency, a member's own library shows nothing about it. */
export function tellingTargets(results: PassResult[], { graph, reaching }: ResolvedDependent): string[] {
  const usesItItself = (member: string): boolean => {
    const id = graph?.packages.find(({ name, source }) => name === member && source === null)?.id;
    const deps = graph?.resolve?.nodes.find((node) => node.id === id)?.deps ?? [];
    return (
      reaching.size === 0 ||
      deps.some(({ pkg, dep_kinds: kinds }) => reaching.has(pkg) && kinds.some(({ kind }) => kind !== 'dev'))
    );
  };
  return sortedUnique(
    results.flatMap(({ pass, built }) =>
      built
        .filter(
          (target) => target.kind !== 'custom-build' && (!isShipped(target) || usesItItself(target.member)),
        )
        .map((target) => describeTarget(target) + pass.label),
    ),
  );
}
