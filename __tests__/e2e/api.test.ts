/** Real rustdoc says what changed, and real rustc's errors are tied to that. RECORD names a folder to keep the output in. */
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import {
  API_CASES,
  API_DEPENDENTS,
  API_LIBRARY,
  API_PUBLISHED,
  titlesByDependent,
} from '../helpers/api-cases.js';
import { build, repositoryOf } from '../helpers/cargo.js';
import { folderOf } from '../helpers/files.js';
import { triage } from '../helpers/run.js';

test.each([
  ['the default toolchain', process.env.PATH],
  ['an older one', `${process.env.OLD_RUST}/bin:${process.env.PATH}`],
])(
  'with %s, each break is named from the API and placed in the library',
  async (name, PATH) => {
    const folder = folderOf(API_DEPENDENTS);
    const { output } = await build(
      Object.keys(API_CASES).map((id) => join(folder, id)),
      {
        cwd: repositoryOf(API_LIBRARY.before, API_LIBRARY.after),
        published: API_PUBLISHED,
        env: { PATH },
      },
    );
    if (process.env.RECORD && name.includes('default'))
      cpSync(output, process.env.RECORD, { recursive: true });
    const { report } = await triage([output]);
    expect(titlesByDependent(report)).toEqual(
      Object.fromEntries(
        Object.entries(API_CASES).map(([id, { title }]) => [id, expect.stringContaining(title)]),
      ),
    );
    expect(report.changes.filter(({ api, place }) => !api || !place)).toEqual([]);
  },
  200_000,
);
