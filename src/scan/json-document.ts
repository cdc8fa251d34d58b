/** A JSON file among the inputs: one of our reports, the builder's plan, or crater's results.json or config.json. */
import { CONFIG_FIELDS, parseExperimentConfig } from '../crater/experiment-config.js';
import { runKnownOnlyBy } from '../crater/result.js';
import { isNamedAsReport } from '../input/file-names.js';
import { readJsonStream } from '../input/json-stream.js';
import type { Chunks, InputFile } from '../input/source.js';
import { LIMITS } from '../limits.js';
import { BUILDER_MODE, builderExperiment, PLANNED, planSchema } from '../model/builder-output.js';
import { SIDES } from '../model/taxonomy.js';
import { looksLikeReport, REPORT_FIELDS } from '../stored/read-report.js';
import { figure } from '../util/words.js';
import { addLibraries, type ScanState } from './batches.js';
import { CraterResults } from './crater-results.js';
import { SavedReport } from './saved-report.js';

const FIELDS = new Set([...REPORT_FIELDS, ...CONFIG_FIELDS, ...Object.keys(planSchema.shape)]);

/** Gives the comparisons of a results.json. */
export async function readJsonDocument(
  file: InputFile,
  chunks: Chunks,
  state: ScanState,
  tick: () => void,
): Promise<ReadonlyMap<string, boolean>> {
  const { ledger } = state;
  const path = file.root + file.path;
  const folder = path.slice(0, path.lastIndexOf('/') + 1);
  const fields: Record<string, unknown> = {};
  const report = new SavedReport(state, file);
  const results = new CraterResults(state, file, folder);
  const isMeantAsOurs = file.named ?? file.mustHoldRuns ?? isNamedAsReport(file);
  let isReport: boolean;
  let isWhole = false;
  try {
    await readJsonStream(chunks, {
      fields: FIELDS,
      field(key, value) {
        fields[key] = value;
        if (key === 'format') report.checkFormat(value);
      },
      crate(value) {
        tick();
        const has = (key: string): boolean => typeof value === 'object' && value !== null && key in value;
        if (has('runs') || results.size > 0) results.add(value);
        else if (has('start') || has('end') || looksLikeReport(fields) || report.size > 0) report.add(value);
      },
    });
    isWhole = true;
  } catch (error) {
    // Someone else's JSON file may be as broken as it likes.
    const isOurs = 'format' in fields || 'builderPlan' in fields || results.size + report.size > 0;
    if (isMeantAsOurs || isOurs || path.endsWith('/config.json')) throw error;
  } finally {
    results.finish();
    isReport = report.finish(fields, isWhole);
  }

  if (isReport) return results.comparisons;
  if ('builderPlan' in fields) readPlan(fields, file, folder, state);
  else if (readConfig(fields, file, folder, state) || results.size > 0) {
    // Each share of a published report reads these two again, so they are not counted.
    if (file.published === undefined) ledger.readDescription();
    else if (results.size > 0) ledger.read(file.container, 0);
    if (file.named) ledger.accountFor(file.container);
  } else if (isMeantAsOurs) throw new Error("it is not a report, nor crater's results.json or config.json.");
  else ledger.ignored(file, false);
  return results.comparisons;
}

function readConfig(
  fields: Record<string, unknown>,
  file: InputFile,
  root: string,
  { batches }: ScanState,
): boolean {
  const config = parseExperimentConfig(fields);
  if (!config && 'toolchains' in fields)
    throw new Error("its toolchains are not in a form of crater's config.json that is known.");
  if (!config) return false;
  const { name, start, end, ...settings } = config;
  for (const side of SIDES)
    batches.open({
      ...settings,
      root,
      experiment: name,
      toolchain: side === 'start' ? start : end,
      side,
      proof: 'stated',
      url: file.published,
    });
  return true;
}

function readPlan(fields: Record<string, unknown>, file: InputFile, root: string, state: ScanState): void {
  const { data: plan } = planSchema.safeParse(fields);
  if (!plan)
    throw new Error(
      'it is not a plan that this release can read. Use one release for the builder and the triage.',
    );
  if (plan.dependents.length > LIMITS.plannedDependents)
    throw new Error(`it plans more dependents than the limit of ${figure(LIMITS.plannedDependents)}.`);
  const { batches, store, ledger } = state;
  const planned = store.keep(runKnownOnlyBy(PLANNED));
  for (const side of SIDES) {
    const batch = batches.open({
      root,
      experiment: builderExperiment(1),
      mode: BUILDER_MODE,
      toolchain: plan[side],
      side,
      proof: 'stated',
    });
    for (const id of plan.dependents) batches.add(batch, id, planned);
  }
  addLibraries(state, plan.libraries);
  ledger.read(file.container);
  if (plan.unfinished)
    ledger.bad(
      file,
      `the builder did not finish, so these logs are an earlier run's or only some. See the builder's own error, and run it again: in a workflow, with "Re-run all jobs".`,
    );
  else if (plan.build) state.builds.push(plan.build);
}
