/** One dependent: the end first, the start only if that fails, and a second round only for what can turn out otherwise. */

import { hash } from 'node:crypto';
import { classify } from '../../classify/classify.js';
import { structural } from '../../classify/structural.js';
import { compiledSomething } from '../../compare/old-failures.js';
import { judgePair, whyInconclusive } from '../../compare/outcome.js';
import { needsSecondRound } from '../../compare/rounds.js';
import { addedWarnings } from '../../explain/library.js';
import type { BuilderHeader } from '../../model/builder-output.js';
import { decidingError } from '../../model/errors.js';
import type { RunPair } from '../../model/report.js';
import type { Run, StoredRun } from '../../model/run.js';
import { causeInWords, isReal, SIDES, type Side } from '../../model/taxonomy.js';
import { runToJson } from '../../stored/run-json.js';
import { orNothing } from '../../util/collections.js';
import { messageOf, UsageError } from '../../util/errors.js';
import { buildSide, type Building } from '../build-side.js';
import { Cargo, isNewerRust } from '../tools/cargo.js';
import { checkOut, type Checkout } from '../dependents/checkout.js';
import type { Dependent } from '../sources/list.js';
import { DependentTree, isOffered, type Prepared, type Subject } from '../dependents/prepare.js';
import { digestOf } from '../tools/folders.js';
import { logText, type BuildLog } from '../output/log-folder.js';
import { withoutPasswords } from '../tools/processes.js';
import { namedToolchain } from '../tools/toolchain.js';
import { NotTested, type Workshop } from '../context.js';

/** A dependent that has been fetched, and resolved for the end. */
export interface Ready {
  dependent: Dependent;
  subject: Subject;
  tree: DependentTree;
  end: Prepared;
}

export interface Trial {
  logs: BuildLog[];
  /** Why it shows nothing about the change, if it could not have whatever the change was. */
  untestable?: string;
}

export type Header = Pick<BuilderHeader, 'libraries'> & { against: Record<Side, string> };

interface Judged extends BuildLog {
  run: Run;
}

/** It does only what needs no sandbox and no build folder, so it can go on while another dependent builds. */
export async function getReady(
  dependent: Dependent,
  home: string,
  common: Subject,
  workshop: Workshop,
): Promise<Ready> {
  const { toolchain } = dependent.settings;
  const own =
    toolchain !== undefined && common.library
      ? new Cargo(await namedToolchain(toolchain, workshop.say), workshop.timeoutSeconds)
      : undefined;
  const subject = own ? { ...common, cargo: { start: own, end: own } } : common;
  const checkout = await checkOut(
    dependent,
    home,
    { ...workshop, cargo: subject.cargo.start },
    subject.library?.change.repository,
  ).catch((error: unknown) => {
    throw error instanceof UsageError
      ? error
      : new NotTested(`it could not be fetched (${messageOf(error)}). Check its name`);
  });
  const tree = new DependentTree(checkout, dependent, subject, home, workshop.work);
  await tree.survey();
  const end = await tree.prepare('end');
  const { change } = subject.library ?? {};
  if (change && end.resolved && !end.resolved.workspace_members.some((id) => end.reaching.has(id))) {
    const names = change.tested.map(({ name }) => name).join(' or ');
    throw new NotTested(
      `its build here does not take ${names} from this repository. It may use it on another platform, from a folder of its own, or with "features" that the config file can give`,
    );
  }
  return { dependent, subject, tree, end };
}

export function notTested(
  { id, source }: Pick<Checkout, 'id' | 'source'>,
  reason: string,
  { libraries, against }: Header,
): Trial {
  const text = `Not tested, since ${withoutPasswords(reason)}.`;
  return {
    logs: SIDES.map((side) => ({
      header: {
        dependent: id,
        side,
        round: 1,
        against: against[side],
        source: webAddress(source),
        libraries,
        notTested: text,
      },
      text,
    })),
    untestable: withoutPasswords(reason),
  };
}

function webAddress(source = ''): string | undefined {
  return /^https?:\/\//.test(source) ? source : undefined;
}

export class DependentTrial {
  /** The end's first build can use the tree as it was got ready. */
  private waiting?: Prepared;

  constructor(
    private readonly ready: Ready,
    private readonly building: Building,
    private readonly header: Header,
  ) {
    this.waiting = ready.end;
  }

  async run(): Promise<Trial> {
    const end = await this.build('end', 1);
    end.header.newWarnings = orNothing([
      ...this.raisedRustVersions(),
      ...(end.run.class === 'success' ? await this.newWarnings(end.run) : []),
    ]);
    if (end.run.class === 'success') return { logs: [end] };

    const start = await this.build('start', 1);
    const pair = this.judge(start.run, end.run);
    // Features that each turn the library on may exclude each other.
    if (pair.gap === 'nothing-compiled' && this.ready.tree.narrowFeatures()) return this.run();
    if (!needsSecondRound(pair)) return { logs: [start, end], untestable: whyUntestable(pair, start.run) };
    const again = await this.build('end', 2);
    return {
      logs: [start, end, again, ...(again.run.class === 'success' ? [] : [await this.build('start', 2)])],
    };
  }

