/** Builds dist/, or the folder given: a bundle for each entry and for the worker thread, and the HTML report's script and style. */

import { execFileSync } from 'node:child_process';
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join, resolve } from 'node:path';
import { build } from 'esbuild';
import { licencesOf } from './licences.js';

interface Bundle {
  code: string;
  assets: Record<string, { source: Buffer | string } | undefined>;
  stats: { compilation: { fileDependencies: Iterable<string> } };
}

const require = createRequire(import.meta.url);
const ncc = require('@vercel/ncc') as (entry: string, options: object) => Promise<Bundle>;
const out = process.argv[2] ?? 'dist';

// Given TypeScript, ncc would check the whole project again for each entry.
rmSync('lib', { recursive: true, force: true });
execFileSync(process.execPath, [require.resolve('typescript/bin/tsc')], { stdio: 'inherit' });

rmSync(out, { recursive: true, force: true });
for (const entry of ['action', 'cli', 'worker', 'build-action', 'build-cli']) {
  const { code, assets, stats } = await ncc(resolve(`lib/src/${entry}.js`), {
    cache: false,
    quiet: true,
    assetBuilds: false,
  });
  const folder = join(out, entry);
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, 'index.js'), code, { mode: code.startsWith('#!') ? 0o755 : 0o644 });
  for (const [name, asset] of Object.entries(assets))
    if (asset) writeFileSync(join(folder, name), asset.source);
  // Ncc's own list of licences misses the packages that are imported on demand.
  writeFileSync(
    join(folder, 'licenses.txt'),
    licencesOf([...stats.compilation.fileDependencies].filter((file) => /\.[cm]?js$/.test(file))),
  );
}
rmSync('lib', { recursive: true });

// Ncc builds for Node alone, and this is for a browser.
await build({
  entryPoints: ['src/report/html/page/main.ts', 'src/report/html/page/style.css'],
  outdir: join(out, 'page'),
  bundle: true,
  minify: true,
  target: 'es2022',
});
