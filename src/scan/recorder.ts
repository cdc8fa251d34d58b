/** Works out whose run a log is, and keeps it. */
import type { LogIdentity } from '../classify/classify.js';
import { idFromHeader } from '../crater/crate-id.js';
import type { LogLocation } from '../crater/layout.js';
import type { InputFile } from '../input/source.js';
import { STANDARD_INPUT } from '../input/sources.js';
import { LIMITS } from '../limits.js';
import { BUILDER_MODE, builderExperiment } from '../model/builder-output.js';
import type { Batch, Origin, ScanResult } from '../model/scan-result.js';
import { SIDES } from '../model/taxonomy.js';
import { ownCopy } from '../util/text.js';
import { addLibraries, type ScanState } from './batches.js';
import { plainIds, type PlainLogPath } from './plain-ids.js';
import type { PackedRun } from './run-store.js';

/** What a log's surroundings say about it. */
export interface LocatedFile {
  file: InputFile;
  /** Where its path is in one of crater's layouts. */
  location?: LogLocation;
  /** It comes right after another run of its crate in an archive, as an end run does. */
  isSecond?: boolean;
}

interface PlainLog extends PlainLogPath {
  file: InputFile;
  job?: string;
  batch: Batch;
  index: number;
}

/** More than crates.io has in use. */
const MOST_COMPILED = 500_000;

export class Recorder {
  count = 0;
  private readonly plainLogs: PlainLog[] = [];
  /** A crate's two runs share one copy of its id. */
  private lastId = '';

  constructor(private readonly state: ScanState) {}

  /** Gives the plain logs their ids, now that all are known. */
  finish(): ScanResult['soleLog'] {
    const { plainLogs } = this;
    const [first] = plainLogs;
    const isOneFile =
      first?.file.named &&
      plainLogs.length === this.count &&
      plainLogs.every(({ file }) => file.path === first.file.path);
    const ids = plainIds(plainLogs);
    // The jobs of one file pair by their own names, whatever the two files are called.
    plainLogs.forEach(
      ({ batch, index, job }, at) => (batch.ids[index] = (isOneFile ? job : undefined) ?? ids[at] ?? ''),
    );
    if (!isOneFile || plainLogs.length > 1) return undefined;
    return first.name === STANDARD_INPUT ? 'stream' : 'file';
  }

  add(located: LocatedFile, identity: LogIdentity, run: PackedRun): void {
    const { batches, store } = this.state;
    const { file, location } = located;
    const { builder, job } = identity;
    const id = builder?.dependent ?? location?.id ?? idStatedIn(identity);
    const batch = batches.find(originOf(located, identity, id === undefined));
    for (const one of identity.compiled ?? [])
      if (!batch.compiled.has(one) && batch.compiled.size < MOST_COMPILED) batch.compiled.add(ownCopy(one));
    if (builder) addLibraries(this.state, builder.libraries);
    if (id === undefined) {
      const [name = '', fullPath = ''] = [file.name, file.root + file.path].map((path) =>
        job ? `${path}/${job}` : path,
      );
      this.plainLogs.push({ name, fullPath, file, job, batch, index: batch.ids.length });
    }
    if (id !== undefined && id !== this.lastId) this.lastId = ownCopy(id);
    batches.add(batch, id === undefined ? file.name : this.lastId, store.keepPacked(run));
    this.count++;
  }
}

function originOf(located: LocatedFile, identity: LogIdentity, byPath: boolean): Origin {
  const { file, location } = located;
  const { builder } = identity;
  const root = location ? file.root + location.prefix : (file.folder ?? file.root);
  if (builder)
    return {
      root,
      experiment: builderExperiment(builder.round),
      toolchain: builder.against,
      mode: BUILDER_MODE,
      side: builder.side,
      proof: 'stated',
    };
  const { side, proof } = byPath ? {} : sideShown(identity, located);
  return {
    root,
    experiment: identity.experiment?.slice(0, LIMITS.pathLength),
    toolchain: identity.toolchain?.slice(0, LIMITS.pathLength) ?? location?.toolchain,
    mode: identity.mode,
    capLints: identity.capLints,
    comparison: location?.comparison,
    byPath,
    side,
    proof,
  };
}

function idStatedIn({ crate, downloaded }: LogIdentity): string | undefined {
  return (crate === undefined ? downloaded : idFromHeader(crate.slice(0, LIMITS.pathLength)))?.slice(
    0,
    LIMITS.pathLength,
  );
}

function sideShown(
  { side, retried }: LogIdentity,
  { file: { name }, isSecond }: LocatedFile,
): Pick<Origin, 'side' | 'proof'> {
  if (side) return { side, proof: 'build-path' };
  if (isSecond) return { side: 'end', proof: 'archive-order' };
  if (retried) return { side: 'end', proof: 'retried' };
  const words = name.replace(/\.\w+$/, '').split('/');
  const named = SIDES.find((word) => words.includes(word));
  return { side: named, proof: named && 'name' };
}
