/** From a build to its log, and to the run that the triage will read in it. */

import { isAbsolute } from 'node:path';
import { classify } from '../../classify/classify.js';
import { structural } from '../../classify/structural.js';
import { judgePair } from '../../compare/outcome.js';
import type { NextBuild } from '../../compare/trial.js';
import type { Api } from '../../model/api-change.js';
import type { BuilderHeader, ErrorPlaces, Library } from '../../model/builder-output.js';
import { culpritsOf } from '../../model/errors.js';
import type { RunPair } from '../../model/report.js';
import { summaryOf, type Run, type SourcePlace, type StoredRun } from '../../model/run.js';
import { subjectOf } from '../../model/subject.js';
import { SIDES, type Side } from '../../model/taxonomy.js';
import { runToJson } from '../../stored/run-json.js';
import { orNothing } from '../../util/collections.js';
import { shorten } from '../../util/text.js';
import { isPatchedIn } from '../library/cargo-patch.js';
import { logText, type BuildLog } from '../output/log-folder.js';
import type { Checkout } from '../sources/source.js';
import type { CargoPackage } from '../tools/cargo.js';
import { isWithin } from '../tools/folders.js';
import { withoutPasswords, withoutWebPasswords } from '../tools/processes.js';
import type { Built } from '../workspace/build.js';
import { tellingTargets } from '../workspace/passes.js';
import type { ResolvedDependent } from '../workspace/resolve.js';

/** What every log of one run of the builder says. */
export interface CommonHeader {
  libraries: Library[];
  against: Record<Side, string>;
  /** It ties an error to the library. */
  api?: Promise<Api | undefined>;
}

export interface JudgedBuild extends BuildLog {
  run: Run;
  built: Built;
}

const MOST_ERRORS_WITH_PLACES = 100;

export function judgeBuild(
  resolved: ResolvedDependent,
  built: Built,
  { side, round }: NextBuild,
  { libraries, against }: CommonHeader,
): JudgedBuild {
  const { dependent, cargoPatch } = resolved;
  const { checkout, settings, tree, resolvedForOlder } = dependent;
  // An error may quote a path, and must read the same on both sides and in every run.
  const stable = (printed: string): string =>
    printed
      .replaceAll(cargoPatch.registry ?? tree, cargoPatch.registry ? '/release' : '')
      .replaceAll(tree, '')
      .replaceAll(built.folder.path, '/target');
  const stablePlace = ({ file, line }: SourcePlace): SourcePlace => ({ file: stable(file), line });
  const isInLibrary = ({ file }: SourcePlace): boolean =>
    cargoPatch.packages.some(({ folder }) => isWithin(folder, file));
  const errorPlaces = built.results
    .flatMap(({ errors }): ErrorPlaces[] => errors)
    .map(({ place, related }) => ({
      place: place && stablePlace(place),
      related: related.filter(isInLibrary).map(stablePlace),
    }))
    .filter(({ related }) => related.length > 0);
  const header: BuilderHeader = {
    dependent: checkout.id,
    side,
    round,
    against: against[side],
    source: webAddress(checkout.address),
    commit: checkout.commit,
    libraries,
    packages: orNothing(cargoPatch.packages.map(({ name, folder }) => ({ name, folder: stable(folder) }))),
    builtTargets: settings.command === undefined ? tellingTargets(built.results, resolved) : undefined,
    shortened: built.isShortened || undefined,
    errorPlaces: orNothing(errorPlaces.slice(0, MOST_ERRORS_WITH_PLACES)),
    builder: {
      entry: isAbsolute(settings.name) ? checkout.argument : withoutWebPasswords(settings.name),
      argument: checkout.argument,
      features:
        settings.features ??
        (dependent.chosenFor && orNothing([...built.selection.features, ...built.selection.moreFeatures])),
      skipped: settings['skip-tests'],
      command: settings.command,
      commands: built.commands.map(stable),
      setAside: orNothing(
        built.selection.setAside.map((part) => ({ ...part, why: shorten(stable(part.why), 200) })),
      ),
      resolvedForOlder,
      chosenFor: dependent.chosenFor,
      repository: repositoryOf(built.selection.members[0]),
    },
  };
  const log = { header, text: withoutWebPasswords(stable(built.text)) };
  const run = runIn(log);
  const failed = (resolved.graph?.packages ?? []).filter(
    (one) => culpritsOf(run).some(({ name }) => name === one.name) && !isPatchedIn(one, cargoPatch),
  );
  const repositories = failed.flatMap((one) =>
    one.repository ? [[one.name, repositoryOf(one) ?? ''] as const] : [],
  );
  if (header.builder && repositories.length > 0)
    header.builder.repositories = Object.fromEntries(repositories);
  return { ...log, built, run };
}

function repositoryOf(one: CargoPackage | undefined): string | undefined {
  return one?.repository ? shorten(one.repository, 300) : undefined;
}

function runIn(log: BuildLog): Run {
  return classify(Buffer.from(logText(log)))[0]?.run ?? structural('cut-off');
}

export function notTested(
  { id, address, argument }: Pick<Checkout, 'id' | 'address' | 'argument'>,
  reason: string,
  { libraries, against }: CommonHeader,
): { logs: BuildLog[]; untestable: string } {
  const untestable = withoutPasswords(reason);
  const text = `Not tested, since ${untestable}.`;
  const builder = { entry: argument, argument, commands: [] };
  const header = {
    dependent: id,
    round: 1,
    source: webAddress(address),
    libraries,
    notTested: text,
    builder,
  };
  return {
    logs: SIDES.map((side) => ({ header: { ...header, side, against: against[side] }, text })),
    untestable,
  };
}

function webAddress(address = ''): string | undefined {
  return /^https?:\/\//.test(address) ? address : undefined;
}

/** As the triage will judge these two runs. */
export function pairOf(id: string, start: Run, end: Run, libraries: Library[]): RunPair {
  const pair = { id, outcome: 'inconclusive' as const, start: inMemory(start), end: inMemory(end) };
  const subject = subjectOf(libraries, true);
  return {
    ...pair,
    ...judgePair(pair, { startsOnly: false, sides: undefined, isCargoOutput: true, subject }),
  };
}

function inMemory(run: Run): StoredRun {
  return { ...summaryOf(run), hasLog: true, open: () => run, json: () => JSON.stringify(runToJson(run)) };
}
