/** Strips the types for jest. The type checker runs apart. */
import { transformSync } from 'esbuild';

const BUNDLE = new URL('../dist/cli/index.js', import.meta.url).href;

export default {
  process: (source, sourcefile) =>
    transformSync(source, {
      loader: 'ts',
      format: 'esm',
      target: 'node20',
      sourcemap: 'inline',
      sourcefile,
      // The source finds the page's script and the worker beside its own bundle.
      define: sourcefile.endsWith('files.ts') ? { 'import.meta.url': JSON.stringify(BUNDLE) } : {},
      supported: { 'import-attributes': true },
    }),
};
