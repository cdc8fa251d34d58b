import { buffer } from 'node:stream/consumers';
import { pack } from 'tar-stream';
import { ZipFile } from 'yazl';
import { DEMO, fileOf, filesIn, type Files } from './files.js';

export function tar(files: Files): Promise<Buffer> {
  const archive = pack();
  for (const [name, content] of Object.entries(files)) archive.entry({ name }, content);
  archive.finalize();
  return buffer(archive as never);
}

/** Thousands of logs are much quicker to write as one file than as a folder. */
export async function packed(files: Files) {
  return fileOf('logs.tar', await tar(files));
}

export function zip(files: Files, { zip64 = false, compress = true } = {}): Promise<Buffer> {
  const archive = new ZipFile();
  for (const [name, content] of Object.entries(files))
    archive.addBuffer(Buffer.from(content), name, { compress, forceZip64Format: zip64 });
  archive.end({ forceZip64Format: zip64, comment: '' });
  return buffer(archive.outputStream);
}

const BLOCK = 128 * 1024;

function frame(blocks: [type: number, size: number, content: Buffer][]) {
  const parts = blocks.flatMap(([type, size, content], index) => {
    const header = Buffer.alloc(3);
    header.writeUIntLE((size << 3) | (type << 1) | Number(index === blocks.length - 1), 0, 3);
    return [header, content];
  });
  return Buffer.concat([Buffer.from('28b52ffd0038', 'hex'), ...parts]);
}

/** A zstd frame of stored blocks, since Node 20 cannot compress. fixtures/archives holds the real tool's output. */
export function zstd(bytes: Buffer) {
  const blocks = Array.from({ length: Math.ceil(bytes.length / BLOCK) || 1 }, (_, index) =>
    bytes.subarray(index * BLOCK, (index + 1) * BLOCK),
  );
  return frame(blocks.map((block) => [0, block.length, block]));
}

/** A tiny frame that unpacks to `mebibytes` of one byte. */
export function zstdRun(byte: number, mebibytes: number) {
  return frame(Array(mebibytes * 8).fill([1, BLOCK, Buffer.of(byte)]));
}

export function skippableFrame(content: Buffer) {
  const header = Buffer.from('502a4d1800000000', 'hex');
  header.writeUInt32LE(content.length, 4);
  return Buffer.concat([header, content]);
}

/** The demo's logs as crater lays them out in its archives, by comparison. */
function demoByComparison(): Record<string, Files> {
  const files = filesIn(DEMO);
  const archives = {};
  for (const { krate, res, runs } of JSON.parse(files['results.json'].toString()).crates) {
    const id = krate.Registry
      ? `reg/${krate.Registry.name}/${krate.Registry.version}`
      : `gh/${krate.GitHub.org}/${krate.GitHub.name}/${krate.GitHub.sha}`;
    for (const { log } of runs.filter(Boolean)) {
      const folder = decodeURIComponent(log);
      (archives[res] ??= {})[`${res}/${id}/${folder.split('/')[0]}.txt`] = files[`${folder}/log.txt`];
    }
  }
  return archives;
}

export function demoEntries(): Files {
  return Object.assign({}, ...Object.values(demoByComparison()));
}

/** The files of the demo as a published report. */
export async function publishedDemo(suffix = 'zst', compress: (bytes: Buffer) => Buffer = zstd) {
  const { 'results.json': results, 'config.json': config } = filesIn(DEMO);
  const files: Files = { 'results.json': results, 'config.json': config };
  for (const [comparison, entries] of Object.entries(demoByComparison()))
    files[`logs-archives/${comparison}.tar.${suffix}`] = compress(await tar(entries));
  return files;
}
