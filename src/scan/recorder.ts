/** Works out whose run a log is, and keeps it. */
import type { LogIdentity } from '../classify/identity.js';
import type { QuickPass } from '../classify/quick-pass.js';
import { PLAIN_PASS } from '../classify/structural.js';
import { idFromHeader } from '../crater/crate-id.js';
import { publishedLogUrl, type LogLocation } from '../crater/layout.js';
import type { Place } from '../input/source.js';
import { STANDARD_INPUT } from '../input/sources.js';
import { LIMITS } from '../limits.js';
import { BUILDER_MODE, builderExperiment } from '../model/builder-output.js';
import type { Batch, Origin, Readings } from '../model/readings.js';
import type { Warning } from '../model/run.js';
import type { StoredRun } from '../model/stored-run.js';
import { SIDES } from '../model/taxonomy.js';
import { ownCopy } from '../util/text.js';
import { addLibraries, type Collected } from './collected.js';
import { plainIds, type PlainLogPath } from './plain-ids.js';
import type { ScannedLog } from './scan-file.js';

/** What a log's surroundings say about it. */
export interface Whereabouts {
  place: Place;
  /** Where its path is in one of crater's layouts. */
  location?: LogLocation;
  /** It comes right after another run of its crate in an archive, as an end run does. */
  isSecond?: boolean;
}

interface PlainLog extends PlainLogPath {
  place: Place;
  job?: string;
  batch: Batch;
  index: number;
}

export class Recorder {
  count = 0;
  private readonly plainLogs: PlainLog[] = [];
  private readonly ids = new OwnCopies();
  private readonly idsWithCommit = new OwnCopies();

  constructor(private readonly collected: Collected) {}

  log(where: Whereabouts, { identity, run, hasCommit }: ScannedLog): void {
    const url = urlOf(where);
    const commit = hasCommit ? undefined : where.location?.commit;
    const opening = `${JSON.stringify({ log: where.place.label, url, commit }).slice(0, -1)},`;
    run.summary.hasLog = true;
    this.add(where, identity, this.collected.store.keepPacked(run, opening));
  }

  pass(where: Whereabouts, pass: QuickPass, warnings?: Warning[]): void {
    const { store } = this.collected;
    const { place, location } = where;
    const { identity, checksum, commit = location?.commit } = pass;
    const url = urlOf(where);
    const crate = location && !(url ?? warnings) ? this.crateInPath(location.id, commit) : '';
    const at = crate === '' ? -1 : place.label.lastIndexOf(crate);
    const stored =
      at < 0
        ? store.keep({ log: place.label, url, ...PLAIN_PASS, warnings, commit, checksum })
        : store.keepPlainPass({
            folder: place.label.slice(0, at),
            crate,
            file: place.label.slice(at + crate.length),
            hasCommit: commit !== undefined,
            checksum,
          });
    this.add(where, identity, stored);
  }

  /** Gives the plain logs their ids, now that all are known. */
  finish(): Readings['soleLog'] {
    const { plainLogs } = this;
    const [first] = plainLogs;
    const isOneFile =
      first?.place.named &&
      plainLogs.length === this.count &&
      plainLogs.every(({ place }) => place.path === first.place.path);
    const ids = plainIds(plainLogs);
    // The jobs of one file pair by their own names, whatever the two files are called.
    plainLogs.forEach(
      ({ batch, index, job }, at) => (batch.ids[index] = (isOneFile ? job : undefined) ?? ids[at] ?? ''),
    );
    if (!isOneFile || plainLogs.length > 1) return undefined;
    return first.name === STANDARD_INPUT ? 'stream' : 'file';
  }

  private crateInPath(id: string, commit: string | undefined): string {
    return commit === undefined ? this.ids.of(id) : this.idsWithCommit.of(`${id}/${commit}`);
  }

  private add(where: Whereabouts, identity: LogIdentity, run: StoredRun): void {
    const { batches } = this.collected;
    const { place, location } = where;
    const { builder, job } = identity;
    const id = builder?.dependent ?? location?.id ?? idStatedIn(identity);
    const batch = batches.find(originOf(where, identity, id === undefined));
    if (builder) addLibraries(this.collected, builder.libraries);
    if (id === undefined) {
      const [name = '', fullPath = ''] = [place.name, place.root + place.path].map((path) =>
        job ? `${path}/${job}` : path,
      );
      this.plainLogs.push({ name, fullPath, place, job, batch, index: batch.ids.length });
    }
    batches.add(batch, id === undefined ? place.name : this.ids.of(id), run);
    this.count++;
  }
}

/** A crate's two runs share one copy of its id. */
class OwnCopies {
  private last = '';

  of(text: string): string {
    if (text !== this.last) this.last = ownCopy(text);
    return this.last;
  }
}

function urlOf({ place, location }: Whereabouts): string | undefined {
  return place.published && location
    ? publishedLogUrl(place.published, location.toolchain, location.id)
    : place.url;
}

function originOf(where: Whereabouts, identity: LogIdentity, byPath: boolean): Origin {
  const { place, location } = where;
  const { builder } = identity;
  const root = location ? place.root + location.prefix : (place.folder ?? place.root);
  if (builder)
    return {
      root,
      experiment: builderExperiment(builder.round),
      toolchain: builder.against,
      mode: BUILDER_MODE,
      side: builder.side,
      proof: 'stated',
    };
  const { side, proof } = byPath ? {} : sideShown(identity, where);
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
  { place: { name }, isSecond }: Whereabouts,
): Pick<Origin, 'side' | 'proof'> {
  if (side) return { side, proof: 'build-path' };
  if (isSecond) return { side: 'end', proof: 'archive-order' };
  if (retried) return { side: 'end', proof: 'retried' };
  const words = name.replace(/\.\w+$/, '').split('/');
  const named = SIDES.find((word) => words.includes(word));
  return { side: named, proof: named && 'name' };
}
