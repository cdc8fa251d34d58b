/** One file that may be a log: classifies it, and works out whose run it is. */
import type { ClassifiedLog } from '../classify/classify.js';
import { structural } from '../classify/structural.js';
import { idFromHeader } from '../crater/crate-id.js';
import { locateLog, publishedLogUrl, type LogLocation } from '../crater/layout.js';
import { LIMITS } from '../limits.js';
import { keep } from '../log/line.js';
import type { Origin } from '../model/readings.js';
import type { Run } from '../model/run.js';
import { SIDES } from '../model/taxonomy.js';
import { bytesInWords } from '../util/words.js';
import type { Collector } from './collector.js';
import type { Place } from '../input/source.js';

const NEVER_A_LOG =
  /(?:\.(?:md|html?|[cm]?[jt]s|css|rs|toml|lock|ya?ml|sh|py|csv|svg|d)|(?:^|\/)(?:retry-[\w-]*list\.txt|\._[^/]*))$/;

/** Documents can quote a log, so they are passed over by name. */
export function isIgnoredByName(place: Place): boolean {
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
  const isSecond = followsItsPair(place, location, collector);
  const size = bytes.length;
  collector.classifier.classify(bytes, (log) => {
    if (log) {
      if (damaged && log.run.class === 'success') Object.assign(log.run, structural('cut-off'));
      record(place, location, log, isSecond, collector);
    } else if (location || (size === 0 && !place.named && isMeantAsLog(place))) {
      record(place, location, { run: structural('cut-off') }, isSecond, collector);
    } else if (!damaged) explainNoLog(place, size, collector);
  });
}

/** A run whose log cannot be read is still a run, so that its crate is not taken for one without it. */
export function refuseLog(place: Place, collector: Collector, message: string): void {
  collector.problem(place.label, message);
  const location = locateLog(place.path);
  if (location) record(place, location, { run: structural('cut-off') }, false, collector);
}

function explainNoLog(place: Place, size: number, collector: Collector): void {
  if (/(?:^|\/)results\.json$/.test(place.path) && size < '{"crates":[]}'.length) {
    collector.problem(place.label, 'it is cut short. Fetch it again.');
  } else if (place.named) {
    const what = size === 0 ? 'it is empty' : 'it is not a log';
    collector.problem(
      place.label,
      `${what}. Give crater's logs, cargo's output, a zip, tar, gzip or zstd archive, or a JSON report.`,
    );
  }
}

function record(
  place: Place,
  location: LogLocation | undefined,
  log: ClassifiedLog,
  isSecond: boolean,
  collector: Collector,
): void {
  const run = withLabel(log.run, place.label);
  const id = location?.id ?? idStatedIn(log);
  const url =
    place.published && location
      ? publishedLogUrl(place.published, location.toolchain, location.id)
      : place.url;
  if (url) run.url = url;
  if (location?.commit) run.commit ??= location.commit;

  const { side, proof } = id === undefined ? {} : sideShown(log, place, isSecond);
  const batch = collector.batch({
    root: location ? place.root + location.prefix : (place.folder ?? place.root),
    experiment: log.experiment && decoded(log.experiment),
    toolchain: log.toolchain ? decoded(log.toolchain) : location?.toolchain,
    mode: log.mode,
    capLints: log.capLints,
    comparison: location?.comparison,
    byPath: id === undefined,
    side,
    proof,
  });
  collector.add(batch, id ?? place.name, run);
  collector.countLog();
}

/** Most runs are passes, and V8 stores an object in less room when it is made with all its fields. */
function withLabel(run: Run, log: string): Run {
  if (run.class !== 'success') return Object.assign(run, { log });
  const { cause, rule, attempts, checksum, commit, crater } = run;
  return { class: run.class, cause, rule, attempts, checksum, commit, crater, log };
}

function idStatedIn({ crate, downloaded }: ClassifiedLog): string | undefined {
  const id = crate === undefined ? downloaded : idFromHeader(crate.slice(0, LIMITS.pathLength));
  return id && keep(id.slice(0, LIMITS.pathLength));
}

function sideShown(
  { side, run }: ClassifiedLog,
  { name }: Place,
  isSecond: boolean,
): Pick<Origin, 'side' | 'proof'> {
  if (side) return { side, proof: 'build-path' };
  if (isSecond) return { side: 'end', proof: 'archive-order' };
  if ((run.attempts ?? 1) > 1) return { side: 'end', proof: 'retried' };
  const words = name.replace(/\.\w+$/, '').split('/');
  const named = SIDES.find((word) => words.includes(word));
  return { side: named, proof: named && 'name' };
}

/** In crater's archives, a crate's end run comes right after its start run. */
function followsItsPair(place: Place, location: LogLocation | undefined, collector: Collector): boolean {
  const { previous } = collector;
  collector.previous = place.inOrder && location?.layout === 'archive' ? location : undefined;
  return (
    previous !== undefined &&
    previous.id === collector.previous?.id &&
    previous.toolchain !== location?.toolchain
  );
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
