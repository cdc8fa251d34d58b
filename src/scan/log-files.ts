/** Files that may be logs: has them classified, and accounts for those that are none. */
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
import type { InputFile } from '../input/source.js';
import { LIMITS } from '../limits.js';
import { bytesInWords } from '../util/words.js';
import type { ClassifierPool } from './classifier-pool.js';
import type { Ledger } from './ledger.js';
import type { LogFile, Recorder } from './recorder.js';
import { packRun, type PackedRun } from './run-store.js';
import type { LogAddress } from './scan-file.js';

export class LogFiles {
  /** The log read last, which shows the order of a crate's runs in an archive. */
  private previous?: LogFile;

  constructor(
    private readonly ledger: Ledger,
    private readonly recorder: Recorder,
    private readonly pool: ClassifierPool,
  ) {}

  /** `damaged`: these are not all the file's bytes, or not the right ones, so they cannot prove a success. */
  read(place: InputFile, bytes: Buffer, damaged: boolean): void {
    if (hasOverlongLine(bytes))
      return this.refuse(place, `it has a line over the limit of ${bytesInWords(LIMITS.lineBytes)}.`);
    const location = locateLog(place.path);
    const where = { place, location, isSecond: this.followsItsPair(place, location) };
    this.previous = where;
    const isEmpty = bytes.length === 0;
    this.pool.classify(bytes, addressOf(where), (logs) => {
      if (logs.length === 0) return damaged ? this.keepPlace(place) : this.notUnderstood(place, isEmpty);
      this.ledger.read(place.container, damaged ? 0 : 1);
      // A path names one crate, and a file of several logs has more.
      const file = logs.length === 1 ? where : { ...where, location: undefined };
      for (const { identity, run, passed } of logs)
        this.recorder.add(file, identity, damaged && passed ? unreadRun(file) : run);
    });
  }

  refuse(place: InputFile, message: string): void {
    this.ledger.bad(place, message);
    this.keepPlace(place);
  }

  /** Its name says whether that makes it a run, bad input, or something else. */
  notUnderstood(place: InputFile, isEmpty: boolean): void {
    const { ledger } = this;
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
      this.recordUnread(place);
    } else if (place.mustHoldRuns) ledger.bad(place, 'it holds no log. Fetch or make it again.');
    else ledger.ignored(place, mayBeLog(place));
  }

  /** A run whose log cannot be read is still a run, so that its crate is not taken for one without it. */
  private keepPlace(place: InputFile): void {
    if (locateLog(place.path)) this.recordUnread(place);
  }

  private recordUnread(place: InputFile): void {
    const file = { place, location: locateLog(place.path) };
    this.recorder.add(file, {}, unreadRun(file));
  }

  /** In crater's archives, a crate's end run comes right after its start run. */
  private followsItsPair({ inOrder, container }: InputFile, location: LogLocation | undefined): boolean {
    const before = this.previous?.location;
    return (
      inOrder === true &&
      this.previous?.place.container === container &&
      location?.layout === 'archive' &&
      before?.layout === 'archive' &&
      before.id === location.id &&
      before.toolchain !== location.toolchain
    );
  }
}

function addressOf({ place, location }: LogFile): LogAddress {
  const url =
    place.published && location
      ? publishedLogUrl(place.published, location.toolchain, location.id)
      : place.url;
  return { log: place.label, url, commit: location?.commit };
}

function unreadRun(file: LogFile): PackedRun {
  return packRun({ ...addressOf(file), ...structural('cut-off') });
}

function hasOverlongLine(bytes: Buffer): boolean {
  for (let start = 0; bytes.length - start > LIMITS.lineBytes;) {
    const newline = bytes.lastIndexOf(0x0a, start + LIMITS.lineBytes);
    if (newline < start) return true;
    start = newline + 1;
  }
  return false;
}
