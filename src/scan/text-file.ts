/** Texts that are written once and read by their number. The latest are in memory, and the rest in a scratch file. */
import { readSync, writeFileSync } from 'node:fs';
import { messageOf, UsageError } from '../util/errors.js';
import { openScratchFile } from '../util/files.js';

const MEMORY_BYTES = 32 * 1024 * 1024;
/** A crate's two runs lie side by side, and are read together. */
const READ_AHEAD = 4096;

export class TextFile {
  /** Small at first, since V8 collects its whole heap after a large buffer is made. */
  private latest = Buffer.allocUnsafe(MEMORY_BYTES / 128);
  /** Where each text begins, and where the last one ends. */
  private offsets = new Float64Array(1024);
  private length = 0;
  private descriptor?: number;
  private flushed = 0;
  private window = { bytes: Buffer.allocUnsafe(READ_AHEAD), from: 0, to: 0 };

  constructor(private readonly scratchFolder: string) {}

  add(text: string): number {
    const from = this.offsets[this.length] ?? 0;
    // A UTF-16 unit takes at most three bytes.
    const mostBytes = 3 * text.length;
    const isFull = (): boolean => from - this.flushed + mostBytes > this.latest.length;
    if (isFull() && this.latest.length < MEMORY_BYTES)
      this.latest = Buffer.concat([this.latest], MEMORY_BYTES);
    if (isFull()) this.flush(this.latest.subarray(0, from - this.flushed));
    const bytes =
      mostBytes > MEMORY_BYTES ? this.flush(Buffer.from(text)) : this.latest.write(text, from - this.flushed);
    if (++this.length === this.offsets.length) {
      const longer = new Float64Array(2 * this.length);
      longer.set(this.offsets);
      this.offsets = longer;
    }
    this.offsets[this.length] = from + bytes;
    return this.length - 1;
  }

  get(index: number): string {
    const [from = 0, to = 0] = [this.offsets[index], this.offsets[index + 1]];
    if (this.descriptor === undefined || from >= this.flushed)
      return this.latest.toString('utf8', from - this.flushed, to - this.flushed);
    const { window } = this;
    if (from < window.from || to > window.to) {
      const size = Math.max(READ_AHEAD, to - from);
      if (size > window.bytes.length) window.bytes = Buffer.allocUnsafe(size);
      window.from = from;
      window.to = from + readSync(this.descriptor, window.bytes, 0, size, from);
    }
    return window.bytes.toString('utf8', from - window.from, to - window.from);
  }

  private flush(bytes: Buffer): number {
    try {
      writeFileSync((this.descriptor ??= openScratchFile(this.scratchFolder)), bytes);
    } catch (error) {
      throw new UsageError(
        `the runs cannot be kept in the temporary folder (${messageOf(error)}). Free some space there.`,
      );
    }
    this.flushed += bytes.length;
    return bytes.length;
  }
}
