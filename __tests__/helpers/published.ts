/** Experiments as crater publishes them, and as craterbot announces them. */

import { tar, zstd } from './archives.js';
import { under, type Files } from './files.js';
import { configJson, craterLog, END, resultsJson, START, type LogOptions } from './logs.js';

/** `ends` are the end runs of crates that all passed at the start. */
export async function publishedRound(
  name: string,
  ends: Record<string, LogOptions>,
  settings = {},
): Promise<Files> {
  const rows = [];
  const archives = {};
  for (const [crate, end] of Object.entries(ends)) {
    const comparison = end.at ? 'regressed' : 'test-pass';
    rows.push([crate, comparison, 'test-pass', end.at ? 'build-fail:unknown' : 'test-pass']);
    const log = (run) => craterLog({ crate: `${crate}-1.0.0`, experiment: name, ...run });
    Object.assign(
      (archives[comparison] ??= {}),
      under(`${comparison}/reg/${crate}/1.0.0`, {
        [`${START}.txt`]: log({ side: 'start' }),
        [`${END}.txt`]: log(end),
      }),
    );
  }
  const files: Files = {
    'config.json': configJson({ name, ...settings }),
    'results.json': resultsJson(rows),
  };
  for (const [comparison, entries] of Object.entries<Files>(archives))
    files[`logs-archives/${comparison}.tar.zst`] = zstd(await tar(entries));
  return under(name, files);
}

export const announcement = (base: string) =>
  `:tada: Experiment is completed!\n:bar_chart: See [the list](${base}/retry-regressed-list.txt).\n:newspaper: [Open the summary report](${base}/index.html).`;
