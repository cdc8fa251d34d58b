/** Files that may be logs: has them classified, and works out whose run each is. */
import type { LogIdentity } from '../classify/classify.js';
import { structural } from '../classify/structural.js';
import { idFromHeader } from '../crater/crate-id.js';
import { locateLog, publishedLogUrl, type LogLocation } from '../crater/layout.js';
import {
  isIgnoredByName,
  isNamedAsArchive,
  isNamedAsJson,
  isNamedAsLog,
  isNamedAsReport,
  mayBeLog,
} from '../input/file-names.js';
import type { Place } from '../input/source.js';
import { STANDARD_INPUT } from '../input/sources.js';
import { LIMITS } from '../limits.js';
import { BUILDER_MODE, builderExperiment } from '../model/builder-output.js';
import type { Batch, Origin, Readings } from '../model/readings.js';
import { SIDES } from '../model/taxonomy.js';
import { bytesInWords } from '../util/words.js';
import type { ClassifierPool } from './classifier-pool.js';
import { addLibraries, type Collected } from './collected.js';
import { plainIds, type PlainLogPath } from './plain-ids.js';
import { packRun } from './run-store.js';
import type { ScannedLog } from './scan-file.js';

const NOT_UNDERSTOOD: ScannedLog = { identity: {}, hasCommit: false, run: packRun(structural('cut-off')) };

interface PlainLog extends PlainLogPath {
  place: Place;
  job?: string;
  batch: Batch;
  index: number;
}

export class LogFiles {
  /** Those that gave a run. */
  count = 0;
  /** The log read last, which shows the order of a crate's runs in an archive. */
  private previous?: LogLocation & { container: number };
  private readonly plainLogs: PlainLog[] = [];
  private lastId = '';

  constructor(
    private readonly collected: Collected,
    private readonly pool: ClassifierPool,
  ) {}

  /** `damaged`: these are not all the file's bytes, or not the right ones, so they cannot prove a success. */
  read(place: Place, bytes: Buffer, damaged: boolean): void {
    if (hasOverlongLine(bytes))
      return this.refuse(place, `it has a line over the limit of ${bytesInWords(LIMITS.lineBytes)}.`);
    const location = locateLog(place.path);
    const isSecond = this.followsItsPair(place, location);
    const isEmpty = bytes.length === 0;
    this.pool.classify(bytes, (logs) => {
      if (logs.length === 0) return damaged ? this.keepPlace(place) : this.notUnderstood(place, isEmpty);
      this.collected.ledger.read(place.container, damaged ? 0 : 1);
      for (const log of logs) {
        const run = damaged && log.run.summary.class === 'success' ? NOT_UNDERSTOOD.run : log.run;
        // A path names one crate, and a file of several logs has more.
        this.record(
          place,
          logs.length === 1 ? location : undefined,
          run === log.run ? log : { ...log, run },
          isSecond,
        );
      }
    });
  }

  refuse(place: Place, message: string): void {
    this.collected.ledger.bad(place, message);
    this.keepPlace(place);
  }

