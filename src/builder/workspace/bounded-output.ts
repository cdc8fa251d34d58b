/** A build's output, bounded while it is written. It keeps the head, the tail, and between them the lines that can decide something. */

import { StringDecoder } from 'node:string_decoder';
import { bounded } from '../../log/line.js';
import { MAY_DECIDE } from '../../log/long-output.js';
import { ownCopy, shortenMiddle } from '../../util/text.js';
import { count } from '../../util/words.js';

const PART_CHARACTERS = 2 * 1024 * 1024;
/** A longer line loses its middle. Cargo's JSON messages are well within this. */
const LONGEST_LINE = 32 * 1024;

export class BoundedOutput {
  private readonly decoder = new StringDecoder();
  private unfinished = '';
  private readonly kept: string[] = [];
  private keptCharacters = 0;
  private tail: string[] = [];
  private tailCharacters = 0;
  private linesLeftOut = 0;

  get isShortened(): boolean {
    return this.linesLeftOut > 0;
  }

  /** `takes` sees each line first, and says whether it is its own and no part of the log. */
  write(chunk: Buffer, takes?: (line: string) => boolean): void {
    const lines = (this.unfinished + this.decoder.write(chunk)).split('\n');
    this.unfinished = shortenMiddle(lines.pop() ?? '', LONGEST_LINE);
    for (const line of lines) if (!takes?.(line)) this.add(shortenMiddle(line, LONGEST_LINE));
  }

  text(): string {
    const mark = this.isShortened ? [`[${count(this.linesLeftOut, 'line')} above this one left out]`] : [];
    return [...this.kept, ...mark, ...this.tail, this.unfinished].join('\n');
  }

  private add(line: string): void {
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
