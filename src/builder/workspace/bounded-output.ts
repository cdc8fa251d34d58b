/** A build's output, bounded while it is written. It keeps the head, the tail, and between them the lines that can decide something. */

import { StringDecoder } from 'node:string_decoder';
import { isCargoMessage } from '../../log/cargo/json-messages.js';
import { bounded } from '../../log/line.js';
import { MAY_DECIDE } from '../../log/long-output.js';
import { ownCopy, shortenMiddle } from '../../util/text.js';
import { count } from '../../util/words.js';

const PART_CHARACTERS = 2 * 1024 * 1024;
/** A longer line loses its middle. One of cargo's JSON messages may quote much source. */
const LONGEST_LINE = 32 * 1024;
const LONGEST_MESSAGE = 4 * 1024 * 1024;

/** Call it with no chunk at the end, for a last line that has no newline. */
export function lineReader(onLine: (line: string) => void): (chunk?: Buffer) => void {
  const decoder = new StringDecoder();
  let unfinished = '';
  return (chunk) => {
    const lines = (unfinished + (chunk ? decoder.write(chunk) : unfinished && '\n')).split('\n');
    const last = lines.pop() ?? '';
    unfinished = shortenMiddle(last, isCargoMessage(last) ? LONGEST_MESSAGE : LONGEST_LINE);
    lines.forEach((line) => onLine(line));
  };
}

export class BoundedOutput {
  private readonly kept: string[] = [];
  private keptCharacters = 0;
  private tail: string[] = [];
  private tailCharacters = 0;
  private linesLeftOut = 0;

  get isShortened(): boolean {
    return this.linesLeftOut > 0;
  }

  text(): string {
    const mark = this.isShortened ? [`[${count(this.linesLeftOut, 'line')} above this one left out]`] : [];
    return [...this.kept, ...mark, ...this.tail].join('\n');
  }

  add(whole: string): void {
    const line = shortenMiddle(whole, LONGEST_LINE);
    if (this.keptCharacters < PART_CHARACTERS) return this.keep(line);
    this.tail.push(line);
    this.tailCharacters += line.length + 1;
    if (this.tailCharacters < 2 * PART_CHARACTERS) return;
    let from = 0;
    for (; this.tailCharacters > PART_CHARACTERS; from++) {
      const old = this.tail[from] ?? '';
      this.tailCharacters -= old.length + 1;
      if (this.keptCharacters < 2 * PART_CHARACTERS && MAY_DECIDE.test(bounded(old))) this.keep(ownCopy(old));
      else this.linesLeftOut++;
    }
    this.tail = this.tail.slice(from);
  }

  private keep(line: string): void {
    this.kept.push(line);
    this.keptCharacters += line.length + 1;
  }
}
