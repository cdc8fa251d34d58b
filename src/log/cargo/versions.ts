/** What a log shows of the versions of its culprits, in any of its steps. */

import { packageId } from '../../model/errors.js';
import type { Package, Run } from '../../model/run.js';
import { orNothing, sortedUnique } from '../../util/collections.js';

const MOST_CULPRITS = 20;

export function versionsShown(
  text: string,
  culprits: Package[],
): Pick<Run, 'heldBack' | 'inSeveralVersions'> {
  const heldBack: string[] = [];
  const inSeveralVersions: string[] = [];
  for (const culprit of culprits.slice(0, MOST_CULPRITS).filter(({ name }) => /^[\w-]+$/.test(name))) {
    const mentions = [
      ...text.matchAll(
        new RegExp(
          `(Adding|Compiling|Checking|Documenting|Downloaded) ${culprit.name} v(\\S+)( \\((?:available|latest):)?`,
          'g',
        ),
      ),
    ];
    if (
      mentions.some(([, verb, version, newer]) => verb === 'Adding' && version === culprit.version && newer)
    )
      heldBack.push(packageId(culprit));
    if (new Set(mentions.map(([, , version]) => version)).size > 1) inSeveralVersions.push(culprit.name);
  }
  return { heldBack: orNothing(heldBack), inSeveralVersions: orNothing(sortedUnique(inSeveralVersions)) };
}

/** The registry's packages that a log builds, each as `name@version`. */
export function packagesCompiled(text: string): string[] {
  return (text.match(/(?:Compiling|Checking) [\w-]{1,64} v\d[\w.+-]{0,63}(?=\n)/g) ?? []).map((line) =>
    line.slice(line.indexOf(' ') + 1).replace(' v', '@'),
  );
}