  private judge(start: Run, end: Run): RunPair {
    const pair = {
      id: this.ready.tree.checkout.id,
      outcome: 'inconclusive' as const,
      start: inMemory(start),
      end: inMemory(end),
    };
    return {
      ...pair,
      ...judgePair(pair, {
        startsOnly: false,
        sides: undefined,
        isCargoOutput: true,
        libraries: this.header.libraries,
      }),
    };
  }

  private async build(side: Side, round: number, runsTests = true, isRetry = false): Promise<Judged> {
    const { dependent, subject, tree } = this.ready;
    const { libraries, against } = this.header;
    const began = performance.now();
    const prepared = this.waiting ?? (await tree.prepare(side));
    this.waiting = undefined;
    const { text, ...facts } = await buildSide(
      { tree, settings: dependent.settings, toolchain: subject.cargo[side].toolchain, prepared, runsTests },
      this.building,
    );
    // An error may quote a path, and must read the same on both sides and in every run.
    const withStablePaths = (printed: string): string =>
      printed
        .replaceAll(prepared.offer.registry ?? tree.tree, prepared.offer.registry ? '/release' : '')
        .replaceAll(tree.tree, '')
        .replaceAll(this.building.cache.buildFolder, '/target');
    const { id, source, commit } = tree.checkout;
    const packages = orNothing(
      prepared.offer.packages.map(({ name, folder }) => ({ name, folder: withStablePaths(folder) })),
    );
    const log = {
      header: {
        dependent: id,
        side,
        round,
        against: against[side],
        source: webAddress(source),
        commit,
        libraries,
        packages,
        ...facts,
      },
      text: withStablePaths(text),
    };
    const run = classify(Buffer.from(logText(log)))[0]?.run ?? structural('cut-off');
    if (run.cause === 'corrupt-cache' && !isRetry) {
      this.building.cache.clear();
      return this.build(side, round, runsTests, true);
    }
    const result = runsTests ? causeInWords(run.cause) : 'compiled for its warnings';
    this.building.workshop.say(
      `  ${against[side]}${round > 1 ? ', second round' : ''}: ${result} (${((performance.now() - began) / 1000).toFixed(1)} s)`,
    );
    return { ...log, run };
  }

  /** The start is compiled for this only if the end has warnings, and only once for each base. */
  private async newWarnings({ warnings = [] }: Run): Promise<NonNullable<BuilderHeader['newWarnings']>> {
    const { dependent, subject, tree } = this.ready;
    if (!subject.library || addedWarnings([], warnings).length === 0) return [];
    const key = hash(
      'sha256',
      JSON.stringify([
        subject.library.change.start.digest,
        digestOf(tree.checkout.files),
        dependent.settings,
        subject.cargo.start.toolchain.version,
        process.env.RUSTFLAGS,
      ]),
    );
    const before = await this.building.cache.startWarnings(key, async () => {
      const { run } = await this.build('start', 1, false);
      return run.class === 'success' ? (run.warnings ?? []) : undefined;
    });
    return before ? addedWarnings(before, warnings).map(({ message = '', lint }) => ({ message, lint })) : [];
  }

  private raisedRustVersions(): NonNullable<BuilderHeader['newWarnings']> {
    const { subject, tree, end } = this.ready;
    const { change } = subject.library ?? {};
    const promised = tree.selection.members.flatMap(({ rust_version: version }) => version ?? []);
    const used = (end.resolved?.packages ?? []).filter((one) => isOffered(one, end.offer));
    return used.flatMap(({ name, rust_version: needed }) => {
      const before = change?.start.members.find((member) => member.name === name)?.rustVersion ?? '1.0';
      const isLeftBehind =
        needed && promised.some((version) => isNewerRust(needed, version) && !isNewerRust(before, version));
      return isLeftBehind
        ? {
            message: `${name} now needs Rust ${needed}, which is newer than this dependent's rust-version`,
            lint: 'rust-version',
          }
        : [];
    });
  }
}

function inMemory(run: Run): StoredRun {
  return {
    ...run,
    hasLog: true,
    hasWarnings: run.warnings !== undefined,
    open: () => run,
    json: () => JSON.stringify(runToJson(run)),
  };
}

/** One that worked before and cannot be judged now is not passed over: the change may be the reason. */
function whyUntestable(pair: RunPair, start: Run): string | undefined {
  const isUnjudged = pair.outcome === 'inconclusive' || pair.gap !== undefined;
  if (
    !isUnjudged ||
    start.class === 'success' ||
    (pair.gap === undefined && isReal(start) && compiledSomething(start))
  )
    return undefined;
  const why = decidingError(start)?.evidence?.text;
  return `${causeInWords(whyInconclusive(pair))}${why ? ` (${why})` : ''}`;
}
