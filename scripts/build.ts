/** Builds dist/, or the folder given: a bundle for each entry and for the worker thread, and the HTML report's script and style. */
import { execFile } from 'node:child_process';
import { rmSync } from 'node:fs';
import { promisify } from 'node:util';
import { build } from 'esbuild';

const out = process.argv[2] ?? 'dist';
const NCC = 'node_modules/@vercel/ncc/dist/ncc/cli.js';

rmSync(out, { recursive: true, force: true });
await Promise.all([
  ...['action', 'cli', 'worker', 'build-action', 'build-cli'].map((entry) =>
    promisify(execFile)(process.execPath, [
      NCC,
      'build',
      `src/${entry}.ts`,
      '-o',
      `${out}/${entry}`,
      '--license',
      'licenses.txt',
      '--no-cache',
    ]),
  ),
  // ncc builds for Node alone.
  build({
    entryPoints: ['src/report/html/page/main.ts', 'src/report/html/page/style.css'],
    outdir: `${out}/page`,
    bundle: true,
    minify: true,
    target: 'es2022',
  }),
]);
