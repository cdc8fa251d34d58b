import { readFileSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import { listErrors } from '../../src/explain/crate-errors.js';
import { CHANGE_KINDS } from '../../src/explain/kinds/table.js';
import { subjectOf } from '../../src/model/subject.js';
import { FINISHED, judge } from '../helpers/logs.js';

/** fixtures/examples/change-kinds.txt has an example under each kind's id, and words of the title that it must get. */
const EXAMPLES = new Map(
  readFileSync('fixtures/examples/change-kinds.txt', 'utf8')
    .split(/^# /m)
    .slice(1)
    .map((section) => /^([\w-]+): (.*)\n([^]*)/.exec(section))
    .map(([, id, words, output]) => [id, { words, output }]),
);
const REMOVAL = { what: 'removed', kind: 'trait', package: 'stack', path: 'Peek', paths: ['stack::Peek'] };
const COMPILING = '   Compiling stack v1.0.0 (/stack)\n   Compiling app v1.0.0 (/app)\n';

function logOf(output) {
  if (output.startsWith('thread'))
    return `${COMPILING}${FINISHED}\nrunning 1 test\ntest t ... FAILED\n\nfailures:\n\n---- t stdout ----\n${output}\nfailures:\n    t\n\ntest result: FAILED. 0 passed; 1 failed; 0 ignored\n`;
  return output.includes('--> ') || output.includes('internal')
    ? `${COMPILING}${output}\n${output.includes('could not compile') ? '' : 'error: could not compile `app` (lib)\n'}`
    : output;
}

test.each(CHANGE_KINDS)('$id has an example, and names it', ({ id, library }) => {
  const { words, output } = EXAMPLES.get(id);
  const end = judge(logOf(output));
  const pair = { id: 'app.log', outcome: 'regressed', start: null, end: { open: () => end } };
  const [{ change }] = listErrors({
    series: [{ rounds: [{}], crates: [pair] }],
    subject: subjectOf(library ? [{ name: 'stack', folder: '.' }] : [], false),
    builds: id === 'api-change' ? [{ api: { changes: [REMOVAL] } }] : [],
  } as never);
  expect(change).toMatchObject({ kind: id, title: expect.stringContaining(words) });
});
