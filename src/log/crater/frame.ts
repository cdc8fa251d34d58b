/** A crater log's frame: its attempts, the steps of the last one, and how it ends. Process output is not read here. */
import { idFromHeader, repositoryId } from '../../crater/crate-id.js';
import type { Side, Step } from '../../model/taxonomy.js';
import { anyOf } from '../../util/text.js';
import { endOfMatch, lineEnd, START_OF_TEXT, type LogText, type Mark } from '../line.js';
import { parseCommand, type Command } from './command.js';
import { findEnding, type Ending } from './ending.js';
import { MODES, type Mode } from './modes.js';
import { isOutput, LastCommand, mayBeRecord } from './records.js';

export interface Header {
  mode: Mode;
  /** As the header spells it. */
  crate: string;
  toolchain: string;
  experiment: string;
}

export interface CraterLog {
  header?: Header;
  /** From the download's records, for logs that end before the header. */
  downloaded?: string;
  commit?: string;
  side?: Side;
  capLints?: string;
  attempts: number;
  /** The sandboxed steps of the last attempt. */
  steps: Step[];
  last: LastCommand;
  ending: Ending;
  trailer?: Mark;
}

const HEADER = new RegExp(
  `^\\[INFO\\] (${[...MODES.keys()].reverse().join('|')}) (\\S+(?: \\(local\\))?) against (.+)$`,
  's',
);
const DOWNLOAD =
  /^\[INFO\] (?:fetching crate (\S+) (\S+)\.\.\.|crate (\S+) (\S+) is already in cache|(?:cloning|updating cached) repository (\S+))/;
/** How the records begin that are read further. Most others need no second look. */
const MAY_BE_HEADER = new RegExp(`\\[INFO\\] (?:${[...MODES.keys()].join('|')}) `, 'y');
const MAY_BE_DOWNLOAD = /\[INFO\] (?:fetching|crate|cloning|updating) /y;
const EXTRACTING = /\[INFO\] extracting crate/y;
const ALERT = /\[(?:WARN\] |ERROR\] |INFO\] error running)/y;
const WORTH_READING = new RegExp(anyOf(MAY_BE_HEADER, MAY_BE_DOWNLOAD, EXTRACTING, ALERT), 'y');
const INFO = /\[INFO\] /y;
const COMMIT = /\n\[INFO\] \[stdout\] ([0-9a-f]{40})\b/y;
const BUILD_PATH = /\/builds\/worker-\d+-tc([12])\//;

export interface FramedLog {
  source: LogText;
  frame: CraterLog;
}

/** Several, where logs were joined into one stream. */
export function parseCraterLogs(whole: LogText): FramedLog[] {
  const logs: FramedLog[] = [];
  for (let source = whole; ;) {
    const { frame, next } = readFrame(source.text);
    if (!next) return [...logs, { source, frame }];
    const text = source.text.slice(0, next.offset);
    logs.push({ source: { ...source, text }, frame: readFrame(text).frame });
    const firstLine = source.firstLine + (source.newlinesLost ? 0 : next.line - 1);
    source = { ...source, text: source.text.slice(next.offset), firstLine };
  }
}

/** Stops where another log begins. */
function readFrame(text: string): { frame: CraterLog; next?: Mark } {
  const reader = new FrameReader(text);
  let [lastOffset, lastLine] = [-1, 0];
  for (let offset = 0, line = 1; offset < text.length && !reader.next; line++) {
    const end = lineEnd(text, offset);
    let isRecord = mayBeRecord(text, offset);
    if (!isRecord) reader.readTrailerLine(offset, end, line);
    else if (isOutput(text, offset)) reader.log.last.addOutput(text, offset, line);
    else isRecord = reader.read(offset, end, line);
    if (isRecord) {
      lastOffset = offset;
      lastLine = line;
    }
    offset = end + 1;
  }
  const { log, next } = reader;
  return { frame: next ? log : reader.finish({ offset: lastOffset, line: lastLine }), next };
}

/** Follows crater's own records. */
class FrameReader {
  /** Where another log begins. */
  next?: Mark;
  readonly log: CraterLog = {
    attempts: 0,
    steps: [],
    last: new LastCommand('download', 'git', START_OF_TEXT),
    ending: 'cut-off',
  };
  private headerRecord = '';
  private truncated = false;
  /** The last download, which opens a log unless the attempt before it is made again. */
  private download?: Mark;

  constructor(private readonly text: string) {}

  /** False if the line is not a record after all. */
  read(offset: number, end: number, line: number): boolean {
    const { text } = this;
    const command = parseCommand(text, offset, end);
    if (command) this.readCommand(command, offset, { offset: end + 1, line: line + 1 });
    else if (endOfMatch(WORTH_READING, text, offset) >= 0)
      this.readNotableRecord(text.slice(offset, end), { offset, line });
    else if (endOfMatch(INFO, text, offset) < 0) return false;

    if (this.log.header && !this.log.side) {
      const worker = BUILD_PATH.exec(text.slice(offset, end))?.[1];
      if (worker) this.log.side = worker === '1' ? 'start' : 'end';
    }
    return true;
  }

  /** A trailer has no final newline, so the next log's first record may be glued to it. */
  readTrailerLine(offset: number, end: number, line: number): void {
    const at = this.text.slice(offset, end).indexOf('[INFO] ');
    if (at > 0) this.readDownload(this.text.slice(offset + at, end), { offset: offset + at, line });
  }

