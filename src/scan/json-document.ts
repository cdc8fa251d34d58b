/** A JSON file among the inputs: one of our reports, or crater's results.json or config.json. */
import { parseExperimentConfig } from '../crater/experiment-config.js';
import { SIDES } from '../model/taxonomy.js';
import type { Collector } from './collector.js';
import { CraterResults } from './crater-results.js';
import { readJsonStream } from '../input/json-stream.js';
import { SavedReport } from './saved-report.js';
import type { Chunks, Place } from '../input/source.js';

const FIELDS = new Set([
  'format',
  'experiments',
  'problems',
  'name',
  'toolchains',
  'mode',
  'cap_lints',
  'created_at',
]);

/** `results` lets the caller choose among the crates of a results.json, and see what it held. */
export async function readJsonDocument(
  place: Place,
  chunks: Chunks,
  collector: Collector,
  results = new CraterResults(collector),
): Promise<void> {
  const fields: Record<string, unknown> = {};
  const report = new SavedReport(collector);
  const path = place.root + place.path;
  const folder = path.slice(0, path.lastIndexOf('/') + 1);
  try {
    await readJsonStream(chunks, {
      fields: FIELDS,
      field(key, value) {
        fields[key] = value;
        if (key === 'format') report.checkFormat(value);
      },
      crate(value) {
        collector.tick();
        if (typeof value !== 'object' || value === null) return;
        if ('runs' in value) results.add(value);
        else if ('start' in value || 'end' in value) report.add(value);
      },
    });
  } catch (error) {
    // Someone else's JSON file may be as broken as it likes.
    const ours =
      place.named ||
      'format' in fields ||
      results.size + report.size > 0 ||
      /\/(?:results|config)\.json$/.test(path);
    if (ours) throw error;
  } finally {
    results.finish(folder);
    report.finish(path, fields);
  }

  const config = parseExperimentConfig(fields);
  if (config) {
    const { name, mode, capLints, createdAt } = config;
    for (const side of SIDES) {
      collector.batch({
        root: folder,
        experiment: name,
        toolchain: config[side],
        side,
        proof: 'stated',
        mode,
        capLints,
        createdAt,
      });
    }
  } else if ('toolchains' in fields)
    throw new Error("its toolchains are not in a form of crater's config.json that is known.");
  if (place.named && (config || results.size > 0)) collector.described++;
}
