/** Healthy published dependents must pass a comment that is added to their library, and go red when it is emptied. */

import { appendFileSync, mkdtempSync, readFileSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { remove } from '../src/builder/tools/folders.js';
import { readToml, tableAt } from '../src/builder/tools/toml.js';
import { commitAll, copyRelease, run, writeWorkspace } from './crates.js';
import { buildAndTriage, crateIn, Tally } from './gate.js';

interface Listed {
  library: string;
  /** Further members of its workspace, at the same version. */
  members?: string[];
  dependents: string[];
}

const { positionals: only, values } = parseArgs({
  allowPositionals: true,
  options: { list: { type: 'string', default: 'bench/census.json' } },
});
const listed = (JSON.parse(readFileSync(values.list, 'utf8')) as Listed[]).filter(
  ({ library }) => only.length === 0 || only.includes(library.replace(/@.*/, '')),
);
const scratch = mkdtempSync(join(tmpdir(), 'crater-triage-census-'));

/** Asked only of a miss, since it would double the time. */
function buildsWithPlainCargo(dependent: string): boolean {
  const folder = join(scratch, 'plain');
  remove(folder);
  copyRelease(dependent, folder);
  return run('cargo', ['check'], folder, { CARGO_TARGET_DIR: join(scratch, 'target') }).status === 0;
}

const tally = new Tally();
try {
  for (const { library, members = [], dependents } of listed) {
    const repository = join(scratch, library);
    const [name = '', version = ''] = library.split('@');
    writeWorkspace(repository, [name, ...members], version);
    commitAll(repository);
    const { path = 'src/lib.rs' } = tableAt(readToml(join(repository, name, 'Cargo.toml')), 'lib');
    const root = join(repository, name, String(path));
    const cache = ['--cache', join(scratch, 'cache')];
    appendFileSync(root, '\n// A comment.\n');
    const commented = await buildAndTriage(repository, [...dependents, ...cache]);
    writeFileSync(root, '');
    const emptied = await buildAndTriage(repository, [...dependents, ...cache]);
    for (const dependent of dependents) {
      const [first, second] = [commented, emptied].map((report) => crateIn(report, dependent));
      const isTested =
        ['passed', 'still-failing', 'flaky'].includes(first?.outcome ?? '') && first?.gap === undefined;
      const result =
        isTested && second?.outcome === 'regressed'
          ? 'right'
          : buildsWithPlainCargo(dependent)
            ? 'wrong'
            : 'not healthy';
      tally.add(result);
      const why = result === 'right' ? '' : ` ${first?.gap ?? ''} ${first?.end?.evidence?.text ?? ''}`;
      console.log(
        `${library} ${dependent}: ${result} (${first?.outcome ?? ''}, then ${second?.outcome ?? ''})${why}`,
      );
    }
  }
  console.log(tally.toString());
  process.exitCode = Number(tally.has('wrong'));
} finally {
  if (process.env.KEEP) console.log(`Kept in ${scratch}`);
  else remove(scratch);
}
