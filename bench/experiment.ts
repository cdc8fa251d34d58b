/** Writes an experiment of any size: all.tar.zst, results.json and config.json. */
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pack } from 'tar-stream';
import { writeToFile } from '../src/output/write.js';
import { SIDES } from '../src/model/taxonomy.js';
import { comparisonOf, EXPERIMENT, mixOf, TOOLCHAINS, type Sample } from './samples.js';

/** Gives the bytes of the logs, unpacked. */
export async function writeArchive(file: string, samples: Sample[], amount: number): Promise<number> {
  const zstd = spawn('zstd', ['-q', '-f', '-3', '-o', file], { stdio: ['pipe', 'inherit', 'inherit'] });
  const finished = once(zstd, 'close');
  const tar = pack();
  const written = (async () => {
    for await (const chunk of tar as AsyncIterable<Buffer>)
      if (!zstd.stdin.write(chunk)) await once(zstd.stdin, 'drain');
    zstd.stdin.end();
  })();
  let bytes = 0;
  for (const crate of mixOf(samples, amount)) {
    for (const side of SIDES) {
      const log = Buffer.from(crate[side].parts.join(crate.name));
      const name = `${comparisonOf(crate)}/reg/${crate.name}/${crate.version}/${TOOLCHAINS[side]}.txt`;
      bytes += log.length;
      await new Promise((resolve) => tar.entry({ name, mtime: new Date(0) }, log, resolve));
    }
  }
  tar.finalize();
  await Promise.all([written, finished]);
  return bytes;
}

export async function writeResults(folder: string, samples: Sample[], amount: number): Promise<void> {
  const toolchains = SIDES.map((side) => ({
    source: { type: 'ci', sha: TOOLCHAINS[side].split('#')[1] },
    ci_try: side === 'end',
  }));
  writeFileSync(
    join(folder, 'config.json'),
    JSON.stringify({ name: EXPERIMENT, toolchains, mode: 'check-only', cap_lints: 'forbid' }),
  );
  await writeToFile(join(folder, 'results.json'), resultsJson(samples, amount));
}

function* resultsJson(samples: Sample[], amount: number): Generator<string> {
  let separator = '{"crates":[';
  for (const crate of mixOf(samples, amount)) {
    const { name, version } = crate;
    const runs = SIDES.map((side) => ({
      res: crate[side].result,
      log: `${encodeURIComponent(TOOLCHAINS[side])}/reg/${name}-${version}`,
    }));
    const url = `https://registry.example/crates/${name}/${version}`;
    yield (
      separator +
      JSON.stringify({
        name: `${name}-${version}`,
        url,
        krate: { Registry: { name, version } },
        status: '',
        res: comparisonOf(crate),
        runs,
      })
    );
    separator = ',';
  }
  yield ']}';
}
