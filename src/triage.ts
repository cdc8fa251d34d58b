/** The pipeline: stream and classify every log, then compare the small records that are left. */
import { compare } from './compare/compare.js';
import type { Config } from './config/config-file.js';
import type { Report } from './model/report.js';
import { readSources } from './input/sources.js';
import type { Source } from './input/source.js';

export interface TriageOptions {
  logs: Source[];
  baseline: Source[];
  config?: Config;
  maxInconclusive: number;
  expect?: number;
  scratchFolder: string;
  onProgress: (message: string) => void;
}

/** Bad input does not throw. It is listed in the report's `problems`, beside all that could be read. */
export async function triage(options: TriageOptions): Promise<Report> {
  const { config, maxInconclusive, expect, scratchFolder, onProgress } = options;
  const reading = { customRules: config?.rules ?? [], scratchFolder, onProgress };
  const logs = await readSources(options.logs, reading);
  const baseline = options.baseline.length > 0 ? await readSources(options.baseline, reading) : undefined;
  const today = new Date().toISOString().slice(0, 'YYYY-MM-DD'.length);
  return compare(logs, baseline, { config, maxInconclusive, expect, today });
}