  /** Its name says whether that makes it a run, bad input, or something else. */
  notUnderstood(place: Place, isEmpty: boolean): void {
    const { ledger } = this.collected;
    const what = isEmpty ? 'it is empty' : 'it is not';
    if (isIgnoredByName(place)) ledger.ignored(place, false);
    else if (isNamedAsArchive(place))
      ledger.bad(
        place,
        `${what}${isEmpty ? '' : ' an archive, though its name says so'}. Fetch or make it again.`,
      );
    else if (isNamedAsJson(place) && (isEmpty || isNamedAsReport(place)))
      ledger.bad(place, `${what}${isEmpty ? '' : ' a whole report'}. Fetch or make it again.`);
    else if (place.named)
      ledger.bad(
        place,
        `${what}${isEmpty ? '' : ' a log'}. Give crater's logs, cargo's output, a zip, tar, gzip or zstd archive, or a JSON report.`,
      );
    else if (locateLog(place.path) ?? (isNamedAsLog(place) || (isEmpty && place.path.endsWith('.txt')))) {
      ledger.read(place.container);
      this.record(place, locateLog(place.path), NOT_UNDERSTOOD, false);
    } else if (place.mustHoldRuns) ledger.bad(place, 'it holds no log. Fetch or make it again.');
    else ledger.ignored(place, mayBeLog(place));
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

  /** A run whose log cannot be read is still a run, so that its crate is not taken for one without it. */
  private keepPlace(place: Place): void {
    const location = locateLog(place.path);
    if (location) this.record(place, location, NOT_UNDERSTOOD, false);
  }

  private record(place: Place, location: LogLocation | undefined, log: ScannedLog, isSecond: boolean): void {
    const { store, batches } = this.collected;
    const { identity, run } = log;
    const { builder, job } = identity;
    const id = builder?.dependent ?? location?.id ?? idStatedIn(identity);
    const url =
      place.published && location
        ? publishedLogUrl(place.published, location.toolchain, location.id)
        : place.url;
    const commit = log.hasCommit ? undefined : location?.commit;
    const whereabouts =
      url === undefined && commit === undefined
        ? `{"log":${JSON.stringify(place.label)}`
        : JSON.stringify({ log: place.label, url, commit }).slice(0, -1);
    run.summary.hasLog = true;
    const stored = store.keepPacked({
      summary: run.summary,
      fingerprint: run.fingerprint,
      json: `${whereabouts},${run.json.slice(1)}`,
    });

    const root = location ? place.root + location.prefix : (place.folder ?? place.root);
    const { side, proof } = id === undefined ? {} : sideShown(identity, place, isSecond);
    const batch = batches.find(
      builder
        ? {
            root,
            experiment: builderExperiment(builder.round),
            toolchain: builder.against,
            mode: BUILDER_MODE,
            side: builder.side,
            proof: 'stated',
          }
        : {
            root,
            experiment: identity.experiment?.slice(0, LIMITS.pathLength),
            toolchain: identity.toolchain?.slice(0, LIMITS.pathLength) ?? location?.toolchain,
            mode: identity.mode,
            capLints: identity.capLints,
            comparison: location?.comparison,
            byPath: id === undefined,
            side,
            proof,
          },
    );
    if (builder) addLibraries(this.collected, builder.libraries);
    if (id === undefined) {
      const [name = '', fullPath = ''] = [place.name, place.root + place.path].map((path) =>
        job ? `${path}/${job}` : path,
      );
      this.plainLogs.push({ name, fullPath, place, job, batch, index: batch.ids.length });
    }
    // A slice would keep its whole log or path in memory. A crate's two runs share one copy.
    if (id !== undefined && id !== this.lastId) this.lastId = Buffer.from(id).toString();
    batches.add(batch, id === undefined ? place.name : this.lastId, stored);
    this.count++;
  }

  /** In crater's archives, a crate's end run comes right after its start run. */
  private followsItsPair({ inOrder, container }: Place, location: LogLocation | undefined): boolean {
    const { previous } = this;
    this.previous =
      inOrder && location?.layout === 'archive' ? Object.assign(location, { container }) : undefined;
    return (
      previous?.container === container &&
      previous.id === this.previous?.id &&
      previous.toolchain !== location?.toolchain
    );
  }
}

function idStatedIn({ crate, downloaded }: LogIdentity): string | undefined {
  return (crate === undefined ? downloaded : idFromHeader(crate.slice(0, LIMITS.pathLength)))?.slice(
    0,
    LIMITS.pathLength,
  );
}

function sideShown(
  { side, retried }: LogIdentity,
  { name }: Place,
  isSecond: boolean,
): Pick<Origin, 'side' | 'proof'> {
  if (side) return { side, proof: 'build-path' };
  if (isSecond) return { side: 'end', proof: 'archive-order' };
  if (retried) return { side: 'end', proof: 'retried' };
  const words = name.replace(/\.\w+$/, '').split('/');
  const named = SIDES.find((word) => words.includes(word));
  return { side: named, proof: named && 'name' };
}

function hasOverlongLine(bytes: Buffer): boolean {
  for (let start = 0; bytes.length - start > LIMITS.lineBytes;) {
    const newline = bytes.lastIndexOf(0x0a, start + LIMITS.lineBytes);
    if (newline < start) return true;
    start = newline + 1;
  }
  return false;
}
