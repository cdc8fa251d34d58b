/** Files that may be logs: has them classified, and accounts for those that are none. */
import { quickPass, type QuickPass } from '../classify/quick-pass.js';
import { structural } from '../classify/structural.js';
import { locateLog, type LogLocation } from '../crater/layout.js';
import {
  isIgnoredByName,
  isNamedAsArchive,
  isNamedAsJson,
  isNamedAsLog,
  isNamedAsReport,
  mayBeLog,
} from '../input/file-names.js';
import type { Place } from '../input/source.js';
import { LIMITS } from '../limits.js';
import { readWarnings } from '../log/warnings.js';
import { bytesInWords } from '../util/words.js';
import type { ClassifierPool } from './classifier-pool.js';
import type { Ledger } from './ledger.js';
import { packRun } from './packed-run.js';
import type { Recorder, Whereabouts } from './recorder.js';
import type { ScannedLog } from './scan-file.js';

const NOT_UNDERSTOOD: ScannedLog = { identity: {}, hasCommit: false, run: packRun(structural('cut-off')) };

export class LogFiles {
  /** The log read last, which shows the order of a crate's runs in an archive. */
  private previous?: Whereabouts;
  /** Its warnings matter only if its end run does not pass, and that is likely to come next. */
  private waitingStart?: { where: Whereabouts; pass: QuickPass };

  constructor(
    private readonly ledger: Ledger,
    private readonly recorder: Recorder,
    private readonly pool: ClassifierPool,
  ) {}

  /** `damaged`: these are not all the file's bytes, or not the right ones, so they cannot prove a success. */
  read(place: Place, bytes: Buffer, damaged: boolean): void {
    if (hasOverlongLine(bytes))
      return this.refuse(place, `it has a line over the limit of ${bytesInWords(LIMITS.lineBytes)}.`);
    const location = locateLog(place.path);
    const where = { place, location, isSecond: this.followsItsPair(place, location) };
    this.previous = where;
    const pass = damaged ? undefined : quickPass(bytes);
    this.recordWaitingStart(where.isSecond && pass?.identity.side === 'end');
    if (!pass) return this.classify(where, bytes, damaged);
    this.ledger.read(place.container);
    if (pass.identity.side === 'end') this.recorder.pass(where, pass);
    else this.waitingStart = { where, pass };
  }

  /** Every log that was read is recorded after this. */
  async drain(): Promise<void> {
    this.recordWaitingStart(false);
    await this.pool.drain();
  }

  refuse(place: Place, message: string): void {
    this.ledger.bad(place, message);
    this.keepPlace(place);
  }

  /** Its name says whether that makes it a run, bad input, or something else. */
  notUnderstood(place: Place, isEmpty: boolean): void {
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
      this.recorder.log({ place, location: locateLog(place.path) }, NOT_UNDERSTOOD);
    } else if (place.mustHoldRuns) ledger.bad(place, 'it holds no log. Fetch or make it again.');
    else ledger.ignored(place, mayBeLog(place));
  }

  private recordWaitingStart(endPassed: boolean): void {
    if (!this.waitingStart) return;
    const { where, pass } = this.waitingStart;
    this.waitingStart = undefined;
    this.recorder.pass(where, pass, endPassed ? undefined : readWarnings(pass.source));
  }

  private classify(where: Whereabouts, bytes: Buffer, damaged: boolean): void {
    const { place, isSecond } = where;
    const isEmpty = bytes.length === 0;
    this.pool.classify(bytes, (logs) => {
      if (logs.length === 0) return damaged ? this.keepPlace(place) : this.notUnderstood(place, isEmpty);
      this.ledger.read(place.container, damaged ? 0 : 1);
      for (const log of logs)
        this.recorder.log(
          // A path names one crate, and a file of several logs has more.
          logs.length === 1 ? where : { place, isSecond },
          damaged && log.run.summary.class === 'success' ? { ...log, run: NOT_UNDERSTOOD.run } : log,
        );
    });
  }

  /** A run whose log cannot be read is still a run, so that its crate is not taken for one without it. */
  private keepPlace(place: Place): void {
    const location = locateLog(place.path);
    if (location) this.recorder.log({ place, location }, NOT_UNDERSTOOD);
  }

  /** In crater's archives, a crate's end run comes right after its start run. */
  private followsItsPair({ inOrder, container }: Place, location: LogLocation | undefined): boolean {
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

function hasOverlongLine(bytes: Buffer): boolean {
  for (let start = 0; bytes.length - start > LIMITS.lineBytes;) {
    const newline = bytes.lastIndexOf(0x0a, start + LIMITS.lineBytes);
    if (newline < start) return true;
    start = newline + 1;
  }
  return false;
}
