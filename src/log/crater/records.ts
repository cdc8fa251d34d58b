import type { Step } from '../../model/taxonomy.js';
import type { Mark } from '../line.js';
import type { DockerAction } from './command.js';

const LETTER_E = 'e'.charCodeAt(0);
const LETTER_W = 'w'.charCodeAt(0);

/** The last command that was begun. Only it can have failed: a failure ends the attempt. */
export class LastCommand {
  /** Where the container's removal begins. */
  to?: number;
  /** The one last seen. */
  action?: DockerAction;
  /** A container is being set up, and cargo's arguments are yet to come. */
  pending = false;
  quiet = false;
  /** Crater stopped the command, or lost its output. */
  interrupted = false;
  /** Where its lines and crater's alerts are. Compiler warnings, which are most of a build, prove nothing and are left out. */
  readonly offsets: number[] = [];
  readonly lineNumbers: number[] = [];
  private inWarning = false;

  constructor(
    readonly step: Step,
    readonly program: 'git' | 'cargo' | 'docker',
    readonly from: Mark,
  ) {}

  addOutput(text: string, offset: number, line: number): void {
    if (isStdout(text, offset) && this.step !== 'test') {
      const from = offset + OUTPUT_COLUMN;
      const first = text.charCodeAt(from);
      if (first === LETTER_W) this.inWarning ||= text.startsWith('warning', from);
      else if (first === LETTER_E && text.startsWith('error', from)) this.inWarning = false;
      if (this.inWarning) return;
    }
    this.add(offset, line);
  }

  add(offset: number, line: number): void {
    this.offsets.push(offset);
    this.lineNumbers.push(line);
  }
}

export const RECORD_PREFIX = /\[(?:INFO|WARN|ERROR)\] /;

/** The records that a log, or a copy of a part of one, may begin with. */
export const FIRST_RECORD =
  /\[INFO\] (?:fetching crate |crate \S+ \S+ is already in cache|cloning repository |updating cached repository |copying local crate |extracting crate |validating manifest |running `|\[std(?:out|err)\]|(?:testing|building|checking|linting|documenting|fixing) [^\n]{1,400} against )|\[WARN\] crate skipped|\[ERROR\] (?:this task or one|error running command)/;

export const OUTPUT_COLUMN = '[INFO] [stderr] '.length;

const MESSAGE_COLUMN = '[INFO] '.length;

/** Where `stderr` differs from `stdout`. */
const STREAM_COLUMN = '[INFO] [std'.length;

const BRACKET = '['.charCodeAt(0);

const LETTER_I = 'I'.charCodeAt(0);

const LETTER_O = 'o'.charCodeAt(0);

export function mayBeRecord(text: string, offset: number): boolean {
  return text.charCodeAt(offset) === BRACKET;
}

/** A line that a command printed. */
export function isOutput(text: string, offset: number): boolean {
  return text.charCodeAt(offset + MESSAGE_COLUMN) === BRACKET && text.charCodeAt(offset + 1) === LETTER_I;
}

/** Of a line that `isOutput`. */
export function isStdout(text: string, offset: number): boolean {
  return text.charCodeAt(offset + STREAM_COLUMN) === LETTER_O;
}
