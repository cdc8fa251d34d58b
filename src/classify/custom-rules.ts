import { asLogText, type Line } from '../log/line.js';
import type { Finding } from '../model/run.js';
import { mask } from '../model/signature.js';
import { evidenceOf } from './evidence.js';
import type { CustomRule } from './rule.js';

/** The config file's rules come before the built-in ones, and see every line of the failed step. */
export function applyCustomRules(
  rules: readonly CustomRule[],
  finding: Finding,
  readLines: () => Line[],
): Finding {
  if (rules.length === 0 || finding.class === 'success') return finding;
  const lines = readLines();
  for (const rule of rules) {
    const wanted = rule.contains.map(asLogText);
    const line = lines.find(({ text }) => wanted.every((part) => text.includes(part)));
    if (!line) continue;
    const evidence = evidenceOf(line);
    const { step, tests, fetching, building, culprits, codes } = finding;
    const decided: Finding = { class: rule.class, cause: rule.cause, rule: rule.id, step, evidence, tests };
    if (rule.class === 'infra' || rule.class === 'incomplete') return { ...decided, fetching, building };
    return {
      ...decided,
      signature: mask(evidence.text),
      codes,
      culprits: rule.class === 'dependency' ? culprits : undefined,
    };
  }
  return finding;
}
