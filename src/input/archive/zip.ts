import { crc32 } from 'node:zlib';
import yauzl, { type Entry, type ZipFile } from 'yauzl';
import { messageOf } from '../../util/errors.js';
import type { Chunks } from '../source.js';

export interface ZipEntry {
  name: string;
  isOnlyEntry: boolean;
  chunks: Chunks;
}

/** By its central directory, since a zip that was written as a stream has no sizes elsewhere. */
export async function* zipEntries(file: string): AsyncGenerator<ZipEntry> {
  let zip: ZipFile | undefined;
  try {
    // Left to itself, yauzl refuses a whole archive over one name with `..` in it.
    zip = await yauzl.openPromise(file, { decodeStrings: false, autoClose: false });
    for await (const entry of zip.eachEntry()) {
      const name = entry.fileNameRaw.toString().replaceAll('\\', '/');
      if (!name.endsWith('/'))
        yield { name, isOnlyEntry: zip.entryCount === 1, chunks: contentOf(zip, entry) };
    }
  } catch (error) {
    throw new Error(`the zip archive is cut short or corrupt (${messageOf(error)})`, { cause: error });
  } finally {
    zip?.close();
  }
}

async function* contentOf(zip: ZipFile, entry: Entry): Chunks {
  let checksum = 0;
  try {
    for await (const chunk of (await zip.openReadStreamPromise(entry)) as Chunks) {
      checksum = crc32(chunk, checksum);
      yield chunk;
    }
  } catch (error) {
    throw new Error(`the zip entry is corrupt or of an unknown kind (${messageOf(error)})`, { cause: error });
  }
  if (checksum !== entry.crc32) throw new Error('the zip entry is corrupt (its checksum does not match)');
}
