/** fixtures/examples/wordings.txt has an example a line under each rule's id. `\n` in one stands for a line break. */
import { readFileSync } from 'node:fs';
import { describe, expect, test } from '@jest/globals';
import { RULES } from '../../../src/classify/rules/table.js';
import {
  couldNotCompile,
  craterLog,
  judge,
  linkFailure,
  own,
  scriptFailure,
  stderr,
  stdout,
  testRun,
} from '../../helpers/logs.js';
import { CASES } from '../../helpers/rule-cases.js';
import { wordingsOf } from '../../helpers/wordings.js';

const EXAMPLES: Record<string, string[]> = Object.fromEntries(
  readFileSync('fixtures/examples/wordings.txt', 'utf8')
    .split(/^# /m)
    .slice(1)
    .map((section) => section.trimEnd().split('\n'))
    .map(([id, ...lines]) => [id, lines.map((line) => line.replaceAll('\\n', '\n'))]),
);

const unframed = (log) => log.replace(/^\[INFO\] \[std...\] /gm, '');
const COMPILING = '   Compiling demo v1.0.0 (/work)\n';
const TESTING = `${COMPILING}    Finished \`test\` profile in 0.1s\n`;
const RUNNING = `${TESTING}     Running unittests src/lib.rs (target/debug/deps/demo-0123456789abcdef)\n`;
const TESTS_FAILED = 'error: test failed, to rerun pass `--lib`\n';

/** The ways in which each speaker's words reach a log. */
const FRAMES = {
  cargo: [
    (text) => `${text}\nexit status: 101\n`,
    (text) => craterLog({ at: 'check', output: stderr(text) }),
  ],
  git: [
    (text) =>
      craterLog({ crate: 'org/repo', at: 'download', output: stderr(text), trailer: 'command failed' }),
  ],
  docker: [(text) => craterLog({ at: 'check', output: stderr(text) })],
  supervisor: [(text) => craterLog({ at: 'prepare', trailer: text }), (text) => `${COMPILING}${text}\n`],
  compiler: [
    (text) => craterLog({ at: 'check', output: own() + stdout(`${text}\n`) + couldNotCompile() }),
    (text) => `${COMPILING}${text}\n`,
  ],
  linker: [(text) => craterLog({ at: 'build', output: linkFailure(text) })],
  'build-script': [(text) => unframed(scriptFailure(text))],
  test: [
    (text) => RUNNING + unframed(testRun({ works: text })),
    (text) => `${RUNNING}${text}\n${text.startsWith('error: test') ? '' : TESTS_FAILED}`,
    (text) => `${TESTING}${text}\n`,
  ],
};

const ALL_LINES = [...Object.values(EXAMPLES).flat(), ...Object.values(CASES).flatMap(({ hits }) => hits)]
  .flatMap((text) => text.split('\n'))
  .map((line) => line.replace(/^\[[A-Z]+\] (?:\[std...\] )?|^##\[error\]/, '').trim())
  // Rules see how a process ended, and not its command.
  .flatMap((line) => [line, line.replace(/^process didn't exit successfully: `.*` /, '')]);

test.each(RULES.filter(({ pattern }) => pattern))('every wording of $id has an example', ({ pattern }) => {
  expect(wordingsOf(pattern).filter((wording) => !ALL_LINES.some((line) => wording.test(line)))).toEqual([]);
});

describe.each(Object.entries(EXAMPLES))('the examples of %s', (id, examples) => {
  const rule = RULES.find((candidate) => candidate.id === id);

  test('are decided by it', () => {
    const frames = rule.speakers.flatMap((speaker) => FRAMES[speaker] ?? []);
    const verdicts = examples.map((text) => ({
      text,
      rules: frames.map((frame) => judge(frame(text))?.rule),
    }));
    expect(verdicts.filter(({ rules }) => !rules.includes(id))).toEqual([]);
  });

  if (rule.class === 'infra' && !rule.speakers.includes('test'))
    test('are a failed test when a test merely prints them', () => {
      const printed = (text) => testRun({ works: `unexpected output:\n${text.replace(/^/gm, '  ')}` });
      const logs = examples.flatMap((text) => [
        craterLog({ at: 'test', output: printed(text) }),
        RUNNING + unframed(printed(text)),
      ]);
      expect(
        logs
          .map((log) => judge(log))
          .filter(({ cause }) => cause !== 'test-failure')
          .map(({ rule, evidence }) => [rule, evidence?.text]),
      ).toEqual([]);
    });
});
