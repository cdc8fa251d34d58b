/** A library's contributors do not know crater's words, so their report has others. */
import type { Report } from '../model/report.js';
import type { Run } from '../model/run.js';
import { causeInWords, type Side, type Tag } from '../model/taxonomy.js';
import { quote, someOf } from '../util/words.js';

export interface Vocabulary extends Record<Side, string> {
  /** What the report calls itself. It is one of our sentences. */
  name: string;
  crate: string;
  runs: string;
  /** What to do about a spurious failure. */
  retry: string;
  isLibrary: boolean;
}

const BUILD_AGAIN = 'build again (in a workflow, press "Re-run all jobs")';

export function vocabularyOf({ subject }: Pick<Report, 'subject'>): Vocabulary {
  if (subject.kind === 'library') {
    const name = someOf(subject.libraries, 2, (library) => quote(library.name));
    return {
      name,
      crate: 'dependent',
      runs: 'Builds',
      retry: BUILD_AGAIN,
      start: 'before',
      end: 'after',
      isLibrary: true,
    };
  }
  const [name, retry] =
    subject.kind === 'crater' ? ['Crater', 'retry the crate'] : ['Toolchains', BUILD_AGAIN];
  return { name, crate: 'crate', runs: 'Runs', retry, start: 'start', end: 'end', isLibrary: false };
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

export function describeTag(tag: Tag, isInDependency: boolean): string {
  return {
    'opted-in': 'the crate denies this lint itself',
    unstable: `${isInDependency ? 'a dependency' : 'the crate'} uses unstable features`,
    'warned-before': 'a warning foretold it',
  }[tag];
}
