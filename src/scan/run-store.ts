/** Keeps each run as JSON, and in memory only its summary. */

import { summaryOf, type Run, type RunStore, type RunSummary, type StoredRun } from '../model/run.js';
import { runFromJson, runToJson, type RunJson } from '../stored/run-json.js';
import { getOrAdd } from '../util/collections.js';
import { TextFile } from './text-file.js';

/** A run as a worker thread hands it over. Its summary is JSON too, so that equal ones are found at once. */
export interface PackedRun {
  summary: string;
  json: string;
}

export function packRun(run: Run): PackedRun {
  return { summary: JSON.stringify(summaryOf(run)), json: JSON.stringify(runToJson(run)) };
}

interface Handle extends StoredRun {
  /** The number of its text. */
  index: number;
  summary: string;
  changes?: Partial<Run>;
}

export class Store implements RunStore {
  private readonly texts: TextFile;
  /** A million runs have a few hundred summaries between them. Each is the prototype of the handles that have it. */
  private readonly prototypes = new Map<string, object>();

  constructor(scratchFolder: string) {
    this.texts = new TextFile(scratchFolder);
  }

  keep(run: Run): StoredRun {
    return this.keepPacked(packRun(run));
  }

  keepPacked({ summary, json }: PackedRun): StoredRun {
    return this.handle(this.texts.add(json), summary);
  }

  amend(run: StoredRun, more: Partial<Run>): StoredRun {
    const { index, summary, changes } = run as Handle;
    return this.handle(index, summary, { ...changes, ...more });
  }

  private handle(index: number, summary: string, changes?: Partial<Run>): StoredRun {
    const key = changes ? summary + JSON.stringify(Object.entries(changes)) : summary;
    const prototype = getOrAdd(this.prototypes, key, () => {
      const { texts } = this;
      return {
        ...(JSON.parse(summary) as RunSummary),
        ...changes,
        summary,
        changes,
        open(this: Handle): Run {
          return Object.assign(runFromJson(JSON.parse(texts.get(this.index)) as RunJson), changes);
        },
        json(this: Handle): string {
          return changes ? JSON.stringify(runToJson(this.open())) : texts.get(this.index);
        },
      };
    });
    const handle = Object.create(prototype) as Handle;
    handle.index = index;
    return handle;
  }
}
