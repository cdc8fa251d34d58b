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
  'not-tested': 'the change was not built',
};

export function causeInWords(cause: Cause | Gap): string {
  return WORDS[cause] ?? cause.replaceAll('-', ' ');
}
