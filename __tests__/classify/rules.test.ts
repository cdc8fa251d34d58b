import { describe, expect, test } from '@jest/globals';
import { RULES } from '../../src/classify/rules/table.js';
import { judge } from '../helpers/logs.js';
import { CASES } from '../helpers/rule-cases.js';

test('every rule has an id of its own', () => {
  expect(new Set(RULES.map(({ id }) => id)).size).toBe(RULES.length);
});

describe.each(Object.entries(CASES))('%s', (id, { hits, misses }) => {
  const { class: runClass, cause } = RULES.find((rule) => rule.id === id);

  test.each<string>(hits)('matches wording %#, and shows a line of the log', (log) => {
    const run = judge(log);
    expect(run).toMatchObject({ rule: id, class: runClass, cause });
    expect(log.split('\n')[run.evidence.line - 1]).toContain(run.evidence.text);
  });

  test.each(Object.entries<string>(misses))('leaves a near miss to %s', (other, log) => {
    expect(other).not.toBe(id);
    expect(judge(log).rule).toBe(other);
  });
});
