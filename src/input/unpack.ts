/** Reads a file of any format, through every layer of archive, without writing what it unpacks to disk. */
import { createReadStream, statSync } from 'node:fs';
import { LIMITS } from '../limits.js';
import { messageOf } from '../util/errors.js';
import { bytesInWords, figure } from '../util/words.js';
import { chunksOf, peek, withSavedCopy } from './chunks.js';
import type { Collector } from '../scan/collector.js';
import { gunzip, unzstd } from './archive/decompress.js';
import { readJsonDocument } from '../scan/json-document.js';
import { isMeantAsLog, isIgnoredByName, readLog, refuseLog } from '../scan/log-file.js';
import { sniff, SNIFFED_BYTES, type Format } from './sniff.js';
import { InputLimitError, placeWithin, type Chunks, type Place } from './source.js';
import { readTar } from './archive/tar.js';
import { zipEntries } from './archive/zip.js';

/** One outermost file. */
export class Unpacker {
  private packedBytes = 0;
  private unpackedBytes = 0;

  constructor(private readonly collector: Collector) {}

  /** Each of these records its faults as problems, and keeps what was read before them. */
  async file(place: Place, file: string): Promise<void> {
    await this.guard(place, 0, async () => {
      const stats = statSync(file);
      const chunks = createReadStream(file, { highWaterMark: 1024 * 1024 }) as Chunks;
      this.packedBytes = stats.size;
      await (stats.isFile() ? this.read(place, chunks, 0, file) : this.read(place, this.counted(chunks), 0));
    });
  }

  stream(place: Place, chunks: Chunks): Promise<void> {
    return this.guard(place, 0, () => this.read(place, this.counted(chunks), 0));
  }

  bytes(place: Place, bytes: Buffer, depth = 0): Promise<void> | undefined {
    const format = sniff(bytes);
    if (depth === 0) this.packedBytes = bytes.length;
    if (format !== 'text' && format !== 'binary') {
      return this.guard(place, depth, () => this.read(place, chunksOf(bytes), depth));
    }
    readLog(place, bytes, this.collector);
    return undefined;
  }

  private async guard(place: Place, depth: number, read: () => Promise<void>): Promise<void> {
    try {
      await read();
    } catch (error) {
      if (error instanceof InputLimitError && depth > 0) throw error;
      refuseLog(place, this.collector, withRemedy(error));
    }
  }

  private async read(place: Place, source: Chunks, depth: number, file?: string): Promise<void> {
    const peeked = await peek(source, SNIFFED_BYTES);
    try {
      const format = sniff(peeked.head);
      if (format === 'json') await readJsonDocument(place, peeked.chunks, this.collector);
      else if (format === 'text' || format === 'binary') await this.log(place, peeked.chunks, format);
      else if (depth >= LIMITS.nesting)
        throw new InputLimitError(`its archives are nested deeper than the limit of ${LIMITS.nesting}.`);
      else if (format === 'tar') await this.tar(place, peeked.chunks, depth + 1);
      else if (format === 'zip' && file) await this.zip(place, file, depth + 1);
      else if (format === 'zip')
        await withSavedCopy(peeked.chunks, this.collector.options.scratchFolder, (copy) =>
          this.zip(place, copy, depth + 1),
        );
      else {
        const chunks =
          format === 'gzip' ? gunzip(peeked.chunks, peeked.head.length < 64 * 1024) : unzstd(peeked.chunks);
        await this.read(withoutCompressionSuffix(place), this.metered(chunks), depth + 1);
      }
    } finally {
      await peeked.close();
    }
  }

  private async log(place: Place, chunks: Chunks, format: Format): Promise<void> {
    if (format === 'binary' && !isMeantAsLog(place)) return;
    const parts: Buffer[] = [];
    let length = 0;
    try {
      for await (const chunk of chunks) {
        length += chunk.length;
        if (length > LIMITS.logBytes) break;
        // A decoder only lends its chunks.
        parts.push(Buffer.from(chunk));
      }
    } catch (error) {
      if (error instanceof InputLimitError) throw error;
      readLog(place, Buffer.concat(parts), this.collector, true);
      this.collector.problem(place.label, withRemedy(error));
      return;
    }
    if (length <= LIMITS.logBytes) readLog(place, Buffer.concat(parts), this.collector);
    else
      refuseLog(
        place,
        this.collector,
        `it is over the limit of ${bytesInWords(LIMITS.logBytes)} for one log.`,
      );
  }

  private tar(archive: Place, chunks: Chunks, depth: number): Promise<void> {
    return readTar(chunks, {
      small: (name, bytes) => {
        const place = this.entry(archive, name, true);
        return place && this.bytes(place, bytes, depth);
      },
      large: async (name, entryChunks) => {
        const place = this.entry(archive, name, true);
        if (place) await this.guard(place, depth, () => this.read(place, entryChunks, depth));
      },
    });
  }

  private async zip(archive: Place, file: string, depth: number): Promise<void> {
    for await (const { name, isOnlyEntry, chunks } of zipEntries(file)) {
      const place = this.entry(archive, name, false);
      if (!place) continue;
      // An artifact is often a zip around one archive, whose name then says nothing about the logs in it.
      if (isOnlyEntry) place.entryPrefix = archive.entryPrefix;
      await this.guard(place, depth, () => this.read(place, this.metered(chunks), depth));
    }
  }

  private entry(archive: Place, name: string, inOrder: boolean): Place | undefined {
    if (name.length > LIMITS.pathLength) {
      throw new InputLimitError(
        `it has an entry whose name is over the limit of ${figure(LIMITS.pathLength)} characters.`,
      );
    }
    const place = placeWithin(archive, name, inOrder);
    return isIgnoredByName(place) ? undefined : place;
  }

  private async *counted(chunks: Chunks): Chunks {
    for await (const chunk of chunks) {
      this.packedBytes += chunk.length;
      this.collector.tick();
      yield chunk;
    }
  }

  private async *metered(chunks: Chunks): Chunks {
    for await (const chunk of chunks) {
      this.unpackedBytes += chunk.length;
      if (this.unpackedBytes > LIMITS.expansionBytes + LIMITS.expansionRatio * this.packedBytes) {
        const limit = `${bytesInWords(LIMITS.expansionBytes)} plus ${figure(LIMITS.expansionRatio)} times its size`;
        throw new InputLimitError(`it unpacks to more than the expansion limit of ${limit}.`);
      }
      yield chunk;
    }
  }
}

/** So that `build.log.gz` is the same crate as `build.log`, and `log.txt.gz` is still in crater's layout. */
function withoutCompressionSuffix(place: Place): Place {
  const suffix = /\.(?:gz|zst)$/;
  return { ...place, name: place.name.replace(suffix, ''), path: place.path.replace(suffix, '') };
}

/** An error that has its own remedy is a whole sentence already. */
function withRemedy(error: unknown): string {
  const message = messageOf(error);
  return message.endsWith('.') ? message : `${message}. Fetch or make it again.`;
}