  finish(lastRecord: Mark): CraterLog {
    const { log } = this;
    const { ending, trailer } = findEnding(this.text, lastRecord, log.last);
    log.trailer ??= trailer;
    if (this.truncated) log.ending = log.trailer ? 'truncated-with-trailer' : 'truncated';
    else log.ending = log.trailer ? 'trailer' : ending;
    log.attempts ||= 1;
    return log;
  }

  private readNotableRecord(record: string, at: Mark): void {
    const begins = (pattern: RegExp): boolean => endOfMatch(pattern, record, 0) >= 0;
    if (begins(MAY_BE_DOWNLOAD)) this.readDownload(record, at);
    else if (begins(MAY_BE_HEADER)) this.readHeader(record, at);
    else if (begins(EXTRACTING)) this.log.last = new LastCommand('prepare', 'cargo', at);
    else this.readAlert(record, at);
  }

  private readHeader(record: string, at: Mark): void {
    const { log } = this;
    const header = parseHeader(record);
    if (!header) return;
    if (this.beginsAnotherLog(header, record)) {
      this.next = this.download ?? at;
      return;
    }
    this.download = undefined;
    log.attempts = record === this.headerRecord ? log.attempts + 1 : 1;
    this.headerRecord = record;
    log.header = header;
    log.side = log.trailer = undefined;
    log.steps = [];
    log.last = new LastCommand('prepare', 'cargo', at);
  }

  private readDownload(record: string, at: Mark): void {
    const crate = downloadedCrate(record);
    if (crate === undefined) return;
    const { log } = this;
    if (log.downloaded !== undefined && log.downloaded !== crate) this.next = at;
    else if (log.header) this.download ??= at;
    log.downloaded ??= crate;
  }

  /** A step's verdict is never retried. For a while, crater began each end log with the whole start log. */
  private beginsAnotherLog(header: Header, record: string): boolean {
    const { header: earlier, steps, side } = this.log;
    if (!earlier) return false;
    if (record === this.headerRecord) return this.download !== undefined && steps.length > 1;
    const sameCrate =
      idFromHeader(header.crate) === idFromHeader(earlier.crate) && header.experiment === earlier.experiment;
    return !sameCrate || this.download !== undefined || side === 'end';
  }

  private readAlert(record: string, at: Mark): void {
    if (!record.startsWith('[WARN] ')) this.log.last.add(at.offset, at.line);
    if (record.startsWith('[INFO] error running command')) this.log.last.interrupted = true;
    else if (record.startsWith('[ERROR] error running command') && this.log.last.to === undefined)
      this.log.last.interrupted = true;
    else if (record.startsWith('[ERROR] this task or one of its parent failed')) this.log.trailer = at;
    else if (/^\[WARN\] too (?:many lines|much data) in the log/.test(record)) this.truncated = true;
    else if (record.startsWith('[WARN] Retrying crate fetch'))
      this.log.last = new LastCommand('download', 'git', at);
  }

  private readCommand(command: Command, offset: number, next: Mark): void {
    const { log } = this;
    if (command.program !== 'docker') {
      const step = log.header || command.program === 'cargo' ? 'prepare' : 'download';
      log.last = new LastCommand(step, command.program, next);
      if (command.program === 'git' && command.readsCommit) log.commit = this.commitAt(next.offset - 1);
      return;
    }
    const { action, step, quiet } = command;
    if (step) {
      log.steps.push(step);
      log.last = new LastCommand(step, 'docker', next);
      log.last.quiet = quiet;
      if (step !== 'metadata') log.capLints ??= capLintsOf(this.text.slice(offset, next.offset));
    } else if (action === 'create') {
      log.last = new LastCommand(nextStep(log) ?? log.last.step, 'docker', next);
      log.last.pending = true;
    }
    log.last.action = action;
    if (action === 'rm') log.last.to = offset;
  }

  private commitAt(offset: number): string | undefined {
    COMMIT.lastIndex = offset;
    return COMMIT.exec(this.text)?.[1];
  }
}

/** The step that the mode has yet to begin. */
export function nextStep({ header, steps }: CraterLog): Step | undefined {
  if (steps.length === 0) return 'metadata';
  return header?.mode.steps.find((step) => !steps.includes(step));
}

function parseHeader(record: string): Header | undefined {
  const match = HEADER.exec(record);
  if (!match) return undefined;
  const { 1: verb = '', 2: crate = '', 3: rest = '' } = match;
  const mode = MODES.get(verb);
  const split = rest.lastIndexOf(' for ');
  if (!mode || split < 0) return undefined;
  return {
    mode,
    crate,
    toolchain: rest.slice(0, split),
    experiment: rest.slice(split + 5).trim(),
  };
}

function downloadedCrate(record: string): string | undefined {
  const match = DOWNLOAD.exec(record);
  if (!match) return undefined;
  const { 1: fetched, 2: fetchedVersion, 3: cached, 4: cachedVersion, 5: url } = match;
  const name = fetched ?? cached;
  return name ? `reg/${name}/${fetchedVersion ?? cachedVersion ?? ''}` : url && repositoryId(url);
}

function capLintsOf(record: string): string | undefined {
  return /=--cap-lints=(allow|warn|deny|forbid)/.exec(record)?.[1];
}
