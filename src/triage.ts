/** The pipeline: read and classify every log, compare the runs, explain what broke, and decide. */
import { applyAccepts } from './compare/accept.js';
import { compare } from './compare/compare.js';
import { decideVerdict } from './compare/gate.js';
import type { GateOptions } from './config/options.js';
import { groupChanges } from './explain/changes.js';
import { listErrors } from './explain/crate-errors.js';
import { newWarnings } from './explain/library/in-logs.js';
import { groupUnjudged } from './explain/unjudged.js';
import type { Source } from './input/source.js';
import type { Report } from './model/report.js';
import { collectWarnings } from './report/warnings.js';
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
  const today = new Date().toISOString().slice(0, 'YYYY-MM-DD'.length);

  const logs = await readAndClassify(options.logs, scanning);
  const baseline =
    options.baseline.length > 0 ? await readAndClassify(options.baseline, scanning) : undefined;
  const comparison = compare(logs, baseline, { store, libraries: options.libraries, expect });
  const acceptance = applyAccepts(comparison.crates, listErrors(comparison), config, today);

  const { series, subject, builds, inputs, problems } = comparison;
  const { crates } = acceptance;
  const changes = groupChanges(
    acceptance,
    series,
    config?.issues ?? [],
    builds.flatMap(({ commits = [] }) => commits),
  );
  const unjudged = groupUnjudged(crates);
  return {
    ...decideVerdict({ ...comparison, crates, unjudged, maxInconclusive }),
    experiments: series.flatMap(({ rounds }) => rounds),
    warnings: collectWarnings(comparison, unjudged),
    newWarnings: subject.kind === 'library' ? newWarnings(crates) : [],
    config: acceptance.config,
    changes,
    unjudged,
    inputs,
    subject,
    builds,
    problems,
    crates,
  };
}
