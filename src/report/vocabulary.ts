/** A library's contributors do not know crater's words, so their report has others. */
import { BUILDER_MODE } from '../model/builder-output.js';
import type { Report } from '../model/report.js';
import type { Run } from '../model/run.js';
import { causeInWords, type Side } from '../model/taxonomy.js';
import { quote, someOf } from '../util/words.js';

export interface Vocabulary extends Record<Side, string> {
  /** What the report calls itself. It is one of our sentences. */
  name: string;
  crate: string;
  isLibrary: boolean;
}

export function vocabularyOf({ libraries, experiments }: Report): Vocabulary {
  if (libraries.length > 0)
    return {
      name: someOf(
        libraries.map(({ name }) => quote(name)),
        2,
      ),
      crate: 'dependent',
      start: 'before',
      end: 'after',
      isLibrary: true,
    };
  const name = experiments.some(({ mode }) => mode === BUILDER_MODE) ? 'Toolchains' : 'Crater';
  return { name, crate: 'crate', start: 'start', end: 'end', isLibrary: false };
}

export function describeRun(run: Pick<Run, 'class' | 'cause'> | null, { isLibrary }: Vocabulary): string {
  if (!run) return isLibrary ? 'not built' : 'no run';
  if (run.class === 'success') return isLibrary ? 'passed' : 'success';
  if (isLibrary) return causeInWords(run.cause);
  // The class has said "dependency" already.
  return `${run.class}: ${causeInWords(run.cause).replace(/^dependency(?:'s)? | dependenc(?:y|ies)$/, '')}`;
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}
