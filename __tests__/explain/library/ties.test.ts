/** What the builder wrote for the cases in helpers/api-cases.ts. The end-to-end test records it. */
import { expect, test } from '@jest/globals';
import { withAnnotations } from '../../../src/explain/crate-errors.js';
import { locatorFor } from '../../../src/explain/library/in-logs.js';
import { TIES, tiesOf } from '../../../src/explain/library/ties.js';
import { runFromJson } from '../../../src/stored/run-json.js';
import { API_CASES, titlesByDependent } from '../../helpers/api-cases.js';
import { fileOf } from '../../helpers/files.js';
import { cli, triage } from '../../helpers/run.js';

const OUTPUT = 'fixtures/changes/api';
const { report } = await triage([OUTPUT]);

test.each(TIES)('$id has an example, and names it', ({ id }) => {
  const end = runFromJson(report.crates.find((crate) => crate.id === id).end);
  const [{ tie }] = tiesOf(
    withAnnotations(end.errors[0]),
    report.builds[0].api.changes,
    locatorFor(end, report.libraries),
  );
  expect([tie.id, titlesByDependent(report)[id]]).toEqual([id, expect.stringContaining(API_CASES[id].title)]);
});

test('an accept line holds for one item of one module, in one release', async () => {
  const outcomeWith = async (id) =>
    (await triage([OUTPUT, '--config', fileOf('config.yml', `accept: [{ change: '${id}', reason: gone }]`)]))
      .outcomes['lost-import'];
  const { id } = report.changes.find(({ title }) => title.includes('json::parse'));
  const others = [id.replace('json', 'yaml'), id.replace('1.0.0', '0.9.0')];
  expect(await Promise.all([id, ...others].map(outcomeWith))).toEqual(['accepted', 'regressed', 'regressed']);
});

test("a draft names the library, and a notice tells a dependent's owners what broke and where", async () => {
  expect((await cli([OUTPUT, '--format', 'issues'])).stdout).toMatch(
    /^## `stack` 1\.0\.0 → 1\.0\.1: `top` was removed, in `missing-name`$/m,
  );
  const { stdout: notices } = await cli([OUTPUT, '--format', 'notices']);
  expect(notices).toContain(`${Object.keys(API_CASES).length} crates must change`);
  expect(notices).toMatch(/# `missing-name`[^#]*`top` was removed[^#]*src\/lib\.rs:1/);
});

test('a report read back has the same changes', async () => {
  expect((await triage([fileOf('report.json', JSON.stringify(report))])).report).toEqual(report);
});
