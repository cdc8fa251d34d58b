/** The pipeline: read and classify every log, compare the runs, explain what broke, and decide. */
import { compare } from './compare/compare.js';
import { decideVerdict } from './compare/gate.js';
import { collectWarnings } from './compare/warnings.js';
import type { GateOptions } from './config/options.js';
import { explain } from './explain/explain.js';
import type { Source } from './input/source.js';
import type { Report } from './model/report.js';
import { Store } from './scan/run-store.js';
import { readAndClassify } from './scan/scan.js';

export interface TriageOptions extends GateOptions {
  logs: Source[];
  baseline: Source[];
  scratchFolder: string;
  onProgress: (message: string) => void;
}

/** Bad input does not throw. It is listed in the report's `problems`, beside all that could be read. */
export async function triage(options: TriageOptions): Promise<Report> {
  const { config, maxInconclusive, expect, scratchFolder, onProgress } = options;
  const store = new Store(scratchFolder);
  const scanning = { store, customRules: config?.rules ?? [], scratchFolder, onProgress };
  const logs = await readAndClassify(options.logs, scanning);
  const baseline =
    options.baseline.length > 0 ? await readAndClassify(options.baseline, scanning) : undefined;

  const comparison = compare(logs, baseline, { store, libraries: options.libraries, expect });
  const explanation = explain(comparison, {
    config,
    today: new Date().toISOString().slice(0, 'YYYY-MM-DD'.length),
  });

  const { series, crates, libraries, inputs, problems } = comparison;
  return {
    ...decideVerdict({ ...comparison, ...explanation, maxInconclusive }),
    ...explanation,
    experiments: series.flatMap(({ rounds }) => rounds),
    warnings: collectWarnings(comparison, explanation.causes),
    inputs,
    libraries,
    problems,
    crates,
  };
}
