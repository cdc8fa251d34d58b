/** Strips the types for jest. The type checker runs apart. */
import { transformSync } from 'esbuild';

export default {
  process: (source, sourcefile) =>
    transformSync(source, {
      loader: 'ts',
      format: 'esm',
      target: 'node20',
      sourcemap: 'inline',
      sourcefile,
      supported: { 'import-attributes': true },
    }),
};
