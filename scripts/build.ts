/** Builds dist/, or the folder given: a bundle for each entry and for the worker thread, and the HTML report's script and style. */
import { rmSync, writeFileSync } from 'node:fs';
import { build } from 'esbuild';
import { licencesOf } from './licences.js';

const out = process.argv[2] ?? 'dist';
/** Bundled CommonJS packages ask for Node's own modules by `require`. */
const REQUIRE =
  "import { createRequire as requireFrom } from 'node:module';\nconst require = requireFrom(import.meta.url);";

rmSync(out, { recursive: true, force: true });
for (const entry of ['action', 'cli', 'worker', 'build-action', 'build-cli']) {
  const outdir = `${out}/${entry}`;
  const { metafile } = await build({
    entryPoints: { index: `src/${entry}.ts` },
    outdir,
    bundle: true,
    platform: 'node',
    target: 'node20.19',
    format: 'esm',
    // What is imported on demand is then not even parsed before.
    splitting: true,
    banner: { js: REQUIRE },
    legalComments: 'none',
    metafile: true,
  });
  writeFileSync(`${outdir}/package.json`, '{ "type": "module" }\n');
  writeFileSync(`${outdir}/licenses.txt`, licencesOf(Object.keys(metafile.inputs)));
}
await build({
  entryPoints: ['src/report/html/page/main.ts', 'src/report/html/page/style.css'],
  outdir: `${out}/page`,
  bundle: true,
  minify: true,
  target: 'es2022',
});
