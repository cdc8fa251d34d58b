/** Runs the built builder and triage on a library's repository, and counts what comes of it. */

import { mkdtempSync } from 'node:fs';
import { resolve } from 'node:path';
import { runTool, type Environment } from '../src/builder/tools/processes.js';
import { run } from './crates.js';

export interface JsonReport {
  crates: { id: string; outcome: string; gap?: string; end: { evidence?: { text: string } } | null }[];
  changes: { title: string; place?: { file: string; line: number }; api?: unknown[] }[];
  builds: { passedOver?: unknown[] }[];
}

/** It does not block, since this process may be the builder's server. */
export async function buildAndTriage(
  repository: string,
  args: string[],
  env: Environment = {},
): Promise<JsonReport> {
  const logs = mkdtempSync(`${repository}-logs-`);
  // Nothing listens there.
  const offline = { CRATER_TRIAGE_CRATES_IO: 'http://127.0.0.1:9', ...env };
  await runTool(process.execPath, [resolve('dist/build-cli/index.js'), ...args, '--output', logs], {
    cwd: repository,
    env: offline,
  });
  return JSON.parse(
    run(process.execPath, [resolve('dist/cli/index.js'), logs, '--format', 'json'], repository).stdout,
  ) as JsonReport;
}

/** `release` is `name@version`. */
export function crateIn({ crates }: JsonReport, release: string): JsonReport['crates'][number] | undefined {
  return crates.find(
    ({ id }) => id === `reg/${release.replace('@', '/')}` || id === release.replace('@', '-'),
  );
}

export class Tally extends Map<string, number> {
  add(what: string): void {
    this.set(what, (this.get(what) ?? 0) + 1);
  }

  override toString(): string {
    return [...this].map(([what, amount]) => `${what}: ${amount}`).join('\n');
  }
}
