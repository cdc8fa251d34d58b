/** One file that may be a log: classifies it, and works out whose run it is. */
import { classify, type ClassifiedLog } from '../classify/classify.js';
import { structural } from '../classify/structural.js';
import { locateLog, publishedLogUrl, type LogLocation } from '../crater/layout.js';
import { LIMITS } from '../limits.js';
import type { CraterLog } from '../log/crater-log.js';
import { keep } from '../log/line.js';
import type { Origin } from '../model/readings.js';
import { SIDES } from '../model/taxonomy.js';
import { bytesInWords } from '../util/words.js';
import type { Collector } from './collector.js';
import type { Place } from './source.js';

const NEVER_A_LOG =
  /(?:\.(?:md|html?|[cm]?[jt]s|css|rs|toml|lock|ya?ml|sh|py|csv|svg|d)|(?:^|\/)(?:retry-[\w-]*list\.txt|\._[^/]*))$/;

/** Documents can quote a log, so they are passed over by name. */
export function isPassedOver(place: Place): boolean {
  return !place.named && !place.path.endsWith('log.txt') && NEVER_A_LOG.test(place.path.slice(-64));
}

export function isMeantAsLog(place: Place): boolean {
  return place.named === true || /\.(?:log|txt)$/.test(place.path);
}

/** `damaged`: these are not all the file's bytes, or not the right ones, so they cannot prove a success. */
export function readLog(place: Place, bytes: Buffer, collector: Collector, damaged = false): void {
  if (hasOverlongLine(bytes)) {
    return refuseLog(place, collector, `it has a line over the limit of ${bytesInWords(LIMITS.lineBytes)}.`);
  }
  const location = locateLog(place.path);
  const log = classify(bytes, collector.options.customRules);
  if (log) {
    if (damaged && log.run.class === 'success') Object.assign(log.run, structural('cut-off'));
    record(place, location, log, collector);
  } else if (location || (bytes.length === 0 && !place.named && isMeantAsLog(place))) {
    record(place, location, { run: structural('cut-off') }, collector);
  } else if (/(?:^|\/)results\.json$/.test(place.path) && bytes.length < 12) {
    collector.problem(place.label, 'it is cut short. Fetch it again.');
  } else if (place.named && !damaged) {
    const what = bytes.length === 0 ? 'it is empty' : 'it is not a log';
    collector.problem(
      place.label,
      `${what}. Give crater's logs, cargo's output, a zip, tar, gzip or zstd archive, or a JSON report.`,
    );
  }
}

/** A run whose log cannot be read is still a run, so that its crate is not taken for one without it. */
export function refuseLog(place: Place, collector: Collector, message: string): void {
  collector.problem(place.label, message);
  const location = locateLog(place.path);
  if (location) record(place, location, { run: structural('cut-off') }, collector);
}

function record(
  place: Place,
  location: LogLocation | undefined,
  { run, frame }: ClassifiedLog,
  collector: Collector,
): void {
  const stated = frame?.header?.crate ?? frame?.downloaded;
  const id = location?.id ?? (stated ? keep(stated) : place.name);
  run.log = place.label;
  const url =
    place.published && location ? publishedLogUrl(place.published, location.toolchain, id) : place.url;
  if (url) run.url = url;
  if (location?.commit) run.commit ??= location.commit;

  const byPath = !location && !stated;
  const batch = collector.batch({
    root: location ? place.root + location.prefix : (place.folder ?? place.root),
    experiment: frame?.header && decoded(frame.header.experiment),
    toolchain: frame?.header ? decoded(frame.header.toolchain) : location?.toolchain,
    mode: frame?.header?.mode.name,
    capLints: frame?.capLints,
    comparison: location?.comparison,
    byPath,
    ...(byPath ? undefined : sideShown(frame, place)),
  });
  collector.add(batch, id, run);
  collector.countLog();
  if (place.inOrder && location?.layout === 'archive') noteOrder(id, batch.origin, collector);
}

function sideShown(frame: CraterLog | undefined, { name }: Place): Pick<Origin, 'side' | 'proof'> {
  if (frame?.side) return { side: frame.side, proof: 'build-path' };
  if (frame && frame.attempts > 1) return { side: 'end', proof: 'retried' };
  const words = name.replace(/\.\w+$/, '').split('/');
  const side = SIDES.find((word) => words.includes(word));
  return { side, proof: side && 'name' };
}

/** In crater's archives, a crate's start run comes just before its end run. */
function noteOrder(id: string, origin: Origin, collector: Collector): void {
  const { previous } = collector;
  collector.previous = { id, origin };
  if (origin.proof === 'build-path' || previous?.id !== id) return;
  if (previous.origin.root !== origin.root || previous.origin.toolchain === origin.toolchain) return;
  collector.batch({ ...previous.origin, side: 'start', proof: 'archive-order' });
  collector.batch({ ...origin, side: 'end', proof: 'archive-order' });
}

function decoded(text: string): string {
  return /[\x80-\xff]/.test(text) || text.length > LIMITS.pathLength
    ? keep(text.slice(0, LIMITS.pathLength))
    : text;
}

function hasOverlongLine(bytes: Buffer): boolean {
  for (let start = 0; bytes.length - start > LIMITS.lineBytes;) {
    const newline = bytes.lastIndexOf(0x0a, start + LIMITS.lineBytes);
    if (newline < start) return true;
    start = newline + 1;
  }
  return false;
}
