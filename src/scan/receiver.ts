/** Takes the files that the inputs give: has the logs classified, and accounts for all else. */

import { structural } from '../classify/structural.js';
import { locateLog, publishedLogUrl, type LogLocation } from '../crater/layout.js';
import {
  isIgnoredByName,
  isNamedAsArchive,
  isNamedAsJson,
  isNamedAsLog,
  isNamedAsReport,
  mayBeLog,
} from '../input/file-names.js';
import { Ledger } from '../input/ledger.js';
import type { Chunks, InputFile, Receiver } from '../input/source.js';
import { LIMITS } from '../limits.js';
import { bytesInWords, figure } from '../util/words.js';
import type { ScanState } from './batches.js';
import { ClassifierPool } from './classifier-pool.js';
import { boundHeap } from './heap.js';
import { readJsonDocument } from './json-document.js';
import { Recorder, type LocatedFile } from './recorder.js';
import { packRun, type PackedRun } from './run-store.js';
import type { LogAddress } from './scan-file.js';

const PROGRESS_INTERVAL = 5000;

export class FileReceiver implements Receiver {
  readonly ledger: Ledger;
  readonly recorder: Recorder;
  /** The log read last, which shows the order of a crate's runs in an archive. */
  private previous?: LocatedFile;
  private nextProgress = Date.now() + PROGRESS_INTERVAL;

  constructor(
    private readonly state: ScanState,
    private readonly pool: ClassifierPool,
    readonly scratchFolder: string,
    private readonly onProgress: (message: string) => void,
  ) {
    this.ledger = state.ledger;
    this.recorder = new Recorder(state);
  }

  log(file: InputFile, bytes: Buffer, damaged = false): void {
    if (hasOverlongLine(bytes))
      return this.unreadable(file, `it has a line over the limit of ${bytesInWords(LIMITS.lineBytes)}.`);
    const location = locateLog(file.path);
    const located = { file, location, isSecond: this.followsItsPair(file, location) };
    this.previous = located;
    const isEmpty = bytes.length === 0;
    this.pool.classify(bytes, addressOf(located), (logs) => {
      if (logs.length === 0) return damaged ? this.keepItsPlace(file) : this.skipped(file, isEmpty);
      this.ledger.read(file.container, damaged ? 0 : 1);
      // A path names one crate, and a file of several logs has more.
      const shared = logs.length === 1 ? located : { ...located, location: undefined };
      for (const { identity, run, passed } of logs)
        this.recorder.add(shared, identity, damaged && passed ? unreadRun(shared) : run);
    });
    this.tick();
  }

  document(file: InputFile, chunks: Chunks): Promise<ReadonlyMap<string, boolean>> {
    return readJsonDocument(file, chunks, this.state, () => this.tick());
  }

  /** Its name says whether that makes it a run, bad input, or something else. */
  skipped(file: InputFile, isEmpty = false): void {
    const { ledger } = this;
    const isNot = (what: string, remedy = 'Fetch or make it again'): void =>
      ledger.bad(file, `it is ${isEmpty ? 'empty' : `not ${what}`}. ${remedy}.`);
    if (isIgnoredByName(file)) ledger.ignored(file, false);
    else if (isNamedAsArchive(file)) isNot('an archive, though its name says so');
    else if (isNamedAsJson(file) && (isEmpty || isNamedAsReport(file))) isNot('a whole report');
    else if (file.named)
      isNot(
        'a log',
        "Give crater's logs, cargo's output, a zip, tar, gzip or zstd archive, or a JSON report",
      );
    else if (locateLog(file.path) ?? (isNamedAsLog(file) || (isEmpty && file.path.endsWith('.txt')))) {
      ledger.read(file.container);
      this.recordUnread(file);
    } else if (file.mustHoldRuns) ledger.bad(file, 'it holds no log. Fetch or make it again.');
    else ledger.ignored(file, mayBeLog(file));
  }

  unreadable(file: InputFile, message: string): void {
    this.ledger.bad(file, message);
    this.keepItsPlace(file);
  }

  tick(doing = 'Reading'): void {
    boundHeap();
    if (Date.now() < this.nextProgress) return;
    this.nextProgress = Date.now() + PROGRESS_INTERVAL;
    this.onProgress(`${doing}: ${figure(this.recorder.count)} logs so far`);
  }

  /** A run whose log cannot be read is still a run, so that its crate is not taken for one without it. */
  private keepItsPlace(file: InputFile): void {
    if (locateLog(file.path)) this.recordUnread(file);
  }

  private recordUnread(file: InputFile): void {
    const located = { file, location: locateLog(file.path) };
    this.recorder.add(located, {}, unreadRun(located));
  }

  /** In crater's archives, a crate's end run comes right after its start run. */
  private followsItsPair({ inOrder, container }: InputFile, location: LogLocation | undefined): boolean {
    const before = this.previous?.location;
    return (
      inOrder === true &&
      this.previous?.file.container === container &&
      location?.layout === 'archive' &&
      before?.layout === 'archive' &&
      before.id === location.id &&
      before.toolchain !== location.toolchain
    );
  }
}

function addressOf({ file, location }: LocatedFile): LogAddress {
  const url =
    file.published && location ? publishedLogUrl(file.published, location.toolchain, location.id) : file.url;
  return { log: file.label, url, commit: location?.commit };
}

function unreadRun(located: LocatedFile): PackedRun {
  return packRun({ ...addressOf(located), ...structural('cut-off') });
}

function hasOverlongLine(bytes: Buffer): boolean {
  for (let start = 0; bytes.length - start > LIMITS.lineBytes;) {
    const newline = bytes.lastIndexOf(0x0a, start + LIMITS.lineBytes);
    if (newline < start) return true;
    start = newline + 1;
  }
  return false;
}
