/**
 * Frees a decoder's output once its reader is well past it. Left to V8, every 64 MiB of it can cost a collection of
 * the whole heap, which grows with each log, so that a full run would take quadratic time.
 */

/** A reader may hold on to this much of what it was given. It must copy anything that it keeps for longer. */
export const LENT_BYTES = 8 * 1024 * 1024;

/** Node 20 has no `transfer`, and collects these cheaply. */
type Memory = ArrayBufferLike & { transfer?(length: number): unknown };

export class LentChunks {
  private readonly lent: Memory[] = [];

  /** The decoder fills one buffer of `bufferBytes` after another. */
  constructor(private readonly bufferBytes: number) {}

  add({ buffer }: Buffer): void {
    if (buffer === this.lent.at(-1) || buffer.byteLength !== this.bufferBytes) return;
    // Four more, for those that are partly read and those that wait in a stream.
    if (this.lent.push(buffer) > LENT_BYTES / this.bufferBytes + 4) this.lent.shift()?.transfer?.(0);
  }
}
