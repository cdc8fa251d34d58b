import { expect, test } from '@jest/globals';
import { warningsAdded } from '../../../src/builder/trial/warnings.js';
import { BuildCache } from '../../../src/builder/workspace/cache.js';
import { folderOf } from '../../helpers/files.js';

const [OLD, NEW] = ['old', 'new'].map((message) => ({ message, place: { file: 'src/lib.rs', line: 1 } }));

/** Gives a way to ask for the new warnings of a build, which also says whether the start was compiled for that. */
function asker() {
  const cache = BuildCache.open({ cacheBytes: 0 }, { work: folderOf() });
  return async ({
    digest = 'a',
    filesDigest = 'a',
    source = 'a',
    features = [],
    commands = [],
    rust = 'a',
    needsLibraryFiles = false,
  }) => {
    const subject = {
      kind: 'library',
      change: { start: { digest, filesDigest } },
      cargo: { start: { toolchain: { description: rust } } },
    };
    let isCompiled = false;
    const added = await warningsAdded(
      { subject, files: folderOf({ 'lib.rs': source }), settings: { features }, needsLibraryFiles },
      { run: { warnings: [OLD, NEW] }, header: { builder: { commands } } },
      { cache },
      async () => ((isCompiled = true), { class: 'success', warnings: [OLD] }),
    );
    expect(added).toEqual([NEW]);
    return isCompiled;
  };
}

test.each([
  ['nothing', {}, {}, false],
  ["a file of the library's that it does not get", {}, { filesDigest: 'b' }, false],
  ['one that it gets by path', { needsLibraryFiles: true }, { filesDigest: 'b' }, true],
  ['the base', {}, { digest: 'b' }, true],
  ['its source', {}, { source: 'b' }, true],
  ['its settings', {}, { features: ['b'] }, true],
  ['its commands', {}, { commands: ['b'] }, true],
  ['the toolchain', {}, { rust: 'b' }, true],
])(
  "whether a dependent's start is compiled again for its warnings, after a change of %s",
  async (_, same, changed, again) => {
    const ask = asker();
    expect([await ask(same), await ask({ ...same, ...changed })]).toEqual([true, again]);
  },
);
