import type { Cause, Gap } from './taxonomy.js';

const WORDS: Partial<Record<Cause | Gap, string>> = {
  none: 'passed',
  ice: 'ICE',
  'dependency-compile': 'dependency does not compile',
  'dependency-build-script': "dependency's build script",
  missing: 'missing dependency',
  yanked: 'yanked dependency',
  unresolvable: 'unresolvable dependencies',
  unrecognised: 'unrecognised error',
  truncated: 'log truncated',
  'cut-off': 'log cut off',
  'missing-run': 'a run is missing',
  'unknown-sides': 'start and end unknown',
  'stopped-early': 'the log stops before all was run',
  'pass-in-doubt': 'the log does not bear out its pass',
  'nothing-compiled': 'it compiled on neither side',
  'hidden-by-old-failure': 'an older failure may hide a new one',
  'not-tested': 'the change was not built',
};

export function causeInWords(cause: Cause | Gap): string {
  return WORDS[cause] ?? cause.replaceAll('-', ' ');
}
